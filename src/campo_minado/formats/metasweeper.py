"""Metasweeper's `.board`: `key: value` lines, then a solved board, a position, or both."""

import re

from campo_minado.errors import InputError
from campo_minado.formats.text_grid import readings
from campo_minado.formats.text_grid.lines import GridError, Line, check_shape, parse_lines
from campo_minado.game.record import Puzzle
from campo_minado.position.view import View

# What a loss uncovers, and a wrong flag, are covered again, as the player saw them.
_READING = readings.Reading(readings.Kind.POSITION, "0", "F", "U?X@*#")
_NUMBER_KEYS = ("rows", "columns", "mines")


def matches(head: str) -> bool:
    return re.search(r'(?im)^[ \t"]*(?:# *minesweeper-board|\[(?:real|view)\])', head) is not None


def read(text: str, mines: int | None, as_position: bool) -> Puzzle | View:
    """Return the board or the position. Of a file with both, the board unless `as_position`."""
    numbers, sections = _parse_sections(text)
    if not sections.keys() & {"real", "view"}:
        raise InputError("formats.board_no_section")
    size = None
    if "rows" in numbers and "columns" in numbers:
        size = (numbers["rows"], numbers["columns"])
    total = numbers.get("mines")
    if "real" in sections:
        real = _without_comments(sections["real"], None)
        check_shape(real, size)
        layout = readings.solved_layout(real)
        if total not in (None, layout.mines):
            raise InputError("formats.mine_count", said=total, found=layout.mines)
        if not (as_position and "view" in sections):
            return Puzzle(layout)
        size = (layout.rows, layout.cols)
        total = layout.mines

    view = _without_comments(sections["view"], size[1] if size else None)
    readings.check_symbols(view, _READING.symbols)
    check_shape(view, size)
    if total is None:
        total = mines
    if total is None:
        raise GridError("formats.no_total")
    return readings.view_of(view, _READING, total)


def _parse_sections(text: str) -> tuple[dict[str, int], dict[str, list[Line]]]:
    """Return the numbers in the header by key, and the lines of each section by name."""
    numbers: dict[str, int] = {}
    sections: dict[str, list[Line]] = {}
    section: list[Line] = []
    for line in parse_lines(text):
        key, colon, value = line.cells.lower().partition(":")
        if match := re.fullmatch(r"\[(\w+)\]", key):
            if match[1] in sections:
                raise InputError("formats.another_board", line=line.number)
            section = sections[match[1]] = []
        elif colon and key in _NUMBER_KEYS:
            if not (number := re.fullmatch("([0-9]{1,9})(?:#.*)?", value)):
                raise InputError("formats.board_number", line=line.number, key=key)
            numbers[key] = int(number[1])
        elif line.cells and not colon:
            section.append(line)
    return numbers, sections


def _without_comments(section: list[Line], cols: int | None) -> list[Line]:
    """Return a section's rows. A row too can begin with `#`, but has a row's worth of cells."""
    cols = cols or next((len(line.cells) for line in section if line.cells[0] != "#"), None)
    return [
        line
        for line in section
        if line.cells[0] != "#" or (len(line.cells) == cols and set(line.cells) <= _READING.symbols)
    ]
