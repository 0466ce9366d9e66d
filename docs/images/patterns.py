"""The page of patterns, with the game's own tiles, examples and words."""

from photo import photograph, screen_of

from campo_minado.coach.drills.supply import LESSONS, example, example_names
from campo_minado.coach.proof import PATTERNS
from campo_minado.position.view import COVERED, MINE
from campo_minado.text.proofs import pattern_intro, pattern_name, upper_first
from campo_minado.tui.drawing.themes import theme_for
from campo_minado.tui.drawing.tiles import Highlight, Tiles

_TILES = {0: ".", COVERED: "#", MINE: "F"}
_HEAD = """\
# Patterns

The [coach](coach.md) names these patterns, and [practice](practice.md) drills them. The easiest
come first. In each picture, the pale blue numbers prove the mines ● and the safe cells ✓. The
picture's edge is the edge of the board. Every pattern also holds when it is turned or mirrored.

| Picture | Pattern |
|---|---|
"""


def write_page(folder):
    (folder / "patterns").mkdir(exist_ok=True)
    rows = []
    for lesson in LESSONS:
        for name in example_names(lesson):
            drill, title, text = example(name), upper_first(pattern_name(name)), pattern_intro(name)
            _picture(drill).quantize().save(folder / "patterns" / f"{name}.png", optimize=True)
            if name == "count":
                text += f" Mines left here: {drill.mines_left}."
            public_name = f", `{lesson}`" if lesson in PATTERNS else ""
            picture = f"![{title}](images/patterns/{name}.png)"
            rows.append(f"| {picture} | **{title}**{public_name}. {text} |\n")
    (folder.parent / "patterns.md").write_text(_HEAD + "".join(rows), "utf-8")


def _picture(drill):
    view, proof = drill.view, drill.proof
    marks = dict.fromkeys(proof.numbers, Highlight("first"))
    settled = set().union(*drill.settled_by_pattern())
    for cell in drill.safe | drill.mines:
        if cell in settled or {*drill.proof_for(cell).numbers} <= {*proof.numbers}:
            marks[cell] = Highlight("mine" if cell in drill.mines else "safe")

    tiles, lines = Tiles(theme_for("dark", 256), ascii=False, height=2), []
    for row, values in enumerate(view.grid.split_rows(view.cells)):
        in_row = tuple((col, mark) for (at, col), mark in marks.items() if at == row)
        lines += tiles.row("".join(_TILES.get(v, str(v)) for v in values), in_row)
    return photograph(screen_of(lines), ("#d4d4d4", "#1c1c1c"))
