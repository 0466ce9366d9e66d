"""Every process here holds our pipe as its standard error, which ends only when they all have."""

import os
import signal
import subprocess
import sys

import pytest

from support import COMMAND, posix_only
from support.players import program_bot, python_bot

# Only Linux can follow a process that leaves its group. This one's parent ends at once, too.
ESCAPE = "os.setsid()" if sys.platform == "linux" else "pass"
FAMILY = (
    "import time\n"
    "if not os.fork():\n"
    "    if not os.fork():\n"
    f"        {ESCAPE}\n"
    "        os.write(2, b'started\\n')\n"
    "        time.sleep(60)\n"
    "    os._exit(0)\n"
)


def start(tmp_path, write, source, *command):
    spec = write(tmp_path, ("input()\n" if write is program_bot else "") + FAMILY + source)
    return subprocess.Popen(
        [COMMAND, *command, "--player", spec],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )


@posix_only
@pytest.mark.parametrize(
    ("write", "command", "how"),
    [
        (python_bot, "watch --plain", "SIGTERM"),
        (python_bot, "watch --plain", "SIGKILL"),
        (program_bot, "watch --plain", "SIGKILL"),
        (program_bot, "bench --jobs 1", "SIGKILL"),
    ],
)
def test_a_busy_bot_and_what_it_started_end_with_the_command(tmp_path, write, command, how):
    with start(tmp_path, write, "time.sleep(60)", *command.split()) as game:
        assert game.stderr.readline() == b"started\n"
        os.killpg(game.pid, getattr(signal, how))
        assert b"Traceback" not in game.communicate(timeout=20)[1]


@posix_only
def test_what_a_bot_left_running_ends_with_its_game(tmp_path):
    with start(tmp_path, program_bot, "os.wait(); print('junk')", "watch", "--plain") as game:
        game.communicate(timeout=20)
    assert game.returncode == 0
