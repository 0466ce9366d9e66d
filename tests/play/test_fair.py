"""A forced guess never kills, and all that is done with such a game afterwards stays true."""

import json
from collections import Counter

import pytest

from campo_minado.board import Layout, Rules, State
from campo_minado.coach.review import review_game
from campo_minado.formats.registry import REPLAY_FORMATS, read, read_text
from campo_minado.formats.sharing import share_id
from campo_minado.game.playback import Playback
from campo_minado.game.record import Puzzle
from campo_minado.game.task import finish
from campo_minado.play.context import Context
from campo_minado.play.session import Session
from campo_minado.play.tasks import TaskKind
from campo_minado.play.watch import WatchController
from campo_minado.settings.preferences import Preferences
from support import FIELD, layout_of, run
from support.formats import refusal
from support.storage import obey, stored_games, told

# After the left end is opened, the last mine is in either cell of the fourth column.
COIN_TOSS = "...*. ....."


@pytest.fixture
def fair(window):
    def fair(picture, *cells):
        layout = layout_of(picture)
        game = window(Session.given(Puzzle(layout), layout.rules()._replace(fair=True)))
        for cell in cells:
            obey(game, "open", cell)
        return game

    return fair


@pytest.fixture
def rescued(fair):
    return fair(COIN_TOSS, (0, 0), (0, 3))


def autoplayed(rules, seed):
    session = Session.new(rules._replace(fair=True), seed)
    context = Context(Preferences())
    watch = WatchController(context, session, "fast")
    while not watch.is_over:
        watch.play_planned_move()
        context.tasks.finish(TaskKind.AUTOPLAY)
    return session


def test_a_forced_guess_is_rescued_and_said_to_be(rescued):
    assert str(rescued.board) == "..11#\n..1##"
    assert "Rescued" in told(rescued)
    assert not rescued.session.game.had_help


def test_a_mistake_kills_and_the_end_says_why(layout_file):
    output = run("--plain", "--fair", *layout_file(FIELD), stdin="1 5\n3 5\n").stdout
    assert "no forced guess.\nA mistake: the all-mines rule proved that cell" in output


def test_the_layouts_after_a_rescue_are_those_of_surviving_by_luck():
    finals = Counter()
    for mines in [((0, 0), (0, 4)), *(((0, 2), (0, col)) for col in (5, 6))] * 200:
        layout = Layout.from_cells(1, 7, mines)
        session = Session.given(Puzzle(layout), layout.rules()._replace(fair=True))
        for col in (1, 3, 6):
            move = session.board.open_or_chord((0, col))
            finish(session.place_mines_for(move))
            session.log(move)
        finals[session.board.layout.mine_cells()[0]] += 1
    assert finals[0, 0] / 600 == pytest.approx(0.5, abs=0.08)


def test_a_logical_player_always_wins_and_the_review_agrees_on_each_rescue():
    sessions = [autoplayed(Rules(8, 8, 18), seed) for seed in range(20)]
    assert {session.board.state for session in sessions} == {State.WON}
    for session in sessions:
        marked = [move for move in finish(review_game(session.record)).moves if move.rescued]
        assert [move.verdict for move in marked] == ["forced_guess"] * session.game.rescues
    assert sum(session.game.rescues for session in sessions) > 10


def test_a_seed_repeats_the_rescues_and_its_id_is_the_board_as_dealt():
    first, again = (autoplayed(Rules(8, 8, 24), 3) for _ in range(2))
    assert first.record.layouts == again.record.layouts
    assert first.game.rescues
    assert read_text(share_id(first.record)).layout == first.record.layouts[0]


def test_undo_keeps_the_new_mines_and_a_replay_shows_each_moment(rescued):
    obey(rescued, "undo")
    obey(rescued, "open", (1, 3))  # it holds the mine now, and is as forced a guess as the other
    assert (rescued.session.game.rescues, str(rescued.board)) == (2, "..1##\n..11#")
    playback = Playback(rescued.session.record)
    assert [step.is_rescued for step in playback.moves] == [False, True, False, True]
    for position, board in [(4, "..1## ..11#"), (2, "..11# ..1##"), (3, "..1## ..1##")]:
        playback.seek(position)
        assert str(playback.board).split() == board.split()


def test_it_resumes_retries_and_has_its_own_statistics(rescued, window):
    layouts = rescued.session.record.layouts
    resumed = window()
    assert (resumed.session.record.layouts, str(resumed.board)) == (layouts, str(rescued.board))
    assert resumed.session.again().record.layouts == layouts[1:]
    for cell in ((0, 4), (1, 4)):
        obey(resumed, "open", cell)
    [game] = stored_games()
    assert (game["won"], game["fair"], game["rescues"]) == (True, True, 1)


def test_every_export_is_true(rescued):
    def export(name):
        return run("convert", "last", "-", "--format", name)

    replay = export("json").stdout
    assert json.loads(replay)["version"] == 2
    assert read_text(replay).layouts == rescued.session.record.layouts
    assert (export("text").stdout, "no classic game" in export("text").stderr) == (
        ".....\n...*.\n",
        True,
    )
    assert "Mode: UPK" in export("rawvf").stdout
    assert read_text(export("rawvf").stdout).mines_moved
    forged = replay.replace('"...*."]', '"....*"]')
    assert "rescues.layout" in refusal(read_text, forged)


def test_a_fair_game_without_a_rescue_is_a_version_1_replay(fair):
    record = fair(COIN_TOSS, (0, 0), (1, 3)).session.record
    replay = REPLAY_FORMATS["json"](record)
    assert (json.loads(replay)["version"], read(replay).rules.fair) == (1, True)


@pytest.mark.parametrize(
    ("setting", "flags", "kind"),
    [
        ("", "--fair", "Beginner, fair"),
        ("no_guess = true", "--fair", "Beginner, fair"),
        ("fair = true", "--no-guess", "Beginner, no guessing"),
        ("fair = true", "--no-fair", "Beginner"),
        ("fair = true", "--board 4x3:u808", "3x4, 2 mines, fair"),
        ("fair = true", "--difficulty hard", "Beginner, no guessing, hard"),
        ('difficulty = "easy"', "", "Beginner, no guessing, easy"),
        ('difficulty = "easy"', "--allow-guess", "Beginner"),
    ],
)
def test_flags_and_settings(home, setting, flags, kind):
    home.mkdir()
    (home / "config.toml").write_text(setting)
    assert run("--plain", *flags.split()).stdout.splitlines()[1] == kind


def test_fair_and_no_guess_together_are_refused_with_the_reason():
    refused = run("--fair", "--no-guess")
    assert (refused.returncode, "no forced guess" in " ".join(refused.stderr.split())) == (2, True)


def test_a_safe_cell_that_can_tell_nothing_makes_no_guess_needless(layout_file):
    board = layout_file("*... .*.. .*.. *...")
    assert "Rescued" in run("--plain", "--fair", *board, stdin="1 4\n4 2\n4 1\n").stdout
