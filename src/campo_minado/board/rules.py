"""A kind of game: its size, its mines and the rules that can vary."""

from operator import index
from typing import Literal, NamedTuple, get_args

from campo_minado.errors import InputError
from campo_minado.position.grid import Grid
from campo_minado.position.view import FirstClick

Win = Literal["reveal", "flag"]
FIRST_CLICKS, WINS = get_args(FirstClick), get_args(Win)
DIFFICULTIES = ("easy", "medium", "hard")
MAX_SEED = 2**63 - 1


class Rules(NamedTuple):
    """A board's size, its mine count and its variant. Nothing is checked until `grid`."""

    rows: int
    cols: int
    mines: int
    first_click: FirstClick = "opening"
    win: Win = "reveal"
    no_guess: bool = False
    fair: bool = False  # a forced guess never kills
    difficulty: str | None = None  # of a no-guess board; None takes it as it comes

    def grid(self) -> Grid:
        """The board's shape. Raises `InputError` if no game can have these rules."""
        grid = Grid(self.rows, self.cols)
        cells = grid.rows * grid.cols
        if not 0 <= self.mines < cells:
            raise InputError("core.bad_mines", cells=cells, most=cells - 1, mines=self.mines)
        _check_choice("first_click", self.first_click, FIRST_CLICKS)
        _check_choice("win", self.win, WINS)
        if self.difficulty is not None:
            _check_choice("difficulty", self.difficulty, DIFFICULTIES)
        if self.fair and self.no_guess:
            raise InputError("core.fair_and_no_guess")
        if self.difficulty and not self.no_guess:
            raise InputError("core.difficulty_alone")
        return grid

    @property
    def size(self) -> tuple[int, int, int]:
        """(rows, columns, mines)."""
        return index(self.rows), index(self.cols), index(self.mines)

    @property
    def level(self) -> str | None:
        """The name of the standard level of this size, if it is one."""
        return next((name for name, rules in LEVELS.items() if rules.size == self.size), None)


def checked_rules(rules: object) -> Rules:
    """Return a caller's `rules` with Python's own integers, since NumPy's would overflow."""
    if not isinstance(rules, Rules):
        raise TypeError(
            f"give Rules, such as LEVELS['expert'] or Rules(9, 9, 10), not {rules!r}; to play on"
            " given mines, use Board(layout.rules()), and then lay(layout)"
        )
    rows, cols, mines = rules.size
    return rules._replace(rows=rows, cols=cols, mines=mines)


def _check_choice(rule: str, value: str, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise InputError("core.bad_rule", rule=rule, allowed=", ".join(allowed), value=value)


LEVELS = {
    "beginner": Rules(9, 9, 10),
    "intermediate": Rules(16, 16, 40),
    "expert": Rules(16, 30, 99),
}
