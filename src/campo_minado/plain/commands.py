"""What a typed line means."""

import re
from typing import NamedTuple

from campo_minado.errors import InputError
from campo_minado.i18n import meaning
from campo_minado.i18n.charset import to_ascii
from campo_minado.position.grid import Cell, Grid
from campo_minado.settings.commands import Command

_NEED_A_CELL = (Command.OPEN, Command.FLAG, Command.MARK)
_MAY_HAVE_A_CELL = (Command.LOOK, Command.ODDS, Command.HINT)


class TypedCommand(NamedTuple):
    command: Command
    cell: Cell | None = None
    move: int | None = None  # as the review numbers them
    is_on: bool | None = None  # of `board on` and `board off`


def parse(line: str, grid: Grid) -> TypedCommand | None:
    """The line's command, or None if it is blank. Raises `InputError` for a bad one."""
    text = _tidied(line)
    if not text:
        return None
    word, _, rest = text.partition(" ")
    if rest and meaning("orders", word) == "board":
        if (switch := meaning("spellings", rest)) not in ("on", "off"):
            raise InputError("plain.on_or_off")
        return TypedCommand(Command.BOARD, is_on=switch == "on")
    found = re.fullmatch(r"([a-z?]*) ?((?:-?\d{1,9}(?: |$))*)", text)
    name = meaning("orders", found[1] or "open") if found else None
    if not (found and name):
        raise InputError("plain.not_understood", text=line.strip()[:30])
    command = Command(name)
    numbers = [int(number) for number in found[2].split()]
    if not numbers and command not in _NEED_A_CELL:
        return TypedCommand(command)
    if command is Command.FROM:
        if len(numbers) > 1:
            raise InputError("plain.needs_move", word=found[1])
        return TypedCommand(command, move=numbers[0])
    if command not in _NEED_A_CELL + _MAY_HAVE_A_CELL:
        raise InputError("plain.takes_no_cell", word=found[1])
    if len(numbers) != 2:
        raise InputError("plain.needs_cell", example=f"{found[1]} 3 5".strip())
    row, col = numbers
    if found[1] == "o":  # meant as "open", it would cost the player a record
        raise InputError("plain.open_or_odds", row=row, col=col)
    if not 1 <= row <= grid.rows:
        raise InputError("plain.bad_row", row=row, rows=grid.rows)
    if not 1 <= col <= grid.cols:
        raise InputError("plain.bad_col", col=col, cols=grid.cols)
    return TypedCommand(command, (row - 1, col - 1))


def _tidied(line: str) -> str:
    return to_ascii(re.sub(r"[\s,;()\[\]\ufeff]+", " ", line)).strip().lower()
