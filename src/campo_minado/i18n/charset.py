"""Plain ASCII stand-ins, one character for one, for terminals that cannot show more."""

import codecs
import os
import sys

_STAND_INS = str.maketrans(
    "─│━┃╭╮╰╯←↑↓→▲▼▸◂‹›·×–…▁▂▃▄▅▆▇█○●✓✗“”’≈",
    '-|=:++++<^v>^v><<>-x-._:-=+%&@o@ox""\'~',
)


def to_ascii(text: str) -> str:
    if text.isascii():
        return text
    from unicodedata import normalize

    letters = (normalize("NFD", char)[0] for char in text.translate(_STAND_INS))
    return "".join(letters).encode("ascii", "replace").decode()


def locale_encoding() -> str:
    if sys.platform == "linux" and not sys.flags.utf8_mode:
        return sys.getfilesystemencoding()  # the same, without the slow import
    import locale

    return codecs.lookup(locale.getencoding()).name


def locale_is_utf8() -> bool:
    # Python turns the C locale into this one by itself; the terminal knows nothing of that.
    is_coerced = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") == "C.UTF-8"
    if is_coerced and not os.environ.get("LC_ALL"):
        return False
    return locale_encoding() == "utf-8"
