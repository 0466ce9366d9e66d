"""The board against a naive model, and the cases that the rules name."""

from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campo_minado.arena import compare
from campo_minado.board import Action, Board, Layout, Move, Rules, State, deal
from campo_minado.board.measures import measure
from campo_minado.errors import InputError
from support import board_of, layout_of


class Model:
    """Minesweeper with sets and recursion."""

    def __init__(self, rows, cols, mines, win):
        self.cells = list(product(range(rows), range(cols)))
        self.cols, self.mines, self.win = cols, mines, win
        self.opened, self.covers = set(), {}

    def around(self, cell):
        return [c for c in self.cells if max(abs(c[0] - cell[0]), abs(c[1] - cell[1])) == 1]

    def count(self, cell):
        return len(self.mines.intersection(self.around(cell)))

    def state(self):
        flags = {cell for cell, cover in self.covers.items() if cover == "F"}
        if self.opened & self.mines:
            return "lost"
        cleared = len(self.opened) + len(self.mines) == len(self.cells)
        if cleared and (self.win == "reveal" or flags == self.mines):
            return "won"
        return "playing" if self.opened else "ready"

    def reveal(self, cell):
        if cell not in self.opened and self.covers.get(cell) != "F":
            self.opened.add(cell)
            if cell not in self.mines and not self.count(cell):
                for other in self.around(cell):
                    self.reveal(other)

    def apply(self, action, cell):
        if self.state() in ("won", "lost"):
            return
        if action == "open":
            self.reveal(cell)
        elif action == "chord":
            flags = [self.covers.get(other) for other in self.around(cell)].count("F")
            if cell in self.opened and flags == self.count(cell):
                for other in self.around(cell):
                    self.reveal(other)
        elif cell not in self.opened:
            cover = "F" if action == "flag" else "?"
            self.covers[cell] = "#" if self.covers.get(cell) == cover else cover

    def tile(self, cell, state):
        cover = self.covers.get(cell, "#")
        if cell in self.opened:
            return "X" if cell in self.mines else str(self.count(cell) or ".")
        if state == "lost" and (cover == "F") != (cell in self.mines):
            return "!" if cover == "F" else "*"
        return "F" if state == "won" else cover

    def bbbv(self):
        """Click every zero, then every number that is still covered."""
        fresh, clicks = Model(self.cells[-1][0] + 1, self.cols, self.mines, "reveal"), 0
        for cell in sorted(set(self.cells) - self.mines, key=self.count):
            clicks += cell not in fresh.opened
            fresh.reveal(cell)
        return clicks


@st.composite
def games(draw):
    rows, cols = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    cell = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    mines = draw(st.sets(cell, max_size=min(rows * cols - 1, 6)))
    moves = draw(st.lists(st.builds(Move, st.sampled_from(Action), cell), min_size=5, max_size=40))
    return rows, cols, mines, draw(st.sampled_from(["reveal", "flag"])), moves


def start(rows, cols, mines, win):
    board = Board(Rules(rows, cols, len(mines), win=win))
    board.lay(Layout.from_cells(rows, cols, mines))
    return board


@given(games())
@settings(max_examples=200)
def test_the_board_agrees_with_a_naive_model(game):
    *setup, moves = game
    board, model = start(*setup), Model(*setup)
    for move in moves:
        before = (str(board), board.state)
        changed = board.apply(move)
        model.apply(*move)
        state = model.state()
        assert board.state == state
        assert str(board).replace("\n", "") == "".join(model.tile(c, state) for c in model.cells)
        assert changed == ((str(board), board.state) != before)
    assert measure(board.layout).bbbv == model.bbbv()


@given(games())
def test_undo_goes_back_through_every_position(game):
    *setup, moves = game
    board, positions = start(*setup), []
    for move in moves:
        before = (str(board), board.state, board.mines_left, board.safe_left)
        if board.apply(move):
            positions.append(before)
    while board.undo():
        assert (str(board), board.state, board.mines_left, board.safe_left) == positions.pop()
    assert not positions


def test_a_flood_leaves_a_flag_covered_and_a_flag_cannot_be_opened():
    board = board_of(".... .... ...*")
    board.flag(0, 1)
    assert not board.open(0, 1)
    board.open(2, 0)
    assert str(board).split() == [".F..", "..11", "..1#"]


def test_a_chord_on_a_wrong_flag_loses_and_shows_everything():
    board = board_of("*.. ... ..* *..")
    board.open(0, 1)
    board.flag(1, 0)
    board.open(0, 1)
    assert board.state is State.LOST
    assert str(board).split() == ["X1.", "!21", "##*", "*##"]


def test_flags_before_the_first_opening_place_no_mines():
    board = Board(Rules(9, 9, 10))
    board.flag(0, 0)
    assert not board.open(0, 0)
    assert (board.layout, board.state, board.mines_left) == (None, State.READY, 9)


def test_undoing_a_flag_set_before_the_deal_keeps_what_lies_under_it():
    board = Board(Rules(1, 4, 2, "opening"))
    board.flag(0, 3)
    board.open(0, 0)
    board.undo()
    board.undo()
    board.open(0, 3)
    assert str(board) == "##*X"


def test_solved_3bv_counts_whole_openings_and_lone_numbers():
    board = board_of("..*.*..")
    assert measure(board.layout, board) == (3, 2, 0)
    board.open(0, 1)
    board.open(0, 3)
    assert measure(board.layout, board).solved_bbbv == 1
    board.open(0, 0)
    assert measure(board.layout, board).solved_bbbv == 2


@pytest.mark.parametrize(
    "rules",
    [(0, 5, 0), (5, 1001, 0), (2, 2, 4), (2, 2, -1), (2, 2, 1, "never"), (2, 2, 1, "safe", "x")],
)
def test_impossible_rules_are_refused(rules):
    with pytest.raises(InputError):
        Board(Rules(*rules))


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (1, 0), (0, 3)])
def test_a_cell_off_the_board_is_refused(cell):
    with pytest.raises(InputError, match="not on a board"):
        board_of("..*").open(*cell)


def test_a_layout_of_another_size_is_refused():
    with pytest.raises(InputError, match="differs"):
        Board(Rules(2, 2, 1)).lay(layout_of("..*"))


def test_impossible_rules_are_refused_where_they_are_used():
    rules = Rules(2, 2, 9)
    assert Board(rules._replace(rows=5)).mines_left == 9
    for use in (Board, lambda r: deal(r, (0, 0), Random(1)), lambda r: compare(["basic"], r, 1)):
        with pytest.raises(ValueError, match="holds 0 to 3 mines, not 9"):
            use(rules)


def test_undo_keeps_the_mines_where_they_were_moved():
    board = board_of("..*. ....")
    board.open(0, 0)
    board.flag(0, 2)
    board.move_mines(layout_of(".... ..*."))
    board.undo()
    board.open(0, 2)
    assert (str(board), board.state) == (".11#\n.1##", State.PLAYING)


def test_a_huge_flood_is_undone_and_redone_like_any_other():
    board = Board(Rules(300, 300, 4000), seed=3)
    board.open(150, 150)
    opened = str(board), board.safe_left
    board.undo()
    board.open(150, 150)
    assert (str(board), board.safe_left) == opened
    board.undo()
    board.flag(150, 151)
    board.open(150, 150)
    assert (board.tile(150, 151), board.safe_left) == ("F", opened[1] + 1)
