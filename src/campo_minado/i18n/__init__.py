"""Words for people: a folder per language, and in it a catalogue per topic.

The key "menu.title" is the entry "title" of `<language>/menu.py`. A catalogue loads on first use.
Templates are `str.format` strings, where `{n:mine|mines}` picks the word that agrees with `n`.
"""

import os
from importlib import import_module

LANGUAGES = {"en": "English", "pt": "Português"}

_language = "en"
_templates: dict[tuple[str, str], str] = {}


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def system_language() -> str:
    """The locale's language if we speak it, else English."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not name and os.name == "nt":
        import locale

        name = locale.getlocale()[0] or ""
    if name.lower().startswith("portuguese"):  # Windows spells the name out
        return "pt"
    code = name[:2].lower()
    return code if code in LANGUAGES else "en"


def tr(key: str, /, **facts: object) -> str:
    """The text for `key` in the current language, with `facts` filled in."""
    template = _templates.get((_language, key))
    if template is None:
        topic, _, name = key.partition(".")
        catalogue = import_module(f"{__name__}.{_language}.{topic}")
        template = _templates[_language, key] = catalogue.MESSAGES[name]
    return template.format_map({name: _Fact(value) for name, value in facts.items()})


def number(value: float, spec: str = "") -> str:
    """Like `format`, with the language's decimal and thousands marks."""
    marks = str.maketrans({".": tr("core.decimal_mark"), ",": tr("core.thousands_mark")})
    return format(value, spec).translate(marks)


def printable(text: str) -> str:
    """`text` with no character that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else "?" for char in text)


class _Fact:
    """Formats one value for a template. Facts often come from files, so text is made harmless."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, spec: str) -> str:
        if "|" in spec:
            one, many = spec.split("|")
            return one if self.value == 1 else many
        if isinstance(self.value, int | float):
            return number(self.value, spec)
        return format(printable(str(self.value)), spec)
