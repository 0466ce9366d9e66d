import re
from random import Random

import pytest

from campo_minado import View, make_player
from campo_minado.arena import compare
from campo_minado.board import LEVELS, Board, Layout, Rules
from campo_minado.players.runner import player_rng
from campo_minado.players.specs import BUILT_IN
from campo_minado.solver import Scoring, analyze
from support import ROOT
from support.solver import position, stuck_positions, turns

EXPERT = LEVELS["expert"]._replace(first_click="safe")


def test_the_example_of_the_public_interface():
    view = View.from_text("3x2x2\n1HH\nHHH\n")
    for name in BUILT_IN:
        cells = make_player(name, seed=0).choose(view)
        assert cells
        assert set(cells) <= set(view.covered())


def test_each_player_beats_the_one_before_and_none_has_fallen_far():
    results = compare(BUILT_IN, Rules(9, 9, 13, "safe"), 300, seed=0)
    random, basic, fast, best = (result.win_rate for result in results)
    assert random < 0.01
    assert 0.3 < basic < 0.5
    assert 0.73 < fast < best


def test_best_still_wins_about_two_expert_games_in_five():
    assert compare(["best"], EXPERT, 100, seed=1000)[0].wins >= 33


@pytest.mark.parametrize("name", ["basic", "fast", "best"])
def test_no_player_dies_on_a_cell_that_it_held_safe(name):
    deaths = 0
    for seed in range(25):
        for board, cells in turns(name, Rules(12, 12, 32), seed):
            if board.layout and any(board.layout.is_mine(*cell) for cell in cells):
                deaths += 1
                assert len(cells) == 1, "only a guess may be a mine, and guesses come alone"
                analysis = analyze(board.view())
                assert 0 < analysis.probability(cells[0]) < 1 or name == "basic"
                assert not analysis.safe or name == "basic"
                assert cells[0] not in analysis.safe
    assert deaths > 5


def test_fast_guesses_the_safest_cell():
    for view in stuck_positions(EXPERT, range(10)):
        (cell,) = make_player("fast").choose(view)
        analysis = analyze(view)
        assert analysis.probability(cell) == min(map(analysis.probability, view.covered()))


@pytest.mark.parametrize("name", BUILT_IN)
def test_two_layouts_with_the_same_view_get_the_same_decision(name):
    boards = [Board(Rules(5, 5, 4, "safe")) for _ in range(2)]
    boards[0].lay(Layout.from_cells(5, 5, [(0, 1), (2, 2), (4, 4), (0, 4)]))
    boards[1].lay(Layout.from_cells(5, 5, [(1, 0), (0, 2), (3, 1), (4, 0)]))
    for board in boards:
        board.open(0, 0)
    assert not analyze(boards[0].view()).safe
    first, second = (make_player(name, seed=7).choose(board.view()) for board in boards)
    assert first == second


def test_a_players_random_numbers_are_not_those_that_dealt_the_mines():
    assert player_rng(5).random() == player_rng(5).random() != Random(5).random()


@pytest.mark.parametrize(
    ("rules", "cell"),
    [
        (EXPERT, (0, 0)),
        (LEVELS["expert"], (3, 3)),
        (LEVELS["beginner"], (2, 2)),
        (Rules(1, 2, 1), (0, 0)),
    ],
)
def test_the_first_cell_suits_the_rule(rules, cell):
    for name in ("fast", "best"):
        assert make_player(name).choose(Board(rules).view()) == [cell]


@pytest.mark.parametrize(
    "size", [(1, 1, 0), (1, 9, 3), (9, 1, 3), (2, 2, 3), (4, 4, 0), (5, 5, 20)]
)
@pytest.mark.parametrize("first_click", ["safe", "opening"])
def test_odd_boards_are_played_to_the_end(size, first_click):
    results = compare(BUILT_IN, Rules(*size, first_click), 5)
    assert [(result.games, result.faults) for result in results] == [(5, 0)] * 4


def test_a_finished_position_gets_no_cell():
    assert make_player("best").choose(position("1H 11", 1)) == []


def test_the_manual_has_the_weights_and_its_experiment_plays(tmp_path):
    page = (ROOT / "docs" / "solver.md").read_text(encoding="utf-8")
    for field, weight in Scoring()._asdict().items():
        assert f"| `{field}` | {str(weight).strip('()')} |" in page
    (tmp_path / "cautious.py").write_text(re.search(r"```python\n(.*?)```", page, re.S)[1])
    players = [f"{tmp_path}/cautious.py:Cautious", "best"]
    assert [result.games for result in compare(players, EXPERT, games=3)] == [3, 3]


def test_a_large_board_is_played_deep():
    *_, (board, _) = turns("best", Rules(100, 100, 2000), seed=0)
    assert board.safe_left < 100
