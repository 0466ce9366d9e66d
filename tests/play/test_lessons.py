import json
import sqlite3
from contextlib import closing, nullcontext

import pytest

from campo_minado.cli import main
from campo_minado.coach.drills.drill import drill_of
from campo_minado.game.record import Puzzle
from campo_minado.game.task import finish
from campo_minado.play import statistics
from campo_minado.play.context import Context
from campo_minado.play.lessons import Lessons
from campo_minado.play.session import Session
from campo_minado.position.view import View
from campo_minado.settings.preferences import Preferences
from campo_minado.storage import reviews
from campo_minado.storage.answers import Skill
from campo_minado.storage.pattern_times import PatternTimes, of_pattern
from campo_minado.storage.store import Store
from support import FIELD, layout_of, run
from support.storage import fill_history, locked, obey, store_game

BLUNDER = (FIELD, (0, 4), (2, 4))
BAD_LUCK = ("...*. .....", (0, 0), (0, 3))
POOR_GUESS = ("***..... *.*....* **......", (1, 1), (0, 0))
SLOW_WIN = ("*.* ... ...", (2, 1), (0, 1))


def edit(home, statement):
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        db.execute(statement)


def losses():
    with closing(Store(print)) as store:
        return [list(series.values) for series in store.read(reviews.losses).values()]


@pytest.fixture
def stored(context):
    return Lessons(context)


@pytest.fixture(params=["stored", "unstored"])
def lessons(request, home, context):
    """Of two blunders and a loss by bad luck. All is the same where nothing can be written."""
    for game in (BLUNDER, BAD_LUCK, BLUNDER):
        store_game(context.store, *game)
    lessons = Lessons(context)
    assert finish(lessons.review_games(most=1)) == 1
    assert [mistake.game for mistake in lessons.mistakes()] == [3]
    assert [finish(lessons.review_games()) for _ in range(2)] == [2, 0]
    with locked(home) if request.param == "unstored" else nullcontext():
        yield lessons


def test_each_game_is_reviewed_once_the_latest_first(lessons):
    assert losses() == [[1, 1], [0]]
    assert lessons.skills()["b1"] == Skill(missed=2)
    latest, first = lessons.mistakes(pattern="b1")
    assert (latest.game, first.game, first.event) == (3, 1, 1)
    assert drill_of(View.from_text(first.drill)).pattern == "b1"
    assert lessons.mistakes(pattern="b2") == []


def test_a_mistake_waits_until_it_is_solved(lessons):
    def waiting(most=5):
        return [(m.game, m.tries, m.drills_since) for m in lessons.mistakes(most)]

    latest, first = lessons.mistakes()
    assert waiting(most=1) == [(3, 0, 0)]
    lessons.add_answer("b1", False, first)
    lessons.add_answer("1-2", True)
    assert set(waiting()) == {(1, 1, 1), (3, 0, 0)}
    lessons.add_answer("b1", False, latest)
    lessons.add_answer("b1", False, first)
    assert set(waiting()) == {(3, 1, 1), (1, 2, 0)}
    lessons.add_answer("b1", True, latest)
    assert waiting() == [(1, 2, 1)]
    assert lessons.skills()["b1"] == Skill(2, 4, 1, (False, False, False, True))


def test_only_the_last_ten_answers_are_recent(lessons):
    for n in range(13):
        lessons.add_answer("hole", n < 5)
    assert lessons.skills()["hole"] == Skill(0, 13, 5, (True,) * 2 + (False,) * 8)


def test_the_work_can_be_dropped_at_any_step(store, stored):
    store_game(store, *BLUNDER)
    steps = 1
    while not stored.mistakes():
        assert losses() == []
        with closing(stored.review_games()) as work:
            for _ in range(steps):
                if callable(step := next(work, None)):
                    step()
        steps += 1
    assert (steps > 3, stored.skills()["b1"].missed) == (True, 1)


def test_what_waited_is_stored_at_the_end_and_counts_once(home, store, stored):
    store_game(store, *BLUNDER)
    with closing(Context(Preferences())) as other:
        with locked(home):
            finish(Lessons(other).review_games())
            Lessons(other).add_answer("b1", False)
        finish(stored.review_games())
    assert stored.skills()["b1"] == Skill(1, 1, 0, (False,))


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE layouts SET bitmap = x'00' WHERE game = 2",
        "UPDATE events SET row = 99 WHERE game = 2",
        "DELETE FROM layouts WHERE game = 2",
        f"UPDATE events SET number = {reviews.MOST_EVENTS} WHERE game = 2 AND number = 1",
    ],
)
def test_a_damaged_or_endless_game_is_passed_over_for_good(home, store, stored, damage):
    store_game(store, *BLUNDER)
    store_game(store, *BLUNDER)
    edit(home, damage)
    assert [finish(stored.review_games()) for _ in range(2)] == [2, 0]
    assert [mistake.game for mistake in stored.mistakes()] == [1]
    assert "1 of 2 losses reviewed" in run("stats").stdout


def test_a_large_game_waits_for_the_small_ones(store, stored):
    store_game(store, *BLUNDER)
    store_game(store, " ".join(["." * 40] * 40 + ["*" * 40]), (0, 0))
    assert finish(stored.review_games(most=1)) == 1
    assert [game.bookmark.number for game in store.read(reviews.unreviewed, None, 9)] == [2]
    assert finish(stored.review_games()) == 1


