"""The ways to split lines into cells, where an empty field or a space may be a cell too."""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from campo_minado.formats.text_grid.lines import Line, symbols_in

BLANK = " "


def with_blanks(lines: list[Line]) -> list[Line]:
    """Return the rows with `BLANK` for each empty field or space, or none if those are no cells."""
    if all(line.text.count("|") == 2 for line in lines):  # which is only a frame
        lines = [line._replace(text=line.text.split("|")[1]) for line in lines]
    filled = [line for line in lines if line.cells]
    for separator in ";,\t|":
        if any(separator in line.text for line in lines):
            rows = []
            for line in lines:
                text = line.text.strip().strip("|") if separator == "|" else line.text
                fields = [field.strip() or BLANK for field in text.split(separator)]
                if len(cells := "".join(fields)) > len(fields):
                    return []
                rows += [line._replace(cells=cells)] * bool(separator in line.text or line.cells)
            return rows
    symbols = symbols_in(lines)
    if symbols != {"*"} and not any(re.search(r"\S\S", line.text) for line in filled):
        return []
    if symbols - set("012345678.*F!"):  # with a symbol for covered cells, a margin is an indent
        indent = min(len(line.text) - len(line.text.lstrip()) for line in filled)
        return [line._replace(cells=line.text[indent:].rstrip()) for line in filled]
    by_number = {line.number: line._replace(cells=line.text) for line in lines}
    if symbols != {"*"} and all(below - above > 1 for above, below in pairwise(by_number)):
        return list(by_number.values())  # double-spaced
    # An empty line may be a row whose spaces an editor took away.
    numbers = range(min(by_number), max(by_number) + 1)
    return [by_number.get(number, Line(number, "", "")) for number in numbers]


def with_and_without_margins(rows: list[Line]) -> Iterator[list[Line]]:
    """Yield the rows padded to one width, and then without each choice of their blank sides."""
    width = max(len(row.cells) for row in rows)
    filled = [index for index, row in enumerate(rows) if row.cells.strip()]
    left = min(len(rows[at].cells) - len(rows[at].cells.lstrip()) for at in filled)
    right = max(len(rows[at].cells.rstrip()) for at in filled)
    sides = (0, filled[0]), (len(rows), filled[-1] + 1), (0, left), (width, right)
    for top, bottom, start, stop in product(*map(dict.fromkeys, sides)):
        yield [row._replace(cells=row.cells.ljust(width)[start:stop]) for row in rows[top:bottom]]
