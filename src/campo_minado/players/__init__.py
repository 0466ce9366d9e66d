"""Automatic players: the built-in ladder, and the user's own in Python or any other language.

A *spec* names one: a built-in name, `path/to/bot.py:Class`, `package.module:Class` or
`exec:COMMAND`.
"""

from campo_minado.errors import UsageError
from campo_minado.players.bots import ProgramSeat, PythonSeat
from campo_minado.players.built_in import LADDER
from campo_minado.players.loading import load_class
from campo_minado.players.process import kill_all
from campo_minado.players.seat import TIME_LIMIT, BuiltInSeat, Fault, Player, Seat, stream

BUILT_IN = tuple(LADDER)


def make_player(name: str, seed: int = 0) -> Player:
    """A player for one game. A Python class is built here, in this process, with no guard."""
    if _is_python_class(name):
        return load_class(name)(stream(seed))
    return open_player(name, seed)


def open_player(
    spec: str, seed: int = 0, *, time_limit: float = TIME_LIMIT, quiet: bool = True
) -> Seat:
    """A player whose every failure is a `Fault`. Raises `UsageError` if `spec` names none.

    What a bot prints goes to standard error, or nowhere if `quiet`.
    """
    if kind := LADDER.get(spec.strip().lower()):
        return BuiltInSeat(kind, seed)
    if spec.startswith("exec:"):
        return ProgramSeat(spec.removeprefix("exec:"), seed, time_limit, quiet)
    if _is_python_class(spec):
        return PythonSeat(spec, seed, time_limit, quiet)
    if spec.lower().endswith(".py"):
        raise UsageError("players.no_class_named", spec=spec)
    raise UsageError("players.unknown", spec=spec, names=", ".join(BUILT_IN))


def _is_python_class(spec: str) -> bool:
    home, _, name = spec.rpartition(":")
    return bool(home) and name.isidentifier() and not spec.startswith("exec:")