def test_stats_reviews_all_that_is_outstanding(store):
    for _ in range(30):
        store_game(store, *BLUNDER)
    document = json.loads(run("stats", "--json").stdout)
    assert (document["patterns"][0]["missed"], document["unreviewed"]) == (30, 0)


def test_stats_says_how_many_games_it_could_not_wait_for(home, capsys, monkeypatch):
    fill_history(home, 3000)
    monkeypatch.setattr(statistics, "_LONGEST_WAIT_SECONDS", 0)
    monkeypatch.setattr(statistics, "_SLICE_SECONDS", 0)
    assert main(["stats"]) == 0
    assert "leave out 3,000 games" in " ".join(capsys.readouterr().out.split())


def test_a_huge_game_is_not_even_read(store, stored):
    store_game(store, " ".join(["." * 100] * 100 + ["*" * 100]), (0, 0))
    assert len(list(stored.review_games())) == 1


def test_a_long_history_is_reviewed_to_its_end(home, store, stored):
    fill_history(home, 450)
    assert [finish(stored.review_games()) for _ in range(2)] == [450, 0]


def test_a_file_that_cannot_be_read_is_a_fault_and_no_crash(home, store, stored, context):
    store_game(store, *BLUNDER)
    store.close()
    edit(home, "PRAGMA user_version = 99")
    stored.add_answer("b1", True)
    assert (finish(stored.review_games()), stored.mistakes()) == (0, [])
    assert stored.skills()["b1"].solved == 1
    assert "newer" in context.outbox.fault.as_sentence()


def test_stats_tells_the_losses_and_the_patterns(store, stored):
    for game in (BLUNDER, BAD_LUCK, BLUNDER):
        store_game(store, *game)
    finish(stored.review_games())
    stored.add_answer("b1", True)
    document = json.loads(run("stats", "--json").stdout)
    names = ("losses", "losses_by_mistake", "losses_by_luck")
    assert [[kind[name] for name in names] for kind in document["summary"]] == [
        [2, 2, 0],
        [1, 0, 1],
    ]
    assert document["patterns"][0] == {"pattern": "b1", "missed": 2, "tried": 1, "solved": 1}
    report = " ".join(run("stats").stdout.split())
    assert "2 losses By a mistake 2 100% By bad luck 0 0%" in report
    assert "All-mines rule 2 0 – 1 of 1 – ✓" in report


def test_a_long_pause_is_a_drill_until_it_is_solved_and_no_mistake(store, stored):
    store_game(store, *SLOW_WIN, ms_per_move=7000)
    finish(stored.review_games())
    [pause] = stored.mistakes()
    assert (pause.pattern, pause.is_pause, stored.skills()["1-2-1"].missed) == ("1-2-1", True, 0)
    assert store.read(of_pattern, "1-2-1") == PatternTimes(pauses=1, game_ms=7000)
    stored.add_answer("1-2-1", False, pause)
    assert stored.mistakes() == [pause._replace(tries=1)]
    stored.add_answer("1-2-1", True, pause)
    assert stored.mistakes() == []


def test_a_pause_before_a_mistake_is_one_drill(store, stored):
    store_game(store, *BLUNDER, ms_per_move=7000)
    finish(stored.review_games())
    assert [mistake.is_pause for mistake in stored.mistakes()] == [False]


def test_the_usual_time_of_drills_is_the_median_of_the_latest(store, stored):
    for ms in [9000] * 30 + [1000] * 11:
        stored.add_drill_time("hole", ms)
    assert store.read(of_pattern, "hole") == PatternTimes(drill_ms=1000)


def test_games_that_an_earlier_release_reviewed_get_the_new_figures(home, store, stored):
    store_game(store, *SLOW_WIN, ms_per_move=7000)
    store_game(store, *POOR_GUESS)
    edit(home, "INSERT INTO reviews (game, loss) VALUES (1, NULL), (2, 'bad_luck')")
    assert [finish(stored.review_games()) for _ in range(2)] == [2, 0]
    assert store.read(of_pattern, "1-2-1").pauses == 1
    report = " ".join(run("stats").stdout.split())
    assert "By a poor guess 1 100% By bad luck 0 0%" in report
    assert "lost: poor guess" in report
    assert json.loads(run("stats", "--json").stdout)["summary"][0]["losses_by_luck"] == 1


def test_the_verdict_of_the_end_screen_on_the_first_loss_is_kept(window, stored):
    layout = layout_of(BAD_LUCK[0])
    game = window(Session.given(Puzzle(layout, (0, 0)), layout.rules()))
    obey(game, "open", (0, 3))
    assert losses() == [[0]]
    assert finish(stored.review_games()) == 1
    assert losses() == [[0]]


def test_a_verdict_on_a_later_loss_of_the_same_game_is_not_kept(store, stored):
    store_game(store, *BLUNDER)
    [game] = store.read(reviews.unreviewed, None, 1)
    store.write(reviews.add_verdict, game.bookmark, 3, reviews.Loss("bad_luck", False))
    assert losses() == []
