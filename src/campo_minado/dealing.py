"""The board that a seed stands for. Games, `generate`, the arena and shared IDs all ask here."""

from collections.abc import Callable

from campo_minado.board import Layout, Rules, deal
from campo_minado.grid import Cell

Progress = Callable[[float], None]
"""Told the fraction done, often. It may raise to cancel."""


def layout_for(rules: Rules, first: Cell, seed: int, on_progress: Progress | None = None) -> Layout:
    """Raises `no_guess.NoBoard` where the rules ask for no guessing and none is found."""
    if rules.no_guess:
        from campo_minado import no_guess

        return no_guess.generate(rules, first, seed, on_progress)
    from random import Random

    return deal(rules, first, Random(seed))
