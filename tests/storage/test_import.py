"""Games from elsewhere, and from a damaged file."""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from campo_minado.cli import main
from campo_minado.storage import merging
from support import FIELD, ROOT, SAMPLES, needs_samples, run
from support.storage import store_game, stored_games

WIN = "1 5\n2 1\n3 1\n4 1\n4 3\n4 4\n4 5\n"
LOSS = "1 5\n3 5\n"


@pytest.fixture
def command(capsys, monkeypatch, home):
    """Runs a command with `--json` in that data folder."""

    def command(*args, at=home):
        with monkeypatch.context() as patch:
            patch.setenv("CAMPO_MINADO_HOME", str(at))
            main([*map(str, args), "--json"])
        return json.loads(capsys.readouterr().out)

    return command


def play(folder, moves, *flags):
    flags = flags or ("--board", "5x4:u80028")
    return run("--plain", *flags, stdin=moves, env={"CAMPO_MINADO_HOME": str(folder)})


def counts(report):
    return report["imported"], report["duplicates"], len(report["skipped"])


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_database_of_any_version_comes_in_whole_once_and_is_not_changed(
    command, tmp_path, version
):
    source, twin = tmp_path / "there", tmp_path / "twin"
    source.mkdir()
    shutil.copy(ROOT / f"tests/fixtures/games-v{version}.sqlite3", source / "games.sqlite3")
    shutil.copytree(source, twin)
    before = {path: path.read_bytes() for path in source.iterdir()}
    games, _, _ = counts(command("import", source))
    assert counts(command("import", source / "games.sqlite3")) == (0, games, 0)
    assert {path: path.read_bytes() for path in source.iterdir()} == before
    assert command("stats") == command("stats", at=twin)
    assert games >= len(command("stats")["games"]) > 0


def test_two_histories_merge_both_ways_in_the_order_of_play(command, home, tmp_path):
    other = tmp_path / "other"
    for folder, moves in ((home, WIN), (other, LOSS), (home, WIN)):
        play(folder, moves)
    assert counts(command("import", other)) == (1, 0, 0)
    assert counts(command("import", home, at=other)) == (2, 1, 0)
    assert counts(command("import", other)) == (0, 3, 0)
    for folder in (home, other):
        games = command("stats", at=folder)["games"]
        assert [(game["won"], game["imported"]) for game in games] == [
            (w, False) for w in (1, 0, 1)
        ]


def test_a_game_that_was_finished_elsewhere_replaces_its_beginning(command, home, tmp_path):
    play(home, "1 5\n")
    other = shutil.copytree(home, tmp_path / "other")
    play(other, WIN, "--resume")
    assert counts(command("import", home, at=other)) == (0, 1, 0)
    assert counts(command("import", other)) == (1, 0, 0)
    assert [game["won"] for game in stored_games()] == [True]
    assert "no unfinished game" in play(home, "", "--resume").stdout


def test_replays_are_listed_and_reviewed_but_set_no_record_and_end_no_streak(
    command, store, home, tmp_path
):
    folder, other = tmp_path / "replays" / "deeper", tmp_path / "other"
    folder.mkdir(parents=True)
    for name, moves in (("won", WIN), ("lost", LOSS)):
        play(other, moves)
        for kind in ("json", "rawvf"):
            run("convert", "last", folder / f"{name}.{kind}", env={"CAMPO_MINADO_HOME": str(other)})
    (folder / "notes.txt").write_text("hello")
    store_game(store, FIELD, (0, 4), (1, 0), (2, 0), (3, 0), (3, 2), (3, 3), (3, 4))
    report = command("import", folder.parent)
    assert counts(report) == (2, 2, 1)
    assert report["skipped"][0]["source"].endswith("notes.txt")
    stats = command("stats")
    assert [game["imported"] for game in stats["games"]] == [False, True, True]
    [summary] = stats["summary"]
    assert (summary["best_times"], summary["current_streak"]) == ([{"id": 1, "seconds": 6}], 1)
    assert stats["patterns"][0]["missed"] > 0
    assert command("review", 2)["outcome"] == "lost"


