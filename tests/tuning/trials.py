"""The leading cells of real guesses, each with its value by rollouts."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from random import Random
from typing import NamedTuple

from campo_minado.players.built_in import BestPlayer
from campo_minado.position.view import View
from campo_minado.solver import DEFAULT_BUDGET, Analysis, Budget, OutOfBudget, Scoring, analyze
from campo_minado.solver.correction import contenders
from campo_minado.solver.guessing import without_proven
from campo_minado.solver.scoring import LookAhead
from tuning import luck
from tuning.players import scoring_player
from tuning.playing import Guess, new_game
from tuning.rollouts import Rollouts

_OPENING_NUMBERS = 12  # a position with no more open cells recurs in game after game
_RIVALS = (0, 1, 4)  # their ranks by score; the last is there to be unlike the others
_FEW_UNDECIDED = 80
_LATE_LAYOUTS, _EARLY_LAYOUTS = 32, 8  # late in a game, a rollout is cheaper and tells more
_ROLLOUT_VARIANCE = 0.012
_UNEXPLAINED_VARIANCE = 0.00005  # of a cell's true value: what no weights can see


class Trial(NamedTuple):
    """A position, the cell that the player chose followed by its rivals, and their values."""

    position: str
    cells: list[int]
    values: list[float]
    layouts: int

    @property
    def variance(self) -> float:
        """How far a value may be from what the best weights would predict, squared."""
        return _ROLLOUT_VARIANCE / self.layouts + _UNEXPLAINED_VARIANCE

    def look_ahead(self, scoring: Scoring) -> LookAhead:
        """The position again, with a budget that does not run out."""
        analysis = without_proven(analyze(View.from_text(self.position)), DEFAULT_BUDGET)
        assert analysis.odds
        return LookAhead(analysis, analysis.odds, scoring, Budget(100 * DEFAULT_BUDGET))

    def win_chance(self, analysis: Analysis) -> float:
        """Roughly the value of the chosen cell. It turns a share of the score into a value."""
        return luck.worth_of_surviving(analysis) * (1 - analysis.risk(self.cells[0]))


def opening_trials(spec: str, seed: int) -> list[Trial]:
    """One for each of a game's first guesses at which the scores were close."""
    player = scoring_player(spec)
    return _trials(takewhile(_is_opening, _guesses(player, seed)), player, seed)


def later_trials(spec: str, seed: int) -> list[Trial]:
    """The same for the rest of the game."""
    player = scoring_player(spec)
    return _trials(dropwhile(_is_opening, _guesses(player, seed)), player, seed)


def _guesses(player: BestPlayer, seed: int) -> Iterator[Guess]:
    view, field = new_game(seed)
    return field.guesses(view, player.guess)


def _is_opening(guess: Guess) -> bool:
    return guess.analysis.known.numbers().bit_count() <= _OPENING_NUMBERS


def _trials(guesses: Iterator[Guess], player: BestPlayer, seed: int) -> list[Trial]:
    rng, trials = Random(f"trials {seed}"), []
    for analysis, chosen, _ in guesses:
        close = _close_cells(analysis, player.scoring)
        if len(close) > 1 and chosen in close:
            close.remove(chosen)
            cells = [chosen, *(cell for rank, cell in enumerate(close) if rank in _RIVALS)]
            is_late = analysis.known.unknown.bit_count() <= _FEW_UNDECIDED
            layouts = _LATE_LAYOUTS if is_late else _EARLY_LAYOUTS
            values = Rollouts(analysis, player).values(cells, layouts, rng)
            trials.append(Trial(analysis.known.view.to_text(), cells, values, layouts))
    return trials


def _close_cells(analysis: Analysis, scoring: Scoring) -> list[int]:
    """The cells that score nearly best, best first. None where the score does not decide."""
    analysis = without_proven(analysis, DEFAULT_BUDGET)
    odds = analysis.odds
    if odds is None or odds.layouts() <= scoring.endgame_layouts:
        return []
    try:
        look_ahead = LookAhead(analysis, odds, scoring, Budget(DEFAULT_BUDGET))
        return [] if look_ahead.fifty_fifty() else list(contenders(look_ahead))
    except OutOfBudget:
        return []
