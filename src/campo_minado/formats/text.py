"""Text as people save and paste it."""

import codecs
import re
from collections.abc import Iterator
from itertools import islice

from campo_minado.errors import InputError
from campo_minado.i18n import printable

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_INVISIBLE = "\ufeff\u200b\u2060\xad"
_WRAPPERS = "\"'`“”‘’«»<>()[]"
_FENCE = re.compile(r'(?m)^[ \t"]*+(?:```++|~~~++) ?[A-Za-z]*+[ \t",;]*+$')
_LONGEST_NAME = 100


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or a legacy encoding, with `\\n` ending every line."""
    if wide := _wide_encoding(data):
        text = data.decode(wide, "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode(_legacy_encoding(data), "replace")
    # Ctrl-Z ends a file written under DOS.
    return with_line_feeds(text.lstrip("\ufeff").removesuffix("\x1a"))


def with_line_feeds(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> str:
    """Without Markdown's code fence. Its lines stay, empty, so the others keep their numbers."""
    if "`" not in text and "~" not in text:
        return text
    if (third := next(islice(_FENCE.finditer(text), 2, None), None)) is not None:
        raise InputError("formats.another_board", line=text.count("\n", 0, third.start()) + 1)
    return _FENCE.sub("", text)


def lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, stripped, with its number."""
    number, position = 1, 0
    for match in re.finditer(r"\S.*", text):
        number += text.count("\n", position, match.start())
        position = match.end()
        yield number, match[0].rstrip()


def unquoted(text: str) -> str:
    """A pasted ID without the quotes, brackets, spaces and full stop around it."""
    for char in _INVISIBLE:
        text = text.replace(char, "")
    return text.strip().lstrip(_WRAPPERS).rstrip(_WRAPPERS + ".,;").strip()


def packed(text: str) -> str:
    """A pasted ID in lower case and in one piece, however it was quoted or wrapped."""
    text = unquoted(text).lower()
    for space in " \t\n\r\xa0":
        text = text.replace(space, "")
    return text


def plain_name(name: str) -> str:
    """A player's name on one short line, with nothing that a terminal would obey."""
    return printable(" ".join(name[:_LONGEST_NAME].split()))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero half of each ASCII character.
    even, odd = data[:16:2], data[1:16:2]
    if odd and all(even) and not any(odd):
        return "utf-16-le"
    return "utf-16-be" if odd and all(odd) and not any(even) else None


def _legacy_encoding(data: bytes) -> str:
    """Chinese has no lone byte past ASCII, whereas Western accents mostly stand alone."""
    if re.search(rb"(?<![A-Za-z\x80-\xff])[\x81-\xfe]{2}|[\x81-\xfe]{4}", data):
        try:
            data.decode("gbk")
        except UnicodeDecodeError:
            return "cp1252"
        return "gbk"
    return "cp1252"
