import csv
import json
import sqlite3
import tracemalloc
from contextlib import closing
from itertools import count
from statistics import median

import pytest

from campo_minado.board import LEVELS
from campo_minado.play import session as session_module
from campo_minado.play.session import Session
from campo_minado.play.tasks import TaskKind
from campo_minado.settings.bindings import Command
from campo_minado.storage import export, game_lists, statistics
from campo_minado.storage.game_lists import QUICKEST_FIRST, Figure, GameList, Order, Selection
from campo_minado.text.figures import game_figures
from campo_minado.text.result import win_sentence
from support import run
from support.storage import fill_history, leave, obey, safe_cells


@pytest.fixture
def play(window, monkeypatch, still_clock):
    monkeypatch.setattr(session_module, "random_seed", count().__next__)

    def play(outcome, seconds=1, rules=LEVELS["intermediate"], seed=None, hint=False, flags=0):
        game = window(Session.new(rules, seed))
        obey(game, "open", (0, 0))
        if hint:
            obey(game, "hint")
        mine = game.board.layout.mine_cells()[0]
        for _ in range(flags):
            obey(game, "flag", game.board.layout.mine_cells()[1])
        for cell in {
            "won": safe_cells(game.board),
            "lost": [mine],
        }.get(outcome, []):
            game.session.clock.stop(seconds * 1000)
            obey(game, "open", cell)
        if outcome == "abandoned":
            game.do(Command.NEW)
            game.answer(True)
        return game

    return play


def remark(game):
    figures = game_figures(game.session, game.result, game.track_record)
    return win_sentence(game.session, game.result, figures)


def summary():
    return json.loads(run("stats", "--json").stdout)["summary"]


def test_streaks_and_win_rate(play):
    for outcome in ("won", "won", "won", "abandoned", "won", "lost", "won"):
        play(outcome)
    play("won", hint=True)
    play("lost", rules=LEVELS["intermediate"]._replace(first_click="safe"))
    other, usual = summary()
    assert (other["first_click"], other["games"]) == ("safe", 1)
    figures = [usual[name] for name in ("games", "win_rate", "current_streak", "best_streak")]
    assert figures == [8, 0.75, 1, 3]


@pytest.mark.parametrize(("ending", "streaks"), [("", (2, 3)), ("won", (6, 6)), ("lost", (0, 3))])
def test_a_streak_does_not_run_past_an_unfinished_game_until_it_is_won(
    play, window, ending, streaks
):
    for _ in range(3):
        play("won")
    leave(play("unfinished"))
    leave(play("unfinished", rules=LEVELS["expert"]))
    assert summary()[0]["current_streak"] == 3
    play("won", 2)
    assert play("won", 2).result.standing.streak == 2
    if ending:
        game = window()
        game.context.tasks.start_foreground("", game.picker.resume(4))
        game.context.tasks.finish(TaskKind.FOREGROUND)
        for cell in safe_cells(game.board) if ending == "won" else game.board.layout.mine_cells():
            obey(game, "open", cell)
    assert (summary()[0]["current_streak"], summary()[0]["best_streak"]) == streaks


def test_one_table_has_the_records_of_the_three_levels(play):
    play("won", 30)
    play("abandoned")
    rows = [line.split() for line in run("stats").stdout.splitlines()[1:4]]
    assert [row[:2] + row[-3:] for row in rows] == [
        ["Beginner", "–", "0", "–", "–"],
        ["Intermediate", "30.00", "2", "50%", "1"],
        ["Expert", "–", "0", "–", "–"],
    ]


def test_only_unassisted_wins_set_records(play):
    assert "first best time" in remark(play("won", 30))
    assert "in a row" in remark(play("won", 40))
    assert "sets no record" in remark(play("won", 1, seed=5))
    assert "sets no record" in remark(play("won", 1, hint=True))
    assert "personal best, by 10.00 s" in remark(play("won", 20))
    for seconds in range(50, 60):
        play("won", seconds)
    assert [best["seconds"] for best in summary()[0]["best_times"]] == [20, 30, 40, *range(50, 57)]


