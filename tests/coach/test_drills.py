from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from campo_minado import View
from campo_minado.board import Action, Board, Move, Rules
from campo_minado.coach.drills.cutting import drills_from
from campo_minado.coach.drills.drill import ORIENTATIONS, drill_of, find_ambiguity
from campo_minado.coach.drills.supply import example, make_drill, make_lesson_drill
from campo_minado.coach.proof import PATTERNS
from campo_minado.coach.review import review_game
from campo_minado.game.record import Event, Record
from campo_minado.game.task import finish
from campo_minado.text.drills import drill_verdict, mines_left
from support.coach import around, find_layout, is_forced, rules_of
from support.proofs import check_proof

FEWEST_NUMBERS = {"b1": 1, "b2": 1, "corner": 3, "chain": 3, "several": 3}


def check_drill(drill):
    view = drill.view
    assert View.from_text(view.to_text()) == view
    assert max(view.rows, view.cols) <= 12
    rules = rules_of(view)
    assert find_layout(rules, {})
    check_proof(view, drill.proof)

    flags = [rule for rule in rules[:-1] if len(rule[0]) == 1 and rule[0][0] not in view.covered()]
    given = {cells[0] for cells, _ in flags}
    clues = [
        (rest, mines - len(given.intersection(cells)))
        for cells, mines in rules[:-1]
        if (rest := [cell for cell in cells if cell not in given])
    ]
    too_few = len(clues) if drill.pattern == "count" else FEWEST_NUMBERS.get(drill.pattern, 2) - 1
    if drill.pattern == "several":  # of an own mistake, it may be a pair that has no name
        too_few = min(too_few, len(drill.proof.hardest_stage.numbers) - 1)
    for chosen in combinations(clues, min(too_few, len(clues))):
        for cell in {cell for cells, _ in chosen for cell in cells}:
            assert not any(is_forced(chosen, cell, value) for value in (0, 1))


@pytest.mark.parametrize("pattern", PATTERNS)
def test_no_easier_step_gives_a_drill_away_and_any_provable_answer_counts(pattern):
    rng = SimpleNamespace(random=Random(1).random)
    drills = [make_drill(pattern, rng) for _ in range(4)]
    assert len({drill.view for drill in drills}) == 4
    for drill in drills:
        assert drill.pattern == pattern
        assert len(drill.proof.numbers) > 2 or pattern != "several"
        check_drill(drill)
    view, rules = drill.view, rules_of(drill.view)
    for cell in view.covered():
        for as_mine in (False, True):
            assert drill.accepts(cell, as_mine) == is_forced(rules, cell, as_mine)
    for orientation in range(ORIENTATIONS):
        turned = drill.turned(orientation)
        assert (turned.pattern, len(turned.safe)) == (pattern, len(drill.safe))
        check_proof(turned.view, turned.proof)


def test_a_seed_gives_its_drill_again_and_so_does_its_text():
    drill = make_drill("1-2", Random(4))
    assert drill == make_drill("1-2", Random(4))
    assert drill == drill_of(View.from_text(drill.view.to_text())) == drill.turned(0)
    assert len({drill.turned(way).view for way in range(ORIENTATIONS)}) == 8
    assert drill_of(View.from_text("2x2x1\n1H\nHH")) is None


def test_a_wrong_answer_gets_its_own_proof_where_there_is_one():
    drill = example("1-2-1")
    assert "3 mines" in mines_left(drill)
    assert "Right" in drill_verdict(drill, (1, 0), True)
    assert "is a mine" in drill_verdict(drill, (1, 0), False)
    assert drill_verdict(drill, (0, 0), False).startswith("That is a guess")
    assert drill.proof_for((1, 0)).cell == (1, 0)
    assert drill.proof_for((0, 0)) == drill.proof


@pytest.mark.parametrize("pattern", PATTERNS)
def test_both_ways_of_a_doubt_fit_the_numbers_and_the_total(pattern):
    rng = Random(3)
    for drill in (example(pattern), make_drill(pattern, rng), make_drill(pattern, rng)):
        view, rules = drill.view, rules_of(drill.view)
        assert find_ambiguity(view, drill.proof.cell) is None
        doubtful = sorted(set(view.covered()) - drill.safe - drill.mines)
        for cell in rng.sample(doubtful, min(len(doubtful), 4)):
            mines, instead = find_ambiguity(view, cell)
            assert cell in mines - instead
            assert mines | instead <= set(doubtful)
            for mined, clear in ((mines, instead), (instead, mines)):
                assert find_layout(rules, dict.fromkeys(mined, 1) | dict.fromkeys(clear, 0))
            numbers = [view.number(*near) for near in around(cell, view.rows, view.cols)]
            assert bool(instead) == any(number is not None for number in numbers)


def test_a_drill_on_reduction_has_a_number_with_flags_to_take_off():
    rng = Random(1)
    for drill in (make_lesson_drill("reduction", rng) for _ in range(10)):
        check_drill(drill)
        assert 0 < drill.disguised.need < drill.disguised.shown


def careless_game(seed):
    """Every move is on the frontier, and lucky, but few are proven."""
    board, rng, events = Board(Rules(16, 16, 50), seed), Random(seed), []
    cell = 8, 8
    for _ in range(25):
        board.open(*cell)
        events.append(Event(0, Move(Action.OPEN, cell)))
        view = board.view()
        cell = rng.choice(
            [
                cell
                for cell in view.covered()
                if not board.layout.is_mine(*cell)
                and any(view.number(*other) is not None for other in view.neighbours(*cell))
            ]
        )
    return Record(board.rules, board.layout, events)


def test_mistakes_become_drills_on_the_pattern_that_was_missed():
    missed = made = 0
    for record in map(careless_game, range(3)):
        review = finish(review_game(record))
        patterns = {move.event: move.pattern for move in review.moves if move.pattern}
        drills = finish(drills_from(record, review))
        for event, drill in drills.items():
            assert drill.pattern == patterns[event]
            check_drill(drill)
        missed, made = missed + len(patterns), made + len(drills)
    assert made >= 0.8 * missed > 10
