"""Printing for people, within 80 columns, and for programs."""

import sys

WIDTH = 79
_IN_A_CELL = r"(?<=\d,) (?=[\d-]+\))"  # the space of "(3, 2)"
_GLUE = "\0"


def wrapped(text: str) -> str:
    """No line ends inside a cell's coordinates."""
    import re
    import textwrap

    lines = (
        textwrap.fill(line, WIDTH, break_long_words=False, break_on_hyphens=False)
        for line in re.sub(_IN_A_CELL, _GLUE, text).split("\n")
    )
    return re.sub(rf"(?<=\d,){_GLUE}", " ", "\n".join(lines))


def say(text: str) -> None:
    print(wrapped(text))


def warn(text: str) -> None:
    print(wrapped(f"campo-minado: {text}"), file=sys.stderr)


def print_json(document: object) -> None:
    import json

    print(json.dumps(document, allow_nan=False))


def print_table(rows: list[list[str]], left: int = 1) -> None:
    """Print columns of text: the first `left` of them flush left, the others flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.ljust(width) if column < left else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        print("  ".join(cells).rstrip())