def test_medians_and_bests_are_of_unassisted_wins(play):
    wins = [play("won", seconds).session for seconds in (10, 40, 20, 100)]
    play("won", 1, hint=True)
    play("lost", 2)
    speeds = sorted(win.ending.bbbv / (win.clock.ms / 1000) for win in wins)
    [figures] = summary()
    assert figures["median_seconds"] == 30
    assert figures["best_bbbv_per_second"] == pytest.approx(speeds[-1])
    assert figures["median_bbbv_per_second"] == pytest.approx(median(speeds))
    efficiency = median(win.ending.bbbv / win.game.clicks for win in wins)
    assert figures["median_efficiency"] == pytest.approx(efficiency)


def test_a_kind_without_a_win_has_no_medians(play):
    play("abandoned")
    [figures] = summary()
    assert figures["median_seconds"] is figures["best_bbbv_per_second"] is None
    assert figures["losses"] == 0
    assert "No loss" in run("stats").stdout


def test_lists_have_the_games_that_they_select(play, store):
    play("won", 30, flags=1)
    play("abandoned", flags=2)  # three clicks
    play("abandoned", flags=3)
    play("lost")
    play("won", 20)
    play("won", 10, hint=True)

    def numbers(selection):
        return store.read(game_lists.game_numbers, GameList(1, selection, Order(Figure.DATE)))

    assert numbers(Selection.ALL) == [1, 2, 3, 4, 5, 6]
    assert numbers(Selection.WITHOUT_QUICK_RESTARTS) == [1, 3, 4, 5, 6]
    assert numbers(Selection.WINS) == [1, 5]
    assert numbers(Selection.WINS_WITHOUT_FLAGS) == [5]
    assert store.read(statistics.summaries)[0].quick_restarts == 1


@pytest.mark.parametrize("is_descending", [False, True])
def test_lists_sort_by_each_figure_with_the_games_that_lack_it_last(play, store, is_descending):
    for outcome, seconds in (("won", 30), ("lost", 5), ("won", 20), ("abandoned", 1), ("lost", 9)):
        play(outcome, seconds, flags=seconds % 2)
    values = {
        Figure.NUMBER: lambda game: game.number,
        Figure.DATE: lambda game: game.finished_at,
        Figure.RESULT: lambda game: ["won", "lost", "abandoned"].index(game.outcome),
        Figure.DONE: lambda game: None if game.outcome == "won" else game.solved_bbbv / game.bbbv,
        Figure.TIME: lambda game: game.ms,
        Figure.BBBV: lambda game: game.bbbv,
        Figure.SPEED: lambda game: game.speed,
        Figure.EFFICIENCY: lambda game: game.efficiency,
        Figure.RANK: lambda game: game.ms if game.outcome == "won" else None,
        Figure.FLAGS: lambda game: not game.no_flags,
    }
    for figure in Figure:
        numbers = store.read(
            game_lists.game_numbers, GameList(1, Selection.ALL, Order(figure, is_descending))
        )
        column = [values[figure](game) for game in store.read(game_lists.finished_games, numbers)]
        known = sorted((value for value in column if value is not None), reverse=is_descending)
        assert column == known + [None] * (5 - len(known)), figure


def test_a_rank_is_the_place_among_the_best_times(play, store):
    for seconds in (20, 10, 20):
        play("won", seconds)
    play("won", 1, hint=True)
    assert store.read(game_lists.game_numbers, GameList(1, Selection.WINS, QUICKEST_FIRST)) == [
        2,
        1,
        3,
    ]
    assert [store.read(game_lists.rank, 1, number) for number in (2, 1, 3)] == [1, 2, 3]


def test_a_best_time_without_flags_need_beat_only_other_such_wins(play):
    def is_best(seconds, **options):
        return play("won", seconds, **options).result.standing.is_best_without_flags

    assert not is_best(10, flags=1)
    play("won", 1, hint=True)
    assert [is_best(40), is_best(40), is_best(30), is_best(5, flags=1)] == [
        True,
        False,
        True,
        False,
    ]


def test_the_first_win_beats_nothing(play):
    play("won", 1, hint=True)
    standing = play("won", 10).result.standing
    assert not standing.is_best_without_flags
    assert not standing.is_best_speed
    assert not standing.is_best_efficiency


