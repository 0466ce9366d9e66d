import sys

import pytest

from campo_minado import make_player
from campo_minado.arena import compare
from campo_minado.board import Rules
from campo_minado.errors import UsageError
from campo_minado.players.built_in import BasicPlayer
from campo_minado.players.runner import Fault
from campo_minado.players.specs import open_player
from support import posix_only
from support.players import program_bot, python_bot
from support.solver import position

VIEW = position("1HH HHH", 2)
BOT = "class {}:\n def __init__(self, rng): pass\n def choose(self, view): pass\n"


def test_a_python_bot_may_answer_in_any_natural_form(tmp_path):
    forms = "[[(0, 1)], (0, 1), [[0, 1]], {(0, 1)}, iter([(0, 1)])]"
    with open_player(python_bot(tmp_path, f"return {forms}[view.mines]")) as runner:
        for form in range(5):
            assert runner.choose(position("1HH HHH", form)) == [(0, 1)]


def test_each_way_for_a_python_bot_to_fail_is_a_fault_and_the_next_game_goes_on(tmp_path):
    failures = {
        "1 / 0": r"ZeroDivisionError: division by zero \(bot.py:6\)",
        "sys.exit(3)": "SystemExit: 3",
        "input()": r"EOFError: input\(\) has nothing to read.*\(bot.py:6\)",
        "breakpoint()": "needs bench --debug",
        "None": "no cell",
        "[]": "no cell",
        "'a1'": "returned 'a1'",
        "[(0.5, 1)]": "not a list of",
        "[(0, 1, 2)]": "not a list of",
        "[(0, 1), (0, 0)]": r"\(0, 0\), which is already open",
        "[(-1, 0)]": "off a board",
        "[(2, 0)]": "off a board",
        "os._exit(7)": "status 7",
    }
    spec = python_bot(tmp_path, f"return eval({[*failures, '[(1, 1)]']}[view.mines])")
    with open_player(spec) as runner:
        for number, words in enumerate(failures.values()):
            runner.new_game(0)
            with pytest.raises(Fault, match=words):
                runner.choose(position("1HH HHH", number))
        runner.new_game(0)
        assert runner.choose(position("1HH HHH", len(failures))) == [(1, 1)]


@pytest.mark.parametrize(("write", "hint"), [(python_bot, "at bot.py:6"), (program_bot, "flush")])
def test_a_bot_that_hangs_is_stopped(tmp_path, write, hint):
    spec = write(tmp_path, "while True: pass")
    with (
        open_player(spec, time_limit=0.05) as runner,
        pytest.raises(Fault, match=rf"within 0\.05 s.*{hint}"),
    ):
        runner.choose(position(" ".join(["H" * 400] * 400), 1))  # more than a pipe holds
    assert runner.cpu_seconds >= 0.05


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("sys.exit(4)", "status 4"),
        ("print('hello')", "printed 'hello'"),
        ("print('0 1 1')", "not ROW COL pairs"),
        ("print('011')", "not ROW COL pairs"),
        ("os.write(1, b'\\xff\\n')", "not ROW COL pairs"),
        ("print()", "no cell"),
        ("print('0 0')", "already open"),
        ("print('0 3')", "off a board"),
    ],
)
def test_each_way_for_a_program_to_fail_is_a_fault(tmp_path, source, words):
    with open_player(program_bot(tmp_path, source)) as runner, pytest.raises(Fault, match=words):
        runner.choose(VIEW)


@posix_only
def test_a_crash_is_named(tmp_path):
    spec = program_bot(tmp_path, "os.kill(os.getpid(), 15)")
    with open_player(spec) as runner, pytest.raises(Fault, match=r"signal 15 \(SIGTERM\)"):
        runner.choose(VIEW)


def test_a_program_gets_the_position_and_the_rule(tmp_path):
    source = (
        "assert [input(), input(), input()] == ['3x2x2', '1HH', 'HHH']\n"
        "assert os.environ['CAMPO_MINADO_FIRST_CLICK'] == 'safe'\n"
        "print(' 0 1\\t1 2 \\r')"
    )
    with open_player(program_bot(tmp_path, source)) as runner:
        assert runner.choose(VIEW) == [(0, 1), (1, 2)]


