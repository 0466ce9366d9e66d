"""What commit 65f22ef printed, stored and exported. The `-v1` fixtures were made by it.

The `-v2` fixtures were made by the first version of that database and replay format.
"""

import csv
import json
import re
import shutil
import sqlite3
from contextlib import closing
from inspect import signature
from random import Random

import pytest

import campo_minado
from campo_minado import arena, board, solver
from campo_minado.cli import main
from campo_minado.cli.sources import load_record
from campo_minado.coach.drills.position import drill_of
from campo_minado.game.record import Game
from campo_minado.game.task import finish
from campo_minado.players.built_in import BestPlayer
from campo_minado.settings.preferences import Preferences
from campo_minado.storage.answers import Skill
from support import ROOT, run

FIXTURES = ROOT / "tests" / "fixtures"
ANSWERS = json.loads((FIXTURES / "answers-v1.json").read_text())
TIMED = "cpu_ms_per_game"


@pytest.fixture
def printed(home, capsys, monkeypatch):
    home.mkdir()
    shutil.copy(FIXTURES / "games-v1.sqlite3", home / "games.sqlite3")
    monkeypatch.chdir(FIXTURES)

    def printed(line):
        assert main(line.split()) == 0
        return capsys.readouterr().out

    return printed


def as_released(value, released):
    """`value` without the fields that were added later."""
    if isinstance(released, dict):
        fields = {name: as_released(value[name], released[name]) for name in released}
        return fields | {TIMED: None} if TIMED in fields else fields
    if isinstance(released, list) and len(value) == len(released):
        return list(map(as_released, value, released))
    return value


@pytest.mark.parametrize("command", ANSWERS["flags"])
def test_every_flag_is_still_there(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert set(re.findall("--[a-z-]+", capsys.readouterr().out)) >= set(ANSWERS["flags"][command])


@pytest.mark.parametrize("line", ANSWERS["json"])
def test_json_keeps_its_fields_and_values(line, printed):
    released = ANSWERS["json"][line]
    assert as_released(json.loads(printed(line)), released) == released


@pytest.mark.parametrize("line", ANSWERS["text"])
def test_seeds_ids_and_replays_give_the_same_bytes(line, printed):
    assert printed(line) == ANSWERS["text"][line]


def test_the_csv_keeps_its_columns_in_their_places(printed):
    released = list(csv.reader(ANSWERS["csv"].splitlines()))
    rows = csv.reader(printed("stats --csv").splitlines())
    assert [row[: len(released[0])] for row in rows] == released


def test_migrating_keeps_every_row(home, printed):
    printed("stats")
    untouched = (FIXTURES / "games-v1.sqlite3").as_uri() + "?immutable=1"
    with (
        closing(sqlite3.connect(untouched, uri=True)) as old,
        closing(sqlite3.connect(home / "games.sqlite3")) as new,
    ):
        assert [db.execute("PRAGMA user_version").fetchone()[0] > 1 for db in (old, new)] == [0, 1]
        for table in ("kinds", "games", "layouts", "events", "results"):
            rows = old.execute(f"SELECT * FROM {table} ORDER BY 1, 2")
            columns = ", ".join(column[0] for column in rows.description)
            kept = new.execute(f"SELECT {columns} FROM {table} ORDER BY 1, 2").fetchall()
            assert kept == rows.fetchall() != []
        assert new.execute("PRAGMA foreign_key_check").fetchall() == []


def test_a_window_of_version_1_can_still_add_a_kind_after_the_migration(home, printed):
    printed("stats")
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        added = db.execute(
            "INSERT OR IGNORE INTO kinds (rows, cols, mines, first_click, win, no_guess)"
            " VALUES (7, 7, 7, 'safe', 'reveal', 0)"
        )
        kind = db.execute(
            "SELECT rows, fair, difficulty FROM kinds WHERE id = ?", [added.lastrowid]
        )
        assert kind.fetchall() == [(7, 0, "")]


def test_the_games_of_version_1_get_reviewed(home, store):
    home.mkdir()
    shutil.copy(FIXTURES / "games-v1.sqlite3", home / "games.sqlite3")
    assert finish(store.lessons.reviewing()) == 3
    found = [(mistake.game, mistake.event) for mistake in store.lessons.mistakes()]
    assert found == [(2, 1), (1, 3), (1, 1)]


def test_the_database_of_version_2_opens_whole(home, store):
    home.mkdir()
    shutil.copy(FIXTURES / "games-v2.sqlite3", home / "games.sqlite3")
    [unfinished] = store.unfinished(9)
    resumed = store.resume(unfinished.number).record
    fair, daily, graded, *_ = records = [*map(store.reveal, range(1, 6)), resumed]
    games = map(Game.replayed, records)
    assert [(game.outcome, game.clicks, game.rescues, game.assisted) for game in games] == [
        ("won", 32, 2, False),
        ("won", 21, 0, False),
        ("won", 17, 0, False),
        ("lost", 2, 0, False),
        ("lost", 2, 0, False),
        ("unfinished", 19, 1, False),
    ]
    assert fair.rules == unfinished.rules == board.Rules(8, 8, 14, fair=True)
    assert (daily.daily, daily.start, graded.rules.difficulty) == ("2026-12-25", (4, 4), "medium")
    assert store.attempts("2026-12-25")["beginner"].outcome == "won"
    assert [(kind.games, kind.seconds.median) for kind in store.summaries()] == [
        (2, None),
        (1, 0.202),
        (1, 0.221),
        (1, 0.414),
    ]

    lessons = store.lessons
    assert finish(lessons.reviewing()) == 0
    assert [list(series.values) for series in lessons.losses().values()] == [[1, 1]]
    assert {name: skill for name, skill in lessons.skills().items() if skill.tried} == {
        "b1": Skill(2, 2, 1, (False, True)),
        "1-2-1": Skill(0, 1, 1, (True,)),
    }
    [mistake] = lessons.mistakes()
    assert (mistake.game, mistake.event, mistake.tries, mistake.drills_since) == (5, 1, 1, 2)
    assert drill_of(campo_minado.View.from_text(mistake.drill)).mines == {(0, 0)}


def test_the_replay_of_version_2_opens_whole(home, store):
    home.mkdir()
    shutil.copy(FIXTURES / "games-v2.sqlite3", home / "games.sqlite3")
    record = load_record(str(FIXTURES / "replay-v2.json"))
    assert [event for event, _ in record.rescues] == [18, 29]
    assert record == store.reveal(1)


def test_the_settings_and_the_menus_choices_open_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "config-v1.toml", home / "config.toml")
    shutil.copy(FIXTURES / "choices-v1.json", home / "choices.json")
    preferences = Preferences()
    configured, current = preferences.configured, preferences.current
    assert preferences.mistake is None
    assert configured.rules() == board.Rules(6, 7, 8, "safe", "flag")
    assert (configured.theme, configured.ascii, configured.large_tiles) == ("colorblind", 1, 0)
    assert (len(configured.keys), configured.keys["flag"]) == (36, ("g",))
    choices = json.loads((FIXTURES / "choices-v1.json").read_text())
    assert {name: getattr(current, name) for name in choices} == {
        name: choice["chosen"] for name, choice in choices.items()
    }


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (campo_minado.make_player, "name seed"),
        (campo_minado.View.from_text, "text ignore_flags"),
        (solver.analyze, "view budget"),
        (solver.best_move, "view budget"),
        (arena.compare, "players rules games seed executor jobs time_limit on_progress"),
        (board.Rules, "rows cols mines first_click win no_guess"),
        (board.Board, "rules seed"),
        (board.Layout.from_cells, "rows cols mines"),
        (board.deal, "rules first rng"),
    ],
)
def test_functions_keep_their_parameters(function, parameters):
    assert list(signature(function).parameters)[: len(parameters.split())] == parameters.split()


