"""What a typed line means."""

import re
from typing import NamedTuple

from campo_minado.errors import InputError
from campo_minado.grid import Cell, Grid
from campo_minado.i18n.charset import to_ascii

# Both languages work at all times, so that a script does not depend on the locale.
_WORDS = {
    "open": "open abrir a",
    "flag": "f flag b bandeira",
    "mark": "m mark marcar",
    "look": "l look ver",
    "board": "board tabuleiro",
    "hint": "t hint dica",
    "odds": "o odds chances",
    "undo": "u undo desfazer",
    "redo": "y redo refazer",
    "review": "v review revisar revisao",
    "export": "e export exportar",
    "new": "n new novo nova",
    "retry": "r retry repetir",
    "pause": "p pause pausa pausar",
    "help": "help h ? ajuda",
}
_QUIT = ("q", "quit", "exit", "sair")
_COMMANDS = {word: command for command, words in _WORDS.items() for word in words.split()}
_NEED_A_CELL = ("open", "flag", "mark")
_MAY_HAVE_A_CELL = ("look", "odds", "hint")


class Order(NamedTuple):
    command: str
    cell: Cell | None = None


def is_quit(line: str) -> bool:
    return _tidied(line) in _QUIT


def parse(line: str, grid: Grid) -> Order | None:
    """None for a blank line. Raises `InputError` with the reason for a bad one."""
    text = _tidied(line)
    if not text:
        return None
    found = re.fullmatch(r"([a-z?]*) ?((?:-?\d{1,9}(?: |$))*)", text)
    command = found and _COMMANDS.get(found[1] or "open")
    if not (found and command):
        raise InputError("plain.not_understood", text=line.strip()[:30])
    numbers = [int(number) for number in found[2].split()]
    if not numbers and command not in _NEED_A_CELL:
        return Order(command)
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
    return Order(command, (row - 1, col - 1))


def _tidied(line: str) -> str:
    return to_ascii(re.sub(r"[\s,;()\[\]\ufeff]+", " ", line)).strip().lower()
