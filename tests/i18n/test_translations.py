import ast
import re
import sys
from importlib import import_module
from pathlib import Path
from string import Formatter
from types import ModuleType

import pytest

import campo_minado
from campo_minado import i18n
from campo_minado.i18n import LANGUAGES, tr
from campo_minado.settings.bindings import DEFAULTS
from campo_minado.settings.values import CHOICES
from campo_minado.tui.screens.options import value_name
from campo_minado.tui.widgets.help_text import TOGETHER

SOURCE = Path(campo_minado.__file__).parent


def catalogue(language):
    topics = vars(import_module(f"campo_minado.i18n.{language}"))
    return {
        f"{topic.lower()}.{name}": text
        for topic in filter(str.isupper, topics)
        for name, text in topics[topic].items()
    }


def facts(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name} | set(
        re.findall(r"%\(\w+\)s", template)
    )


def keys_in_source():
    """Whole keys, and the starts of keys that are completed at run time."""
    topics = "|".join({key.partition(".")[0] for key in catalogue("en")})
    whole, starts = set(), set()
    for path in SOURCE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        heads = {
            id(node.values[0]) for node in nodes if isinstance(node, ast.JoinedStr) and node.values
        }
        for node in nodes:
            if isinstance(node, ast.Constant) and re.fullmatch(
                rf"({topics})\.[a-z0-9_]+", str(node.value)
            ):
                (starts if id(node) in heads else whole).add(node.value)
    return whole, (*starts, "commands.", "spellings.")


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_every_message_is_translated_with_the_same_facts(language):
    english, other = catalogue("en"), catalogue(language)
    assert other.keys() == english.keys()
    assert {key for key in english if facts(english[key]) != facts(other[key])} == set()


def test_the_keys_used_and_the_keys_defined_are_the_same():
    whole, starts = keys_in_source()
    defined = catalogue("en").keys()
    assert whole - defined == set()
    assert {key for key in defined - whole if not key.startswith(starts)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_and_choice_has_words_that_fit(language):
    i18n.set_language(language)
    shown = {command for command, _, modes in DEFAULTS if modes != ("menu",)}
    for name in shown.difference(*TOGETHER.values()).union(TOGETHER):
        assert tr(f"keys.long_{name}")
    unlisted = {"level", "language", "fair", "no_guess", "large_tiles", "print_board"}
    for name in CHOICES.keys() - unlisted:
        for value in CHOICES[name]:
            assert len(tr(f"menu.setting_{name}") + value_name(name, value)) <= 39


def test_numbers_plurals_and_foreign_text():
    i18n.set_language("pt")
    assert tr("game.seconds", seconds=1.5) == "1,50 s"
    assert [tr("game.rescues", n=n) for n in (1, 2)] == ["1 resgate", "2 resgates"]
    assert tr("game.position_saved", name="{x}\x1b[2J\x9b").endswith("{x}?[2J?")


def test_a_new_language_may_lack_messages_and_have_more_plurals(monkeypatch):
    polish = ModuleType("pl")
    polish.plural = lambda n: 0 if n == 1 else 1 if n < 5 else 2
    polish.GAME = {"clicks": "{clicks} {clicks:klik|kliki|klików}"}
    polish.COMMANDS = {"flag": "flaga"}
    monkeypatch.setitem(sys.modules, "campo_minado.i18n.pl", polish)
    monkeypatch.setitem(LANGUAGES, "pl", "Polski")
    i18n.set_language("pl")
    assert [tr("game.clicks", clicks=n) for n in (1, 2, 5)] == ["1 klik", "2 kliki", "5 klików"]
    assert tr("game.size", rows=1, cols=9, mines=5) == "1x9, 5 mines"
    assert i18n.meaning("commands", "Flaga") == i18n.meaning("commands", "bandeira") == "flag"
