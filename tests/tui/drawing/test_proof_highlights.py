import re
from random import Random

import pytest

from campo_minado import i18n
from campo_minado.coach.drills.supply import example, make_drill
from campo_minado.coach.explain import explain
from campo_minado.coach.proof import PATTERNS
from campo_minado.position.view import MINE
from campo_minado.text.proofs import proof_steps
from campo_minado.tui.drawing.proof_highlights import proof_highlights, proof_legend
from campo_minado.tui.drawing.themes import theme_for
from campo_minado.tui.drawing.tiles import Highlight, Tiles
from support.coach import position


@pytest.mark.parametrize("pattern", PATTERNS)
def test_the_picture_has_just_the_signs_that_the_words_use(pattern):
    rng = Random(1)
    for drill in [example(pattern), *(make_drill(pattern, rng) for _ in range(3))]:
        flags = set(drill.view.grid.find(drill.view.cells, MINE))
        for cell in drill.safe | drill.mines:
            proof = drill.proof_for(cell)
            for number, step in enumerate(proof.steps):
                marks = proof_highlights(proof, number, lambda cell, flags=flags: cell not in flags)
                drawn = {mark.glyph for mark in marks.values()} & {"A", "="}
                assert marks[cell].lead == "!"
                assert {n.cell for n in step.numbers} == {c for c in marks if marks[c].lead == "*"}
                assert all(marks[flag].glyph == "F" for flag in flags & marks.keys())
                for language in i18n.LANGUAGES:
                    i18n.set_language(language)
                    text = proof_steps(proof)[number]
                    assert set(re.findall(r"(?<=[a-z] )A\b|(?<=\()[A=]", text)) == drawn, text


def steps_on_screen(proof):
    return [
        proof_highlights(proof, number, lambda cell: True) for number in range(len(proof.steps))
    ]


def test_a_proven_mine_stays_a_mine_in_the_steps_that_follow():
    first, second = steps_on_screen(explain(position(2, "##### 11211 .....")[0], (0, 0)))
    assert (first[0, 3].role, second[0, 3].glyph) == ("mine", "●")


def test_nothing_that_is_only_supposed_has_the_colour_of_a_proof():
    proof = example("several").proof
    *supposing, last = steps_on_screen(proof)
    for highlights in supposing:
        roles = {highlight.role for highlight in highlights.values()}
        assert "supposed" in roles
        assert not roles & {"safe", "mine"}
        assert "only supposed" in [meaning for _, meaning in proof_legend(highlights)]
    assert {cell: highlight.role for cell, highlight in last.items()} == {
        proof.cell: "mine" if proof.is_mine else "safe"
    }


def test_the_legend_has_the_tints_of_its_step():
    first, _ = steps_on_screen(explain(position(2, "##### 11211 .....")[0], (0, 0)))
    meanings = [meaning for _, meaning in proof_legend(first)]
    assert meanings == ["a number and its own cells", "shared", "mine", "to prove"]


@pytest.mark.parametrize("height", [1, 3])
def test_a_tint_or_the_cursor_never_makes_a_covered_cell_look_open(height):
    tiles, tint = Tiles(theme_for("dark", 256), False, height), ((0, Highlight("first")),)
    for highlights, cursor in ((tint, None), ((), 0)):
        assert tiles.row("#", highlights, cursor) != tiles.row(".", highlights, cursor)