def test_a_program_on_the_public_names_gives_the_same_answers():
    rules = board.Rules(rows=4, cols=6, mines=3)
    game = board.Board(rules, seed=1)
    assert (game.state, game.layout) == (board.State.READY, None)
    assert game.open(0, 0)
    assert game.flag(3, 5)
    assert game.apply(board.Move(board.Action.MARK, (3, 4)))
    assert game.undo()
    assert (game.state, game.is_over, game.mines_left) == ("playing", False, 2)
    assert repr(game.tile(3, 5)) == "'F'"
    layout = board.deal(rules, (0, 0), Random(1))
    assert (game.layout, layout.rules(), layout.count(0, 0)) == (layout, rules, 0)
    assert layout == board.Layout.from_cells(layout.rows, layout.cols, layout.mine_cells())
    assert not layout.is_mine(0, 0)
    with pytest.raises(ValueError, match="already"):
        game.lay(layout)
    assert board.LEVELS["expert"]._replace(first_click="safe")[:4] == (16, 30, 99, "safe")

    view = campo_minado.View.from_text("3x2x2\n1HH\nHHH\n")
    assert (view.rows, view.cols, view.mines, view.first_click) == (2, 3, 2, "safe")
    assert (view.number(0, 0), len(view.covered()), len(view.neighbours(0, 0))) == (1, 5, 3)
    assert view.to_text() == "3x2x2\n1HH\nHHH\n"
    analysis, move = solver.analyze(view), solver.best_move(view)
    assert (analysis.exact, set(analysis.safe), set(analysis.mines)) == (True, set(), set())
    assert (analysis.probability((0, 2)), analysis.lowest_risk) == (0.5, 1 / 3)
    assert (move.risk, move.win_probability, move.exact) == (0.5, 1 / 3, True)
    assert campo_minado.make_player("best").choose(view)[0] in view.covered()
    [result] = arena.compare(["basic"], board.LEVELS["beginner"], 30, seed=4)
    [_, released] = next(doc["results"] for doc in ANSWERS["json"].values() if "results" in doc)
    assert (result.player, result.wins, result.faults) == ("basic", released["wins"], 0)
    assert list(result.ci95) == released["ci95"]


def test_a_student_can_subclass_the_best_player(tmp_path):
    (tmp_path / "cautious.py").write_text(
        "from campo_minado.players.built_in import BestPlayer\n"
        "class Cautious(BestPlayer):\n"
        "    scoring = BestPlayer.scoring._replace(next_risks=(0.5, 0.2), stuck=0)\n"
    )
    line = "bench --player cautious.py:Cautious --games 20 --jobs 1 --json"
    [result] = json.loads(run(*line.split(), cwd=tmp_path).stdout)["results"]
    assert (result["faults"], result["wins"] > 10) == (0, True)
    fields = {"fifty_fifty", "next_risks", "stuck", "exposure", "endgame_layouts"}
    assert set(BestPlayer.scoring._fields) >= fields
