"""What a guess is worth: the share of layouts that are won by playing on from it."""

from random import Random

from campo_minado.position import View
from campo_minado.solver import DEFAULT_BUDGET, Analysis, Budget, Scoring, best_guess, redraw
from campo_minado.solver.guessing import solve_endgame, without_proven
from tuning import luck
from tuning.playing import Minefield


class Rollouts:
    """Plays on from one position. Its lines of play often meet, so each choice is remembered."""

    def __init__(self, analysis: Analysis, scoring: Scoring) -> None:
        self._start = analysis
        self._scoring = scoring
        self._choices: dict[View, int] = {}
        self._solved: dict[View, float] = {}

    def values(self, cells: list[int], layouts: int, rng: Random) -> list[float]:
        """The value of each of `cells`, on the same random layouts, with luck taken out."""
        view, totals = self._start.known.view, [0.0] * len(cells)
        for _ in range(layouts):
            draw = redraw(view, bytes(view.rows * view.cols), [], rng)
            if draw is None or not draw.exact:
                raise ValueError(f"too much to count in {view!r}")
            field = Minefield(view, draw.bitmap)
            for place, cell in enumerate(cells):
                totals[place] += self._play(field, cell)
        return [total / layouts for total in totals]

    def _play(self, field: Minefield, first: int) -> float:
        won = field.is_safe(first)
        lucky = luck.of_guess(self._start, first, won)
        if won:
            view = field.after(self._start.known.view, first)
            for analysis, cell, won in field.guesses(view, self._guess):
                if chance := self._solved.get(analysis.known.view):
                    return chance - lucky
                lucky += luck.of_guess(analysis, cell, won)
        return won - lucky

    def _guess(self, analysis: Analysis) -> int:
        view = analysis.known.view
        if view not in self._choices:
            analysis = without_proven(analysis, DEFAULT_BUDGET)
            most = self._scoring.endgame_layouts
            if solution := solve_endgame(analysis, most, Budget(DEFAULT_BUDGET)):
                self._choices[view] = solution.cell
                self._solved[view] = solution.wins / solution.layouts
            else:
                self._choices[view] = best_guess(analysis, DEFAULT_BUDGET, self._scoring)
        return self._choices[view]
