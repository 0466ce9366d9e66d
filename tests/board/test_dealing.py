from collections import Counter
from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campo_minado.board import LEVELS, Board, Rules, State, deal


@given(st.integers(1, 12), st.integers(1, 12), st.sampled_from(["opening", "safe"]), st.data())
def test_exactly_k_mines_and_a_safe_first_click(rows, cols, rule, data):
    mines = data.draw(st.integers(0, rows * cols - 1))
    first = data.draw(st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1)))
    layout = deal(Rules(rows, cols, mines, rule), first, Random(data.draw(st.integers(0, 99))))
    assert len(layout.mine_cells()) == mines
    assert not layout.is_mine(*first)
    if rule == "opening" and mines < rows * cols - len(layout.grid.neighbours(first)):
        assert layout.count(*first) == 0


@pytest.mark.parametrize(
    ("rules", "places"),
    [(Rules(3, 3, 2, "safe"), 8), (Rules(3, 3, 6, "safe"), 8), (Rules(3, 4, 3), 8)],
)
def test_every_layout_is_equally_likely(rules, places):
    layouts = comb(places, rules.mines)
    seen = Counter(deal(rules, (0, 0), Random(seed)).bitmap for seed in range(200 * layouts))
    chi_squared = sum((count - 200) ** 2 / 200 for count in seen.values())
    assert len(seen) == layouts
    assert chi_squared < layouts + 4 * (2 * layouts) ** 0.5


def test_a_seed_deals_the_same_board_for_ever():
    """Shared IDs hold only the seed."""
    mines = deal(LEVELS["beginner"], (4, 4), Random(1)).mine_cells()
    assert mines == [(0, 2), (0, 6), (0, 8), (1, 7), (3, 6), (4, 0), (5, 8), (6, 4), (7, 0), (7, 1)]
    dense = deal(Rules(3, 4, 9, "safe"), (1, 1), Random(1))
    assert [n for n, mine in enumerate(dense.bitmap) if not mine] == [1, 5, 10]


@pytest.mark.parametrize("size", [(1, 1, 0), (1000, 1000, 0), (1000, 1000, 999_999), (1, 1000, 0)])
def test_the_extremes_are_won_by_the_first_click(size):
    board = Board(Rules(*size))
    board.open(0, 0)
    assert (board.state, board.mines_left) == (State.WON, 0)


def test_a_no_guess_board_never_deals_an_ordinary_layout():
    with pytest.raises(ValueError, match="no-guess"):
        Board(LEVELS["expert"]._replace(no_guess=True)).open(0, 0)
