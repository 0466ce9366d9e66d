import sqlite3
from contextlib import closing
from itertools import groupby
from random import Random

import pytest

from campo_minado.board import LEVELS
from campo_minado.coach.drills.drill import ORIENTATIONS
from campo_minado.coach.drills.examples import example
from campo_minado.coach.proof import PATTERNS
from campo_minado.game.task import finish
from campo_minado.play.lessons import Lessons
from campo_minado.play.practice.controller import PracticeController
from campo_minado.play.practice.course import next_pattern
from campo_minado.play.proof_pager import ProofPager
from campo_minado.play.session import Session
from campo_minado.settings.commands import Command
from campo_minado.storage.answers import Skill
from support.practice import lose_by_mistake, right_answer, wrong_answer
from support.storage import locked, told


@pytest.fixture
def game(window):
    return window(Session.new(LEVELS["beginner"]))


@pytest.fixture
def sit(game):
    """Begins a sitting once the games are reviewed, however slow the machine is."""

    def sit(pattern=None):
        finish(Lessons(game.context).review_games())
        return PracticeController(game.context, pattern, seed=1)

    return sit


def answer(practice, choose=right_answer):
    """Answer the next drill and go through any proof. Returns the exercise."""
    while not practice.is_asking:
        practice.go_on()
    exercise = practice.exercise
    assert practice.play(*choose(exercise.drill)) == ""
    while practice.proof:
        practice.go_on()
    return exercise


def test_a_newcomer_gets_each_pattern_in_turn_after_its_example(sit):
    practice, seen = sit(), []
    while len(seen) < 4 * len(PATTERNS):
        seen.append((practice.exercise.drill.pattern, practice.exercise.is_example))
        answer(practice) if practice.is_asking else practice.go_on()
    assert seen == [(name, n == 0) for name in PATTERNS for n in range(4)]


def test_no_flag_disguises_the_first_drills_of_a_pattern(sit):
    practice = sit("1-2")
    is_disguised = [bool(answer(practice).drill.disguised) for _ in range(8)]
    assert not any(is_disguised[:2])
    assert any(is_disguised)


def test_an_example_shows_what_its_sentence_says():
    assert example("1-2-2-1").settled_by_pattern() == ({(1, 0), (1, 3)}, {(1, 1), (1, 2)})
    assert example("corner").settled_by_pattern() == (set(), {(0, 0)})


def test_the_course_goes_on_where_it_was_left(sit):
    first = sit()
    for _ in range(4):
        answer(first)
    assert sit().exercise == (example("b2"), True, None)


def test_a_failed_mistake_comes_back_turned_until_it_is_solved(game, sit):
    lose_by_mistake(game, seed=1)
    practice = sit()
    drill = answer(practice, wrong_answer).drill
    between = [answer(practice) for _ in range(3)]
    again = answer(practice, wrong_answer)
    assert [exercise.mistake for exercise in between] == [None] * 3
    assert again.drill.view in [drill.turned(n).view for n in range(1, ORIENTATIONS)]

    later = answer(sit())
    assert later.mistake.tries == 2
    assert len({drill.view, again.drill.view, later.drill.view}) == 3
    assert sit().exercise.mistake is None


def test_a_mistake_never_comes_back_as_it_first_was(game, sit):
    lose_by_mistake(game, seed=1)
    first, *later = (answer(sit(), wrong_answer).drill.view for _ in range(ORIENTATIONS + 1))
    assert first not in later


def test_the_latest_mistake_is_first_and_a_skipped_one_waits_for_the_next_sitting(game, sit):
    for seed in (1, 2):
        lose_by_mistake(game, seed)
    practice, games = sit(), []
    practice.scheduler.get_ready()
    while practice.exercise.mistake:
        games.append(practice.exercise.mistake.game)
        practice.next_exercise()
    assert games == [2, 1]
    assert sit().exercise.mistake.game == 2


def test_a_chosen_pattern_leaves_out_other_mistakes(game, sit):
    lose_by_mistake(game, seed=1)
    practice = sit("hole")
    assert {answer(practice).drill.pattern for _ in range(5)} == {"hole"}


@pytest.mark.parametrize("text", ["", "junk", "2x1x1\nHH", "2x1x1\n8H", b"\xff"])
def test_a_damaged_mistake_is_passed_over(game, sit, home, text):
    lose_by_mistake(game, seed=1)
    assert sit().exercise.mistake
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        db.execute("UPDATE mistakes SET drill = ?", (text,))
    assert sit().exercise.is_example


def test_the_weakest_pattern_leads_with_one_drill_in_four_on_another():
    skills = dict.fromkeys(PATTERNS, Skill(recent=(True,) * 5))
    skills["hole"] = Skill(recent=(True, True, False, True))
    chosen = [next_pattern(skills, turn, Random(1)) for turn in range(1, 9)]
    assert [name == "hole" for name in chosen] == [True, True, True, False] * 2


def test_what_is_missed_in_games_comes_before_the_course():
    skills = dict.fromkeys(PATTERNS, Skill()) | {"1-1": Skill(missed=4), "1-2": Skill(missed=9)}
    assert next_pattern(skills, 1, Random(1)) == "1-2"


def test_any_provable_answer_counts_and_no_other(sit):
    practice = sit("1-2-1")
    practice.go_on()
    exercise, board = practice.exercise, practice.board
    proven = {Command.OPEN: exercise.drill.safe, Command.FLAG: exercise.drill.mines}
    for cell in exercise.drill.view.covered():
        for command, right in proven.items():
            practice.exercise, practice.board, practice.pager = exercise, board, ProofPager()
            practice.play(command, cell)
            assert practice.answer.is_right == (cell in right) == (practice.proof is None)


@pytest.mark.parametrize(("pattern", "command"), [("b1", "flag"), ("b2", "open"), ("b2", "chord")])
def test_a_number_answers_as_in_a_game_but_never_where_the_cursor_starts(sit, pattern, command):
    practice = sit(pattern)
    practice.go_on()
    for _ in range(5):
        assert practice.play(Command(command), practice.cursor)
        practice.play(Command(command), practice.exercise.drill.proof.numbers[0])
    assert (practice.solved, practice.tried) == (5, 5)


def test_a_hint_costs_the_point(game, sit):
    practice = sit("b1")
    practice.go_on()
    practice.hint()
    answer(practice)
    practice.hint()
    practice.hint()
    assert practice.proof
    assert Lessons(game.context).skills()["b1"].recent == (False, False)


def test_a_seed_gives_the_same_drills_however_long_the_player_thinks(sit):
    hasty, slow = sit("1-1"), sit("1-1")
    for _ in range(4):
        hasty.next_exercise()
        slow.scheduler.get_ready()
        slow.next_exercise()
        assert hasty.exercise == slow.exercise


def test_a_locked_file_stops_nothing_and_loses_nothing(game, sit, home, store):
    practice = sit()
    answer(practice)
    with locked(home):
        patterns = [answer(practice).drill.pattern for _ in range(4)]
        assert told(game).count("Not saving: another program has locked the file") == 1
        assert game.context.outbox.fault
    assert [name for name, _ in groupby(patterns)] == ["b1", "b2"]
    answer(practice)
    assert told(game) == "Saving works again, and nothing was lost."
    assert sum(skill.solved for skill in store.skills(PATTERNS).values()) == 6
