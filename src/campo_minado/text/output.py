"""Printing for people, within 80 columns, and for programs."""

import re
import sys

from campo_minado.text.columns import wrap

WIDTH = 79
_SPACE_IN_COORDINATES = r"(?<=\d,) (?=[\d-]+\))"  # the space of "(3, 2)"
_GLUE = "\0"  # stands in for that space while the text is wrapped


def wrapped(text: str) -> str:
    """Return `text` with each line wrapped at `WIDTH`, never inside a cell's coordinates."""
    glued = re.sub(_SPACE_IN_COORDINATES, _GLUE, text)
    lines = []
    for paragraph in glued.split("\n"):
        lines += wrap(paragraph, WIDTH, break_long_words=False)
    return re.sub(rf"(?<=\d,){_GLUE}", " ", "\n".join(lines))


def say(text: str) -> None:
    """Print `text`, wrapped, on standard output."""
    print(wrapped(text))


def warn(text: str) -> None:
    """Print `text`, wrapped and after the program's name, on standard error."""
    print(wrapped(f"campo-minado: {text}"), file=sys.stderr)


def print_json(document: object) -> None:
    import json  # which a game does not need

    print(json.dumps(document, allow_nan=False))
