from collections import Counter
from itertools import combinations
from math import sqrt
from random import Random

import pytest

from campo_minado.board import LEVELS, Layout
from campo_minado.position.view import COVERED
from campo_minado.solver import analyze, redraw, sampling
from campo_minado.solver.rng import pick, scatter
from support.solver import every_layout, position, small_position, speckled, turns


class OnlyRandom:
    """The other methods of `Random` may change from one Python version to the next."""

    def __init__(self, seed):
        self.random = Random(seed).random


def drawn(view, spared, draws, present=b""):
    """How often each set of mines came up."""
    rng = OnlyRandom(1)
    bitmaps = Counter(redraw(view, present, spared, rng).bitmap for _ in range(draws))
    return {
        frozenset(Layout(view.rows, view.cols, bitmap).mine_cells()): times
        for bitmap, times in bitmaps.items()
    }


def is_even(times):
    """Pearson's test, with room for five standard deviations."""
    expected, freedom = sum(times) / len(times), len(times) - 1
    misfit = sum((seen - expected) ** 2 / expected for seen in times)
    return misfit < freedom + 5 * sqrt(2 * freedom) + 5


def assert_fits(view, bitmap, spared):
    grid = view.grid
    mines = grid.with_walls(bitmap, 0)
    cells = zip(view.cells, mines, grid.count_around(mines), strict=True)
    assert all(shown >= COVERED or (shown, mine) == (count, 0) for shown, mine, count in cells)
    assert Layout(view.rows, view.cols, bitmap).mines == view.mines
    assert not any(mines[grid.index(cell)] for cell in spared)


def named(names):
    return frozenset((int(name[1]) - 1, ord(name[0]) - ord("a")) for name in names.split("+"))


@pytest.mark.parametrize(
    ("picture", "spared", "layouts"),
    [
        ("H1H1HHHH", "h1", "a1+e1 c1+f1 c1+g1"),
        ("H1H1HHH", "g1", "a1+e1 c1+f1"),
        ("H1H1HHH", "c1", "a1+e1"),  # both mines may have to move
        ("1HH HHH HH1", "b1", "a2+c2 a2+b3 b2+c1 b2+a3"),
        ("1HH HHH HH1", "b1+b2", "a2+c2 a2+b3"),
    ],
)
def test_the_known_shares(picture, spared, layouts):
    times = drawn(position(picture, 2), list(named(spared)), 2000)
    shares = {named(layout): 1 / len(layouts.split()) for layout in layouts.split()}
    assert {mines: n / 2000 for mines, n in times.items()} == pytest.approx(shares, abs=0.035)


def test_the_draws_are_those_of_brute_force_and_equally_likely():
    impossible = varied = 0
    for seed in range(150):
        view, rng = small_position(seed, most_covered=10), Random(seed)
        spared = rng.sample(view.covered(), rng.randint(0, 2))
        fitting = {mines for mines in every_layout(view) if mines.isdisjoint(spared)}
        if not fitting:
            impossible += 1
            assert redraw(view, b"", spared, rng) is None, view
        elif len(fitting) <= 20:
            varied += len(fitting) > 3
            times = drawn(view, spared, 15 * len(fitting))
            assert times.keys() == fitting, view
            assert is_even(times.values()), view
    assert min(impossible, varied) > 15


def test_regions_that_share_the_mine_total_are_drawn_together():
    view = position("H1H1HHH1H1HHH1H1HH", 5)
    times = drawn(view, [], 2000)
    assert times.keys() == set(every_layout(view))
    assert is_even(times.values())


def test_on_expert_each_cell_is_mined_as_often_as_its_odds_say():
    boards = (board for board, _ in turns("fast", LEVELS["expert"], 3))
    view = next(board.view() for board in boards if board.safe_left < 200)
    analysis, times = analyze(view), drawn(view, [], 400)
    for cell in view.covered():
        share, risk = sum(cell in mines for mines in times) / 400, analysis.probability(cell)
        assert abs(share - risk) <= 5 * sqrt(risk * (1 - risk) / 400)


def test_a_seed_gives_one_draw_wherever_the_mines_were():
    view = position("1HHHH HHHHH HHHHH", 4)
    layouts = [Layout.from_cells(3, 5, mines).bitmap for mines in every_layout(view)[:5]]
    (draw,) = {redraw(view, bitmap, [(0, 1)], Random(7)) for bitmap in layouts}
    assert draw.exact


@pytest.mark.parametrize(("side", "density"), [(60, 0.3), (300, 0.2), (300, 0.5)])
def test_with_too_much_to_count_a_draw_still_fits_and_is_not_exact(side, density):
    view, layout = speckled(side, density, share_open=0.3)
    analysis = analyze(view)
    doubtful = [cell for cell in layout.mine_cells() if analysis.probability(cell) < 0.3]
    for cell in Random(0).sample(doubtful, 2):
        draw = redraw(view, layout.bitmap, [cell], OnlyRandom(0))
        assert not draw.exact
        assert_fits(view, draw.bitmap, [cell])


def test_the_window_finds_a_layout_exactly_when_there_is_one(monkeypatch):
    monkeypatch.setattr(sampling, "most_clues", lambda steps: -1)
    for seed in range(300):
        view, rng = small_position(seed, most_covered=10), Random(seed)
        layouts, spared = every_layout(view), rng.sample(view.covered(), rng.randint(1, 2))
        present = Layout.from_cells(view.rows, view.cols, rng.choice(layouts))
        draw = redraw(view, present.bitmap, spared, rng)
        assert bool(draw) == any(mines.isdisjoint(spared) for mines in layouts), view
        if draw:
            assert not draw.exact
            assert_fits(view, draw.bitmap, spared)


@pytest.mark.parametrize("ones", range(6))
def test_every_scattering_is_equally_likely(ones):
    rng = OnlyRandom(ones)
    times = Counter(bytes(scatter(ones, 5, rng)) for _ in range(2000))
    wanted = {bytes(at in chosen for at in range(5)) for chosen in combinations(range(5), ones)}
    assert times.keys() == wanted
    assert is_even(times.values())


def test_weights_too_large_for_a_float_are_picked_in_proportion():
    rng = OnlyRandom(0)
    times = Counter(pick([0, 10**400, 0, 3 * 10**400], rng) for _ in range(2000))
    assert times == pytest.approx({1: 500, 3: 1500}, abs=80)
