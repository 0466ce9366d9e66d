"""What to show a player who asks for help. Flags choose what is shown, but prove nothing."""

from collections.abc import Set
from math import dist
from typing import NamedTuple

from campo_minado.coach.area import IS_NUMBER, SIDE, Area, distance, nearest, window_of
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.explain import proof_by_numbers, proof_by_total, proof_near
from campo_minado.coach.judge import is_coin_toss
from campo_minado.coach.proof import Number, Proof
from campo_minado.position.grid import Cell
from campo_minado.position.view import View
from campo_minado.solver import DEFAULT_BUDGET, Analysis, advise, analyze

_GUESS_BUDGET = DEFAULT_BUDGET // 4


class Guess(NamedTuple):
    """The cell to try when nothing is certain, with its risk and the reason for choosing it."""

    cell: Cell
    reason: str  # coin_toss, endgame, safest or ahead
    risk: float
    lowest_risk: float
    win_chance: float | None  # with perfect play, where the game could be played out
    exact: bool


class Hint(NamedTuple):
    """Advice about one cell, with the proof or the guess behind it."""

    kind: str  # safe, mine or wrong_flag, with a `proof`; guess, with a `guess`; or start
    cell: Cell
    is_flagged: bool
    proof: Proof | None = None
    guess: Guess | None = None

    @property
    def numbers(self) -> list[Number]:
        """The numbers that prove it. The first is the one that settles it, and touches the cell."""
        stages = self.proof.stages[::-1] if self.proof else ()
        if stages and stages[0].pattern == "count":  # the others only find the mines to count
            stages = stages[:1]
        cited = {number.cell: number for stage in stages for number in stage.all_numbers}
        return sorted(cited.values(), key=lambda number: dist(number.cell, self.cell) >= 2)


def find_hint(view: View, flags: Set[Cell], cursor: Cell) -> Hint:
    """Return a wrong flag, or else the easiest safe cell near `cursor`, or else the best guess.

    It is about a mine only once all that is left is to flag them. The game must not be over.
    """
    if 1 not in view.cells.translate(IS_NUMBER):
        return Hint("start", cursor, cursor in flags)
    return _as_hint(_find(view, frozenset(map(view.grid.index, flags)), cursor), flags)


def hint_about(view: View, flags: Set[Cell], near: Cell, proof: Proof | None = None) -> Hint:
    """Return a hint for a past position: `proof`, else a proof near a cell, else the best guess."""
    if 1 not in view.cells.translate(IS_NUMBER):
        return Hint("start", near, near in flags)
    proof = proof or proof_near(view, near, flags)
    if proof:
        return _as_hint(proof, flags)
    return _as_hint(suggest_guess(analyze(view)), flags)


def _as_hint(found: Proof | Guess, flags: Set[Cell]) -> Hint:
    is_flagged = found.cell in flags
    if isinstance(found, Guess):
        return Hint("guess", found.cell, is_flagged, guess=found)
    if found.is_mine:
        kind = "mine"
    elif is_flagged:
        kind = "wrong_flag"
    else:
        kind = "safe"
    return Hint(kind, found.cell, is_flagged, found)


def suggest_guess(analysis: Analysis) -> Guess:
    """Return the solver's choice of guess with its reason. Raises `ValueError` if none is left."""
    advice = advise(analysis, _GUESS_BUDGET)
    if advice is None:
        raise ValueError("the game is over")
    cell, risk, win_chance, exact = advice
    lowest = min(analysis.lowest_risk, risk)
    if is_coin_toss(analysis, cell):
        reason = "coin_toss"
    elif win_chance is not None:
        reason = "endgame"
    elif risk == lowest:
        reason = "safest"
    else:
        reason = "ahead"
    return Guess(cell, reason, risk, lowest, win_chance, exact)


def _find(view: View, flags: frozenset[int], cursor: Cell) -> Proof | Guess:
    grid, analysis = view.grid, analyze(view)
    known, flagged = analysis.known, analysis.known.as_lanes(flags)
    unflagged_mines = 0 if known.unknown else known.mines & ~flagged
    to_show = known.as_bytes(known.safe & flagged or known.safe or unflagged_mines)
    centre = nearest(grid, to_show, cursor)
    area = Area(grid, centre or cursor, SIDE)
    wanted, mines = area.members(to_show), known.as_bytes(known.mines)
    proven = frozenset(flag for flag in flags if mines[flag])
    if not analysis.exact:  # a part of the board may still be counted
        safe, mines_nearby = area.deduce(window_of(view))
        wanted = (wanted | safe) & flags or wanted | safe
        proven |= flags & mines_nearby
    deductions = Deductions(view, proven, mines=proven, unproven_flags=flags - proven)
    if wanted and (
        proof := proof_by_numbers(
            deductions, area, wanted, lambda at: distance(grid.cell(at), cursor)
        )
    ):
        return proof
    if centre is None:
        return suggest_guess(analysis)
    return proof_by_total(deductions, grid.index(centre), analysis)
