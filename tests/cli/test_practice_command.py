import re
from random import Random

import pytest

from campo_minado.coach.drills.drill import drill_of
from campo_minado.coach.proof import PATTERNS
from campo_minado.play.practice.rush import rush_drill
from campo_minado.position.view import View
from support import run
from support.coach import assert_says
from support.practice import drill_in, right_answer, wrong_answer

PLAIN = ("practice", "--plain", "--pattern", "1-2", "--seed", 1)


def worksheet(*args):
    return run("practice", "--print", *args).stdout


def drills_of(text):
    return [drill_of(View.from_text(position)) for position in text.split("\n\n")]


def test_a_worksheet_has_different_positions_that_a_seed_repeats(home):
    text = worksheet(30, "--pattern", "chain", "--seed", 5)
    assert [drill.pattern for drill in drills_of(text)] == ["chain"] * 30
    assert len({drill.view for drill in drills_of(text)}) == 30
    assert text.startswith(worksheet(3, "--pattern", "chain", "--seed", 5))
    assert not home.exists()


def test_a_worksheet_without_a_pattern_has_each_in_turn():
    assert tuple(drill.pattern for drill in drills_of(worksheet(12, "--seed", 1))) == PATTERNS


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("--pattern", "1-3"), "1-2-2-1"),
        (("--print", 0), "--print"),
        (("--worksheet",), "--print 10"),
        (("--rush", "--pattern", "b1"), "mixes"),
        (("--rush", "--print", 2), "no sheet"),
    ],
)
def test_bad_flags_name_the_cause(args, cause):
    result = run("practice", *args)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def typed_answer(choose):
    """To the first drill, read as a person would."""
    _, *lines = run(*PLAIN).stdout.split("Practice: ")[1].splitlines()
    rows = ["".join(line.split()[1:]) for line in lines if re.fullmatch(r"\d+( \S)+", line)]
    words = " ".join(lines).split()
    command, (row, col) = choose(drill_in(rows, int(words[words.index("mine.") + 1])))
    return f"{command} {row + 1} {col + 1}\n"


def test_line_mode_shows_the_proof_after_a_wrong_answer_and_then_the_next_drill():
    typed = "undo\n99 1\nhelp\n" + typed_answer(wrong_answer) * 2 + "dica\nnew\n"
    result = run(*PLAIN, stdin=typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert max(map(len, result.stdout.splitlines())) <= 80
    rest = " ".join(result.stdout.split())
    for part in (
        *("Example: 1-2", "Practice: 1-2", "only in a game", "no row 99", "skip this position"),
        *(
            "one more try",
            "No: that cell is",
            "by the 1-2 pattern",
            "Practice: 1-2",
            "There is a",
            "Practice: 1-2",
        ),
    ):
        assert part in rest
        rest = rest.partition(part)[2]
    assert rest.endswith("0 of 1 right.")


def test_line_mode_gives_the_proof_of_a_right_answer_when_asked():
    output = run(*PLAIN, stdin="review\n" + typed_answer(right_answer) + "review\n").stdout
    assert_says(output, "just after you", "Right.", "Type review", "by the 1-2 pattern", "1 of 1")
    _, first, second, first_again, second_again = re.findall(r"(?:^\d(?: \S)+\n)+", output, re.M)[
        :5
    ]
    assert (first_again, second_again) == (first, second)


def test_line_mode_shows_the_course_and_both_corners():
    assert "Lesson 1 of 13: 3 more right answers" in run("practice", "--plain").stdout
    corners = run("practice", "--plain", "--pattern", "corner").stdout
    assert_says(corners, "In a 1-3-1 corner", "In a 2-2-2 corner", "Practice: corner")


def test_a_rush_in_line_mode_has_its_misses_studied():
    drills = [rush_drill(Random(1).random(), number) for number in range(5)]
    moves = [*map(right_answer, drills[:2]), *map(wrong_answer, drills[2:])]
    studied = [right_answer(drills[2]), wrong_answer(drills[3])]
    lines = [f"{command} {row + 1} {col + 1}" for command, (row, col) in moves + studied]
    typed = "\n".join(["hint", *lines[:5], "review", *lines[5:], "new", "new", ""])
    result = run("practice", "--rush", "--plain", "--seed", 1, stdin=typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert not re.search("pattern|rule", result.stdout.partition("Miss 1")[0])
    assert_says(
        result.stdout,
        *("3:00 left", "no hints", "2 solved, 2 of 3 misses", "You solved 2 drills."),
        *("Miss 1 of 3", "one more try", "Right.", "by the", "Miss 2 of 3", "No: that", "by the"),
        *("Miss 3 of 3", "new for another", "0 solved"),
    )


@pytest.mark.parametrize("language", ["en", "pt"])
def test_a_sheet_to_hand_out_has_the_same_drills_and_their_answers_on_another_page(language, home):
    text = worksheet(12, "--seed", 4, "--worksheet", "--lang", language)
    assert max(map(len, text.splitlines())) <= 80
    questions, answers = (re.split(r"\n\w+ \d+\.", page)[1:] for page in text.split("\f"))
    drills = drills_of(worksheet(12, "--seed", 4))
    for drill, question, answer in zip(drills, questions, answers, strict=True):
        rows = ["".join(line.split()[1:]) for line in question.splitlines()[2:-2]]
        assert drill_in(rows, int(re.search(r"\d+", question)[0])) == drill
        for cells, listed in zip((drill.safe, drill.mines), answer.split("."), strict=False):
            found = re.findall(r"\((\d+), (\d+)\)", listed)
            assert {(int(row) - 1, int(col) - 1) for row, col in found} == cells
    assert not home.exists()


def test_practice_goes_on_where_nothing_can_be_stored(tmp_path):
    (tmp_path / "file").touch()
    nowhere = {"CAMPO_MINADO_HOME": str(tmp_path / "file" / "home")}
    result = run(*PLAIN, stdin=typed_answer(right_answer), env=nowhere)
    assert result.returncode == 1
    assert "Not saving" in result.stdout
    assert result.stdout.endswith("1 of 1 right.\n")
    assert "is lost" in result.stderr
