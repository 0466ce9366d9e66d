import textwrap
from random import Random

import pytest

from campo_minado import View, i18n
from campo_minado.board import Board, Rules
from campo_minado.coach.contradiction import steps_by_contradiction
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.drills import supply
from campo_minado.coach.drills.drill import ORIENTATIONS, clues_of, turn
from campo_minado.coach.drills.supply import make_drill
from campo_minado.coach.explain import explain, proof_near
from campo_minado.coach.proof import PATTERNS, Proof, Stage
from campo_minado.solver import ImpossiblePosition
from campo_minado.text.proofs import pattern_intro, proof_claim, proof_steps, proof_text
from support.coach import assert_says, is_forced, position, rules_of
from support.proofs import check_proof


@pytest.fixture(scope="module")
def explained():
    """(view, flags, cell, proof) for each covered cell of boards opened and flagged at random."""
    found = []
    for seed in range(60):
        rng = Random(seed)
        board = Board(Rules(5 + seed % 2, 6 + seed % 3, 9 + seed % 4, "safe"), seed)
        board.open(2, 2)
        for cell in board.view().covered():
            if rng.random() < 0.5 and not board.layout.is_mine(*cell):
                board.open(*cell)
        view = board.view()
        flags = set(rng.sample(board.layout.mine_cells(), seed % 9))
        flags |= set(rng.sample(view.covered(), seed % 5 // 4))  # perhaps a wrong one
        found += [(view, flags, cell, explain(view, cell, flags)) for cell in view.covered()]
    return found


def test_a_cell_is_explained_just_when_it_is_certain_and_every_step_holds(explained):
    for view, flags, cell, proof in explained:
        if proof:
            check_proof(view, proof, flags)
        else:
            assert not any(is_forced(rules_of(view), cell, value) for value in (0, 1))
    rules = {step.rule for *_, proof in explained if proof for step in proof.steps}
    assert rules >= {"evident", "rest", "refuted", "counter", "total", "over_total", "under_total"}


@pytest.mark.parametrize("pattern", PATTERNS)
def test_every_step_holds_in_real_positions_of_each_pattern_with_flags_and_without(pattern):
    for seed in range(3):
        drill = make_drill(pattern, Random(seed))
        bare, flags = position(drill.view.mines, drill.view.to_text().partition("\n")[2])
        check_proof(drill.view, drill.proof)
        for cell in sorted(drill.safe | drill.mines)[:4]:
            for shown in (flags, set(), set(sorted(flags)[::2])):
                if proof := explain(bare, cell, shown):
                    check_proof(bare, proof, shown)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda steps: (steps[0], *steps),
        lambda steps: steps[1:],
        lambda steps: (steps[0], steps[1]._replace(numbers=steps[0].numbers)),
    ],
)
def test_the_checker_refuses_a_spoilt_proof(spoil):
    view, _ = position(2, "##### 11211 .....")
    proof = explain(view, (0, 0))
    check_proof(view, proof)
    spoilt = proof._replace(stages=(Stage("1-2-1", spoil(proof.steps)),))
    with pytest.raises(AssertionError):
        check_proof(view, spoilt)


def test_a_one_two_one_proves_only_the_mine_that_it_needs():
    proof = explain(position(2, "##### 11211 .....")[0], (0, 0))
    assert (proof.pattern, len(proof.numbers)) == ("1-2-1", 3)
    assert [(step.safe, step.mines) for step in proof.steps] == [
        (set(), {(0, 3)}),
        ({(0, 0)}, set()),
    ]


def test_a_count_starts_from_the_mine_counter_and_shows_its_sum():
    view, flags = position(2, ".1#1.1##F")
    proof = explain(view, (0, 7), flags)
    check_proof(view, proof, flags)
    assert_says(
        proof_text(proof),
        "(1, 3) and (1, 7) are mines",
        "counter shows 1",
        "Add 1 unproven flag, in cell (1, 9)",
        "take off 2 known mines with no flag, cells (1, 3) and (1, 7)",
        "1 + 1 - 2 = 0",
    )


def test_a_proof_of_several_deductions_does_not_go_by_one_name():
    view, _ = position(1, ".1#1#")
    assert "by 2 deductions" in proof_claim(explain(view, (0, 4)))


@pytest.mark.parametrize("language", ["en", "pt"])
def test_every_step_fits_two_lines(explained, language):
    i18n.set_language(language)
    proofs = [proof for *_, proof in explained if proof]
    for proof in proofs + [supply.example(pattern).proof for pattern in PATTERNS]:
        texts = [*proof_steps(proof), proof_claim(proof, True)]
        assert len(proof_steps(proof, True)) == len(proof.steps)
        for text in (*texts, pattern_intro(proof.pattern)):
            assert len(textwrap.wrap(text, 78)) <= 2, text


@pytest.mark.parametrize("pattern", PATTERNS)
def test_each_pattern_holds_and_keeps_its_name_in_all_orientations(pattern):
    example = supply.example(pattern)
    assert example.pattern == pattern
    marked = bytearray(len(example.view.cells))
    marked[example.view.grid.index(example.proof.cell)] = 1
    for orientation in range(ORIENTATIONS):
        view = turn(example.view, orientation)
        [cell] = view.grid.find(turn(View(example.view.grid, 0, marked), orientation).cells, 1)
        proof = explain(view, cell)
        assert proof.pattern == pattern
        check_proof(view, proof)


def test_a_two_two_two_corner():
    view, _ = position(7, "##### #222# #2.1# #212# #####")
    assert explain(view, (0, 0)).pattern == "corner"
    for cell in view.covered():
        if proof := explain(view, cell):
            check_proof(view, proof)


def test_a_mine_that_is_not_flagged_is_proven_first():
    view, flags = position(1, ".1F1#")
    assert [stage.pattern for stage in explain(view, (0, 4)).stages] == ["b1", "b2"]
    assert explain(view, (0, 4), flags).to_json() == {
        "cell": (0, 4),
        "is_mine": False,
        "pattern": "b2",
        "clues": [(0, 3)],
    }


def test_a_proof_too_long_to_follow_is_told_in_one_step():
    view, _ = position(20, "#1" * 40)  # the first cell is settled only from the far end
    deductions = Deductions(view)
    first = view.grid.index((0, 0))
    steps = steps_by_contradiction(deductions, list(clues_of(view)), first, is_mine=False)
    proof = Proof((0, 0), False, (Stage("several", tuple(steps)),))
    check_proof(view, proof)
    [text] = proof_steps(proof)
    assert "could not all be right" in text


def test_what_has_no_explanation():
    view, _ = position(1, "1# ##")
    assert explain(view, (0, 0)) is explain(view, (0, 1)) is None
    assert proof_near(view, (0, 1)) is None
    with pytest.raises(ImpossiblePosition):
        explain(position(1, "4# ##")[0], (0, 1))


def test_near_an_uncertain_cell_the_nearest_safe_one_is_explained():
    assert proof_near(supply.example("1-2-1").view, (0, 0)).cell == (1, 1)
