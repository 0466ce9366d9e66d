"""Words for people: a catalogue per language, named by its code.

The key "menu.title" is the entry "title" of the catalogue's `MENU`; English fills any gap.
Templates are `str.format` strings, where `{n:mine|mines}` picks the form that the catalogue's
`plural(n)` counts from 0.
"""

import locale
import os
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType

from campo_minado.i18n.charset import to_ascii

LANGUAGES = {"en": "English", "pt": "Português"}

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def system_language() -> str:
    """The locale's language if we speak it, else English."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not name and os.name == "nt":
        # Windows spells the name out, as in Portuguese_Brazil.
        name = locale.normalize((locale.getlocale()[0] or "").partition("_")[0])
    code = name[:2].lower()
    return code if code in LANGUAGES else "en"


def tr(key: str, /, **facts: object) -> str:
    """The text for `key` in the current language, with `facts` filled in."""
    code, template = _template(_language, key)
    return template.format_map({fact: _Fact(value, code) for fact, value in facts.items()})


def meaning(topic: str, word: str) -> str | None:
    """The entry of `topic` that lists a typed `word`, in any case and with or without accents.

    Every language is understood at all times, so that a script does not depend on the locale.
    """
    typed = to_ascii(word.replace("\u0301", "")).strip().lower()
    for code in LANGUAGES:
        for name, spellings in _topic(code, topic).items():
            if typed in spellings.split():
                return name
    return None


def row_and_col(cell: tuple[int, int]) -> dict[str, int]:
    """A cell as the facts `row` and `col` of a message. People count from 1."""
    return {"row": cell[0] + 1, "col": cell[1] + 1}


def number(value: float, spec: str = "") -> str:
    """Like `format`, with the language's decimal and thousands marks."""
    marks = str.maketrans({".": tr("core.decimal_mark"), ",": tr("core.thousands_mark")})
    return format(value, spec).translate(marks)


def join_with_and(names: Sequence[str]) -> str:
    """The names as a list in words: "a, b and c"."""
    if len(names) < 2:
        return "".join(names)
    return tr("hint.and", others=", ".join(names[:-1]), last=names[-1])


def printable(text: str) -> str:
    """`text` with no character that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else "?" for char in text)


@cache
def _template(code: str, key: str) -> tuple[str, str]:
    """The language that has the message, and its text."""
    topic, _, name = key.partition(".")
    code = code if name in _topic(code, topic) else "en"
    return code, _topic(code, topic)[name]


@cache
def _catalogue(code: str) -> ModuleType:
    return import_module(f"{__name__}.{code}")


def _topic(code: str, topic: str) -> Mapping[str, str]:
    return getattr(_catalogue(code), topic.upper(), {})


class _Fact:
    """Formats one value for a template. Facts often come from files, so text is made harmless."""

    def __init__(self, value: object, code: str) -> None:
        self.code = code
        self.value = value

    def __format__(self, spec: str) -> str:
        if "|" in spec:
            forms = spec.split("|")
            return forms[min(int(_catalogue(self.code).plural(self.value)), len(forms) - 1)]
        if isinstance(self.value, int | float):
            return number(self.value, spec)
        return format(printable(str(self.value)), spec)
