import subprocess
import sys

import pytest

from campo_minado.cli import main
from campo_minado.cli.commands import COMMANDS
from support import run


def kind(*args):
    return run("--plain", *args).stdout.splitlines()[1]


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ("--rows 16 --cols 30 --mines 99", "Expert"),
        ("--level INTERMEDIÁRIO", "Intermediate"),
        ("--level especialista --rows 32", "32x30, 198 mines"),
        ("-r 3 -c 4 -m 5", "3x4, 5 mines"),
        ("--rows 1 --cols 1", "1x1, 0 mines"),
        (
            "--mines 0 --first-click SAFE --win flag",
            "9x9, 0 mines, only first cell safe, flags required",
        ),
        *(
            (f"--rows 10 --cols 10 --density {p}", "10x10, 20 mines")
            for p in ("20", "20%", "0.2", "0,2")
        ),
        ("--rows 10 --cols 10 --density 99.99", "10x10, 99 mines"),
    ],
)
def test_board_flags(args, expected):
    assert kind(*args.split()) == expected


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--rows 0", "--rows: must be a whole number from 1 to 1000, not '0'"),
        ("--cols x", "--cols: must be a whole number from 1 to 1000"),
        ("--mines 81", "--mines: must be a whole number from 0 to 80"),
        ("--mines -1", "--mines: must be a whole number from 0 to 80"),
        ("--density 100", "--density: must be from 0 to under 100%"),
        ("--density nan", "--density: must be from 0"),
        ("--mines 1 --density 2", "--density: cannot be used with -m/--mines"),
        ("--level hard", "--level: must be one of beginner, intermediate, expert"),
        ("--theme pink", "--theme: must be one of dark, light"),
        ("--lang fr", "--lang: must be one of en, pt"),
        ("--seed", "--seed: needs a value"),
        ("--resume --rows 3", "--resume cannot be used with --rows"),
        ("--board x --mines 3", "--board cannot be used with --mines"),
        ("--xyzzy", "unknown option"),
        ("--levle=expert", "did you mean '--level'"),
        ("stat", "did you mean 'stats'"),
        ("Expert", "did you mean '--level expert'"),
        ("stats --jsno", "did you mean '--json'"),
        ("dance", "'dance' is not a command"),
        ("--lang pt --rows 0", "--rows: deve ser um número inteiro de 1 a 1000"),
    ],
)
def test_a_wrong_flag_is_named_with_its_range(args, message, capsys):
    assert main(args.split()) == 2
    output = capsys.readouterr()
    assert message in " ".join(output.err.split())
    assert output.out == ""


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_translated_and_fits(command, language, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help", "--lang", language])
    text = capsys.readouterr().out
    assert max(map(len, text.splitlines())) <= 80
    assert ("usage:" in text, "options:" in text) == (language == "en",) * 2


def test_a_no_guess_board_that_is_too_large_is_refused_at_once():
    result = run("--rows", 300, "--cols", 300, "--no-guess")
    assert (result.returncode, "at most 40,000 cells" in result.stderr) == (2, True)


def test_the_language_follows_the_locale():
    assert "Minas restantes" in run("--plain", env={"LC_ALL": "pt_BR.UTF-8"}).stdout


def test_resuming_nothing_says_so_and_plays():
    assert "no unfinished game" in run("--plain", "--resume").stdout


def test_a_plain_game_loads_neither_the_store_nor_the_coach():
    code = "import sys, campo_minado.cli.play, campo_minado.tui.screens.play; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    heavy = {"sqlite3"}
    heavy |= {f"campo_minado.{name}" for name in ("solver", "coach", "formats", "players")}
    assert not loaded & heavy


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("-V", "--version"),
        ("help", "--help"),
        ("help help", "help play"),
        ("help stats", "stats --help"),
    ],
)
def test_the_short_ways_to_ask(short, long):
    assert run(*short.split()).stdout == run(*long.split()).stdout != ""
