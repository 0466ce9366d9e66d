"""The lessons, and endless drills for them, found by playing until a pattern turns up."""

from collections.abc import Iterator
from itertools import islice, product
from random import Random
from typing import NamedTuple, TypeVar

from campo_minado.board import Action, Board, Layout, Move, Rules, deal
from campo_minado.coach.drills.cutting import cut
from campo_minado.coach.drills.drill import Drill, drill_of
from campo_minado.coach.explain import explain
from campo_minado.coach.patterns import name_pattern, pairs, singles, triples
from campo_minado.coach.proof import DIFFICULTY, PATTERNS
from campo_minado.coach.proof_search import easiest_proof
from campo_minado.position.grid import Cell, ones_in
from campo_minado.position.view import MINE, View
from campo_minado.solver import DEFAULT_BUDGET, Cells, Knowledge, deduce

T = TypeVar("T")

_MOST_ADDED_FLAGS = 2
_MOST_COUNTED = 14  # cells
REDUCTION = "reduction"
_FIRST_PAIR = PATTERNS.index("1-1")
LESSONS = (*PATTERNS[:_FIRST_PAIR], REDUCTION, *PATTERNS[_FIRST_PAIR:])
# The mine total, then the rows. The cell to explain is `?`.
_PICTURES = {
    "b1": "3 HHHH HHHH HH?2 HH21",
    "b2": "2 HHHH HH?H 1F1H 111H",
    "reduction": "4 HHHHH HF?FH 12321 00000",
    "1-1": "2 HH?H 111H 001H 001H",
    "1-2": "5 HHHHHH HHHH?H H2212H H1001H",
    "1-2-1": "3 HHH H?H 121 000",
    "1-2-2-1": "3 HHHH H?HH 1221 0000",
    "hole": "3 HHHHH HH?HH HH1HH 11111 00000",
    "triangle": "5 HHHH HH?H HH1H 112H 001H",
    "corner": "6 ?HHHH H312H H101H H112H HHHHH",
    "2-2-2": "6 ?HHHH H222H H201H H212H HHHHH",
    "chain": "4 HHHH H?HH HH21 HH10",
    "several": "8 0002F 0002F 11122 HH1HH H332? HHHHH HHHHH",
    "count": "2 0111 12F1 ?H21 HH10",
}


class _SearchPlan(NamedTuple):
    """The games in which a pattern turns up soonest."""

    rules: Rules = Rules(10, 10, 24)
    looks: int = 4  # at one game, before the next is dealt
    luck: float = 0.0  # the share of the safe cells that are opened blindly, at the start


_SEARCH_PLANS = {
    "1-2-2-1": _SearchPlan(Rules(16, 16, 60)),
    "corner": _SearchPlan(Rules(8, 8, 19), looks=1),  # at the corners of the first opening
    "chain": _SearchPlan(Rules(8, 8, 18), looks=1),
    "several": _SearchPlan(Rules(7, 7, 17), looks=2, luck=0.35),
    "count": _SearchPlan(Rules(7, 7, 11), looks=10),  # at the end of a game that is all in sight
}


def make_drill(pattern: str, rng: Random, has_flags: bool = True) -> Drill:
    """A new drill on one of `PATTERNS`. Only `rng.random` is used."""
    rules, looks, luck = _SEARCH_PLANS.get(pattern, _SearchPlan())
    every_cell = list(product(range(rules.rows), range(rules.cols)))
    while True:
        first = every_cell[int(rng.random() * len(every_cell))]
        layout = deal(rules, first, rng)
        tried: set[tuple[Cell, ...]] = set()
        blind = [cell for cell in every_cell if rng.random() < luck and not layout.is_mine(*cell)]
        for known in islice(_play(layout, [first, *blind], DIFFICULTY[pattern], rng), looks):
            for core in _shuffled(sorted(set(_candidates(known, pattern)) - tried), rng):
                tried.add(core)
                found = cut(
                    known.view, layout, pattern, core, known.mine_cells(), _MOST_ADDED_FLAGS
                )
                found = found and (found if has_flags else found.without_flags())
                if found and _is_worthwhile(found):
                    return found


