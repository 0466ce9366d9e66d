import json
import threading

import pytest

from campo_minado.board import Action, Move
from campo_minado.formats.registry import REPLAY_FORMATS
from campo_minado.game.playback import Playback
from campo_minado.game.record import Event, MinesPlaced, Origin, Record
from campo_minado.settings.values import checked
from support import COVERED, FIELD, OPENED, PARTLY_PROVABLE, layout_of, run
from support.fake import FakeTerminal


@pytest.fixture
def lost(game):
    """Lost on row 0, column 0, which was provably a mine."""
    game.press("home", "space")
    game.see("Game over by a mistake")
    return game


@pytest.fixture
def replay(tmp_path):
    """Opens a record in the replay viewer, on the in-memory terminal."""

    def open_record(record, *flags, size=(80, 24)):
        path = tmp_path / "game.json"
        path.write_bytes(REPLAY_FORMATS["json"](record))
        return FakeTerminal("replay", path, "--ascii", *flags, size=size)

    return open_record


def record_of(picture, *moves, **rules):
    """Moves like (seconds, "open", row, col); a picture among them lays the mines again."""
    layout = layout_of(picture)
    events = [
        Event(0, MinesPlaced(layout_of(move)))
        if isinstance(move, str)
        else Event(1000 * move[0], Move(Action(move[1]), move[2:]))
        for move in moves
    ]
    return Record(layout.rules()._replace(**rules), layout, events, origin=Origin.DEALT)


def test_the_review_goes_from_its_summary_through_the_moments(lost):
    lost.press("v")
    lost.see("Lost by a mistake")
    assert "Clicks that changed nothing" not in lost.text()
    lost.press("n")
    lost.see("Forced guess: no cell")
    lost.see_board(COVERED)
    lost.press("down")
    lost.see("was provably safe")
    lost.see_cursor(0, 0)
    lost.press("up")
    lost.see_board(COVERED)
    lost.click_on("Summary")
    lost.see("Lost by a mistake")
    lost.press("esc")
    lost.see("Game over by a mistake")


def test_the_loss_screen_leads_to_the_proof_and_the_odds(lost):
    lost.press("t")
    lost.see("The cell marked ! is a mine")
    lost.press("esc")
    lost.see("Game over by a mistake")
    lost.press("o")
    lost.see("Row 1, column 1: a mine")
    lost.press("down")
    lost.see("Row 2, column 1: safe")
    lost.click(("left", 2, 4))
    lost.see("Row 3, column 5: a mine")


def test_the_verdict_keeps_its_cell_after_the_odds_or_a_click(lost):
    lost.press("o")
    lost.see("Row 1, column 1: a mine")
    lost.press("down", "down", "o")
    lost.see("proved that cell to be a mine")
    lost.see_cursor(0, 0)
    lost.click(("left", 2, 0))
    lost.press("t")
    lost.see("The cell marked ! is a mine")


def test_a_cell_without_a_proof_leads_to_one_that_has(replay):
    with replay(record_of(PARTLY_PROVABLE, (0, "open", 2, 2), (0, "open", 0, 2))) as screen:
        screen.see("Move 2 of 2")
        screen.press("n")
        screen.see("Needless guess")
        screen.press("o", "left", "t")
        screen.see("had no proof, but there was one for row 1, column 1")
        screen.press("t")
        screen.see("The cell marked ! is safe")


def test_playing_from_here_does_not_start_on_the_fatal_cell(lost):
    lost.press("t")
    lost.see("The cell marked ! is a mine")
    lost.press("c")
    lost.see("sets no record")
    lost.see_cursor(0, 4)


def test_playing_from_here_is_a_new_assisted_game(lost):
    lost.press("v")
    lost.see("Summary")
    lost.press("c")
    lost.see("sets no record")
    lost.see_board(OPENED)
    lost.click(*[("left", *cell) for cell in [(1, 0), (2, 0), (3, 0), (3, 2), (3, 3), (3, 4)]])
    lost.see("You win")
    lost.press("q")
    lost.wait_for_exit()
    games = json.loads(run("stats", "--json").stdout)["games"]
    assert sorted((g["outcome"], g["assisted"]) for g in games) == [("lost", True), ("won", True)]


