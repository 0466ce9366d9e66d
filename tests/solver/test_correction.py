"""The learned correction to the score of `best`."""

from math import log
from random import Random

import pytest

from campo_minado import View, make_player
from campo_minado.board import LEVELS, Rules
from campo_minado.coach.hints import find_hint
from campo_minado.players.built_in import BestPlayer
from campo_minado.solver import DEFAULT_BUDGET, Budget, Scoring, analyze, best_guess, best_move
from campo_minado.solver.features import CellFeatures, Features, OutcomeFeatures
from campo_minado.solver.network import NETWORK
from campo_minado.solver.scoring import LookAhead
from support import SAMPLES
from support.solver import network_of, position, stuck_positions

EXPERT = LEVELS["expert"]._replace(first_click="safe")
PROTOTYPES_CHOICES = SAMPLES.parent / "record" / "network-choices.txt"


def guess(view, network=NETWORK, budget=DEFAULT_BUDGET):
    return view.grid.cell(best_guess(analyze(view), budget, Scoring(), network))


@pytest.fixture(scope="module")
def corrected_positions():
    """Positions in which the correction changes the guess."""
    views = [
        view for view in stuck_positions(EXPERT, range(25)) if guess(view) != guess(view, None)
    ]
    assert len(views) >= 5
    return views


def test_the_network_adds_its_linear_part_and_its_active_units():
    network = network_of([-1, 1], [10, 100], density=[2, 4, 0], risk_1=[1, 0, -4])
    cell = CellFeatures(*[0.5] * 17)
    low, high = OutcomeFeatures(*[0.0] * 23), OutcomeFeatures(*[0.5] * 23)
    expected = 0.75 * (1 + 10 + 100) + 0.25 * (1.5 + 10)
    assert network.correction(cell, [(0.6, low), (0.2, high)]) == pytest.approx(expected)


def test_the_features_of_a_corner():
    view = position("1HHHH HHHHH HHHHH", 3)
    analysis = analyze(view)
    look_ahead = LookAhead(analysis, analysis.odds, Scoring(), Budget(DEFAULT_BUDGET))
    features, corner = Features(look_ahead), view.grid.index((2, 4))
    cell = features.of_cell(corner)
    assert (cell.is_in_corner, cell.is_on_edge, cell.is_interior) == (True, False, True)
    assert (cell.unknown_neighbours, cell.inverse_pocket_size) == (3, 1 / 14)
    assert (cell.lowest_risk, cell.log_distance) == pytest.approx((2 / 11, log(4)))
    # Two mines lie among the other ten interior cells, and three of those are neighbours.
    by_chance = {round(45 * chance): outcome for chance, outcome in features.of_outcomes(corner)}
    assert by_chance.keys() == {21, 3}
    assert (by_chance[3].is_stuck, by_chance[3].log_safe) == (False, 0)
    assert by_chance[3].interior_risk_change == pytest.approx(-2 / 11)


def test_the_player_the_advice_and_the_coach_make_one_choice(corrected_positions):
    for view in corrected_positions:
        cell = guess(view)
        assert make_player("best").choose(view) == [cell]
        assert best_move(view).cell == cell
        assert find_hint(view, set(analyze(view).mines), (0, 0)).cell == cell


def test_a_subclass_can_play_without_the_network(corrected_positions):
    class Plain(BestPlayer):
        network = None

    for view in corrected_positions:
        assert Plain(Random(0)).choose(view) == [guess(view, None)]


def test_out_of_budget_the_score_alone_decides(corrected_positions):
    fell_back = 0
    for view in corrected_positions[:5]:
        for budget in (1000, 2000, 4000, 8000, 16_000):
            if (cell := guess(view, budget=budget)) != guess(view):
                assert cell == guess(view, None, budget)
                fell_back += 1
    assert fell_back


@pytest.mark.parametrize(
    ("rules", "applies"),
    [(EXPERT, True), (Rules(17, 30, 99, "safe"), False), (Rules(16, 16, 54, "safe"), False)],
)
def test_larger_and_denser_boards_keep_the_score(rules, applies):
    contrary = network_of(log_relative_safety=[-100])
    views = stuck_positions(rules, range(6))
    assert any(guess(view, contrary) != guess(view, None) for view in views) == applies


@pytest.mark.skipif(not PROTOTYPES_CHOICES.exists(), reason="the public samples are absent")
def test_it_makes_the_choices_that_its_gain_was_measured_with():
    for place, line in enumerate(PROTOTYPES_CHOICES.read_text().splitlines()):
        cells, row, col, *earlier_choice = line.replace(".", "H").split()
        if place % 10 and earlier_choice == [row, col]:  # which tells least about the weights
            continue
        rows = [cells[start : start + 30] for start in range(0, 480, 30)]
        view = View.from_text("\n".join(["30x16x99", *rows]))
        if analyze(view).odds.layouts() > Scoring().endgame_layouts:  # else perfect moves may tie
            assert guess(view) == (int(row), int(col))
