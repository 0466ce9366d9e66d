"""The statistics screen."""

import re
from argparse import Namespace

import pytest

from campo_minado.cli import stats
from campo_minado.storage import game_lists
from campo_minado.storage import statistics as stored_statistics
from campo_minado.storage.game_lists import LATEST_FIRST, QUICKEST_FIRST, GameList, Selection
from support import FIELD
from support.fake import FakeTerminal
from support.storage import add_reviews, fill_history, store_game


def selected(terminal):
    found = re.search(r"^ *> +(\d+) ", terminal.text(), re.MULTILINE)
    return found and int(found[1])


def first_column(terminal):
    return [int(number) for number in re.findall(r"^ *>? +(\d+) .* s ", terminal.text(), re.M)]


def see_games(terminal, numbers):
    terminal.wait_until(lambda: first_column(terminal) == numbers)


def statistics(terminal):
    terminal.click_on("Statistics")
    terminal.press("tab")
    terminal.see("[History]")
    return terminal


def test_games_are_reviewed_while_it_is_shown(store, launch):
    store_game(store, FIELD, (0, 4), (2, 4))
    screen = statistics(launch())
    screen.see("1 loss By a mistake 1 100%")
    screen.see("lost: mistake")
    screen.click_on("Patterns")
    screen.see("All-mines rule 1 0 -")
    screen.press("tab", "tab")
    screen.click_on("lost: mistake")
    screen.see("Move 2 of 2")


def test_the_report_has_the_verdict_on_a_loss_that_it_has_just_reviewed(store, capsys, still_clock):
    store_game(store, FIELD, (0, 4), (2, 4))
    stats.run(Namespace(json=False, csv=False, preferences=None))
    assert "lost: mistake" in capsys.readouterr().out


def test_a_narrow_window_names_the_tab_in_full_and_the_key_to_the_next(home):
    fill_history(home, 30)
    with FakeTerminal("--lang", "pt", size=(40, 24)) as screen:
        screen.click_on("Estat")
        screen.see("Tab outra aba")
        screen.press(*["tab"] * 4)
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
    summary = store.read(stored_statistics.summaries)[1]
    numbers = store.read(
        game_lists.game_numbers, GameList(summary.kind, Selection.ALL, LATEST_FIRST)
    )
    screen = statistics(launch())
    for key, row in (("right", 0), ("down", 1), ("pgdn", 15), ("G", -1), ("pgup", -15), ("g", 0)):
        screen.press(key)
        screen.wait_until(lambda row=row: selected(screen) == numbers[row])
    screen.click_at(("left", 78, 21))
    screen.wait_until(lambda: selected(screen) == numbers[-1])
    screen.press("tab")
    screen.see(f"> 1 {summary.best_times[0].ms / 1000:.2f} s 150")
    screen.click_on("Trends")
    screen.see("Losses by mistake: from")


def test_the_history_sorts_by_keys_and_by_a_click_on_a_heading(home, store, launch):
    fill_history(home, 20)
    add_reviews(home)
    kind = store.read(stored_statistics.summaries)[0].kind
    by_time = store.read(game_lists.game_numbers, GameList(kind, Selection.ALL, QUICKEST_FIRST))
    screen = statistics(launch())
    screen.press("o", "o", "o")
    screen.see("Time^")
    see_games(screen, by_time)
    screen.press("r")
    see_games(screen, by_time[::-1])
    screen.click_on("Game")
    see_games(screen, sorted(by_time, reverse=True))
    screen.click_on("Game")
    see_games(screen, sorted(by_time))


def test_quick_restarts_are_hidden_until_they_are_asked_for(store, launch):
    store_game(store, FIELD, (0, 4), (2, 4))
    store_game(store, FIELD, (0, 4), outcome="abandoned")
    screen = statistics(launch())
    screen.see("1 quick restart hidden")
    see_games(screen, [1])
    screen.press("f")
    see_games(screen, [2, 1])
    screen.click_on("f hide")
    see_games(screen, [1])


def test_wins_without_flags_have_their_own_ranks(home, store, launch):
    fill_history(home, 90)
    add_reviews(home)
    kind = store.read(stored_statistics.summaries)[0].kind
    numbers = store.read(
        game_lists.game_numbers, GameList(kind, Selection.WINS_WITHOUT_FLAGS, QUICKEST_FIRST)
    )
    screen = statistics(launch())
    screen.press("tab")
    screen.see(" yes ")
    screen.click_on("only without flags")
    see_games(screen, list(range(1, len(numbers) + 1)))
    assert numbers
    assert " yes " not in screen.text()


def test_each_tab_has_figures_of_its_own(home):
    fill_history(home, 300)
    add_reviews(home)
    with FakeTerminal(size=(120, 35)) as screen:
        statistics(screen)
        marks = ["Streak", "Unassisted wins", "Median 3BV/s"]
        for mark in marks:
            screen.see(mark)
            assert [other for other in marks if other in screen.text()] == [mark]
            screen.press("tab")


@pytest.mark.parametrize("games", [0, 1, 300])
@pytest.mark.parametrize("language", ["en", "pt"])
def test_every_tab_fits_every_window(home, games, language):
    fill_history(home, games)
    with FakeTerminal("--lang", language) as screen:
        screen.click_on("Statistics" if language == "en" else "Estatísticas")
        for size in ((20, 8), (40, 12), (60, 20), (73, 15), (200, 60), (80, 24)):
            screen.resize(*size)
            screen.press(*["G", "pgup", "o", "r", "f", "right", "tab"] * 5)
        screen.press("shift-tab")
        screen.see("Mine count" if language == "en" else "Contagem de minas")
