from campo_minado.board import Board, Rules
from campo_minado.tui.input.navigation import Navigator
from support import FIELD, board_of


def opened():
    board = board_of(FIELD)
    board.open(0, 4)
    return board  # #1... #1.11 #111# #####


def walk(board, cell, *commands):
    navigator = Navigator()
    return [cell := navigator.move(board, cell, command, page=2) for command in commands]


def test_tabs_visit_all_the_work_from_the_nearest_on_and_go_round():
    board = opened()
    visited = walk(board, (0, 4), *["next_cell"] * 12)
    assert visited[:3] == [(1, 4), (1, 3), (2, 4)]
    assert set(visited) == {(1, 3), (1, 4), *board.view().covered()}
    assert visited[11] == visited[0]
    assert walk(board, (0, 4), "next_cell", "next_cell", "previous_cell")[-1] == (1, 4)


def test_a_number_that_is_ready_to_chord_is_work():
    board = opened()
    board.flag(0, 0)
    assert walk(board, (0, 0), "next_cell") == [(0, 1)]


def test_a_jump_keeps_to_its_line_while_that_has_work():
    assert walk(opened(), (0, 3), "jump_left", "jump_left", "jump_right") == [
        (0, 0),
        (0, 0),
        (1, 3),
    ]


def test_far_work_is_found_on_a_huge_board():
    board = Board(Rules(300, 300, 40_000), seed=1)
    board.open(0, 0)
    [place] = walk(board, (299, 299), "next_cell")
    assert max(place) < 10
    assert walk(Board(Rules(9, 9, 10)), (4, 4), "next_cell", "jump_up", "page_down") == [
        (4, 4),
        (4, 4),
        (6, 4),
    ]
