"""Measuring, padding and wrapping text by the columns that it takes on a terminal."""

from functools import cache

_FIRST_COMBINING = "\u0300"  # every character before it takes one column
_ZERO_WIDTH_CATEGORIES = ("Mn", "Me", "Cf")  # combining marks and invisible format characters
_WHITESPACE_TO_SPACES = str.maketrans("\n\v\f\r", "    ")


def display_width(text: str) -> int:
    """Return the columns that `text` takes: 2 for a wide character, 0 for a combining one."""
    if _is_latin(text):
        return len(text)
    return sum(map(_character_width, text))


def ljust(text: str, width: int) -> str:
    """Return `text` flush left in `width` columns."""
    return text + " " * (width - display_width(text))


def rjust(text: str, width: int) -> str:
    """Return `text` flush right in `width` columns."""
    return " " * (width - display_width(text)) + text


def center(text: str, width: int, fill: str = " ") -> str:
    """Return `text` in the middle of `width` columns."""
    padding = width - display_width(text)
    return text.center(len(text) + padding, fill)


def wrap(
    text: str,
    width: int,
    *,
    indent: str = "",
    break_long_words: bool = True,
    break_on_hyphens: bool = False,
) -> list[str]:
    """Return one paragraph as lines of at most `width` columns, without trailing spaces.

    There is always at least one line. `indent` starts each line but the first. Without
    `break_long_words`, a word that is wider than a line sticks out.
    """
    if text.isprintable() and display_width(text) <= width:
        return [text.rstrip(" ")]

    from textwrap import TextWrapper  # slow to import, and most texts fit

    wrapper = TextWrapper(
        width, break_long_words=break_long_words, break_on_hyphens=break_on_hyphens
    )
    if _is_latin(text):
        wrapper.subsequent_indent = indent
        return wrapper.wrap(text) or [""]

    # textwrap counts characters, so it is asked for one line at a time, with as many as fit there.
    lines: list[str] = []
    rest = text.expandtabs().translate(_WHITESPACE_TO_SPACES)
    while rest.strip():
        margin = indent if lines else ""
        wrapper.width = _characters_that_fit(rest, width - display_width(margin))
        line = wrapper.wrap(rest)[0]
        lines.append(margin + line.rstrip(" "))
        rest = rest.partition(line)[2].lstrip(" ")
    return lines or [""]


def _is_latin(text: str) -> bool:
    """Return whether `text` can be measured by its length, without Unicode's tables."""
    return text.isascii() or max(text) < _FIRST_COMBINING


@cache
def _character_width(character: str) -> int:
    if character < _FIRST_COMBINING:
        return 1

    import unicodedata  # slow to import, and seldom needed

    if unicodedata.category(character) in _ZERO_WIDTH_CATEGORIES:
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


def _characters_that_fit(text: str, width: int) -> int:
    """Return how many of the first characters of `text` fit in `width` columns, but at least 1."""
    used = 0
    for count, character in enumerate(text):
        used += _character_width(character)
        if used > width:
            return max(count, 1)
    return len(text)
