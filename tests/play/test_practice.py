import sqlite3
from contextlib import closing
from itertools import groupby, pairwise
from random import Random
from types import SimpleNamespace

import pytest

from campo_minado.board import LEVELS, Board, board_showing
from campo_minado.coach.drills.drill import ORIENTATIONS
from campo_minado.coach.drills.supply import LESSONS, example
from campo_minado.coach.proof import PATTERNS
from campo_minado.game.task import finish
from campo_minado.play import stopwatch
from campo_minado.play.lessons import Lessons
from campo_minado.play.practice.course import next_pattern
from campo_minado.play.practice.tutor import PracticeController
from campo_minado.play.session import Session
from campo_minado.position.view import MINE
from campo_minado.settings.bindings import Command
from campo_minado.solver import analyze
from campo_minado.storage import answers
from campo_minado.storage.answers import Skill
from support.practice import lose_by_mistake, right_answer, wrong_answer
from support.storage import locked, store_game, told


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
    if practice.misses:
        practice.play(*choose(exercise.drill))
    while practice.proof:
        practice.go_on()
    return exercise


def test_a_newcomer_gets_each_lesson_after_its_examples_until_the_course_ends(sit):
    practice, seen, passed = sit(), [], []
    while not practice.shows_course_end:
        seen.append((practice.exercise.lesson, practice.exercise.is_example))
        if practice.is_asking:
            passed.append((practice.progress.passed, practice.progress.to_go))
            answer(practice)
        else:
            practice.go_on()
    expected = [(name, n == 0) for name in LESSONS for n in range(4)]
    expected.insert(expected.index(("corner", False)), ("2-2-2", True))
    assert seen == expected
    assert LESSONS[:4] == ("b1", "b2", "reduction", "1-1")
    assert passed == [(n, to_go) for n in range(13) for to_go in (3, 2, 1)]

    for _ in range(12):
        answer(practice, wrong_answer)
        assert not practice.shows_course_end
    assert sit().progress is None


def test_the_proof_of_the_last_answer_of_the_course_comes_before_its_end(game, sit):
    for name in (LESSONS * 3)[:-1]:
        Lessons(game.context).add_answer(name, True)
    practice = sit()
    answer(practice)
    assert practice.explain() == ""
    while practice.proof:
        practice.go_on()
    assert practice.shows_course_end
    practice.skip()
    assert practice.is_asking


def test_no_flag_disguises_the_first_drills_of_a_pattern(sit):
    practice = sit("1-2")
    is_disguised = [bool(answer(practice).drill.disguised) for _ in range(8)]
    assert not any(is_disguised[:2])
    assert any(is_disguised)


def test_an_example_shows_what_its_sentence_says():
    assert example("1-2-2-1").settled_by_pattern() == ({(1, 0), (1, 3)}, {(1, 1), (1, 2)})
    assert example("corner").settled_by_pattern() == (set(), {(0, 0)})
    assert example("2-2-2").settled_by_pattern() == ({(0, 0)}, set())
    assert example("2-2-2").pattern == "corner"
    assert example("reduction").disguised[1:4] == (3, 1, 2)


def test_the_course_goes_on_where_it_was_left(sit):
    first = sit()
    for _ in range(4):
        answer(first)
    assert sit().exercise == (example("b2"), True, None, "b2")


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
    practice.get_ready()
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
    skills = dict.fromkeys(PATTERNS, Skill(solved=5, recent=(True,) * 5))
    skills["hole"] = Skill(solved=3, recent=(True, True, False, True))
    chosen = [next_pattern(skills, turn, Random(1)) for turn in range(1, 9)]
    assert [name == "hole" for name in chosen] == [True, True, True, False] * 2


def test_what_is_missed_in_games_comes_before_the_course():
    skills = dict.fromkeys(PATTERNS, Skill()) | {"1-1": Skill(missed=4), "1-2": Skill(missed=9)}
    assert next_pattern(skills, 1, Random(1)) == "1-2"


