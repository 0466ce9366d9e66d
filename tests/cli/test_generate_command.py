import pytest

from campo_minado.board import LEVELS, Board
from campo_minado.board.rules import MAX_SEED
from campo_minado.cli import main
from campo_minado.cli.sources import load_puzzle
from campo_minado.game.daily_board import daily
from support import layout_of, run
from support.coach import generate


@pytest.fixture
def command(capsys):
    def call(words):
        return main(["generate", *words.split()]), *capsys.readouterr()

    return call


def test_the_installed_command_prints_the_boards_of_successive_seeds():
    done = run("generate", "--no-guess", "--start", "2,9", "--seed", 7, "--count", 3)
    assert (done.returncode, done.stderr) == (0, "")
    assert list(map(layout_of, done.stdout.split("\n\n"))) == [
        generate(LEVELS["beginner"], (1, 8), seed) for seed in (7, 8, 9)
    ]


def test_an_ordinary_board_is_the_one_that_a_game_deals(command):
    _, out, _ = command(f"--level expert --start (16;30) --seed {MAX_SEED} --count 2")
    for seed, text in zip((MAX_SEED, 0), out.split("\n\n"), strict=True):
        board = Board(LEVELS["expert"], seed)
        board.open(15, 29)
        assert layout_of(text) == board.layout


def test_without_a_seed_the_boards_differ(command):
    assert command("--start 1,1")[1] != command("--start 1,1")[1]


def test_a_format_that_can_hold_the_start_does(command):
    assert command("--start 3,5 --format Tatham")[1].startswith("9x9:4,2,")


@pytest.mark.parametrize("level", LEVELS)
def test_a_days_board_comes_with_its_start(command, level):
    _, out, _ = command(f"--daily 2028-02-29 --level {level} --format tatham")
    assert load_puzzle(out) == daily(level, "2028-02-29")


@pytest.mark.parametrize("flags", ["", "--no-guess --first-click opening --start 5,5 --count 1"])
def test_flags_that_agree_with_the_days_board_are_accepted(command, flags):
    code, out, err = command(f"--daily 2027-01-01 {flags}")
    assert (code, layout_of(out), err) == (0, daily("beginner", "2027-01-01").layout, "")


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("", 2, "missing: --start"),
        ("--start middle", 2, "like 5,8"),
        ("--start 0,0", 2, "from 1,1 to 9,9"),
        ("--start 10,1", 2, "from 1,1 to 9,9"),
        ("--start 1,1 --count 0", 2, "--count"),
        ("--start 1,1 --format mbf --count 2", 2, "holds one board"),
        ("--start 1,1 --no-guess --rows 2 --cols 2 --mines 1", 1, "no such board"),
        ("--start 1,1 --no-guess --rows 1000 --cols 1000", 1, "40,000"),
        ("--daily 2027-02-29", 2, "--daily: the day must be a real date"),
        ("--daily 01/02/2027", 2, "like 2026-03-31, not '01/02/2027'"),
        ("--daily 2027-01-01 --seed 0 --rows 9", 2, "cannot be used with --rows, --seed:"),
        ("--daily 2027-01-01 --start 1,1 --count 2", 2, "cannot be used with --start, --count:"),
        ("--daily 2027-01-01 --first-click safe", 2, "cannot be used with --first-click:"),
    ],
)
def test_what_cannot_be_done_is_explained(command, words, status, message):
    code, out, err = command(words)
    assert (code, out) == (status, "")
    assert message in " ".join(err.split())
