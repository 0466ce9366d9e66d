"""The lessons of the course: one for each pattern, and one on taking flags off a number."""

from random import Random

from campo_minado.coach.drills.drill import Drill, drill_of
from campo_minado.coach.drills.supply import make_drill
from campo_minado.coach.proof import PATTERNS
from campo_minado.position.view import MINE, View

REDUCTION = "reduction"
_FIRST_PAIR = PATTERNS.index("1-1")
LESSONS = (*PATTERNS[:_FIRST_PAIR], REDUCTION, *PATTERNS[_FIRST_PAIR:])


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
