import textwrap
from collections import Counter
from random import Random

import pytest

from campo_minado import View, i18n
from campo_minado.board import Board, Rules
from campo_minado.coach.contradiction import stage_by_contradiction
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.drills import examples
from campo_minado.coach.drills.drill import ORIENTATIONS, clues_of, turn
from campo_minado.coach.explain import explain, proof_near
from campo_minado.coach.proof import PATTERNS
from campo_minado.solver import ImpossiblePosition
from campo_minado.text.proofs import pattern_intro, proof_claim, proof_steps
from support.coach import check_proof, is_forced, position, rules_of


@pytest.fixture(scope="module")
def explained():
    """(view, cell, explanation) for every covered cell of boards opened at random."""
    found = []
    for seed in range(70):
        rng, board = Random(seed), Board(Rules(5, 6, 9, "safe"), seed)
        board.open(2, 2)
        flags = set(rng.sample(board.layout.mine_cells(), seed % 4))
        for cell in board.view().covered():
            if rng.random() < 0.5 and not board.layout.is_mine(*cell):
                board.open(*cell)
        view = board.view()
        found += [(view, cell, explain(view, cell, flags)) for cell in view.covered()]
    return found


def test_a_cell_is_explained_just_when_it_is_certain_and_every_step_holds(explained):
    for view, cell, proof in explained:
        if proof:
            check_proof(view, proof)
        else:
            assert not any(is_forced(rules_of(view), cell, value) for value in (0, 1))
    seen = Counter(proof.pattern for _, _, proof in explained if proof)
    assert set(seen) >= {"b1", "b2", "1-1", "1-2", "hole", "chain", "several", "count"}


@pytest.mark.parametrize("language", ["en", "pt"])
def test_every_step_fits_two_lines(explained, language):
    i18n.set_language(language)
    proofs = [proof for _, _, proof in explained if proof]
    for proof in proofs + [examples.example(pattern).proof for pattern in PATTERNS]:
        texts = [*proof_steps(proof), *proof_steps(proof, True), proof_claim(proof, True)]
        assert len(texts) == 2 * len(proof.steps) + 1
        for text in (*texts, pattern_intro(proof.pattern)):
            assert len(textwrap.wrap(text, 78)) <= 2, text


@pytest.mark.parametrize("pattern", PATTERNS)
def test_each_pattern_holds_and_keeps_its_name_in_all_orientations(pattern):
    example = examples.example(pattern)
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
    stage = stage_by_contradiction(deductions, list(clues_of(view)), first, is_mine=False)
    proof = deductions.proof([stage], first)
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
    assert proof_near(examples.example("1-2-1").view, (0, 0)).cell == (1, 1)
