"""A proof as data that any screen can draw: why one cell is safe or a mine, step by step."""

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


class ProofStep(NamedTuple):
    """One sentence of a proof. Its `rule` says what its numbers, in order, and its cells mean.

    reduce: what known mines take off one or two numbers.
    all_mines, all_safe: one number settles its `first` cells.
    overflow: the first number limits the shared mines, so the second's own cells are mines.
    inside: the second number's mines are all shared, so the first's own cells are safe.
    rest: the first number's mines are all shared, which fixes how many the second's own hold.
    at_most, at_least: the first number limits the shared mines.
    corner_mine, corner_sides_safe, corner_safe, corner_sides_mines: two such limits meet. The
        `second` cells are the middle number's own, and the `first` those of the other two.
    suppose: the cell that it settles is tried as what it is not.
    too_many, too_few, clash, over_total, under_total: that fails, which settles the cell.
    total: the numbers, which share no cell, hold `placed` of the `left` mines in the `first` cells.
    no_fit: all that can be said of a proof too long to follow.
    """

    rule: str
    numbers: tuple[Number, ...] = ()
    first: frozenset[Cell] = frozenset()  # the first number's own cells
    shared: frozenset[Cell] = frozenset()
    second: frozenset[Cell] = frozenset()  # the second number's own
    safe: frozenset[Cell] = frozenset()  # what it concludes
    mines: frozenset[Cell] = frozenset()
    known_safe: frozenset[Cell] = frozenset()  # covered cells that it takes as settled
    known_mines: frozenset[Cell] = frozenset()
    depth: int = 0  # how many suppositions it stands on
    placed: int = 0  # with the mine total: the mines that the argument accounts for
    left: int | None = None  # and those that are left to find


class Stage(NamedTuple):
    """One use of a pattern. Its last step settles the cells that it was used for."""

    pattern: str
    steps: tuple[ProofStep, ...]

    @property
    def numbers(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(number.cell for step in self.steps for number in step.numbers))


class Proof(NamedTuple):
    """Why one cell is safe or a mine, in stages.

    `numbers`, `known` and, in a `count`, the mine total together prove the claim.
    """

    cell: Cell
    is_mine: bool
    stages: tuple[Stage, ...]  # the earlier ones settle cells that the later ones rely on
    known: frozenset[Cell] = frozenset()  # mines that it takes off numbers, and does not prove

    @property
    def hardest_stage(self) -> Stage:
        """The hardest stage, or the last of those."""
        return max(reversed(self.stages), key=lambda stage: DIFFICULTY[stage.pattern])

    @property
    def pattern(self) -> str:
        return self.hardest_stage.pattern

    @property
    def steps(self) -> tuple[ProofStep, ...]:
        return tuple(step for stage in self.stages for step in stage.steps)

    @property
    def numbers(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for stage in self.stages for cell in stage.numbers))

    def to_json(self) -> dict[str, object]:
        return {
            "cell": self.cell,
            "is_mine": self.is_mine,
            "pattern": self.pattern,
            "clues": sorted(self.numbers),
        }
