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
from campo_minado.coach.explain import by_total, proof_near, tell
from campo_minado.coach.judge import is_coin_toss
from campo_minado.coach.notes import Notes
from campo_minado.coach.proof import Proof
from campo_minado.coach.proof_search import easiest_proof
from campo_minado.position.grid import Cell, both, ones_in
from campo_minado.position.view import View
from campo_minado.solver import DEFAULT_BUDGET, Analysis, advise, analyze

_GUESS_BUDGET = DEFAULT_BUDGET // 4


class Guess(NamedTuple):
    """The best guess, and why it is."""

    cell: Cell
    reason: str  # coin_toss, endgame, safest or ahead
    risk: float
    lowest_risk: float
    win_chance: float | None  # with perfect play, where the game could be played out
    exact: bool


class Hint(NamedTuple):
    kind: str  # safe, mine or wrong_flag, with an `proof`; guess, with a `guess`; or start
    cell: Cell
    is_flagged: bool
    proof: Proof | None = None
    guess: Guess | None = None

    @property
    def numbers(self) -> tuple[Cell, ...]:
        return self.proof.numbers if self.proof else ()


def find_hint(view: View, flags: Set[Cell], cursor: Cell) -> Hint:
    """The easiest step near `cursor`, or the best guess. The game must not be over."""
    if 1 not in view.cells.translate(IS_NUMBER):
        return Hint("start", cursor, cursor in flags)
    return _as_hint(_Finder(view, flags, cursor).find(), flags)


def hint_about(view: View, flags: Set[Cell], near: Cell, proof: Proof | None = None) -> Hint:
    """For looking back: `proof`, or else `proof_near`, or else the best guess."""
    if 1 not in view.cells.translate(IS_NUMBER):
        return Hint("start", near, near in flags)
    return _as_hint(proof or proof_near(view, near, flags) or best_guess(analyze(view)), flags)


def _as_hint(found: Proof | Guess, flags: Set[Cell]) -> Hint:
    is_flagged = found.cell in flags
    if isinstance(found, Guess):
        return Hint("guess", found.cell, is_flagged, guess=found)
    kind = "mine" if found.is_mine else "wrong_flag" if is_flagged else "safe"
    return Hint(kind, found.cell, is_flagged, found)


def best_guess(analysis: Analysis) -> Guess:
    advice = advise(analysis, _GUESS_BUDGET)
    if advice is None:
        raise ValueError("the game is over")
    cell, risk, win_chance, exact = advice
    lowest = min(analysis.lowest_risk, risk)
    if risk == 0.5 and is_coin_toss(analysis, cell):
        reason = "coin_toss"
    elif win_chance is not None:
        reason = "endgame"
    else:
        reason = "safest" if risk == lowest else "ahead"
    return Guess(cell, reason, risk, lowest, win_chance, exact)


class _Finder:
    def __init__(self, view: View, flags: Set[Cell], cursor: Cell) -> None:
        self.view = view
        self.grid = view.grid
        self.cursor = cursor
        flagged = bytearray(len(view.cells))
        stride, origin = self.grid.stride, self.grid.index((0, 0))
        for row, col in flags:
            flagged[origin + row * stride + col] = 1
        self.flagged = bytes(flagged)

    def find(self) -> Proof | Guess:
        view = self.view
        if max(view.rows, view.cols) > SIDE and (found := self._near(self._unfinished_number())):
            return found
        analysis = analyze(view)
        cell = self._news(analysis)
        if cell is None:
            return best_guess(analysis)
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

    def _news(self, analysis: Analysis) -> Cell | None:
        """The nearest wrong flag, or else safe cell, or else unflagged mine."""
        known = analysis.known
        flags = int.from_bytes(self.flagged, "little")
        cells = known.safe & flags or known.safe or known.mines & ~flags
        return nearest(self.grid, known.as_bytes(cells), self.cursor)

    def _near(self, centre: Cell, analysis: Analysis | None = None) -> Proof | None:
        """From the numbers around `centre`, without the mine total."""
        area = Area(self.grid, centre, SIDE)
        is_all_known = analysis and analysis.exact
        safe, mines = (set(), set()) if is_all_known else area.deduce(window_of(self.view))
        if analysis:
            safe |= area.members(analysis.known.as_bytes(analysis.known.safe))
            mines |= area.members(analysis.known.as_bytes(analysis.known.mines))
        flags = area.members(self.flagged)
        proven = frozenset(flags & mines)
        notes = Notes(self.view, flags=proven, mines=proven)
        clues = notes.clues(area.frontier(self.view, proven))
        unflagged = {
            cell for cells, _ in clues.values() for cell in cells if not self.flagged[cell]
        }

        if flags & safe and (proof := easiest_proof(clues, flags & safe, self._distance)):
            own = {number: clues[number] for number in proof.finding.numbers}
            earlier = easiest_proof(own, unflagged, self._distance)  # a step on the way
            proof = earlier if earlier and len(earlier.finding.numbers) < len(own) else proof
        else:
            proof = easiest_proof(clues, unflagged, self._distance)
        if proof is None:
            return None
        return notes.proof([tell(proof.finding, proof.cell, notes, clues)], proof.cell)

    def _by_total(self, cell: Cell, analysis: Analysis) -> Proof:
        known = analysis.known
        proven = frozenset(ones_in(both(known.as_bytes(known.mines), self.flagged)))
        notes = Notes(self.view, flags=proven, mines=proven)
        return by_total(notes, self.grid.index(cell), analysis)

    def _distance(self, index: int) -> int:
        return distance(self.grid.cell(index), self.cursor)