def test_cells_that_a_flood_opened_meanwhile_are_skipped():
    class Eager(BasicPlayer):
        def choose(self, view):
            return [(0, 0), (0, 1), (0, 0)] if view.number(0, 0) is None else 0

    (result,) = compare([Eager], Rules(1, 3, 1, "opening"), 1)
    assert (result.wins, result.faults) == (1, 0)


def test_a_quiet_bot_prints_nowhere(tmp_path, capfd):
    with open_player(
        python_bot(tmp_path, "print('hi'); os.write(1, b'ho'); return 0, 1")
    ) as runner:
        assert runner.choose(VIEW) == [(0, 1)]
    assert capfd.readouterr() == ("", "")


def test_a_class_is_found_in_a_package_and_may_import_its_neighbours(tmp_path, monkeypatch):
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots" / "helper.py").write_text("CELL = (1, 2)")
    monkeypatch.chdir(tmp_path)
    python_bot(tmp_path / "bots", "from .helper import CELL; return [CELL]", "inside.py")
    by_path = python_bot(tmp_path / "bots", "from helper import CELL; return [CELL]", "random.py")
    for spec in ("bots.inside:Bot", by_path):
        with open_player(spec) as runner:
            assert runner.choose(VIEW) == [(1, 2)]


@pytest.mark.parametrize(
    ("spec", "source", "words"),
    [
        ("bets", "", "'bets' is no player; use random, basic, fast, best"),
        ("bot.py", "", "has no class with a method choose"),
        ("bot.py", BOT.format("A") + BOT.format("B"), r"several bots \(A, B\).*bot.py:A"),
        (".", "", "is a folder"),
        ("absent.py:Bot", "", "cannot read absent.py: no such file"),
        ("absent.module:Bot", "", "No module named 'absent'"),
        ("bot.py:Bot", "class Other: pass", "has no class Bot"),
        ("bot.py:Bot", "class Bot: pass", "a method choose"),
        ("bot.py:Bot", "class Bot:\n def choose(self, view): pass", "__init__"),
        ("bot.py:Bot", "\nclass Bot(", r"SyntaxError.*line 2"),
        ("bot.py", "import campo_minado as c; c.make_player('x')", "cannot load bot.py: .*'x' is"),
        ("~nobody_at_all/bot.py", "", "cannot read ~nobody_at_all"),
        ("./logic", "", "use exec:./logic"),
        ("exec:", "", "needs a command"),
        ("exec:./absent", "", "cannot run ./absent"),
    ],
)
def test_a_bad_spec_is_refused_with_its_cause(tmp_path, monkeypatch, spec, source, words):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "bot.py").write_text(source)
    with pytest.raises(UsageError, match=words):
        make_player(spec)


@pytest.mark.parametrize(("source", "words"), [("x", "NameError"), ("import os; os._exit(5)", "5")])
def test_a_bot_that_fails_to_load_is_refused_before_any_game(tmp_path, source, words):
    (tmp_path / "bot.py").write_text(source)
    with pytest.raises(UsageError, match=f"cannot load .*{words}"):
        open_player(f"{tmp_path / 'bot.py'}:Bot")


def test_a_bot_that_hangs_while_loading_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("campo_minado.players.bots._load_limit", lambda _: 0.05)
    (tmp_path / "bot.py").write_text("while True: pass")
    with pytest.raises(UsageError, match=r"still loading after 0\.05 s"):
        open_player(str(tmp_path / "bot.py"))


@pytest.mark.parametrize(
    "source",
    [
        BOT.format("Mine") + "Alias = Mine",
        BOT.format("Base") + "class Mine(Base): pass",
        "class Picker:\n def choose(self, options): pass\n" + BOT.format("Mine"),
        "from campo_minado.players.built_in import *\nclass Mine(BestPlayer): pass",
    ],
)
def test_a_files_only_bot_needs_no_name(tmp_path, monkeypatch, source):
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "my bot.v2.PY").write_text(source)
    assert type(make_player(str(tmp_path / "my bot.v2.PY"))).__name__ == "Mine"


def test_a_class_is_made_like_its_name():
    assert make_player(BasicPlayer, 5).choose(VIEW) == make_player("basic", 5).choose(VIEW)
