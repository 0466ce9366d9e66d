"""What a guess is worth: the share of layouts that are won by playing on from it."""

from random import Random

from campo_minado.players.built_in import BestPlayer, FastPlayer
from campo_minado.position.view import View
from campo_minado.solver import Analysis, Budget, redraw
from campo_minado.solver.endgame import Solution
from campo_minado.solver.guessing import solve_endgame, without_proven
from tuning import luck
from tuning.playing import Minefield


class Rollouts:
    """Plays on from one position. Its lines of play often meet, so each choice is remembered."""

    def __init__(self, analysis: Analysis, player: FastPlayer) -> None:
        self._start = analysis
        self._player = player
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
            if solution := self._solve(analysis):
                self._choices[view] = solution.cell
                self._solved[view] = solution.wins / solution.layouts
            else:
                self._choices[view] = self._player.guess(analysis)
        return self._choices[view]

    def _solve(self, analysis: Analysis) -> Solution | None:
        """The endgame, if the player would play it perfectly: its chance then needs no rollout."""
        player = self._player
        if not isinstance(player, BestPlayer) or type(player).guess is not BestPlayer.guess:
            return None
        analysis = without_proven(analysis, player.budget)
        return solve_endgame(analysis, player.scoring.endgame_layouts, Budget(player.budget))