def _play(layout: Layout, cells: list[Cell], difficulty: int, rng: Random) -> Iterator[Knowledge]:
    """The positions worth a look in a game that starts on `cells`, and guesses right."""
    board = Board(layout.rules())
    board.lay(layout)
    while True:
        for cell in cells:
            board.apply(Move(Action.OPEN, cell))
        if board.is_over:
            return
        known = Knowledge(board.view())
        known.apply_single_numbers()
        if difficulty == DIFFICULTY["b1"]:  # before the round's flags, and before its safe cells
            earlier = Knowledge(known.view)
            yield earlier
            earlier.mark(safe=0, mines=known.mines)
            yield earlier
        elif difficulty < DIFFICULTY["several"] and not known.safe:
            yield known
        if not known.safe:
            deduce(known, DEFAULT_BUDGET, until_safe=True)
        if difficulty >= DIFFICULTY["several"] and not known.safe:
            yield known
        cells = list(known.safe_cells()) or _lucky_guess(known, layout, rng)


def _lucky_guess(known: Knowledge, layout: Layout, rng: Random) -> list[Cell]:
    unknown = Cells(known.grid, known.as_bytes(known.unknown))
    return _shuffled([cell for cell in unknown if not layout.is_mine(*cell)], rng)[:1]


def _candidates(known: Knowledge, pattern: str) -> Iterator[tuple[Cell, ...]]:
    """The core of each place where the pattern may be."""
    grid = known.grid
    if pattern == "count":
        if known.unknown.bit_count() <= _MOST_COUNTED:
            yield tuple(Cells(grid, known.as_bytes(known.unknown)))
        return
    clues = known.clues(ones_in(known.active_numbers()))
    if pattern == "several":
        proof = easiest_proof(clues, set(ones_in(known.as_bytes(known.unknown))), int)
        findings = [proof.finding] if proof else []
    else:
        rule = (singles, pairs, triples)[DIFFICULTY[pattern]]
        findings = [name_pattern(finding, clues, grid) for finding in rule(clues)]
    for finding in findings:
        if finding.pattern == pattern:
            yield tuple(map(grid.cell, sorted(set(finding.numbers))))


def _is_worthwhile(found: Drill) -> bool:
    """Whether it takes a look at the numbers, and not every cell is a right answer."""
    is_settled = len(found.safe | found.mines) == len(found.view.covered())
    if found.pattern == "1-2" and any(n.need > 2 for n in found.proof.stages[-1].all_numbers):
        return False  # its lesson keeps to the picture
    fewest_numbers = 3 if found.pattern == "several" else 1
    return len(found.proof.numbers) >= fewest_numbers and (
        found.pattern == "count" or not is_settled
    )


def _shuffled(items: list[T], rng: Random) -> list[T]:
    return sorted(items, key=lambda _: rng.random())


def make_lesson_drill(lesson: str, rng: Random, has_flags: bool = True) -> Drill:
    """A new drill for one of `LESSONS`."""
    if lesson != REDUCTION:
        return make_drill(lesson, rng, has_flags)
    if not has_flags:  # there, every safe cell takes known mines off a number
        return make_drill("b2", rng, has_flags)
    while True:
        drill = drill_of(_with_some_flags(make_drill("b1", rng), rng))
        if drill and drill.pattern == "b1" and drill.disguised:
            return drill


def _with_some_flags(drill: Drill, rng: Random) -> View:
    """The drill's view, with a flag on all but one of the mines that its proof finds."""
    view = drill.view
    _, mines = drill.settled_by_pattern()
    cells = bytearray(view.cells)
    for mine in rng.sample(sorted(mines), len(mines) - 1):
        cells[view.grid.index(mine)] = MINE
    return View(view.grid, view.mines, bytes(cells))


def example_names(lesson: str) -> tuple[str, ...]:
    """Return the names of a lesson's examples. The first is the lesson's own."""
    return (lesson, "2-2-2") if lesson == "corner" else (lesson,)


def example(name: str) -> Drill:
    """Return the fixed drill with one of the `example_names`."""
    mines, *rows = _PICTURES[name].split()
    view = View.from_text("\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows]))
    target = divmod("".join(rows).index("?"), view.cols)
    found = drill_of(view)
    proof = explain(view, target)
    assert found
    assert proof
    return found._replace(proof=proof)
