"""The figures of a game, and of the player's record at its kind of board."""

from typing import TYPE_CHECKING, NamedTuple

from campo_minado.board import Action, State
from campo_minado.i18n import number, tr
from campo_minado.play.session import Session
from campo_minado.text.game import clock

if TYPE_CHECKING:
    from campo_minado.play.result import GameResult
    from campo_minado.storage.track_record import TrackRecord

_FIRST_GAMES = 5  # in which a newcomer meets no 3BV
_LEAST_FOR_AN_ESTIMATE = 0.1  # of the board; less says nothing about the time
_LONGEST_IN_SECONDS = 1_000_000  # ms

# Each figure's group, in the order in which they are shown.
_GROUPS = {
    **dict.fromkeys(("time", "estimate", "rank", "best"), 0),
    **dict.fromkeys(("bbbv", "speed", "efficiency", "clicks", "opens", "chords", "flags"), 1),
    **dict.fromkeys(("today", "recent"), 2),
}
_WEIGHTIEST_FIRST = (
    "time best estimate rank speed bbbv efficiency clicks today recent opens chords flags".split()
)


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
    values = _clicks(session)
    bests = set()
    if record:
        values |= _record(record)
    if result:
        values |= _times(session, result)
        if record and record.all_games > _FIRST_GAMES:
            values |= _work_done(session, result)
        bests = _new_bests(result)
    return [
        Figure(
            tr(f"figures.name_{name}"),
            values[name],
            group,
            _WEIGHTIEST_FIRST.index(name),
            name in bests,
        )
        for name, group in _GROUPS.items()
        if name in values
    ]


def _seconds(ms: float) -> str:
    return number(ms / 1000, ".2f") if ms < _LONGEST_IN_SECONDS else clock(int(ms))


def _clicks(session: Session) -> dict[str, str]:
    """A question mark counts with the flags."""
    clicks = session.game.clicks_by_action
    return {
        "clicks": str(session.game.clicks),
        "opens": str(clicks[Action.OPEN]),
        "chords": str(clicks[Action.CHORD]),
        "flags": str(clicks[Action.FLAG] + clicks[Action.MARK]),
    }


def _record(record: "TrackRecord") -> dict[str, str]:
    values = {"best": "-" if record.best_ms is None else _seconds(record.best_ms)}
    if record.recent.games:
        values["today"] = tr("figures.wins_of", wins=record.today.wins, games=record.today.games)
        values["recent"] = number(record.recent.wins / record.recent.games, ".0%")
    return values


def _times(session: Session, result: "GameResult") -> dict[str, str]:
    ms, done = session.clock.ms, result.share_done
    values = {"time": _seconds(ms)}
    if session.board.state is State.LOST and done >= _LEAST_FOR_AN_ESTIMATE and ms:
        values["estimate"] = _seconds(ms / done)
    if result.standing:
        values["rank"] = tr("figures.rank_of", rank=result.standing.rank, n=result.standing.count)
    return values


def _work_done(session: Session, result: "GameResult") -> dict[str, str]:
    bbbv, _, solved = result.measures
    values = {
        "bbbv": str(bbbv) if solved == bbbv else f"{solved}/{bbbv}",
        "efficiency": number(solved / session.game.clicks, ".0%"),
    }
    if session.clock.ms:
        values["speed"] = number(1000 * solved / session.clock.ms, ".2f")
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
