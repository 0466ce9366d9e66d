"""Layouts taken at random, to be tried as they are."""

from collections.abc import Iterator
from random import Random

from campo_minado.board import LEVELS, Rules
from campo_minado.game.no_guess.logic import placements


def is_easy_to_draw(rules: Rules) -> bool:
    """No larger and no denser than Expert."""
    expert = LEVELS["expert"]
    cells, expert_cells = rules.rows * rules.cols, expert.rows * expert.cols
    return cells <= expert_cells and rules.mines * expert_cells <= expert.mines * cells


def shuffled_placements(places: int, count: int, rng: Random) -> Iterator[int]:
    layouts = placements(places, count)
    while layouts:
        yield layouts.pop(int(rng.random() * len(layouts)))
