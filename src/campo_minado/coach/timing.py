"""Where a game's time went, and what would have saved the most."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from campo_minado.coach.proof import DIFFICULTY, PATTERNS

GUESS = "guess"
FLAGS = "flags"
MISTAKES = "mistakes"
SIMPLE_MOVES = "simple_moves"
UNUSED_FLAGS = "unused_flags"

_SMALLEST_SAVING_MS = 1500
_SLOW = 2  # times the usual move
_SLOWEST_USUAL_MS = 2000  # or else a game of a few long pauses would seem to have none


class TimedMove(NamedTuple):
    """A move that changed the board, and the time since the one before."""

    ms: int
    pattern: str | None  # the easiest that proved it, if any did
    is_flag: bool = False  # or a question mark, put on or taken off
    is_unused_flag: bool = False  # one that no chord used
    is_mistake: bool = False
    event: int = 0  # its place in `Record.actions`


class Saving(NamedTuple):
    """The time that a player could have saved on one kind of move."""

    cause: str  # a pattern, or one of this module's names; FLAGS are those that none proved
    ms: int
    event: int  # of the move that shows it best


def seconds_by_pattern(moves: Sequence[TimedMove]) -> dict[str, float]:
    """Return the seconds of the safe moves by pattern, easiest first, then of guesses and flags."""
    ms = Counter({GUESS: 0, FLAGS: 0})
    for move in moves:
        ms[FLAGS if move.is_flag else move.pattern or GUESS] += move.ms
    return {name: ms[name] / 1000 for name in (*PATTERNS, GUESS, FLAGS) if name in ms}


def usual_ms_by_pattern(moves: Sequence[TimedMove]) -> dict[str, int]:
    """Return the median time of the moves that each pattern proved, flags included."""
    times = defaultdict(list)
    for move in moves:
        if move.pattern and move.ms:  # of several flags that one key sets, only the first took time
            times[move.pattern].append(move.ms)
    return {pattern: median_low(values) for pattern, values in times.items()}


def best_saving(moves: Sequence[TimedMove]) -> Saving | None:
    """Return what would have saved the most time, if anything would.

    A slow move could have taken as long as the player's usual one, and an unused flag no time.
    """
    usual = median_low([move.ms for move in moves if move.ms] or [0])
    usual = min(usual, _SLOWEST_USUAL_MS)
    savings = defaultdict(list)
    for move in moves:
        if move.ms > _SLOW * usual:
            savings[_cause_of_delay(move)].append((move.ms - usual, move.event))
        if move.is_unused_flag:
            savings[UNUSED_FLAGS].append((min(move.ms, usual), move.event))
    totals = (
        Saving(cause, sum(ms for ms, _ in each), max(each)[1]) for cause, each in savings.items()
    )
    best = max(totals, key=lambda saving: saving.ms, default=None)
    return best if best and best.ms >= _SMALLEST_SAVING_MS else None


def _cause_of_delay(move: TimedMove) -> str:
    if move.is_mistake:
        return MISTAKES
    if move.pattern is None:
        return FLAGS if move.is_flag else GUESS
    return move.pattern if DIFFICULTY[move.pattern] else SIMPLE_MOVES
