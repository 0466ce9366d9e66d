"""A kind of game: its size, its mines and the rules that can vary."""

from typing import NamedTuple

from campo_minado.errors import InputError
from campo_minado.position.grid import Grid

FIRST_CLICKS = ("opening", "safe")
WINS = ("reveal", "flag")
DIFFICULTIES = ("easy", "medium", "hard")
MAX_SEED = 2**63 - 1


class Rules(NamedTuple):
    rows: int
    cols: int
    mines: int
    first_click: str = "opening"
    win: str = "reveal"
    no_guess: bool = False
    fair: bool = False  # a forced guess never kills
    difficulty: str | None = None  # of a no-guess board; None takes it as it comes

    def grid(self) -> Grid:
        """The board's shape. Raises `InputError` if no game can have these rules."""
        grid = Grid(self.rows, self.cols)
        cells = self.rows * self.cols
        if not 0 <= self.mines < cells:
            raise InputError("core.bad_mines", cells=cells, most=cells - 1, mines=self.mines)
        choices = {"first_click": FIRST_CLICKS, "win": WINS, "difficulty": DIFFICULTIES}
        if self.difficulty is None:
            del choices["difficulty"]
        for rule, allowed in choices.items():
            if (value := getattr(self, rule)) not in allowed:
                raise InputError(
                    "core.bad_rule", rule=rule, allowed=", ".join(allowed), value=value
                )
        if self.fair and self.no_guess:
            raise InputError("core.fair_and_no_guess")
        if self.difficulty and not self.no_guess:
            raise InputError("core.difficulty_alone")
        return grid

    @property
    def size(self) -> tuple[int, int, int]:
        return self.rows, self.cols, self.mines

    @property
    def level(self) -> str | None:
        """The name of the standard level of this size, if it is one."""
        return next((name for name, rules in LEVELS.items() if rules.size == self.size), None)


LEVELS = {
    "beginner": Rules(9, 9, 10),
    "intermediate": Rules(16, 16, 40),
    "expert": Rules(16, 30, 99),
}
