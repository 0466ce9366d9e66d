"""The statistics screen."""

import re
from argparse import Namespace

import pytest

from campo_minado.cli import stats
from support import FIELD
from support.fake import FakeTerminal
from support.storage import add_reviews, fill_history, store_game


def selected(terminal):
    found = re.search(r"^ *> +(\d+) ", terminal.text(), re.MULTILINE)
    return found and int(found[1])


def statistics(terminal):
    terminal.click_on("Statistics")
    terminal.see("[History]")
    return terminal


def test_games_are_reviewed_while_it_is_shown(store, launch):
    store_game(store, FIELD, (0, 4), (2, 4))
    screen = statistics(launch())
    screen.see("1 loss By a mistake 1 100%")
    screen.see("lost: mistake")
    screen.click_on("Patterns")
    screen.see("All-mines rule 1 #")
    screen.press("tab")
    screen.click_on("lost: mistake")
    screen.see("Step 2 of 2")


def test_the_report_has_the_verdict_on_a_loss_that_it_has_just_reviewed(store, capsys, still_clock):
    store_game(store, FIELD, (0, 4), (2, 4))
    stats.run(Namespace(json=False, csv=False, preferences=None))
    assert "lost: mistake" in capsys.readouterr().out


def test_a_narrow_window_names_the_tab_in_full_and_the_key_to_the_next(home):
    fill_history(home, 30)
    with FakeTerminal("--lang", "pt", size=(40, 24)) as screen:
        screen.click_on("Estat")
        screen.see("Tab outra aba")
        screen.press("tab", "tab", "tab")
        screen.see("[Padrões]")


def test_a_pattern_is_drilled_from_its_row(launch):
    screen = statistics(launch())
    screen.click_on("Patterns")
    screen.see("practise")
    screen.press("down", "down", "down", "down", "enter")
    screen.see("Example: 1-2-1")
    screen.press("esc")
    screen.see("[Patterns]")


def test_the_whole_history_scrolls_by_keys_and_by_the_bar(home, store, launch):
    fill_history(home, 900)
    add_reviews(home)
    summary = store.summaries()[1]
    numbers = [game.number for game in reversed(store.history(summary.kind, range(summary.games)))]
    screen = statistics(launch())
    screen.see("Median 3BV/s: from")
    for key, row in (("right", 0), ("down", 1), ("pgdn", 9), ("G", -1), ("pgup", -9), ("g", 0)):
        screen.press(key)
        screen.wait_until(lambda row=row: selected(screen) == numbers[row])
    screen.click_at(("left", 78, 21))
    screen.wait_until(lambda: selected(screen) == numbers[-1])
    screen.press("tab")
    screen.wait_until(lambda: selected(screen) == summary.best_times[0].number)
    screen.click_on("Trends")
    screen.see("Losses by mistake: from")


@pytest.mark.parametrize("games", [0, 1, 300])
@pytest.mark.parametrize("language", ["en", "pt"])
def test_every_tab_fits_every_window(home, games, language):
    fill_history(home, games)
    with FakeTerminal("--lang", language) as screen:
        screen.click_on("Statistics" if language == "en" else "Estatísticas")
        for size in ((20, 8), (40, 12), (60, 20), (73, 15), (200, 60), (80, 24)):
            screen.resize(*size)
            screen.press(*["G", "pgup", "right", "tab"] * 4)
        screen.press("shift-tab")
        screen.see("Mine count" if language == "en" else "Contagem de minas")
