"""The page of patterns, with the game's own tiles, examples and words."""

from photo import photograph, screen_of

from campo_minado.coach.drills.examples import example
from campo_minado.coach.proof import PATTERNS
from campo_minado.position.view import COVERED, MINE
from campo_minado.text.proofs import pattern_intro, pattern_name
from campo_minado.tui.drawing.themes import theme_for
from campo_minado.tui.drawing.tiles import Highlight, Tiles

_TILES = {0: ".", COVERED: "#", MINE: "F"}
_HEAD = """\
# Patterns

The [coach](coach.md) names these, and [practice](practice.md) drills them; the easiest come first.
In each picture the blue numbers prove the mines ● and the safe cells ✓, and the picture's edge is
the board's. Every pattern also holds turned or mirrored, and after known mines are taken off: a 3
beside one mine that you have found acts as a 2.

| Picture | Pattern |
|---|---|
"""


def write_page(folder):
    (folder / "patterns").mkdir(exist_ok=True)
    rows = []
    for pattern in PATTERNS:
        drill, name = example(pattern), pattern_name(pattern)
        _picture(drill).quantize().save(folder / "patterns" / f"{pattern}.png", optimize=True)
        text = pattern_intro(pattern)
        if pattern == "count":
            text += f" Mines left here: {drill.mines_left}."
        picture = f"![The {name}](images/patterns/{pattern}.png)"
        rows.append(f"| {picture} | **The {name}**, `{pattern}`. {text} |\n")
    (folder.parent / "patterns.md").write_text(_HEAD + "".join(rows), "utf-8")


def _picture(drill):
    view, proof = drill.view, drill.proof
    marks = dict.fromkeys(proof.numbers, Highlight("first"))
    settled = set().union(*drill.settled_by_pattern())
    for cell in drill.safe | drill.mines:
        if cell in settled or {*drill.proof_for(cell).numbers} <= {*proof.numbers}:
            marks[cell] = Highlight("mine" if cell in drill.mines else "safe")

    tiles, lines = Tiles(theme_for("dark", 256), ascii=False, height=3), []
    for row, values in enumerate(view.grid.split_rows(view.cells)):
        in_row = tuple((col, mark) for (at, col), mark in marks.items() if at == row)
        lines += tiles.row("".join(_TILES.get(v, str(v)) for v in values), in_row, None, row % 2)
    return photograph(screen_of(lines), ("#d4d4d4", "#121212"))
