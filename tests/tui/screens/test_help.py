"""The help, during a game and after it."""

import re

import pytest

from campo_minado import i18n
from campo_minado.i18n import LANGUAGES, tr
from support import FIELD
from support.fake import FakeTerminal


def whole_help(screen):
    """Open the help, and return the words of all its pages."""
    pages = []
    screen.press("?")
    screen.settle()
    while (page := "\n".join(screen.lines()[:-1])) not in pages:
        pages.append(page)
        screen.press("pgdn")
        screen.settle()
    return " ".join(" ".join(pages).split())


@pytest.mark.parametrize("flags", [(), ("--ascii",)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_page_has_the_rules_the_mouse_and_eight_keys(language, flags):
    with FakeTerminal("--lang", language, *flags) as screen:
        screen.press("?")
        screen.settle()
        page = "\n".join(line.strip() for line in screen.lines()[:-1]).strip()
    rules, mouse, keys = (section.splitlines() for section in page.split("\n\n"))
    i18n.set_language(language)
    assert rules[0].startswith(tr("keys.title_playing"))
    assert len(mouse[1:]) == 5
    assert [line.split()[0] for line in keys[3:]] == ["f", "x", "t", "p", "Esc", "q"]


def test_f1_opens_the_help_and_end_and_home_go_through_it(game):
    game.press("f1")
    game.see("Chord: if it has all its flags")
    game.press("end")
    game.see("Go to the last row")
    game.press("home")
    game.see("How to play")
    game.press("f1")
    game.see_cursor(0, 4)


def test_the_help_shows_the_keys_as_they_are_bound(home):
    home.mkdir()
    (home / "config.toml").write_text('[keys]\nflag = ["x", "f5"]\nmark = []')
    with FakeTerminal() as screen:
        text = whole_help(screen)
    assert "x / F5 Flag" in text
    assert "question mark" not in text


@pytest.mark.parametrize("size", [(80, 24), (50, 16), (30, 8)])
def test_after_a_game_the_figures_follow_the_keys_and_have_no_examples(layout_file, size):
    with FakeTerminal(*layout_file(FIELD), size=size) as game:
        game.press("g", "0", "space")
        text = whole_help(game)
    assert text.startswith("After the game")
    keys, _, figures = text.partition("What the figures mean")
    assert "i Show and copy this board's ID" in keys
    for name in ("Time", "Estimate", "Best", "Rank", "3BV/s", "Efficiency", "Clicks", "Today"):
        assert name in figures
    assert set(re.findall(r"\w*\d\w*", text)) == {"F1", "F2", "3BV", "0"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_smallest_window_cuts_no_word(language):
    def words(size):
        with FakeTerminal("--lang", language, size=size) as screen:
            return set(re.findall(r"\w+", whole_help(screen)))

    assert words((30, 8)) == words((80, 24))