def test_a_pause_shows_what_was_provable_and_the_timeline_takes_clicks(replay):
    record = record_of(FIELD, (0, "open", 0, 4), (9, "open", 1, 0), (9, "open", 2, 0))
    with replay(record) as screen:
        screen.see("Move 2 of 3")
        screen.press("v")
        screen.click_on("0:09 Pause")
        screen.see("A pause of 9 s")
        screen.see("proved that row 2, column 1 was safe")
        screen.press("t")
        screen.see("Press t for part 2 of 4")
        screen.press("right", "right", "left")
        screen.see("Press t for part 3 of 4")
        screen.press("t", "t")
        screen.wait_until(lambda: "press t" not in screen.text())
        screen.see("The cell marked ! is safe")
        screen.mouse(("down", "left", 78, 22))
        screen.see("Move 3 of 3")
        screen.mouse(("move", "left", 0, 10), ("up", "left", 0, 10))
        screen.see("Move 1 of 3")
        screen.press("c")
        screen.see("Nothing is open yet")


def test_a_wrong_flag_stays_in_view_through_its_proof(replay):
    record = record_of(FIELD, (0, "open", 0, 4), (0, "flag", 1, 0), (0, "chord", 0, 1))
    with replay(record) as screen:
        screen.see("Move 2 of 2")
        screen.press("n")
        screen.see("the flag on row 2, column 1 was wrong")
        assert "|!F" in screen.text()
        screen.press("t")
        screen.see("The flag on the cell marked ! is wrong")
        assert screen.board().split()[1][0] == "F"


def test_a_rescue_is_listed(replay):
    moves = (0, "open", 0, 3), ".... *...", (0, "open", 0, 0)
    with replay(record_of("*... ....", *moves, fair=True)) as screen:
        screen.see("Move 2 of 2")
        screen.press("v")
        screen.see("+ 0:00 Rescued, 50%")


def test_an_expert_board_and_its_list_share_80_by_24(replay):
    picture = " ".join(["*" + "." * 28 + "*"] + ["*" + "." * 29] * 15)
    with replay(record_of(picture, (0, "open", 8, 1), (0, "open", 0, 0))) as screen:
        screen.see("Move 2 of 2")
        screen.press("v")
        screen.see("? 0:00 Guess 3%")
        assert [len(line.split("|")[1].split()) for line in screen.lines()[2:18]] == [30] * 16


def test_a_long_seek_shows_progress_and_can_be_cancelled(replay, monkeypatch):
    record = record_of(FIELD, (0, "open", 0, 4), (60, "open", 1, 0), (60, "open", 2, 0))
    seek, may_go_on = Playback.seek, threading.Event()
    with replay(record) as screen:
        screen.see("Move 2 of 3")
        monkeypatch.setattr(Playback, "seek", lambda *args: may_go_on.wait(20) and seek(*args))
        screen.press("end")
        screen.see("Esc cancels")
        screen.press("esc")
        screen.wait_until(lambda: "Esc cancels" not in screen.text())
        may_go_on.set()
        screen.see("Cancelled")
        screen.see("Move 3 of 3")


def test_keys_that_could_be_shared_before_the_review_still_can():
    shared = {"hint": "x", "step": "x", "left": "z", "step_back": "z"}
    shared |= {"odds": "i", "next_game": "i"}
    assert checked("keys", shared) == {command: (key,) for command, key in shared.items()}


def test_the_row_before_the_summary_says_where_the_time_went(replay):
    with replay(record_of("*.* ... ...", (0, "open", 2, 1), (7, "open", 0, 1))) as screen:
        screen.press("v")
        screen.click_on("Time spent")
        screen.see("Where the time went: 1-2-1 pattern (7.0 s). Seeing the 1-2-1 pattern sooner")
        screen.see("See move 2.")
        screen.press("t")
        screen.see("is safe, by")
        screen.see("Move 2 of 2")
        screen.click_on("Summary")
        screen.see("Won. 2 moves")
