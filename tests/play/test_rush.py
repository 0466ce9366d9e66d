from itertools import pairwise
from types import SimpleNamespace

import pytest

from campo_minado.board import LEVELS
from campo_minado.coach.proof import DIFFICULTY, PATTERNS
from campo_minado.play import stopwatch
from campo_minado.play.practice.rush import RushController, rush_drill
from campo_minado.play.session import Session
from campo_minado.storage import answers, pattern_times
from campo_minado.storage.answers import Skill
from campo_minado.text.drills import rush_result, rush_time_left
from support.fake import FakeTerminal
from support.practice import right_answer, wrong_answer
from support.storage import locked


@pytest.fixture
def context(window):
    return window(Session.new(LEVELS["beginner"])).context


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(stopwatch, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def played(context, *choices):
    rush = RushController(context, seed=1)
    rush.sets_records = True  # the seed only makes the test repeat
    for choose in choices:
        assert rush.play(*choose(rush.exercise.drill)) == ""
    return rush


def test_the_patterns_are_mixed_and_get_harder():
    patterns = [rush_drill(0.5, number).pattern for number in range(36)]
    assert all(one != other for one, other in pairwise(patterns))
    sums = [sum(DIFFICULTY[name] for name in patterns[at : at + 12]) for at in (0, 12, 24)]
    assert sums[0] < sums[1] < sums[2]
    assert {*patterns[:3]} == {"b1", "b2"}


def test_the_third_miss_ends_it_and_only_the_best_score_is_kept(context, store):
    rush = played(context, wrong_answer, right_answer, wrong_answer, right_answer)
    assert not rush.is_over
    rush.play(*wrong_answer(rush.exercise.drill))
    assert (
        rush_result(rush)
        == "That was your third miss. You solved 2 drills. That is your best score!"
    )
    worse = played(context, right_answer, *[wrong_answer] * 3)
    assert rush_result(worse).endswith("You solved 1 drill. Your best score is 2.")
    assert store.read(pattern_times.best_rush) == 2
    assert set(store.read(answers.skills, PATTERNS).values()) == {Skill()}


def test_three_minutes_run_from_the_first_answer_and_a_late_one_does_not_count(context, clock):
    rush = played(context)
    clock.now += 500
    rush.play(*right_answer(rush.exercise.drill))
    rush.pause()
    clock.now += 500
    rush.resume()
    clock.now += 179.5
    rush.play(*right_answer(rush.exercise.drill))
    assert (rush_time_left(rush), rush.is_over) == ("0:01", False)
    clock.now += 0.5
    rush.play(*right_answer(rush.exercise.drill))
    assert rush_result(rush).startswith("Time is up. You solved 2 drills.")


def test_a_rush_that_is_left_keeps_its_score_even_while_the_file_is_locked(context, home, store):
    played(context, right_answer).close()
    with locked(home):
        played(context, right_answer, right_answer).close()
    context.outbox.retry()
    assert store.read(pattern_times.best_rush) == 2


def test_the_score_is_stored_as_it_rises_unless_a_seed_chose_the_drills(context, store):
    seeded = RushController(context, seed=7)
    seeded.play(*right_answer(seeded.exercise.drill))
    seeded.close()
    assert (store.read(pattern_times.best_rush), "sets no record" in rush_result(seeded)) == (
        0,
        True,
    )
    played(context, right_answer, right_answer)
    assert store.read(pattern_times.best_rush) == 2


def test_the_screen_ends_the_rush_with_no_key_pressed(context, clock):
    command, (row, col) = wrong_answer(played(context).exercise.drill)
    with FakeTerminal("practice", "--rush", "--seed", 1) as screen:
        screen.see("3:00")
        screen.press("g", "home", *"j" * row, *"l" * col, "space" if command == "open" else "f")
        screen.see("1 of 3 misses")
        clock.now += 180
        screen.see("Time is up. You solved 0 drills.")
        screen.press("space", "v")
        screen.see("Miss 1 of 1: all-")
        screen.see("You have one more try.")
        screen.press("n")
        screen.see("Time is up.")
        screen.press("n")
        screen.see("0 of 3 misses")
