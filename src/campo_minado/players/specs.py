"""From a spec, or a class, to a player."""

import os

from campo_minado.errors import UsageError
from campo_minado.players.bots import ProgramRunner, PythonRunner
from campo_minado.players.built_in import LADDER
from campo_minado.players.in_process import ClassRunner, DebugRunner
from campo_minado.players.loading import check_class, load_class, split_spec
from campo_minado.players.runner import TIME_LIMIT, BuiltInRunner, Player, PlayerRunner, stream

BUILT_IN = tuple(LADDER)


def make_player(name: str | type, seed: int = 0) -> Player:
    """A player for one game. A Python class is built here, in this process, with no guard."""
    if not isinstance(name, str):
        return check_class(name)(stream(seed))
    return load_class(name)(stream(seed)) if _is_python(name) else open_player(name, seed)


def open_player(
    player: str | type,
    seed: int = 0,
    *,
    time_limit: float = TIME_LIMIT,
    quiet: bool = True,
    debug: bool = False,
) -> PlayerRunner:
    """A player whose every failure is a `Fault`. Raises `UsageError` if it cannot be loaded.

    What a bot prints goes to standard error, or nowhere if `quiet`. A class plays in this process,
    and with `debug` so does any Python bot.
    """
    if not isinstance(player, str):
        return ClassRunner(check_class(player), seed)
    check_spec(player)
    if kind := LADDER.get(player.strip().lower()):
        return BuiltInRunner(kind, seed)
    if not _is_python(player):
        return ProgramRunner(player.removeprefix("exec:"), seed, time_limit, quiet)
    return DebugRunner(player, seed) if debug else PythonRunner(player, seed, time_limit, quiet)


def check_spec(spec: str) -> None:
    """Raise `UsageError` unless `spec` has the form of one player's. Nothing is loaded."""
    if is_folder(spec):
        raise UsageError("players.is_folder", spec=spec)
    if not (_is_built_in(spec) or spec.startswith("exec:") or _is_python(spec)):
        raise UsageError("players.unknown", spec=spec, names=", ".join(BUILT_IN))


def is_folder(spec: str) -> bool:
    return not _is_built_in(spec) and os.path.isdir(os.path.expanduser(spec))


def _is_built_in(spec: str) -> bool:
    return spec.strip().lower() in LADDER


def _is_python(spec: str) -> bool:
    home, name = split_spec(spec)
    return not spec.startswith("exec:") and (bool(name) or home.lower().endswith(".py"))
