import json
from fractions import Fraction
from random import Random

import pytest

from campo_minado import View
from campo_minado.board import Board, Rules
from campo_minado.errors import InputError
from campo_minado.solver import (
    DEFAULT_BUDGET,
    ImpossiblePosition,
    Knowledge,
    analyze,
    analyze_if_stuck,
    best_move,
)
from support import SAMPLES, needs_samples
from support.solver import all_cells, every_layout, position, small_position, speckled, true_odds


def test_odds_and_certain_cells_match_brute_force():
    for seed in range(300):
        view = small_position(seed)
        analysis, odds = analyze(view), true_odds(view)
        assert analysis.exact
        assert {cell: analysis.probability(cell) for cell in odds} == {
            cell: float(chance) for cell, chance in odds.items()
        }, view
        assert list(analysis.safe) == [cell for cell in odds if odds[cell] == 0]
        assert list(analysis.mines) == [cell for cell in odds if odds[cell] == 1]
        assert analysis.lowest_risk == float(min(odds.values()))


def test_the_quick_search_finds_a_safe_cell_whenever_there_is_one():
    for seed in range(300):
        view = small_position(seed)
        certain, analysis = Knowledge(view), analyze(view)
        analyze_if_stuck(certain, DEFAULT_BUDGET)
        assert certain.safe_cells() <= analysis.safe
        assert certain.mine_cells() <= analysis.mines
        assert bool(certain.safe) == bool(analysis.safe)


@needs_samples
def test_public_positions_have_their_published_odds():
    answers = json.loads((SAMPLES / "positions" / "answers.json").read_text())
    assert answers
    for name, answer in answers.items():
        view = View.from_text((SAMPLES / "positions" / f"{name}.mine").read_text())
        if answer["mine_probability"] is None:
            with pytest.raises(ImpossiblePosition):
                analyze(view)
            continue
        analysis = analyze(view)
        assert analysis.exact, name
        for row, col in view.covered():
            expected = answer["mine_probability"][row][col]
            assert analysis.probability((row, col)) == pytest.approx(expected, abs=1e-9), name


def test_the_total_proves_cells_that_no_number_touches():
    assert set(analyze(position("1HHH HHHH", 1)).safe) == {(0, 2), (0, 3), (1, 2), (1, 3)}
    assert set(analyze(position("1HHH HHHH", 5)).mines) == {(0, 2), (0, 3), (1, 2), (1, 3)}


def test_a_flag_is_a_mine_but_not_a_discovery():
    analysis = analyze(position("F1H 11H", 1))
    assert list(analysis.safe) == [(0, 2), (1, 2)]
    assert not analysis.mines
    assert analysis.probability((0, 0)) == 1
    assert analysis.probability((0, 1)) == 0


def test_a_set_of_cells_behaves_like_one():
    safe = analyze(position("1HHH HHHH", 1)).safe
    assert (0, 2) in safe
    assert (0, 1) not in safe
    assert (5, 5) not in safe
    assert safe - {(0, 2), (0, 3)} == {(1, 2), (1, 3)}


@pytest.mark.parametrize(
    ("picture", "mines", "words", "numbers"),
    [
        ("4H HH", 2, "the 4 at row 1, column 1", [(0, 0)]),
        ("1F FH", 2, "the 1 at row 1, column 1", [(0, 0)]),
        ("1HHHH 4HHH1 HHHHH", 5, "(1,1), (2,1)", [(0, 0), (1, 0)]),
        ("3HH HHH", 2, "need at least 3", []),
        ("1HH HHH", 4, "room for at most 3", []),
        ("HH", 999_999_999, "room for at most 2", []),
    ],
)
def test_an_impossible_position_says_why(picture, mines, words, numbers):
    with pytest.raises(InputError) as caught:
        analyze(position(picture, mines))
    assert words in str(caught.value)
    assert list(caught.value.numbers) == numbers


def test_just_the_impossible_positions_are_refused_and_the_blame_is_fair():
    blamed = 0
    for seed in range(300):
        rng, text = Random(seed), small_position(seed, most_covered=10).to_text()
        header, body = text.split("\n", 1)
        at = rng.choice([i for i, symbol in enumerate(body) if symbol != "\n"])
        view = View.from_text(f"{header}\n{body[:at]}{rng.randrange(5)}{body[at + 1 :]}")
        if every_layout(view):
            assert analyze(view).exact
            continue
        with pytest.raises(ImpossiblePosition) as caught:
            analyze(view)
        if numbers := caught.value.numbers:
            blamed += 1
            assert not can_hold(view, numbers)
            assert all(can_hold(view, set(numbers) - {spare}) for spare in numbers)
    assert blamed > 50


def can_hold(view, numbers):
    covered = view.covered()
    masks = [
        (view.number(*at), sum(1 << i for i, c in enumerate(covered) if c in view.neighbours(*at)))
        for at in numbers
    ]
    return any(
        all((mines & mask).bit_count() == number for number, mask in masks)
        for mines in range(1 << len(covered))
    )


@pytest.mark.parametrize("budget", [0, 300, 3000])
def test_past_the_budget_only_proof_gives_certainty(budget):
    view, layout = speckled(24, density=0.25, share_open=0.25)
    analysis = analyze(view, budget)
    assert not analysis.exact
    assert analysis.safe
    assert not any(layout.is_mine(*cell) for cell in analysis.safe)
    assert all(layout.is_mine(*cell) for cell in analysis.mines)
    for cell in set(view.covered()) - analysis.safe - analysis.mines:
        assert 0 < analysis.probability(cell) < 1


def test_whatever_the_budget_exact_means_exact():
    kinds = set()
    for seed in range(100):
        view = small_position(seed)
        odds = true_odds(view)
        for budget in range(0, 400, 20):
            analysis = analyze(view, budget)
            kinds.add(analysis.exact)
            for cell, chance in odds.items():
                if analysis.exact or analysis.probability(cell) in (0, 1):
                    assert analysis.probability(cell) == float(chance), (view, budget)
    assert kinds == {False, True}


def test_an_estimate_is_marked_and_its_advice_is_sensible():
    view = position("HHHHHHH H1H2H4H HHHHHHH", 7)
    assert analyze(view).exact
    advice = best_move(view, budget=1)
    assert not advice.exact
    assert advice.win_probability is None
    assert advice.cell in view.neighbours(1, 1)


def test_running_out_of_budget_does_not_depend_on_what_was_asked_before():
    view, _ = speckled(20, density=0.2, share_open=0.08, seed=3)

    def odds(budget):
        analysis = analyze(view, budget)
        return analysis.exact, [analysis.probability(cell) for cell in all_cells(view)]

    budgets = range(200, 6000, 400)
    first = list(map(odds, budgets))
    assert list(map(odds, budgets)) == first
    assert {exact for exact, _ in first} == {False, True}


def test_the_largest_board_gets_exact_odds_while_its_frontier_is_small():
    board = Board(Rules(1000, 1000, 200_000, "safe"), seed=4)
    board.open(0, 0)
    number = board.view().number(0, 0)
    analysis = analyze(board.view())
    assert number in (1, 2)
    assert analysis.exact
    assert analysis.probability((0, 1)) == number / 3
    assert analysis.probability((999, 999)) == float(Fraction(200_000 - number, 1000**2 - 4))
