"""Make the man pages from the tables behind `--help` and `?`: `python docs/man/make.py`."""

import tomllib
from pathlib import Path

from campo_minado import __version__, i18n
from campo_minado.cli.commands import COMMANDS, PLAY, parser_of
from campo_minado.settings.bindings import DEFAULTS, Keymap
from campo_minado.tui.widgets.help_text import GESTURES, TOGETHER

WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
PAGES = {"en": "campo-minado.6", "pt": "campo-minado.pt.6"}

_FILES = {
    "~/.config/campo-minado/config.toml": "man.config",
    "~/.local/share/campo-minado/games.sqlite3": "man.database",
    "~/.local/share/campo-minado/choices.json": "man.choices",
}
_VARIABLES = {"CAMPO_MINADO_HOME": "man.home", "NO_COLOR": "man.no_color"}


def tr(key):
    topic, _, name = key.partition(".")
    return WORDS[i18n.language()][name] if topic == "man" else i18n.tr(key)


def man_page():
    """The page in the current language."""
    lines = [
        '.\\" -*- coding: UTF-8 -*-',
        '.\\" Made by docs/man/make.py.',
        f'.TH CAMPO\\-MINADO 6 "" "campo\\-minado {__version__}"',
        *section("man.name", [f"campo\\-minado \\- {tr('man.summary')}"]),
        *section("man.synopsis", [".B campo\\-minado", escaped(tr("man.usage"))]),
        *section("man.rules", paragraphs(tr("man.about_rules"))),
        *section("keys.title_mouse", entries(mouse())),
        *section("keys.title_keys", entries(keys("playing"))),
        *section("keys.title_ended", entries(keys("ended", but_for="playing"))),
        *section("cli.options", entries(flags(PLAY))),
        *section("man.commands", paragraphs(tr("man.about_commands"))),
    ]
    for command in COMMANDS:
        lines += [f".SS {command}", *paragraphs(tr(f"cli.about_{command}"))]
        lines += entries(flags(command, but_for=("help", "lang", "version")))
    lines += section("man.files", entries((path, tr(key)) for path, key in _FILES.items()))
    lines += paragraphs(tr("man.other_systems"))
    lines += section("man.environment", entries((n, tr(key)) for n, key in _VARIABLES.items()))
    lines += section("man.status", paragraphs(tr("man.about_status")))
    return "\n".join(lines) + "\n"


def mouse():
    return [(tr(f"keys.mouse_{name}"), tr(f"keys.about_mouse_{name}")) for name in GESTURES]


def keys(mode, but_for=None):
    """The keys of the commands that work in `mode`, and what each does."""
    keymap, groups = Keymap({}), {c: name for name, group in TOGETHER.items() for c in group}
    names = dict.fromkeys(
        groups.get(command, command)
        for command, _, modes in DEFAULTS
        if mode in modes and but_for not in modes
    )
    for name in names:
        bound = (keymap.keys(mode, command) for command in TOGETHER.get(name, [name]))
        if label := ", ".join(" ".join(each) for each in zip(*bound, strict=True)):
            yield label, tr(f"keys.long_{name}")


def flags(command, but_for=()):
    for action in parser_of(command)._actions:
        if action.dest not in but_for:
            value = "" if action.nargs == 0 else action.metavar or action.dest.upper()
            yield f"{', '.join(action.option_strings)} {value}".strip(), action.help % {}


def section(title_key, lines):
    return [f".SH {escaped(tr(title_key).upper())}", *lines]


def entries(pairs):
    return [
        line for term, text in pairs for line in (".TP", f"\\fB{escaped(term)}\\fR", escaped(text))
    ]


def paragraphs(text):
    return [line for part in text.split("\n") for line in (".PP", escaped(part))]


def escaped(text):
    text = text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")
    return "\\&" + text if text.startswith(".") else text


if __name__ == "__main__":
    for language, name in PAGES.items():
        i18n.set_language(language)
        Path(__file__).with_name(name).write_text(man_page(), encoding="utf-8", newline="\n")
