import re

import pytest

from campo_minado.coach.drills.drill import drill_of
from campo_minado.coach.proof import PATTERNS
from campo_minado.position.view import View
from support import run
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
    ("args", "cause"), [(("--pattern", "1-3"), "1-2-2-1"), (("--print", 0), "--print")]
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
    typed = "undo\n99 1\nhelp\n" + typed_answer(wrong_answer) + "dica\nnew\n"
    result = run(*PLAIN, stdin=typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert max(map(len, result.stdout.splitlines())) <= 80
    rest = " ".join(result.stdout.split())
    for part in (
        *("Example: 1-2", "Practice: 1-2", "only in a game", "no row 99", "skip this position"),
        *("No: that cell is", "by the 1-2 pattern", "Practice: 1-2", "Look at", "Practice: 1-2"),
    ):
        assert part in rest
        rest = rest.partition(part)[2]
    assert rest.endswith("0 of 1 right.")


def test_practice_goes_on_where_nothing_can_be_stored(tmp_path):
    (tmp_path / "file").touch()
    nowhere = {"CAMPO_MINADO_HOME": str(tmp_path / "file" / "home")}
    result = run(*PLAIN, stdin=typed_answer(right_answer), env=nowhere)
    assert result.returncode == 0
    assert "Not saving" in result.stdout
    assert result.stdout.endswith("1 of 1 right.\n")
    assert "is lost" in result.stderr
