import re
from random import Random

import pytest

from campo_minado import i18n
from campo_minado.coach.drills.examples import example
from campo_minado.coach.drills.supply import make_drill
from campo_minado.coach.proof import PATTERNS
from campo_minado.position.view import MINE
from campo_minado.text.proofs import proof_steps
from campo_minado.tui.drawing.proof_highlights import proof_highlights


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
                    assert set(re.findall(r"(?<=[a-z] )A\b|=", text)) == drawn, text
