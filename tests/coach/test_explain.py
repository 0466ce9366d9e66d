import textwrap
from collections import Counter
from random import Random

import pytest

from campo_minado import View, coach, i18n
from campo_minado.board import Board, Rules
from campo_minado.coach import supposing
from campo_minado.coach.drills.position import turn
from campo_minado.solver import ImpossiblePosition
from campo_minado.ui.words import pattern_intro, proof_claim, proof_steps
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
        found += [(view, cell, coach.explain(view, cell, flags)) for cell in view.covered()]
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
    for proof in proofs + [coach.example(pattern).explanation for pattern in coach.PATTERNS]:
        texts = [*proof_steps(proof), *proof_steps(proof, True), proof_claim(proof, True)]
        assert len(texts) == 2 * len(proof.steps) + 1
        for text in (*texts, pattern_intro(proof.pattern)):
            assert len(textwrap.wrap(text, 78)) <= 2, text


@pytest.mark.parametrize("pattern", coach.PATTERNS)
def test_each_pattern_holds_and_keeps_its_name_in_all_orientations(pattern):
    example = coach.example(pattern)
    assert example.pattern == pattern
    marked = bytearray(len(example.view.cells))
    marked[example.view.grid.index(example.explanation.cell)] = 1
    for orientation in range(coach.ORIENTATIONS):
        view = turn(example.view, orientation)
        [cell] = view.grid.find(turn(View(example.view.grid, 0, marked), orientation).cells, 1)
        proof = coach.explain(view, cell)
        assert proof.pattern == pattern
        check_proof(view, proof)


def test_a_two_two_two_corner():
    view, _ = position(7, "##### #222# #2.1# #212# #####")
    assert coach.explain(view, (0, 0)).pattern == "corner"
    for cell in view.covered():
        if proof := coach.explain(view, cell):
            check_proof(view, proof)


def test_a_mine_that_is_not_flagged_is_proven_first():
    view, flags = position(1, ".1F1#")
    assert [stage.pattern for stage in coach.explain(view, (0, 4)).stages] == ["b1", "b2"]
    assert coach.explain(view, (0, 4), flags).to_json() == {
        "cell": (0, 4),
        "is_mine": False,
        "pattern": "b2",
        "clues": [(0, 3)],
    }


def test_a_proof_too_long_to_follow_is_told_in_one_step(monkeypatch):
    monkeypatch.setattr(supposing, "_MOST_STEPS", 0)
    example = coach.example("several")
    check_proof(example.view, example.explanation)
    [text] = proof_steps(example.explanation)
    assert "could not all be right" in text


def test_what_has_no_explanation():
    view, _ = position(1, "1# ##")
    assert coach.explain(view, (0, 0)) is coach.explain(view, (0, 1)) is None
    assert coach.proof_near(view, (0, 1)) is None
    with pytest.raises(ImpossiblePosition):
        coach.explain(position(1, "4# ##")[0], (0, 1))


def test_near_an_uncertain_cell_the_nearest_safe_one_is_explained():
    assert coach.proof_near(coach.example("1-2-1").view, (0, 0)).cell == (1, 1)