def test_any_provable_answer_counts_and_no_other(sit):
    practice = sit("1-2-1")
    practice.go_on()
    exercise = practice.exercise
    proven = {Command.OPEN: exercise.drill.safe, Command.FLAG: exercise.drill.mines}
    for cell in exercise.drill.view.covered():
        for command, right in proven.items():
            practice.skip()
            practice.exercise, practice.board = exercise, board_showing(exercise.drill.view)
            solved = practice.solved
            practice.play(command, cell)
            assert practice.answer.is_right == (cell in right) == (practice.solved > solved)


@pytest.mark.parametrize("second", [right_answer, wrong_answer])
def test_a_wrong_answer_gets_one_more_try_which_is_not_counted(game, sit, second):
    practice = sit("1-2")
    practice.go_on()
    drill = practice.exercise.drill
    practice.play(*wrong_answer(drill))
    assert (practice.is_asking, practice.exercise.drill) == (True, drill)
    practice.play(*second(drill))
    assert bool(practice.proof) == (practice.exercise.drill == drill) == (second is wrong_answer)
    assert Lessons(game.context).skills()["1-2"].recent == (False,)


def test_each_guess_is_explained_before_the_proof(sit):
    practice = sit("1-2")
    practice.go_on()
    drill = practice.exercise.drill
    for cell in sorted(set(drill.view.covered()) - drill.safe - drill.mines)[:2]:
        practice.play(Command.OPEN, cell)
        assert cell in practice.ambiguity.mines
    assert (practice.is_asking, practice.proof) == (False, None)
    practice.go_on()
    assert practice.proof == drill.proof


def test_the_proof_of_a_right_answer_costs_the_next_drill_no_time(sit, monkeypatch):
    now, times = [0], []
    monkeypatch.setattr(stopwatch, "time", SimpleNamespace(monotonic=lambda: now[0]))
    practice = sit("1-2")
    monkeypatch.setattr(practice, "_keep_result", lambda *result: times.append(result))
    assert practice.explain()
    solved = answer(practice)
    waiting = practice.exercise
    now[0] += 2
    assert practice.explain() == ""
    assert (practice.exercise, practice.proof.cell) == (solved, solved.drill.proof.cell)
    now[0] += 60
    while practice.proof:
        practice.go_on()
    now[0] += 1
    assert answer(practice, wrong_answer) == waiting
    assert times == [(True, 0), (False, 3000)]


@pytest.mark.parametrize("choose", [right_answer, wrong_answer, None])
def test_the_same_drill_never_comes_twice_running(game, sit, home, choose):
    for _ in range(2):
        lose_by_mistake(game, seed=1)
    sit()
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        db.execute("INSERT INTO mistakes SELECT game, event + 1, pattern, drill FROM mistakes")
    practice, seen = sit(), []
    for _ in range(10):
        seen.append(answer(practice, choose) if choose else practice.exercise)
        if not choose:
            practice.skip()
    for before, after in pairwise(exercise.drill for exercise in seen):
        assert after.view not in [before.turned(n).view for n in range(ORIENTATIONS)]
    if choose is right_answer:
        assert [exercise.mistake.game for exercise in seen if exercise.mistake] == [2, 1]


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
        slow.get_ready()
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
    assert sum(skill.solved for skill in store.read(answers.skills, PATTERNS).values()) == 6


def win_games(store, count):
    for seed in range(count):
        board = Board(LEVELS["intermediate"], seed)
        cells = [(8, 8)]
        board.open(8, 8)
        while not board.is_over:
            safe = sorted(analyze(board.view()).safe)
            covered = (cell for cell in board.view().covered() if not board.layout.is_mine(*cell))
            cells += [cell for cell in safe or [next(covered)] if board.open(*cell)]
        store_game(store, board.layout, *cells)


def test_a_player_who_wins_without_flags_skips_the_first_lessons_and_gets_no_flags(game, sit):
    win_games(game.context.store, 3)
    practice = sit()
    assert practice.progress.passed >= 4
    drills = [answer(practice).drill for _ in range(12)]
    assert not any(MINE in drill.view.cells or drill.proof.is_mine for drill in drills)
