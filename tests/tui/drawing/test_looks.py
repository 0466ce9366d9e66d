"""Tiles and their colours."""

from colorsys import rgb_to_hsv

import pytest

from campo_minado.board import LEVELS, Board
from campo_minado.tui.drawing.themes import DIMMED, MONO, NUMBERS, PALETTES, theme_for
from campo_minado.tui.drawing.tiles import LARGEST, Highlight, Tiles
from campo_minado.tui.drawing.viewport import Viewport
from campo_minado.tui.terminal.pictures.art import rgb
from support import FIELD, board_of, colours

BLACK, WHITE = 16, 231
HEIGHTS = range(1, LARGEST + 1)
DARK = theme_for("dark", 256)


def contrast(first, second):
    return colours.contrast(rgb(first), rgb(second))


@pytest.mark.parametrize("name", PALETTES)
def test_every_number_is_easy_to_read_on_both_floors(name):
    tiles = Tiles(theme_for(name, 256), ascii=False)
    for parity in (0, 1):
        [line] = tiles.row(NUMBERS + DIMMED, (), None, parity)
        assert [text for text, style in line if contrast(style.fg, style.bg) < 4.5] == []


@pytest.mark.parametrize("name", PALETTES)
def test_a_dimmed_number_is_quieter_and_keeps_its_hue(name):
    tiles = theme_for(name, 256).tiles
    for number, dimmed in zip(NUMBERS, DIMMED, strict=True):
        loud, quiet = tiles[number], tiles[dimmed]
        assert (loud.bold, quiet.bold) == (True, False)
        assert contrast(quiet.fg, quiet.bg) <= contrast(loud.fg, loud.bg)
        (hue, colour, _), (quiet_hue, quiet_colour, _) = (
            rgb_to_hsv(*rgb(style.fg)) for style in (loud, quiet)
        )
        assert (colour > 0) == (quiet_colour > 0)
        assert abs(hue - quiet_hue) < 0.1


@pytest.mark.parametrize("name", PALETTES)
@pytest.mark.parametrize(
    ("is_light", "backgrounds"), [(True, [WHITE]), (False, [BLACK]), (None, [BLACK, WHITE])]
)
def test_text_is_readable_on_whatever_the_terminal_may_be(name, is_light, backgrounds):
    theme = theme_for(name, 256, is_light)
    for style in (theme.dim, theme.accent, theme.good, theme.bad):
        assert min(contrast(style.fg, background) for background in backgrounds) >= 4.4


@pytest.mark.parametrize("name", PALETTES)
def test_neighbours_differ_and_a_flag_keeps_its_cover(name):
    [line] = Tiles(theme_for(name, 256), ascii=False).row("##..FF", (), None, 0)
    backgrounds = [style.bg for _, style in line]
    covers, floors, flags = backgrounds[:2], backgrounds[2:4], backgrounds[4:]
    assert len({*covers, *floors}) == 4
    assert flags == covers
    assert min(contrast(style.fg, style.bg) for _, style in line[4:]) >= 3
    assert min(contrast(cover, floor) for cover in covers for floor in floors) > 1.25


@pytest.mark.parametrize("height", HEIGHTS)
@pytest.mark.parametrize("theme", [DARK, MONO, theme_for("dark", 8)], ids=["256", "mono", "8"])
def test_every_tile_is_a_solid_block(theme, height):
    row = "#F?.*X!" + NUMBERS + DIMMED
    lit = ((0, Highlight("risk1", "▁", label="12%")), (7, Highlight("first", lead="*")))
    for highlights in ((), lit):
        lines = Tiles(theme, False, height).row(row, highlights, 8, 0)
        assert len(lines) == height
        for tile in zip(*lines, strict=True):
            assert {len(text) for text, _ in tile} == {2 * height}
            assert len({style.bg for _, style in tile}) == 1


@pytest.mark.parametrize("height", HEIGHTS[2:])
def test_digits_grow_with_their_tiles(height):
    lines = Tiles(DARK, False, height).row(NUMBERS, (), None, 0)
    pictures = [tuple(text for text, _ in tile) for tile in zip(*lines, strict=True)]
    assert len(set(pictures)) == 8
    assert min(sum(bool(line.strip()) for line in art) for art in pictures) >= min(height, 4)


@pytest.mark.parametrize("height", HEIGHTS[2:])
@pytest.mark.parametrize("theme", [DARK, MONO], ids=["256", "mono"])
def test_signs_grow_too_and_the_fatal_mine_is_like_no_other(theme, height):
    lines = Tiles(theme, False, height).row("F*X!#", ((4, Highlight("safe")),), None, 0)
    pictures = [[text for text, _ in tile] for tile in zip(*lines, strict=True)]
    ink = [sum(char not in " ░▒" for char in "".join(picture)) for picture in pictures]
    assert min(ink) >= 5
    assert len({"".join(picture).replace("░", " ") for picture in pictures}) == 5


@pytest.mark.parametrize("theme", [MONO, theme_for("dark", 8)], ids=["mono", "8"])
def test_without_shades_large_open_cells_have_lines_for_edges(theme):
    lines = Tiles(theme, False, 2).row(".1", (), None, 0)
    assert {text[-1] for line in lines for text, _ in line} == {"▕"}
    assert all(style.underline for _, style in lines[-1])


@pytest.mark.parametrize("height", HEIGHTS)
def test_the_cursor_is_its_whole_tile_and_just_that_is_clicked(height):
    view = Viewport()
    view.fit(Board(LEVELS["beginner"]), Tiles(DARK, False, height), (0, 0), 200, 60, dims=True)
    for y, line in enumerate(view.draw({}, (5, 7), ())):
        assert "▸" not in "".join(text for text, _ in line)
        for x, style in enumerate(style for text, style in line for _ in text):
            assert (style == DARK.tiles["cursor"]) == (view.slot_at(x, y) == (5, 7))


@pytest.mark.parametrize(("dims", "is_bold"), [(True, [True, False, False]), (False, [True] * 3)])
def test_a_number_dims_only_with_nothing_left_to_open(dims, is_bold):
    board, view = board_of(FIELD), Viewport()
    board.open(0, 4)
    board.flag(2, 4)
    board.flag(0, 0)  # the first 1 of the next row can now be chorded
    view.fit(board, Tiles(DARK, False), (0, 0), 12, 4, dims)
    assert [style.bold for text, style in view.draw({}, None, ())[1] if "1" in text] == is_bold
