"""A proof as data that any screen can draw: why one cell is safe or a mine, step by step."""

from enum import StrEnum, auto
from typing import NamedTuple

from campo_minado.position.grid import Cell

DIFFICULTY = {
    "b1": 0,
    "b2": 0,
    "1-1": 1,
    "1-2": 1,
    "1-2-1": 1,
    "1-2-2-1": 1,
    "hole": 1,
    "triangle": 1,
    "corner": 2,
    "chain": 2,
    "several": 3,
    "count": 4,
}
PATTERNS = tuple(DIFFICULTY)
"""The public names of the patterns, easiest first."""


class Number(NamedTuple):
    """An open number as one step of a proof sees it."""

    cell: Cell
    shown: int
    need: int  # its mines that are still to be placed
    flags: int  # how many of the others carry a flag
    rest: int | None = None  # after a `rest` step, the mines in the rest; `need` is then the rest's


class Rule(StrEnum):
    """What a step says, in terms of its numbers, in order, and its groups of cells."""

    REDUCE = auto()  # what known mines take off one or two numbers
    ALL_MINES = auto()  # one number settles its `first` cells
    ALL_SAFE = auto()
    UNPROVEN = auto()  # the flags on the `first` cells count for nothing
    EVIDENT = auto()  # each of several numbers touches only as many covered cells as it shows
    OVERFLOW = auto()  # the first number limits the shared mines, so the `second` cells are mines
    INSIDE = auto()  # the second number's mines are all shared, so the `first` cells are safe
    REST = auto()  # the first number's mines are all shared, which fixes those of the `second`
    AT_MOST = auto()  # the first number limits the shared mines
    AT_LEAST = auto()
    CORNER_MINE = auto()  # two such limits settle the middle number's own, the `second` cells
    CORNER_SAFE = auto()
    CORNER_SIDES_MINES = auto()  # or those of the other two, the `first` cells
    CORNER_SIDES_SAFE = auto()
    SUPPOSE = auto()  # the cell that it settles is tried as what it is not
    TOO_MANY = auto()  # then one number cannot be met
    TOO_FEW = auto()
    CLASH = auto()  # or two cannot both be
    OVER_TOTAL = auto()  # or the total: `terms` are the mines supposed, needed, and fit elsewhere
    UNDER_TOTAL = auto()
    REFUTED = auto()  # so the cell that was tried is the opposite
    COUNTER = auto()  # `terms` are the mine counter, the unproven flags, and the unflagged mines
    SUM = auto()  # the numbers share no cell, so their needs add up, in the `first` cells
    TOTAL = auto()  # those hold one term of the `left` mines, which settles the other cells
    NO_FIT = auto()  # all that can be said of a proof too long to follow


class ProofStep(NamedTuple):
    """One sentence of a proof."""

    rule: Rule
    numbers: tuple[Number, ...] = ()
    first: frozenset[Cell] = frozenset()  # the first number's own cells
    shared: frozenset[Cell] = frozenset()
    second: frozenset[Cell] = frozenset()  # the second number's own
    safe: frozenset[Cell] = frozenset()  # what it concludes
    mines: frozenset[Cell] = frozenset()
    known_safe: frozenset[Cell] = frozenset()  # covered cells that it takes as settled
    known_mines: frozenset[Cell] = frozenset()
    depth: int = 0  # how many suppositions it stands on
    left: int | None = None  # with the mine total: the mines that are left to find
    terms: tuple[int, ...] = ()  # and the sum that it makes


class Stage(NamedTuple):
    """One use of a pattern. Its last step settles the cells that it was used for."""

    pattern: str
    steps: tuple[ProofStep, ...]
    other_half: tuple[Number, ...] = ()  # of a 1-2-1 or a 1-2-2-1, which the steps do not need

    @property
    def all_numbers(self) -> tuple[Number, ...]:
        cited = (number for step in self.steps for number in step.numbers)
        return tuple({number.cell: number for number in (*cited, *self.other_half)}.values())

    @property
    def numbers(self) -> tuple[Cell, ...]:
        return tuple(number.cell for number in self.all_numbers)


class Proof(NamedTuple):
    """Why one cell is safe or a mine, in stages.

    `numbers`, `known` and, in a `count`, the mine total together prove the claim.
    """

    cell: Cell
    is_mine: bool
    stages: tuple[Stage, ...]  # the earlier ones settle cells that the later ones rely on
    known: frozenset[Cell] = frozenset()  # flagged mines that it takes off numbers

    @property
    def hardest_stage(self) -> Stage:
        """The hardest stage, or the last of those. Those of one number are all alike."""
        return max(
            reversed(self.stages),
            key=lambda stage: DIFFICULTY[stage.pattern] and PATTERNS.index(stage.pattern),
        )

    @property
    def pattern(self) -> str:
        return self.hardest_stage.pattern

    @property
    def steps(self) -> tuple[ProofStep, ...]:
        return tuple(step for stage in self.stages for step in stage.steps)

    @property
    def numbers(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for stage in self.stages for cell in stage.numbers))

    def settled_by(self, step_count: int) -> tuple[dict[Cell, bool], dict[Cell, bool]]:
        """What so many steps have proven, and what they only suppose: whether each is a mine."""
        by_depth: list[dict[Cell, bool]] = [{}]
        for step in self.steps[:step_count]:
            by_depth = [*by_depth, {}][: step.depth + 1]
            by_depth[-1] |= dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)
        proven, *supposed = by_depth
        return proven, {cell: is_mine for cells in supposed for cell, is_mine in cells.items()}

    def to_json(self) -> dict[str, object]:
        return {
            "cell": self.cell,
            "is_mine": self.is_mine,
            "pattern": self.pattern,
            "clues": sorted(self.numbers),
        }
