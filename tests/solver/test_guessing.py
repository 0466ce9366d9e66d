from collections import Counter
from fractions import Fraction
from math import comb
from unittest.mock import patch

import pytest

from campo_minado.board import Board, Rules
from campo_minado.solver import (
    DEFAULT_BUDGET,
    advise,
    analyze,
    best_move,
    endgame,
    is_unavoidable_guess,
)
from campo_minado.solver.budget import Budget
from campo_minado.solver.fifty import Threats
from campo_minado.solver.outcomes import Outcomes
from support.solver import every_layout, position, small_position, wins_by_first_move


@pytest.mark.parametrize(
    ("side", "mines", "wins"),
    [(3, 2, 24), (3, 3, 33), (4, 2, 102), (4, 3, 400), (4, 4, 961), (5, 2, 266), (5, 3, 1798)],
)
def test_perfect_play_wins_the_known_number_of_layouts(side, mines, wins):
    advice = best_move(position(" ".join(["H" * side] * side), mines), budget=5_000_000)
    assert advice.win_probability == pytest.approx(wins / comb(side * side - 1, mines))


@pytest.mark.parametrize(("budget", "searches"), [(62_500, 0), (182_000, 1)])
def test_advice_searches_an_endgame_once_and_only_if_its_budget_may_suffice(budget, searches):
    view = position("HHHH HHHH HHHH HHHH", 4)  # 1,820 layouts
    with patch.object(endgame, "solve", wraps=endgame.solve) as solve:
        assert best_move(view, budget).win_probability is None
    assert solve.call_count == searches


def test_the_endgame_matches_a_search_with_no_shortcuts():
    for seed in range(150):
        view = small_position(seed, most_covered=8)
        advice, wins = advise(analyze(view), DEFAULT_BUDGET), wins_by_first_move(view)
        assert advice.win_probability == float(max(wins.values())), view
        assert wins[advice.cell] == max(wins.values()), view


def test_an_unfinished_search_claims_nothing():
    advice = best_move(position(" ".join(["H" * 9] * 9), 10))
    assert advice == ((0, 0), 0, None, True)


def test_a_protected_first_click_has_no_risk():
    safe, opening = (best_move(Board(Rules(3, 3, 2, rule)).view()) for rule in ("safe", "opening"))
    assert (safe.risk, safe.win_probability) == (0, pytest.approx(24 / 28))
    assert (opening.risk, opening.win_probability) == (0, None)


def test_a_finished_position_has_no_move():
    assert best_move(position("1H 11", 1)) is None


def test_the_look_ahead_sees_each_number_with_its_true_chance():
    checked = 0
    for view, analysis, layouts in undecided_positions():
        outcomes = Outcomes(analysis, analysis.odds, Budget(DEFAULT_BUDGET))
        for cell in view.covered():
            around = view.neighbours(*cell)
            shown = Counter(len(m.intersection(around)) for m in layouts if cell not in m)
            chances = [outcome.chance for outcome in outcomes.of(view.grid.index(cell), 4)]
            assert sorted(chances) == sorted(n / len(layouts) for n in shown.values())
            assert outcomes.is_useless(view.grid.index(cell)) == (len(shown) == 1)
            checked += 1
    assert checked > 200


def test_guessing_a_cell_that_is_safe_or_a_fifty_fifty_costs_nothing():
    checked = 0
    for view, analysis, _ in undecided_positions():
        if cells := Threats(analysis, analysis.odds, Budget(DEFAULT_BUDGET)).inevitable:
            wins = wins_by_first_move(view)
            assert {wins[view.grid.cell(cell)] for cell in cells} == {max(wins.values())}, view
            checked += 1
    assert checked > 10


def undecided_positions():
    for seed in range(700):
        view = small_position(seed, most_covered=9)
        analysis = analyze(view)
        if not analysis.safe and not analysis.mines:
            yield view, analysis, every_layout(view)


@pytest.mark.parametrize(
    ("picture", "mines", "cell", "unavoidable"),
    [
        ("HH 11", 1, (0, 0), True),
        ("HHF FFF", 5, (0, 1), True),  # only the total says that the two share a mine
        ("F22F 2HH2 2HH2 F22F", 6, (1, 1), True),  # a square
        ("HH 11 HH HH", 2, (0, 0), False),
        ("H4H FFF", 4, (0, 0), True),
        ("HHH 2FH", 3, (0, 0), False),  # a cell beside one of them could tell
        ("HH 11", 1, (1, 0), False),
    ],
)
def test_known_fifty_fifties(picture, mines, cell, unavoidable):
    assert is_unavoidable_guess(position(picture, mines), cell) == unavoidable


def test_no_other_cell_could_ever_settle_an_unavoidable_guess():
    found = 0
    for seed in range(600):
        view = small_position(seed, most_covered=7)
        layouts = every_layout(view)
        for cell in view.covered():
            if is_unavoidable_guess(view, cell):
                found += 1
                assert Fraction(sum(cell in mines for mines in layouts), len(layouts)) == 0.5
                for mines in layouts:
                    assert any(look_alike(view, mines, other, cell) for other in layouts), view
    assert found > 30


def look_alike(view, first, second, cell):
    """Whether two layouts differ on `cell`, while each cell that is safe in both shows the same."""
    return cell in first ^ second and all(
        len(first.intersection(around)) == len(second.intersection(around))
        for around in (view.neighbours(*safe) for safe in set(view.covered()) - first - second)
    )


def test_a_fifty_fifty_is_guessed_before_safer_cells():
    view = position("HHFHHHHHHH 36FHHHHHHH FFFHHHHHHH" + " HHHHHHHHHH" * 6, 16)
    advice = best_move(view)
    assert advice.cell in ((0, 0), (0, 1))
    assert advice.risk == 0.5 > analyze(view).lowest_risk
