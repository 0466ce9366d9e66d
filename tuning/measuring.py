"""A player's win rate, and how much more one set of weights wins than another."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from campo_minado.solver import Scoring
from tuning import luck
from tuning.playing import RULES, guesser, new_game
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


def result(scoring: Scoring, seed: int) -> tuple[int, float]:
    """Whether the game was won, and the same with luck taken out."""
    view, field = new_game(seed)
    won, lucky = True, luck.of_deal(RULES, field.bitmap)
    for analysis, cell, won in field.guesses(view, guesser(scoring)):
        lucky += luck.of_guess(analysis, cell, won)
    return int(won), round(won - lucky, 5)


def gain(old: Scoring, new: Scoring, seed: int) -> tuple[int, float]:
    """How many guesses of a game by `new` differ from those of `old`, and what they gain in all.

    Both cells are played out by `old` on the same layouts. On average such gains add up to just
    the difference of the win rates, with far less noise than two whole games have.
    """
    view, field = new_game(seed)
    rng, old_guesser, gains = Random(f"gain {seed}"), guesser(old), []
    for analysis, cell, _ in field.guesses(view, guesser(new)):
        if analysis.exact and (old_cell := old_guesser(analysis)) != cell:
            before, after = Rollouts(analysis, old).values([old_cell, cell], _LAYOUTS, rng)
            gains.append(after - before)
    return len(gains), round(sum(gains), 5)
