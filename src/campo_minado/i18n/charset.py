"""Plain ASCII stand-ins, one character for one, for terminals that cannot show more."""

import codecs
import locale
import os
import sys
from contextlib import suppress
from unicodedata import normalize

_STAND_INS = str.maketrans(
    "─│━┃╭╮╰╯←↑↓→▲▼▸◂‹›·×–…▁▂▃▄▅▆▇█○●✓✗“”’≈",
    '-|=:++++<^v>^v><<>-x-._:-=+%&@o@ox""\'~',
)


def to_ascii(text: str) -> str:
    if text.isascii():
        return text
    letters = (normalize("NFD", char)[0] for char in text.translate(_STAND_INS))
    return "".join(letters).encode("ascii", "replace").decode()


def locale_encoding() -> str:
    return codecs.lookup(locale.getencoding()).name


def _is_locale_coerced() -> bool:
    """Whether Python put C.UTF-8 in place of the C locale. The terminal knows nothing of that."""
    if not sys.flags.utf8_mode or os.environ.get("LC_CTYPE") != "C.UTF-8":
        return False
    # From Python 3.15, only the environment that the process started with shows who chose it.
    with suppress(OSError), open("/proc/self/environ", "rb") as first_environment:
        return b"LC_CTYPE=C.UTF-8" not in first_environment.read().split(b"\0")
    return True


def use_utf8(is_forced: bool = False) -> bool:
    """Whether the terminal is said to speak UTF-8, and the C library can be made to."""
    is_coerced = _is_locale_coerced()
    if not is_coerced and locale_encoding() == "utf-8":
        return True
    ctype = "" if is_coerced else os.environ.get("LC_CTYPE", "")
    name = os.environ.get("LC_ALL") or ctype or os.environ.get("LANG", "")
    if not (is_forced or "utf8" in name.lower().replace("-", "")):
        return False
    # Over SSH and in containers, the locale that is named is often not installed.
    for installed in ("", "C.UTF-8", "en_US.UTF-8", "UTF-8"):
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, installed)
            if locale_encoding() == "utf-8":
                return True
    return False
