"""From a spec, or a class, to a player."""

import os
import shlex
from collections.abc import Sequence
from operator import index

from campo_minado.errors import UsageError
from campo_minado.players.bots import ProgramRunner, PythonRunner
from campo_minado.players.built_in import LADDER
from campo_minado.players.in_process import ClassRunner, DebugRunner
from campo_minado.players.loading import check_class, load_class, split_spec
from campo_minado.players.runner import TIME_LIMIT, BuiltInRunner, Player, PlayerRunner, player_rng

BUILT_IN = tuple(LADDER)


def make_player(name: str | type, seed: int = 0) -> Player:
    """A player for one game. A Python class is built here, in this process, with no guard."""
    seed = index(seed)  # a NumPy integer would overflow
    if not isinstance(name, str):
        return check_class(name)(player_rng(seed))
    if is_python(name):
        return load_class(name)(player_rng(seed))
    return open_player(name, seed)


def open_player(
    player: str | type,
    seed: int = 0,
    *,
    time_limit: float = TIME_LIMIT,
    quiet: bool = True,
    debug: bool = False,
    folders: Sequence[str] = (),
) -> PlayerRunner:
    """Return a runner, whose every failure is a `Fault`. Raises `UsageError` if loading fails.

    What a bot prints goes to standard error, or nowhere if `quiet`. A class plays in this process,
    and with `debug` so does any Python bot. A bot runs in the first of `folders`, if there are any,
    and a Python one imports from them all.
    """
    if not isinstance(player, str):
        return ClassRunner(check_class(player), seed)
    if not folders:
        check_spec(player)
    if player_class := LADDER.get(player.strip().lower()):
        return BuiltInRunner(player_class, seed)
    if not is_python(player):
        folder = folders[0] if folders else None
        return ProgramRunner(player.removeprefix("exec:"), seed, time_limit, quiet, folder)
    if debug:
        return DebugRunner(player, seed, folders)
    return PythonRunner(player, seed, time_limit, quiet, folders)


def check_spec(spec: str) -> None:
    """Raise `UsageError` unless `spec` has the form of one player's. Nothing is loaded."""
    if is_folder(spec):
        raise UsageError("players.is_folder", spec=spec)
    if is_built_in(spec) or spec.startswith("exec:") or is_python(spec):
        return
    if _looks_like_a_program(spec):
        path = spec if os.path.dirname(spec) else os.path.join(".", spec)
        suggestion = f'"exec:{shlex.quote(path)}"' if " " in path else f"exec:{path}"
        raise UsageError("players.needs_exec", spec=spec, suggestion=suggestion)
    raise UsageError("players.unknown", spec=spec, names=", ".join(BUILT_IN))


def _looks_like_a_program(spec: str) -> bool:
    is_path = os.path.isfile(spec) or bool(os.path.dirname(spec))
    return is_path and (os.access(spec, os.X_OK) or not os.path.splitext(spec)[1])


def is_folder(spec: str) -> bool:
    """Whether `spec` names a folder of bots. A built-in player's name never does."""
    return not is_built_in(spec) and os.path.isdir(os.path.expanduser(spec))


def is_built_in(spec: str) -> bool:
    return spec.strip().lower() in LADDER


def is_python(spec: str) -> bool:
    home, name = split_spec(spec)
    return not spec.startswith("exec:") and (bool(name) or home.lower().endswith(".py"))
