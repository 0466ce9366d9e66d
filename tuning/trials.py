"""The leading cells of real guesses, each with its value by rollouts."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from random import Random
from typing import NamedTuple

from campo_minado.solver import DEFAULT_BUDGET, Analysis, Budget, OutOfBudget, Scoring
from campo_minado.solver.guessing import without_proven
from campo_minado.solver.scoring import LookAhead
from tuning.playing import Guess, guesser, new_game
from tuning.rollouts import Rollouts

_OPENING_NUMBERS = 12  # a position with no more open cells recurs in game after game
_MARGIN = 0.035
_RANKS = (0, 1, 2, 5)  # the sixth is there to be unlike the first three
_FEW_UNDECIDED = 80
_LATE_LAYOUTS, _EARLY_LAYOUTS = 32, 8  # late in a game, a rollout is cheaper and tells more


class Trial(NamedTuple):
    position: str
    cells: list[int]
    values: list[float]
    layouts: int


def opening_trials(scoring: Scoring, seed: int) -> list[Trial]:
    """One for each of a game's first guesses at which the scores were close."""
    return _trials(takewhile(_is_opening, _guesses(scoring, seed)), scoring, seed)


def later_trials(scoring: Scoring, seed: int) -> list[Trial]:
    """The same for the rest of the game."""
    return _trials(dropwhile(_is_opening, _guesses(scoring, seed)), scoring, seed)


def _guesses(scoring: Scoring, seed: int) -> Iterator[Guess]:
    view, field = new_game(seed)
    return field.guesses(view, guesser(scoring))


def _is_opening(guess: Guess) -> bool:
    return guess.analysis.known.numbers().bit_count() <= _OPENING_NUMBERS


def _trials(guesses: Iterator[Guess], scoring: Scoring, seed: int) -> list[Trial]:
    rng, trials = Random(f"trials {seed}"), []
    for analysis, chosen, _ in guesses:
        cells = _close_cells(analysis, scoring)
        if len(cells) > 1 and cells[0] == chosen:
            is_late = analysis.known.unknown.bit_count() <= _FEW_UNDECIDED
            layouts = _LATE_LAYOUTS if is_late else _EARLY_LAYOUTS
            values = Rollouts(analysis, scoring).values(cells, layouts, rng)
            trials.append(Trial(analysis.known.view.to_text(), cells, values, layouts))
    return trials


def _close_cells(analysis: Analysis, scoring: Scoring) -> list[int]:
    """Some cells that score nearly best, best first. None where the score does not decide."""
    analysis = without_proven(analysis, DEFAULT_BUDGET)
    odds = analysis.odds
    if odds is None or odds.layouts() <= scoring.endgame_layouts:
        return []
    try:
        look_ahead = LookAhead(analysis, odds, scoring, Budget(DEFAULT_BUDGET))
        leaders = [] if look_ahead.fifty_fifty() else look_ahead.leaders(_MARGIN)
    except OutOfBudget:
        return []
    return [cell for rank, cell in enumerate(leaders) if rank in _RANKS]
