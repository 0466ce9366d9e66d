"""Text as people save and paste it: decoding, line endings, code fences and quotes.

The game imports this at its start, to read `config.toml`, so it must stay light.
"""

import re
from collections.abc import Iterator
from itertools import islice
from json import detect_encoding

from campo_minado.errors import InputError
from campo_minado.i18n import printable

MAX_BYTES = 32 * 2**20  # in a file
MAX_LINES = 1_000_000  # in any format but JSON

_UNDECODED_BYTE = "[\udc80-\udcff]"  # as the `surrogateescape` handler keeps one
_NAME_ENCODINGS = ("utf-8", "gb18030", "cp1252")  # the last two include GBK and Latin-1
_DOS_END_OF_FILE = "\x1a"
_INVISIBLE = "\ufeff\u200b\u2060\xad"
_WRAPPERS = "\"'`“”‘’«»<>()[]"
_FENCE = r'(?m)^[ \t"]*+(?:```++|~~~++) ?[A-Za-z]*+[ \t",;]*+$'
_LONGEST_NAME = 100


def decode(data: bytes) -> str:
    """Return the text of a UTF-8, UTF-16 or UTF-32 file, with `\\n` ending every line.

    A byte that is not UTF-8 is kept undecoded, since it is harmless in a comment. The caller
    passes whatever has a meaning to `check_decoded`.
    """
    try:
        text = data.decode(detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        raise InputError("formats.broken_unicode") from None
    return normalize_newlines(text.lstrip("\ufeff").removesuffix(_DOS_END_OF_FILE))


def find_undecoded(text: str) -> re.Match[str] | None:
    """Return the first byte that `decode` left undecoded, if there is one."""
    return None if text.isascii() else re.search(_UNDECODED_BYTE, text)


def check_decoded(text: str, first_line: int = 1) -> None:
    """Raise `InputError` if `text` holds an undecoded byte, naming the byte and its line."""
    if found := find_undecoded(text):
        line = first_line + text.count("\n", 0, found.start())
        byte = found[0].encode(errors="surrogateescape")
        raise InputError("formats.not_utf8", line=line, byte=byte.hex().upper())


def decode_player_name(name: bytes) -> str:
    """Return a name that another program saved in its system's encoding, as chardet reads it."""
    try:
        import chardet
    except ImportError:  # it comes with the `replays` extra
        return name.decode("cp1252", "replace")
    # chardet scores pairs of bytes, and the space lets it see how the last word ends.
    guess = chardet.detect(name + b" ", include_encodings=_NAME_ENCODINGS)
    return name.decode(guess["encoding"] or "cp1252", "replace")


def normalize_newlines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def strip_code_fence(text: str) -> str:
    """Return the text without its Markdown code fence, and refuse a second fenced block.

    The fence's lines stay, empty, so that the others keep their numbers.
    """
    if "`" not in text and "~" not in text:
        return text
    third = next(islice(re.finditer(_FENCE, text), 2, None), None)
    if third is not None:
        raise InputError("formats.another_board", line=text.count("\n", 0, third.start()) + 1)
    return re.sub(_FENCE, "", text)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield the number and stripped text of each line that is not blank."""
    number, position = 1, 0
    for match in re.finditer(r"\S.*", text):
        number += text.count("\n", position, match.start())
        position = match.end()
        yield number, match[0].rstrip()


def strip_quotes(text: str) -> str:
    """Return a pasted ID without the quotes, brackets, spaces and full stop around it."""
    for char in _INVISIBLE:
        text = text.replace(char, "")
    return text.strip().lstrip(_WRAPPERS).rstrip(_WRAPPERS + ".,;").strip()


def normalize_id(text: str) -> str:
    """Return a pasted ID in lower case and in one piece, however it was quoted or wrapped."""
    text = strip_quotes(text).lower()
    for space in " \t\n\r\xa0":
        text = text.replace(space, "")
    return text


def clean_player_name(name: str) -> str:
    """Return the name on one short line, with nothing that a terminal would obey."""
    return printable(" ".join(name[:_LONGEST_NAME].split()))
