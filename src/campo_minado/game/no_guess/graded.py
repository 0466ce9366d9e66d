"""The search for a board that its difficulty's logic finishes, and the one below does not.

Ordinary deals are tried first, since they have no bias. Failing that, a deal is repaired until the
logic finishes it and then, if it is too easy, shuffled in one corner until it no longer is.
"""

from enum import Enum, auto
from random import Random

from campo_minado.board import Layout, Rules, deal, spared_cells
from campo_minado.game.no_guess.budget import NoBoard, SearchBudget
from campo_minado.game.no_guess.grades import EasyLogic, HardLogic, MediumLogic, total_may_help
from campo_minado.game.no_guess.logic import few_enough_to_list, pick_from, shuffled_placements
from campo_minado.game.no_guess.repair import Repair, is_worth_redealing
from campo_minado.game.task import Task
from campo_minado.position.grid import Cell

_LOGICS = {  # the one that must finish the board, and the one that must not
    "easy": (EasyLogic, None),
    "medium": (MediumLogic, EasyLogic),
    "hard": (HardLogic, MediumLogic),
}
# The limit is about the same time on any board: a step takes longer on a larger one.
_STEPS_ON_A_SMALL_BOARD = 1_200_000
_CELLS_THAT_DOUBLE_A_STEP = 1600
_SHARE_FOR_REDEALS = 0.15
_SHARE_FOR_LARGE_REPAIRS = 0.5
_DEAL_STEPS = 20
_MOVE_STEPS = 8
_MOVES_PER_PATCH = 120
_PATCH_SIDES = (7, 9)  # the smaller suits few mines; the larger leaves a Beginner board more room
_CELLS_PER_PATCH_MINE = 3


class _Fit(Enum):
    TOO_EASY = auto()
    RIGHT = auto()
    TOO_HARD = auto()


class GradedSearch:
    """The search for one no-guess board of the rules' difficulty.

    `max_steps` is the limit on a small board. A larger board gets fewer, since each takes longer.
    """

    def __init__(
        self, rules: Rules, first: Cell, rng: Random, max_steps: int = _STEPS_ON_A_SMALL_BOARD
    ) -> None:
        assert rules.difficulty
        grid = rules.grid()
        cells = rules.rows * rules.cols
        limit = max_steps * _CELLS_THAT_DOUBLE_A_STEP
        self._budget = SearchBudget(cells, limit // (_CELLS_THAT_DOUBLE_A_STEP + cells))
        enough, too_little = _LOGICS[rules.difficulty]
        self._logic = enough(grid, first, self._budget)
        self._weaker_logic = too_little(grid, first, self._budget) if too_little else None
        # Without the total, a first cell that shows a number leads nowhere.
        self._rules = rules._replace(first_click="opening")
        self._spared = self._logic.bits_at(spared_cells(self._rules, first))
        self._first = first
        self._rng = rng
        self._met_too_easy_board = False

    def run(self) -> Task[Layout]:
        """Return the task that finds the layout. It raises `NoBoard` rather than deal any other."""
        try:
            mines = yield from self._search()
        except NoBoard:  # the budget is spent
            mines = None
        if mines is None:
            raise NoBoard(
                "no_guess.too_plain" if self._met_too_easy_board else "no_guess.too_crowded"
            )
        return self._logic.layout_of(mines)

    def _search(self) -> Task[int | None]:
        places = self._logic.board ^ self._spared
        if few_enough_to_list(places.bit_count(), self._rules.mines):
            for mines in shuffled_placements(places, self._rules.mines, self._rng):
                if (yield from self._fit(mines)) is _Fit.RIGHT:
                    return mines
            return None
        if self._spared.bit_count() == 1:  # no room for an opening
            return None

        while is_worth_redealing(self._rules) and self._budget.spent < _SHARE_FOR_REDEALS:
            mines = self._deal()
            if (yield from self._fit(mines)) is _Fit.RIGHT:
                return mines
        while True:  # until `SearchBudget` gives up
            repaired = yield from Repair(self._logic, self._deal(), self._spared, self._rng).run()
            if repaired is None:
                continue
            if (yield from self._fit(repaired)) is _Fit.RIGHT:
                return repaired
            if self._should_make_harder():
                harder = yield from self._make_harder(repaired)
                if harder:
                    return harder

    def _should_make_harder(self) -> bool:
        """Whether to edit a board that is too easy, rather than deal another.

        On a large board each move costs a long pass, and a new deal is likelier to be hard.
        """
        is_large = self._rules.rows * self._rules.cols > _CELLS_THAT_DOUBLE_A_STEP
        return not is_large or self._budget.spent > _SHARE_FOR_LARGE_REPAIRS

    def _deal(self) -> int:
        self._budget.spend(_DEAL_STEPS)
        return self._logic.bits_of(deal(self._rules, self._first, self._rng))

    def _fit(self, mines: int) -> Task[_Fit]:
        """Return whether the layout `mines` is too easy, too hard or right."""
        logic = self._logic
        unknown = logic.unknown_at_start
        if self._weaker_logic:
            unknown = yield from self._weaker_logic.advance(mines, unknown)
        unknown_at_end = yield from logic.advance(mines, unknown)
        if logic.is_unfinished(mines, unknown_at_end):
            return _Fit.TOO_HARD
        if self._is_too_easy(mines, unknown):
            self._met_too_easy_board = True
            return _Fit.TOO_EASY
        return _Fit.RIGHT

    def _is_too_easy(self, mines: int, unknown: int) -> bool:
        """Whether less than the difficulty's logic may do, given what the weaker one left."""
        logic = self._logic
        if self._weaker_logic and not logic.is_unfinished(mines, unknown):
            return True
        return isinstance(logic, HardLogic) and total_may_help(logic, mines, unknown)

    def _make_harder(self, mines: int) -> Task[int | None]:
        """Move mines into a patch and about in it, keeping each move that leaves no guess."""
        patch = self._corner_patch()
        for _ in range(_MOVES_PER_PATCH):
            self._budget.spend(_MOVE_STEPS)
            inside = mines & patch
            outside = mines & ~patch
            free = patch & ~mines
            is_thin = inside.bit_count() * _CELLS_PER_PATCH_MINE < patch.bit_count()
            movable = outside if is_thin and outside else inside
            if not free:
                break
            moved = mines ^ pick_from(movable, self._rng) ^ pick_from(free, self._rng)
            fit = yield from self._fit(moved)
            if fit is _Fit.RIGHT:
                return moved
            if fit is _Fit.TOO_EASY:
                mines = moved
        return None

    def _corner_patch(self) -> int:
        """Return the cells of a square in a random corner.

        In a corner, since logic gets round a patch in the open and solves it from behind.
        """
        logic = self._logic
        grid = logic.grid
        corners = {(row, col) for row in (0, grid.rows - 1) for col in (0, grid.cols - 1)}
        patch = pick_from(logic.bits_at(list(corners)), self._rng)
        side = _PATCH_SIDES[int(self._rng.random() * len(_PATCH_SIDES))]
        for _ in range(side - 1):
            patch = logic.with_neighbours(patch) & logic.board
        return patch & ~self._spared
