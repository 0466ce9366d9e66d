"""Tiles and their colours."""

from colorsys import rgb_to_hsv

import pytest

from campo_minado.board import LEVELS, Board, State
from campo_minado.tui.drawing.themes import DIMMED, MONO, NUMBERS, PALETTES, PRESSED, theme_for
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
def test_every_number_is_easy_to_read(name):
    tiles = theme_for(name, 256).tiles
    assert [tile for tile in NUMBERS + DIMMED if contrast(*tiles[tile][:2]) < 4.5] == []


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
def test_a_tiles_colour_says_what_it_is(name):
    theme = theme_for(name, 256)
    kinds = [theme.tiles[tile] for tile in ("#", "F", "1", ".", PRESSED, "cursor")]
    assert len({theme.gap, *(style.bg for style in kinds)}) == 7
    cover, flag, number, blank, *_ = kinds
    assert min(contrast(cover.bg, floor.bg) for floor in (number, blank)) > 1.7
    assert contrast(flag.fg, flag.bg) >= 3


@pytest.mark.parametrize("name", PALETTES)
def test_after_a_loss_the_fatal_mine_is_loudest_and_then_a_wrong_flag(name):
    theme = theme_for(name, 256)
    tiles = {**theme.tiles, **theme.endings[State.LOST]}

    def vividness(tile):
        return max(rgb(tiles[tile].bg)) - min(rgb(tiles[tile].bg))

    assert vividness("X") > vividness("!") > max(map(vividness, ("*", "#", "F", "safe")))


def characters(lines):
    return [[(char, style) for text, style in line for char in text] for line in lines]


def text_of(lines):
    return tuple("".join(text for text, _ in line) for line in lines)


@pytest.mark.parametrize("height", HEIGHTS)
@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("theme", [DARK, MONO, theme_for("dark", 8)], ids=["256", "mono", "8"])
def test_every_tile_has_one_size_and_looks_the_same_wherever_it_is(theme, ascii, height):
    tiles = Tiles(theme, ascii, height)
    for highlight in (None, Highlight("risk1", "▁", label="12%"), Highlight("first", lead="!")):
        for tile in "#F?.*X!" + NUMBERS + DIMMED + PRESSED:
            lit = ((0, highlight), (1, highlight)) if highlight else ()
            lines = characters(tiles.row(2 * tile, lit))
            assert [len(line) for line in lines] == [4 * height] * height
            assert all(line[: 2 * height] == line[2 * height :] for line in lines)


@pytest.mark.parametrize("height", HEIGHTS)
@pytest.mark.parametrize("tile", "#F.1")
def test_every_tile_has_an_edge(tile, height):
    lines = characters(Tiles(DARK, False, height).row(tile))
    assert {line[-1][1].fg for line in lines} == {DARK.gap}
    assert lines[-1][0][1].fg == DARK.gap or (height, tile) in ((1, "F"), (1, "1"))


@pytest.mark.parametrize("height", HEIGHTS[3:])
@pytest.mark.parametrize("theme", [DARK, MONO], ids=["256", "mono"])
def test_large_tiles_have_one_large_typeface(theme, height):
    tiles = Tiles(theme, False, height)
    pictures = {tile: text_of(tiles.row(tile)) for tile in NUMBERS + DIMMED + "F*X!?"}
    assert [pictures[tile] for tile in DIMMED] == [pictures[tile] for tile in NUMBERS]
    assert len(set(pictures.values())) == 13
    assert min(sum(bool(line.strip()) for line in art[:-1]) for art in pictures.values()) >= 3


@pytest.mark.parametrize("height", HEIGHTS)
def test_all_that_has_a_tiles_colour_is_in_its_click_area(height):
    view, yellow = Viewport(), DARK.tiles["cursor"].bg
    view.fit(Board(LEVELS["beginner"]), Tiles(DARK, False, height), (0, 0), 200, 60, dims=True)
    slots = [
        view.slot_at(x, y)
        for y, line in enumerate(characters(view.draw({}, (5, 7), ())))
        for x, (_, style) in enumerate(line)
        if yellow in (style.fg, style.bg)
    ]
    assert slots == [(5, 7)] * max(height * (2 * height - 1), 2)


@pytest.mark.parametrize(("dims", "is_bold"), [(True, [True, False, False]), (False, [True] * 3)])
def test_a_number_dims_only_with_nothing_left_to_open(dims, is_bold):
    board, view = board_of(FIELD), Viewport()
    board.open(0, 4)
    board.flag(2, 4)
    board.flag(0, 0)  # the first 1 of the next row can now be chorded
    view.fit(board, Tiles(DARK, False), (0, 0), 12, 4, dims)
    assert [style.bold for text, style in view.draw({}, None, ())[1] if "1" in text] == is_bold