@needs_samples
def test_other_programs_replays_keep_their_figures(command):
    files = [SAMPLES / "files" / name for name in ("avf-beg.avf", "raw-unfinished.rawvf")]
    assert counts(command("import", *files)) == (2, 0, 0)
    assert [command("info", number) for number in (1, 2)] == [command("info", f) for f in files]


def test_a_game_and_its_replay_are_one_game_in_either_order(command, home, tmp_path):
    other, replay = tmp_path / "other", tmp_path / "game.rawvf"
    play(other, WIN)
    run("convert", "last", replay, env={"CAMPO_MINADO_HOME": str(other)})
    command("import", replay)
    command("import", other)
    assert [game["imported"] for game in command("stats")["games"]] == [False]
    play(home, WIN.splitlines()[0] + "\n")
    run("convert", "last", tmp_path / "unfinished.json")
    assert counts(command("import", tmp_path / "unfinished.json")) == (0, 1, 0)


@pytest.mark.parametrize(
    "damage", [b"\xa4o_flags INTEGER", b"qo_flags INTEGER", b"no_flags \xa4,,,,,,"]
)
def test_a_damaged_name_in_the_schema_stops_neither_a_game_nor_an_import(
    command, home, tmp_path, damage
):
    other = tmp_path / "other"
    play(other, WIN)
    path = other / "games.sqlite3"
    path.write_bytes(path.read_bytes().replace(b"no_flags INTEGER", damage))
    assert sum(counts(command("import", other))) == 1
    assert "internal" not in play(other, WIN).stderr


def test_an_interrupted_import_adds_nothing(command, home, monkeypatch):
    def interrupt(db):
        raise KeyboardInterrupt

    play(home, WIN)
    monkeypatch.setattr(merging, "sort_by_time", interrupt)
    assert main(["import", str(ROOT / "tests/fixtures/games-v3.sqlite3")]) == 130
    assert len(stored_games()) == 1


def damage_root_page(path, name):
    with closing(sqlite3.connect(path)) as db:
        [page] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()
    with open(path, "r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff")


@pytest.mark.parametrize("part", ["results_by_kind", "sqlite_autoindex_results_1", "results"])
def test_every_game_that_can_be_read_is_carried_out_of_a_damaged_file(home, store, part):
    for _ in range(30):
        store_game(store, FIELD, (0, 4), (2, 4))
    store.close()
    damage_root_page(home / "games.sqlite3", part)
    damaged = (home / "games.sqlite3").read_bytes()
    result = run("stats")
    assert result.returncode == 0
    assert "the 30 games that could be read" in " ".join(result.stderr.split())
    assert [game["id"] for game in stored_games()] == list(range(1, 31))
    assert [path.read_bytes() for path in home.glob("*.damaged-*[0-9]")] == [damaged]


def test_a_file_cut_short_gives_up_the_games_before_the_cut(command, store, home, tmp_path):
    for _ in range(400):
        store_game(store, FIELD, (0, 4), (2, 4))
    store.close()
    os.truncate(home / "games.sqlite3", (home / "games.sqlite3").stat().st_size - 5 * 4096)
    assert 200 < command("import", home, at=tmp_path / "new")["imported"] <= 400


@pytest.mark.parametrize("last_move", ["1 1\n", ""])
def test_rawvf_refuses_a_game_that_it_would_turn_into_a_win(home, layout_file, last_move):
    play(home, f"3 4\n{last_move}", *layout_file("*... .... ...."), "--win", "flag")
    refused = run("convert", "last", "-", "--format", "rawvf")
    assert (refused.returncode, "another result" in " ".join(refused.stderr.split())) == (1, True)


def test_rawvf_keeps_a_loss_that_was_undone(command, home, tmp_path):
    play(home, f"{LOSS}undo\n{WIN}")
    run("convert", "last", tmp_path / "game.rawvf")
    assert command("info", tmp_path / "game.rawvf")["outcome"] == "lost"