def test_a_best_speed_or_efficiency_must_beat_every_earlier_win(play, monkeypatch):
    monkeypatch.setattr(session_module, "random_seed", lambda: 1)  # the same board each time

    def bests(seconds, flags):
        standing = play("won", seconds, flags=flags).result.standing
        return standing.is_best_speed, standing.is_best_efficiency

    bests(20, flags=4)
    assert bests(20, flags=4) == (False, False)
    assert bests(10, flags=6) == (True, False)
    assert bests(15, flags=2) == (False, True)


def test_the_report_has_ranks_shares_and_wins_without_flags_but_no_quick_restart(play):
    flagged = play("won", 10, flags=1).session.ending
    play("won", 20)
    loss = play("lost", 3).session.ending
    play("abandoned")
    report = run("stats").stdout

    def rows(title):
        table = report.partition(f"  {title}\n")[2].partition("\n\n")[0]
        return [line.split() for line in table.splitlines()[1:]]

    assert rows("Best times")[0][:4] == ["1", "10.00", "s", str(flagged.bbbv)]
    assert [row[:2] for row in rows("Best times without flags")] == [["1", "20.00"]]
    lost, second, first = rows("Recent games, without quick restarts")
    assert f"{100 * loss.solved_bbbv // loss.bbbv}%" in lost
    assert (second[-1], first[-1]) == ("2", "1")


def test_where_a_win_stands(play, store):
    def standing(*args, **options):
        game = play("won", *args, **options)
        return store.read(statistics.standing, game.board.rules, game.autosave.bookmark.number)[:4]

    assert standing(30) == (1, 1, None, 1)
    play("won", 1, hint=True)
    assert standing(20) == (1, 2, 30_000, 2)
    play("lost")
    assert standing(5, rules=LEVELS["beginner"]) == (1, 1, None, 1)
    assert standing(20) == (2, 3, 20_000, 1)
    assert standing(40) == (4, 4, 20_000, 2)


def test_json_and_csv_hold_the_same_history(play):
    session = play("won", 12).session
    play("lost", 3, seed=1)
    games = json.loads(run("stats", "--json").stdout)["games"]
    assert (
        games[0].items()
        >= {"id": 1, "rows": 16, "cols": 16, "mines": 40, "seconds": 12.0}.items()
        | {"won": True, "assisted": False, "bbbv": session.ending.bbbv}.items()
    )
    assert games[0]["won"] is games[1]["assisted"] is True
    as_text = [
        {k: "" if v is None else json.dumps(v).strip('"') for k, v in game.items()}
        for game in games
    ]
    assert list(csv.DictReader(run("stats", "--csv").stdout.splitlines())) == as_text


@pytest.mark.parametrize("arguments", [(export.write_csv,), (export.write_json, [], {})])
def test_the_history_is_streamed(home, store, arguments):
    fill_history(home, 20_000)
    with open(home / "history", "w") as file:
        tracemalloc.start()
        store.read(arguments[0], file, *arguments[1:])
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert peak < (home / "history").stat().st_size / 2


@pytest.mark.parametrize("language", ["en", "pt"])
def test_the_report_fits_79_columns(play, language):
    play("won", 4000, hint=True)
    for outcome, seconds in (("abandoned", 1), ("lost", 1), ("won", 4000), *[("won", 1)] * 9):
        play(outcome, seconds)
    report = run("stats", "--lang", language).stdout
    assert "█" in report
    assert max(map(len, report.splitlines())) <= 79


def test_no_history_creates_no_file(home):
    document = json.loads(run("stats", "--json").stdout)
    assert (document["games"], document["summary"]) == ([], [])
    assert "no game" in run("replay", "last").stderr
    assert not home.exists()


def test_losses_that_got_under_way_count_towards_the_pace(home, store):
    fill_history(home, 1)
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        for outcome, solved, pace in (("won", 150, [15]), ("lost", 30, [3]), ("lost", 3, [])):
            db.execute("UPDATE results SET outcome=?, solved_bbbv=?, ms=10000", (outcome, solved))
            db.commit()
            assert list(store.read(statistics.summaries)[0].pace.values) == pace
