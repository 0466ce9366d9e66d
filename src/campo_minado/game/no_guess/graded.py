"""The search for a board that its difficulty's logic finishes, and the one below does not.

Ordinary deals are tried first, since they have no bias. Failing that, a deal is repaired until the
logic finishes it and then, if it is too plain, stirred in one corner until it no longer is.
"""

from enum import Enum, auto
from random import Random

from campo_minado.board import Layout, Rules, deal, spared_cells
from campo_minado.game.no_guess.drawing import is_easy_to_draw, shuffled_placements
from campo_minado.game.no_guess.effort import Effort, NoBoard
from campo_minado.game.no_guess.grades import EasyLogic, HardLogic, MediumLogic, total_may_help
from campo_minado.game.no_guess.logic import few_enough_to_list, pick_from
from campo_minado.game.no_guess.repair import Repair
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
_SHARE_FOR_DRAWS = 0.15
_SHARE_FOR_LARGE_REPAIRS = 0.5
_DEAL_STEPS = 20
_MOVE_STEPS = 8
_MOVES_PER_PATCH = 120
_PATCH_SIDES = (7, 9)  # the smaller suits few mines; the larger leaves a Beginner board more room
_CELLS_PER_PATCH_MINE = 3


class _Fit(Enum):
    TOO_PLAIN = auto()
    RIGHT = auto()
    TOO_HARD = auto()


class GradedSearch:
    def __init__(self, rules: Rules, first: Cell, rng: Random) -> None:
        assert rules.difficulty
        grid, cells = rules.grid(), rules.rows * rules.cols
        limit = _STEPS_ON_A_SMALL_BOARD * _CELLS_THAT_DOUBLE_A_STEP
        self._effort = Effort(cells, limit // (_CELLS_THAT_DOUBLE_A_STEP + cells))
        enough, too_little = _LOGICS[rules.difficulty]
        self._logic = enough(grid, first, self._effort)
        self._lesser = too_little(grid, first, self._effort) if too_little else None
        # Without the total, a first cell that shows a number leads nowhere.
        self._rules = rules._replace(first_click="opening")
        self._spared = self._logic.bits_at(spared_cells(self._rules, first))
        self._first = first
        self._rng = rng
        self._met_plain_board = False

    def run(self) -> Task[Layout]:
        try:
            mines = yield from self._search()
        except NoBoard:  # the effort is spent
            mines = None
        if mines is None:
            raise NoBoard("no_guess.too_plain" if self._met_plain_board else "no_guess.too_crowded")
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

        while is_easy_to_draw(self._rules) and self._effort.spent < _SHARE_FOR_DRAWS:
            mines = self._deal()
            if (yield from self._fit(mines)) is _Fit.RIGHT:
                return mines
        while True:  # until `Effort` gives up
            repaired = yield from Repair(self._logic, self._deal(), self._spared, self._rng).run()
            if repaired is None:
                continue
            if (yield from self._fit(repaired)) is _Fit.RIGHT:
                return repaired
            if self._is_time_to_stir() and (stirred := (yield from self._stir(repaired))):
                return stirred

    def _is_time_to_stir(self) -> bool:
        """On a large board each move costs a long pass, and a new deal is likelier to be hard."""
        is_large = self._rules.rows * self._rules.cols > _CELLS_THAT_DOUBLE_A_STEP
        return not is_large or self._effort.spent > _SHARE_FOR_LARGE_REPAIRS

    def _deal(self) -> int:
        self._effort.spend(_DEAL_STEPS)
        return self._logic.bits_of(deal(self._rules, self._first, self._rng))

    def _fit(self, mines: int) -> Task[_Fit]:
        logic, unknown = self._logic, self._logic.unknown_at_start
        if self._lesser:
            unknown = yield from self._lesser.advance(mines, unknown)
        if logic.has_work_left(mines, (yield from logic.advance(mines, unknown))):
            return _Fit.TOO_HARD
        if (self._lesser and not logic.has_work_left(mines, unknown)) or (
            isinstance(logic, HardLogic) and total_may_help(logic, mines, unknown)
        ):
            self._met_plain_board = True
            return _Fit.TOO_PLAIN
        return _Fit.RIGHT

    def _stir(self, mines: int) -> Task[int | None]:
        """Move mines into a patch and about in it, keeping each move that leaves no guess."""
        patch = self._corner_patch()
        for _ in range(_MOVES_PER_PATCH):
            self._effort.spend(_MOVE_STEPS)
            inside, outside, free = mines & patch, mines & ~patch, patch & ~mines
            is_thin = inside.bit_count() * _CELLS_PER_PATCH_MINE < patch.bit_count()
            movable = outside if is_thin and outside else inside
            if not free:
                break
            moved = mines ^ pick_from(movable, self._rng) ^ pick_from(free, self._rng)
            fit = yield from self._fit(moved)
            if fit is _Fit.RIGHT:
                return moved
            if fit is _Fit.TOO_PLAIN:
                mines = moved
        return None

    def _corner_patch(self) -> int:
        """In a corner, since logic gets round a patch in the open and solves it from behind."""
        logic, grid = self._logic, self._logic.grid
        corners = {(row, col) for row in (0, grid.rows - 1) for col in (0, grid.cols - 1)}
        patch = pick_from(logic.bits_at(list(corners)), self._rng)
        side = _PATCH_SIDES[int(self._rng.random() * len(_PATCH_SIDES))]
        for _ in range(side - 1):
            patch = logic.with_neighbours(patch) & logic.board
        return patch & ~self._spared
