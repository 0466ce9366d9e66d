"""The figures of a game, and of the player's record at its kind of board."""

from collections.abc import Container
from typing import TYPE_CHECKING, NamedTuple

from campo_minado.board import Measures, State
from campo_minado.game.record import Game
from campo_minado.i18n import number, tr
from campo_minado.play.session import Session
from campo_minado.text.game import clock

if TYPE_CHECKING:
    from campo_minado.play.result import GameResult
    from campo_minado.storage.statistics import TrackRecord

_LEAST_FOR_AN_ESTIMATE = 0.1  # of the board; less says nothing about the time
_LONGEST_IN_SECONDS = 1_000_000  # ms

FIGURES = {
    **dict.fromkeys(("time", "estimate", "rank"), 0),
    **dict.fromkeys(("bbbv", "speed", "efficiency", "clicks"), 1),
    **dict.fromkeys(("best", "today"), 2),
}
"""Each figure's group, in the order in which they are shown."""

_WEIGHTIEST_FIRST = "time best speed bbbv estimate rank today efficiency clicks".split()


class Figure(NamedTuple):
    label: str
    value: str
    group: int  # figures that belong together
    rank: int  # where room is short, those with the highest go first
    is_best: bool = False  # a new personal best


def game_figures(
    session: Session, result: "GameResult | None", record: "TrackRecord | None"
) -> list[Figure]:
    """What is known so far. Until there is a `result`, nothing tells of the hidden board."""
    values = _record(record) if record else {}
    if result is None:
        return _figures(values)
    values |= _work_done(session.game, session.clock.ms, result.measures)
    if result.standing:
        values["rank"] = tr("figures.rank_of", rank=result.standing.rank, n=result.standing.count)
    return _figures(values, _new_bests(result))


def replay_figures(game: Game, measures: Measures) -> list[Figure]:
    """Those of a recorded game, as it stood at its end."""
    return _figures(_work_done(game, game.ms, measures))


def _figures(values: dict[str, str], bests: Container[str] = ()) -> list[Figure]:
    return [
        Figure(
            tr(f"figures.name_{name}"),
            values[name],
            group,
            _WEIGHTIEST_FIRST.index(name),
            name in bests,
        )
        for name, group in FIGURES.items()
        if name in values
    ]


def _seconds(ms: float) -> str:
    return number(ms / 1000, ".2f") if ms < _LONGEST_IN_SECONDS else clock(int(ms))


def _record(record: "TrackRecord") -> dict[str, str]:
    today = tr("figures.wins_of", wins=record.today.wins, games=record.today.games)
    best = "-" if record.best_ms is None else _seconds(record.best_ms)
    return {"best": best, "today": today if record.today.games else "-"}


def _work_done(game: Game, ms: int, measures: Measures) -> dict[str, str]:
    bbbv, _, solved = measures
    values = {
        "time": _seconds(ms),
        "bbbv": str(bbbv) if solved == bbbv else f"{solved}/{bbbv}",
        "efficiency": number(solved / game.clicks, ".0%"),
        "clicks": str(game.clicks),
    }
    if ms:
        values["speed"] = number(1000 * solved / ms, ".2f")
        if game.board.state is State.LOST and solved >= _LEAST_FOR_AN_ESTIMATE * bbbv:
            values["estimate"] = _seconds(ms * bbbv / solved)
    return values


def _new_bests(result: "GameResult") -> set[str]:
    if (standing := result.standing) is None:
        return set()
    is_best = {
        "time": standing.rank == 1,
        "best": standing.rank == 1,
        "speed": standing.is_best_speed,
        "efficiency": standing.is_best_efficiency,
    }
    return {name for name in is_best if is_best[name]}
