"""From a spec, or a class, to a player."""

import os
import shlex
from operator import index
from subprocess import DEVNULL
from typing import NamedTuple

from campo_minado.errors import UsageError
from campo_minado.players import runner
from campo_minado.players.bots import Program, ProgramRunner, PythonRunner
from campo_minado.players.in_process import ClassRunner, DebugRunner
from campo_minado.players.loading import PythonBot, check_class, load_class

BUILT_IN = ("random", "basic", "fast", "best")


class BuiltIn(NamedTuple):
    name: str


Bot = BuiltIn | PythonBot | Program | type


def parse_player(spec: str | Bot) -> Bot:
    """Return what a spec names. Nothing is loaded. Raises `UsageError`."""
    if not isinstance(spec, str):
        return spec
    if spec.strip().lower() in BUILT_IN:
        return BuiltIn(spec.strip().lower())
    if is_folder(spec):
        raise UsageError("players.is_folder", spec=spec)
    if spec.startswith("exec:"):
        return Program(spec.removeprefix("exec:"))
    home, _, name = spec.rpartition(":")
    if home and name.isidentifier():
        return PythonBot.at(home, name)
    if spec.lower().endswith(".py"):
        return PythonBot.at(spec)
    is_path = os.path.isfile(spec) or bool(os.path.dirname(spec))
    if is_path and (os.access(spec, os.X_OK) or not os.path.splitext(spec)[1]):
        path = spec if os.path.dirname(spec) else os.path.join(".", spec)
        suggestion = f'"exec:{shlex.quote(path)}"' if " " in path else f"exec:{path}"
        raise UsageError("players.needs_exec", spec=spec, suggestion=suggestion)
    raise UsageError("players.unknown", spec=spec, names=", ".join(BUILT_IN))


def is_folder(spec: str) -> bool:
    """Whether `spec` names a folder of bots. A built-in player's name never does."""
    return spec.strip().lower() not in BUILT_IN and os.path.isdir(os.path.expanduser(spec))


def make_player(name: str | type, seed: int = 0) -> runner.Player:
    """A player for one game. A Python class is built here, in this process, with no guard."""
    seed = index(seed)  # a NumPy integer would overflow
    bot = parse_player(name)
    if isinstance(bot, BuiltIn | Program):
        return open_player(bot, seed)
    return (load_class(bot) if isinstance(bot, PythonBot) else check_class(bot))(
        runner.player_rng(seed)
    )


def open_player(
    player: str | Bot,
    seed: int = 0,
    *,
    time_limit: float = runner.TIME_LIMIT,
    output: runner.Output = DEVNULL,
    debug: bool = False,
) -> runner.PlayerRunner:
    """Return a runner, whose every failure is a `Fault`. Raises `UsageError` if loading fails.

    What a bot prints goes to `output`, or with None to standard error. A class plays in this
    process, and with `debug` so does any Python bot.
    """
    match bot := parse_player(player):
        case BuiltIn():
            from campo_minado.players.built_in import LADDER  # which loads the solver

            return runner.BuiltInRunner(LADDER[bot.name], seed)
        case Program():
            return ProgramRunner(bot, seed, time_limit, output)
        case PythonBot():
            return DebugRunner(bot, seed) if debug else PythonRunner(bot, seed, time_limit, output)
        case _:
            return ClassRunner(check_class(bot), seed)
