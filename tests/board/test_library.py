"""The board as other programs use it."""

from random import Random

import numpy as np
import pytest

import campo_minado
from campo_minado import View, make_player
from campo_minado.arena import compare
from campo_minado.board import LEVELS, Action, Board, Layout, Move, Rules, State, deal
from campo_minado.solver import analyze, best_move
from support import FIELD, OPENED, board_of, layout_of

EXPERT = LEVELS["expert"]


def test_a_copy_goes_its_own_way_and_can_undo_what_came_before():
    board = board_of(FIELD)
    board.open(0, 4)
    board.flag(0, 0)
    before, twin = str(board), board.copy()
    twin.open(3, 1)
    assert (twin.state, board.state, str(board)) == (State.LOST, State.PLAYING, before)
    assert [twin.undo() for _ in range(4)] == [True, True, True, False]
    assert (twin.state, twin.mines_left, board.mines_left) == (State.READY, 3, 2)
    assert board.undo()
    assert str(board).split() == OPENED.split()


def test_without_a_seed_a_board_picks_one_that_repeats_it():
    board = Board(EXPERT, seed=None)
    others = [board.copy(), Board(EXPERT, board.seed), Board(EXPERT, seed=None)]
    for each in (board, *others):
        each.open(5, 5)
    assert [other.layout == board.layout for other in others] == [True, True, False]


@pytest.mark.parametrize("kind", [np.int64, np.uint32, np.uint8])
def test_numpy_integers_are_seeds_and_cells(kind):
    board, plain = Board(EXPERT, kind(7)), Board(EXPERT, 7)
    board.open(kind(12), kind(25))
    plain.open(12, 25)
    assert str(board) == str(plain)


def test_a_numpy_integer_seeds_a_player_and_a_comparison():
    view = Board(EXPERT).view()
    assert make_player("random", np.int64(7)).choose(view) == make_player("random", 7).choose(view)
    one, other = (compare(["fast"], EXPERT, 4, seed=seed)[0] for seed in (np.int64(7), 7))
    assert one.lost_seeds == other.lost_seeds != []


def test_a_view_as_lists_and_as_text():
    board = board_of("*.. ... ..*")
    board.open(0, 2)
    board.flag(0, 0)
    assert board.view().to_rows() == [[-1, 1, 0], [-1, 2, 1], [-1, -1, -1]]
    assert str(board.view()) == "#1.\n#21\n###"
    given = View.from_text("2x1x1\nF1")
    assert (given.to_rows(), str(given)) == ([[-1, 1]], "F1")
    assert repr(board) == "<Board 3x3, 2 mines, playing>"


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (("expert",), r"LEVELS\['expert'\]"),
        ((layout_of(FIELD),), r"lay\(layout\)"),
        (((9, 9, 10),), r"Rules\(9, 9, 10\)"),
        ((EXPERT, layout_of(FIELD)), "seed"),
    ],
)
def test_a_wrong_argument_is_told_what_was_expected(arguments, advice):
    with pytest.raises(TypeError, match=advice):
        Board(*arguments)


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (4, 0), (0, 5), (9, 9)])
def test_every_public_method_refuses_a_cell_off_the_board(cell):
    board = board_of(FIELD)
    view, layout = board.view(), board.layout
    methods = board.open, board.flag, board.tile, layout.is_mine, layout.count
    for method in (*methods, view.number, view.neighbours):
        with pytest.raises(ValueError, match="board"):
            method(*cell)


@pytest.mark.parametrize("kind", [np.int64, np.int8, np.uint8])
def test_numpy_integers_work_wherever_integers_do(kind):
    def answers(n):
        rules = Rules(n(16), n(30), n(99))
        board, layout = Board(rules, n(7)), deal(rules, (n(12), n(25)), Random(1))
        board.apply(Move(Action.OPEN, (n(12), n(25))))
        view, cell = board.view(), (n(15), n(29))
        given = Layout.from_cells(n(16), n(30), [cell])
        [result] = compare("basic", rules, n(2), start=cell, jobs=n(1))
        return repr([
            (board.rows, board.cols, board.mines, board.rules, board.tile(*cell), str(board)),
            (layout.mine_cells(), layout.count(*cell), given.is_mine(*cell), given.rules()),
            (view.neighbours(*cell), view.number(*cell), analyze(view).probability(cell)),
            (cell in analyze(view).safe, best_move(view), result.lost_games[0].layout),
        ])  # fmt: skip

    assert answers(kind) == answers(int)


def test_a_view_comes_back_from_its_rows():
    board = campo_minado.Board(EXPERT, 3)
    board.open(8, 8)
    rows = board.view().to_rows()
    assert View.from_rows(rows, 99) == View.from_rows(np.array(rows, np.int8), 99) == board.view()
    for wrong in ([[0, 9]], [[0], [0, 0]], []):
        with pytest.raises(ValueError, match="rows"):
            View.from_rows(wrong, 1)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: analyze(Board(EXPERT)), r"board.view\(\)"),
        (lambda: best_move([[-1, 1]]), "from_rows"),
        (lambda: View.from_text([[-1]]), "from_rows"),
        (lambda: View.from_rows("1H", 1), "integers"),
        (lambda: Board(EXPERT).lay([(0, 0)]), "from_cells"),
        (lambda: Board(EXPERT).apply((0, 0)), "Move"),
        (lambda: Board(EXPERT).apply(Move("reveal", (0, 0))), "Action.OPEN"),
        (lambda: Board(EXPERT).apply(("open", 0, 0)), "Move"),
        (lambda: Board(EXPERT).apply((np.array([0, 0]), "open")), "Move"),
        (lambda: Board(EXPERT, "lesson 3"), "integer"),
        (lambda: deal(EXPERT, (0, 0), 1), "Random"),
        (lambda: compare("best", "expert", 1), "LEVELS"),
    ],
)
def test_a_wrong_kind_of_argument_is_told_what_to_pass(call, advice):
    with pytest.raises(TypeError, match=advice):
        call()


@pytest.mark.parametrize("name", ["random", "basic", "fast", "best"])
def test_a_player_that_is_given_the_board_asks_for_its_view(name):
    with pytest.raises(TypeError, match=r"board.view\(\)"):
        campo_minado.make_player(name).choose(Board(EXPERT))


@pytest.mark.parametrize("first_click", ["opening", "safe"])
@pytest.mark.parametrize("level", LEVELS)
def test_the_best_first_move_is_that_of_the_best_player(level, first_click):
    view = Board(LEVELS[level]._replace(first_click=first_click)).view()
    assert [best_move(view).cell] == make_player("best").choose(view)
