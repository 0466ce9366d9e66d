"""A player's win rate, and how much more one player wins than another."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from campo_minado.arena import compare
from tuning import luck
from tuning.players import solver_player
from tuning.playing import CORNER, RULES, new_game
from tuning.rollouts import Rollouts

_LAYOUTS = 16


class Mean(NamedTuple):
    value: float
    margin: float  # of the 95% interval

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Mean":
        return cls(fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples)))

    def __str__(self) -> str:
        return f"{100 * self.value:.3f} ± {100 * self.margin:.3f}"


def result(spec: str, seed: int) -> tuple[int, float]:
    """Whether the game was won, and the same with luck taken out."""
    view, field = new_game(seed)
    won, lucky = True, luck.of_deal(RULES, field.bitmap)
    if player := solver_player(spec):
        for analysis, cell, won in field.guesses(view, player.guess):
            lucky += luck.of_guess(analysis, cell, won)
    else:
        won = _wins(spec, seed)
    return int(won), round(won - lucky, 5)


def gain(old_spec: str, new_spec: str, seed: int) -> tuple[int, float]:
    """How often two players differ in one game, and what the new one gains by that.

    If they differ only in their guesses, the new one plays. Wherever the old one would guess
    otherwise, it plays both cells out on the same layouts. On average such gains add up to just
    the difference of the win rates, with far less noise than two whole games have. Any other two
    each play the whole game, and differ if only one of them wins.
    """
    old, new = solver_player(old_spec), solver_player(new_spec)
    if old is None or new is None:
        difference = _wins(new_spec, seed) - _wins(old_spec, seed)
        return abs(difference), difference
    view, field = new_game(seed)
    rng, gains = Random(f"gain {seed}"), []
    for analysis, cell, _ in field.guesses(view, new.guess):
        if analysis.exact and (old_cell := old.guess(analysis)) != cell:
            before, after = Rollouts(analysis, old).values([old_cell, cell], _LAYOUTS, rng)
            gains.append(after - before)
    return len(gains), round(sum(gains), 5)


def _wins(spec: str, seed: int) -> bool:
    (game,) = compare([spec], RULES, 1, seed=seed, start=CORNER)
    return game.wins == 1
