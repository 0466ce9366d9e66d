"""What to show a player who asks for help. Flags choose what is shown, but prove nothing."""

from collections.abc import Set
from typing import NamedTuple

from campo_minado.coach.area import (
    IS_COVERED,
    IS_NONZERO,
    IS_NUMBER,
    SIDE,
    Area,
    distance,
    nearest,
    window_of,
)
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.explain import proof_by_numbers, proof_by_total, proof_near
from campo_minado.coach.judge import is_coin_toss
from campo_minado.coach.proof import Proof
from campo_minado.position.grid import Cell, both, ones_in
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
    def numbers(self) -> tuple[Cell, ...]:
        """Where to look first."""
        return self.proof.opening_stage.numbers if self.proof else ()


def find_hint(view: View, flags: Set[Cell], cursor: Cell) -> Hint:
    """Return a wrong flag, or else the easiest safe cell near `cursor`, or else the best guess.

    It is about a mine only once all that is left is to flag them. The game must not be over.
    """
    if 1 not in view.cells.translate(IS_NUMBER):
        return Hint("start", cursor, cursor in flags)
    return _as_hint(_HintFinder(view, flags, cursor).find(), flags)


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
    if risk == 0.5 and is_coin_toss(analysis, cell):
        reason = "coin_toss"
    elif win_chance is not None:
        reason = "endgame"
    elif risk == lowest:
        reason = "safest"
    else:
        reason = "ahead"
    return Guess(cell, reason, risk, lowest, win_chance, exact)


class _HintFinder:
    """The search for one hint, which looks near the cursor before it reads a whole large board."""

    def __init__(self, view: View, flags: Set[Cell], cursor: Cell) -> None:
        self.view = view
        self.grid = view.grid
        self.cursor = cursor
        flagged = bytearray(len(view.cells))
        stride = self.grid.stride
        origin = self.grid.index((0, 0))
        for row, col in flags:
            flagged[origin + row * stride + col] = 1
        self.flagged = bytes(flagged)

    def find(self) -> Proof | Guess:
        view = self.view
        if max(view.rows, view.cols) > SIDE and (found := self._near(self._unfinished_number())):
            return found
        analysis = analyze(view)
        cell = self._cell_to_show(analysis)
        if cell is None:
            return suggest_guess(analysis)
        return self._near(cell, analysis) or self._by_total(cell, analysis)

    def _unfinished_number(self) -> Cell:
        """The nearest number whose covered neighbours are not simply its flags."""
        cells = self.view.cells
        off = 0
        for marked in (self.flagged, cells.translate(IS_COVERED)):
            off |= int.from_bytes(self.grid.count_around(marked)) ^ int.from_bytes(cells)
        is_off = off.to_bytes(len(cells)).translate(IS_NONZERO)
        unfinished = both(is_off, cells.translate(IS_NUMBER))
        return nearest(self.grid, unfinished, self.cursor) or self.cursor

    def _cell_to_show(self, analysis: Analysis) -> Cell | None:
        """The nearest wrong flag, or else safe cell, or with nothing left to open, mine."""
        known = analysis.known
        flags = int.from_bytes(self.flagged, "little")
        wrong_flags = known.safe & flags
        unflagged_mines = 0 if known.unknown else known.mines & ~flags
        cells = wrong_flags or known.safe or unflagged_mines
        return nearest(self.grid, known.as_bytes(cells), self.cursor)

    def _near(self, centre: Cell, analysis: Analysis | None = None) -> Proof | None:
        """Return the easiest proof from the numbers around `centre`, without the mine total."""
        area = Area(self.grid, centre, SIDE)
        safe: set[int] = set()
        mines: set[int] = set()
        if analysis is None or not analysis.exact:
            safe, mines = area.deduce(window_of(self.view))
        if analysis:
            safe |= area.members(analysis.known.as_bytes(analysis.known.safe))
            mines |= area.members(analysis.known.as_bytes(analysis.known.mines))
        flags = area.members(self.flagged)
        proven = frozenset(flags & mines)
        wanted = flags & safe or safe
        if analysis and not (analysis.known.safe or wanted):
            wanted = mines - flags
        if not wanted:
            return None
        unproven = frozenset(flags - proven)
        deductions = Deductions(self.view, proven, mines=proven, unproven_flags=unproven)
        return proof_by_numbers(deductions, area, wanted, self._distance) or (
            proof_by_numbers(deductions, area, safe, self._distance) if flags & safe else None
        )

    def _by_total(self, cell: Cell, analysis: Analysis) -> Proof:
        known = analysis.known
        proven = frozenset(ones_in(both(known.as_bytes(known.mines), self.flagged)))
        unproven = frozenset(ones_in(self.flagged)) - proven
        deductions = Deductions(self.view, proven, mines=proven, unproven_flags=unproven)
        return proof_by_total(deductions, self.grid.index(cell), analysis)

    def _distance(self, index: int) -> int:
        return distance(self.grid.cell(index), self.cursor)
