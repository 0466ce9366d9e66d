"""Links with `?b=SIZE&m=MINES`, where each character of the mines holds five cells."""

import re

from campo_minado.errors import InputError
from campo_minado.formats import text_layout
from campo_minado.formats.text import normalize_id
from campo_minado.game.record import Puzzle
from campo_minado.position.grid import Grid

_EDITOR = "https://llamasweeper.com/#/game/board-editor"
_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (16, 30)}
_BITS = 5


def matches(text: str) -> bool:
    return _parameter("[bm]", text) is not None


def read(text: str) -> Puzzle:
    size, mines = _parameter("b", text), _parameter("m", text)
    if size is None or mines is None:
        raise InputError("formats.link_incomplete")
    return Puzzle(text_layout.from_digits(_parse_size(size), mines, _BITS))


def write(puzzle: Puzzle) -> bytes:
    layout = puzzle.layout
    size = _format_size(layout.rows, layout.cols)
    return f"{_EDITOR}?b={size}&m={text_layout.to_digits(layout, _BITS)}\n".encode()


def _parameter(name: str, text: str) -> str | None:
    if "=" not in text:
        return None
    match = re.search(rf"(?:^|[?&]|&amp;){name}=([^&#]*)", normalize_id(text))
    return match[1] if match else None


def _parse_size(size: str) -> Grid:
    if size in _LEVELS:
        return Grid(*_LEVELS[size])
    if not re.fullmatch("[0-9]{2,9}", size):
        raise InputError("formats.link_size", size=size[:20])
    half = len(size) // 2
    return Grid(int(size[half:]), int(size[:half]))


def _format_size(rows: int, cols: int) -> str:
    """Return the value of `b=`: a level's number, or the width and then the height.

    They are padded so that a reader can cut them apart in the middle.
    """
    for level, shape in _LEVELS.items():
        if shape == (rows, cols):
            return level
    width = str(cols).zfill(len(str(rows)) - 1)
    return width + str(rows).zfill(len(width))
