"""Runs a command in a fork of a process that has imported the program, which saves its start."""

import multiprocessing
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from campo_minado import cli
from campo_minado.cli.commands import COMMANDS, PLAY

_PRELOADED = [
    "pytest",
    "campo_minado.plain.game",
    *(f"campo_minado.cli.{c}" for c in (PLAY, *COMMANDS)),
]


def run_forked(args, stdin, env, cwd):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_PRELOADED)
    with TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("in", "out", "err")]
        streams[0].write_text(stdin, encoding="utf-8")
        child = context.Process(target=_main, args=(args, streams, env, cwd))
        child.start()
        child.join(120)
        child.kill()
        output, errors = (path.read_text(encoding="utf-8") for path in streams[1:])
        return subprocess.CompletedProcess(args, child.exitcode, output, errors)


def _main(args, streams, env, cwd):
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    for number, (path, mode) in enumerate(zip(streams, "rww", strict=True)):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), number)
        stream = open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, ("stdin", "stdout", "stderr")[number], stream)
    sys.exit(cli.main(args))
