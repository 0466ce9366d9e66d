"""Turn any layout into one free of guesses, by editing it wherever logic gets stuck.

An edit empties or fills the unknown cells around one number. That never spoils an earlier
deduction, which holds whatever those cells contain. Edits go in the direction that brings the
mine count back, so mines are not pushed ahead of the player to pile up at the rim.

A repaired board is not uniform among no-guess boards, as one that is dealt again is. Its mines
gather in small clusters, its 3BV is lower and, from half mines up, its rim is crowded.
`tests/benchmarks/bench_coach.py --full` measures that.
"""

from random import Random

from campo_minado.board import LEVELS, Rules
from campo_minado.game.no_guess.logic import Logic, members, pick_from
from campo_minado.game.task import Task

_CANDIDATES = 8  # of this many numbers, the one that needs the smallest edit gets it
_NUMBERS_PER_EDIT = 100  # a long frontier is edited in several places at once
_EDIT_STEPS = 10
_PASSES = 200


def is_worth_redealing(rules: Rules) -> bool:
    """Whether to try ordinary deals before a repair: if no larger and no denser than Expert."""
    expert = LEVELS["expert"]
    cells = rules.rows * rules.cols
    expert_cells = expert.rows * expert.cols
    return cells <= expert_cells and rules.mines * expert_cells <= expert.mines * cells


class Repair:
    """Edits one layout until `logic` finishes it. The `spared` cells never get a mine."""

    def __init__(self, logic: Logic, mines: int, spared: int, rng: Random) -> None:
        self._logic = logic
        self._mines = mines
        self._count = mines.bit_count()
        self._editable = logic.board ^ spared
        self._rng = rng

    def run(self) -> Task[int | None]:
        """The mines, once a whole pass needs no edit, or None if the edits go in circles."""
        for _ in range(_PASSES):
            if (yield from self._play_through()):
                return self._mines
            yield from self._restore_count()
        return None

    def _play_through(self) -> Task[bool]:
        """Play to the end, editing on the way. Returns whether no edit was needed."""
        logic = self._logic
        unknown = yield from logic.advance(self._mines, logic.unknown_at_start)
        if (yield from logic.finishes(self._mines, unknown)):
            return True
        while logic.is_unfinished(self._mines, unknown):
            if numbers := members(logic.frontier(self._mines, unknown)):
                for _ in range(1 + len(numbers) // _NUMBERS_PER_EDIT):
                    self._edit_around_one_of(numbers, unknown)
            else:
                self._reach_pocket(unknown)
            unknown = yield from logic.advance(self._mines, unknown)
            yield logic.budget.progress(unknown)
        return False

    def _edit_around_one_of(self, numbers: list[int], unknown: int) -> None:
        self._logic.budget.spend(_EDIT_STEPS)
        to_flip = unknown & (~self._mines if self._missing() > 0 else self._mines)
        edits = [
            self._logic.with_neighbours(self._pick(numbers)) & to_flip for _ in range(_CANDIDATES)
        ]
        self._mines ^= min(edits, key=int.bit_count) & self._editable

    def _reach_pocket(self, unknown: int) -> None:
        """Mines wall off the unknown cells: fill those up if mines are short, or break the wall."""
        logic = self._logic
        logic.budget.spend(_EDIT_STEPS)
        if (unknown & ~self._mines).bit_count() <= self._missing():
            self._mines |= unknown & self._editable
        else:
            walls = logic.with_neighbours(unknown) & self._mines & ~unknown
            self._mines ^= pick_from(walls, self._rng)

    def _restore_count(self) -> Task[None]:
        """Add or remove random mines until there are as many as at the start."""
        while missing := self._missing():
            self._logic.budget.spend(_EDIT_STEPS)
            safe = self._editable & ~self._mines
            # A mine buried among others would leave a hole that nothing leads to.
            exposed = self._mines & self._logic.with_neighbours(self._logic.board ^ self._mines)
            self._mines ^= pick_from(safe if missing > 0 else exposed, self._rng)
            yield self._logic.budget.progress()

    def _missing(self) -> int:
        """Return how many mines the edits have lost; negative if they have added some."""
        return self._count - self._mines.bit_count()

    def _pick(self, places: list[int]) -> int:
        return 1 << places[int(self._rng.random() * len(places))]
