from collections import Counter
from hashlib import sha256
from itertools import combinations, product
from random import Random

import pytest

from campo_minado.board import LEVELS, Layout, Rules, deal
from campo_minado.board.layout import spared_cells
from campo_minado.errors import Problem
from campo_minado.game.dealing import check_can_deal
from campo_minado.game.no_guess import budget
from campo_minado.game.no_guess.budget import NoBoard
from support import layout_of
from support.coach import generate, logic_finishes


def test_the_checker_tells_boards_apart():
    assert logic_finishes(layout_of("... ... *.*"), (0, 0))
    assert not logic_finishes(layout_of("...* ...."), (0, 0))
    expert = LEVELS["expert"]._replace(rows=8, cols=10, mines=20)
    verdicts = {logic_finishes(deal(expert, (4, 4), Random(seed)), (4, 4)) for seed in range(30)}
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("size", "boards"),
    [
        ((9, 9, 10), 20),
        ((16, 16, 40), 6),
        ((16, 30, 99), 4),
        ((16, 30, 170), 3),
        ((30, 30, 240), 1),
        ((9, 9, 35), 20),
        ((9, 9, 60), 10),
        ((9, 9, 72), 5),
        ((5, 5, 8), 30),
        ((1, 40, 8), 2),
        ((30, 2, 12), 2),
        ((3, 30, 20), 3),
        ((40, 40, 0), 1),
    ],
    ids=str,
)
def test_logic_alone_finishes_the_board(size, boards):
    for seed in range(boards):
        rules = Rules(*size, first_click=("opening", "safe")[seed % 2])
        first = (seed * 7 % rules.rows, seed * 11 % rules.cols)
        layout = generate(rules, first, seed)
        assert layout.rules()[:3] == size
        assert not any(layout.is_mine(*cell) for cell in spared_cells(rules, first))
        assert logic_finishes(layout, first)


@pytest.mark.parametrize("first_click", ["opening", "safe"])
@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (1, 5), (2, 2), (2, 4), (3, 3)])
def test_a_tiny_board_is_refused_only_if_none_exists(rows, cols, first_click):
    cells = list(product(range(rows), range(cols)))
    for mines, first in product(range(len(cells)), cells):
        rules = Rules(rows, cols, mines, first_click)
        places = [cell for cell in cells if cell not in spared_cells(rules, first)]
        layouts = (Layout.from_cells(rows, cols, chosen) for chosen in combinations(places, mines))
        if any(logic_finishes(layout, first) for layout in layouts):
            assert logic_finishes(generate(rules, first, 1), first)
        else:
            with pytest.raises(NoBoard, match="no such board"):
                generate(rules, first, 1)


def test_drawn_boards_are_uniform():
    counts = Counter(generate(Rules(4, 4, 2), (0, 0), seed) for seed in range(1500))
    places = [cell for cell in product(range(4), repeat=2) if max(cell) > 1]
    layouts = (Layout.from_cells(4, 4, chosen) for chosen in combinations(places, 2))
    assert set(counts) == {layout for layout in layouts if logic_finishes(layout, (0, 0))}
    expected = 1500 / len(counts)
    assert sum((n - expected) ** 2 / expected for n in counts.values()) < 1.6 * len(counts)


@pytest.mark.parametrize("level", LEVELS)
def test_a_standard_level_is_an_ordinary_deal_left_unedited(level):
    rng = Random(5)
    layout = generate(LEVELS[level], (0, 0), 5)
    assert layout in (deal(LEVELS[level], (0, 0), rng) for _ in range(200))


def test_repair_keeps_mines_from_the_sides():
    layouts = [generate(Rules(16, 30, 170), (8, 15), seed) for seed in range(40)]
    at_sides = sum(col < 3 or col > 26 for layout in layouts for _, col in layout.mine_cells())
    assert at_sides / (40 * 16 * 6) == pytest.approx(170 / 471, abs=0.03)


@pytest.mark.parametrize(
    ("size", "digest"),
    [
        ((4, 4, 3), "8e291ab3e4c2"),
        ((9, 9, 10), "950530a41c7e"),
        ((16, 30, 99), "4c382e9477a2"),
        ((16, 30, 170), "d16eb52b8e9b"),
        ((9, 9, 60), "17eb70ddcfa6"),
        ((60, 60, 1000), "6bfabaa1f364"),
    ],
    ids=str,
)
def test_a_seed_gives_the_same_board_in_every_release(size, digest):
    boards = b"".join(generate(Rules(*size), (0, 2), seed).bitmap for seed in range(8))
    assert sha256(boards).hexdigest()[:12] == digest


def test_no_room_for_an_opening_is_refused_at_once():
    with pytest.raises(NoBoard, match="no such board"):
        generate(Rules(30, 30, 895), (5, 5), 0)
    assert generate(Rules(30, 30, 899), (5, 5), 0).mines == 899


def test_it_gives_up_at_the_work_limit(monkeypatch):
    monkeypatch.setattr(budget, "MAX_STEPS", 100_000)
    fractions = []
    with pytest.raises(NoBoard, match="work limit"):
        generate(Rules(2, 30, 11), (0, 0), 0, fractions.append)  # a column always has a 50/50
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] < 0.1
    assert 0.99 < fractions[-1] <= 1


def test_progress_can_cancel_and_does_not_change_the_board():
    def cancel(fraction):
        raise KeyboardInterrupt

    rules = Rules(16, 30, 170)
    with pytest.raises(KeyboardInterrupt):
        generate(rules, (3, 3), 0, cancel)
    assert generate(rules, (3, 3), 0, lambda fraction: None) == generate(rules, (3, 3), 0)


def test_the_size_limit():
    check_can_deal(Rules(200, 200, 10, no_guess=True))
    with pytest.raises(Problem, match="at most 40,000 cells, not 40,200"):
        generate(Rules(200, 201, 10), (0, 0), 0)
