"""The pictures of tiles, and their two encodings."""

import re
from random import Random

import pytest

from campo_minado.settings.values import THEMES
from campo_minado.text.odds import GLYPHS
from campo_minado.tui.drawing.themes import DIMMED, MONO, NUMBERS
from campo_minado.tui.drawing.tiles import LARGEST, Highlight, PictureTiles
from campo_minado.tui.terminal.pictures import sixel
from campo_minado.tui.terminal.pictures.art import draw_tile
from campo_minado.tui.terminal.pictures.bitmap import Bitmap
from campo_minado.tui.terminal.pictures.kitty import Kitty
from support.colours import contrast
from support.pictures import KittyImages, decode_sixel

CHARACTER_SIZES = [(6, 12), (7, 15), (9, 17), (10, 20), (11, 26), (24, 48)]
TILES = "#F?.*X!" + NUMBERS + DIMMED


def bitmap_of(tile, theme="dark", lines=1, size=(10, 20), highlight=None, is_cursor=False):
    highlights = ((0, highlight),) if highlight else ()
    top, *_ = PictureTiles(MONO, theme, lines).row(tile, highlights, 0 if is_cursor else None)
    return draw_tile(top[0][1].picture, 2 * lines * size[0], lines * size[1])


def pixels(bitmap):
    return tuple(tuple(bitmap.palette[index] for index in row) for row in bitmap.rows)


def through_sixel(*bitmaps):
    return decode_sixel(sixel.encode(list(map(sixel.Image.of, bitmaps))).decode())


def noise(seed, width, height):
    rng = Random(seed)
    bitmap = Bitmap(width, height, (0, 0, 0))
    colours = [tuple(51 * rng.randrange(6) for _ in "rgb") for _ in range(rng.randint(1, 3))]
    for _ in range(width * height // 2):
        x, y = rng.randrange(width), rng.randrange(height)
        bitmap.rectangle(x, y, rng.choice([1, 1, 9]), 1, rng.choice(colours))
    return bitmap


@pytest.mark.parametrize("size", [(1, 1), (12, 12), (20, 20), (14, 15), (33, 7), (150, 131)])
def test_both_encodings_decode_to_the_same_pixels(size):
    for seed in range(3):
        bitmap, terminal = noise(seed, *size), KittyImages()
        assert through_sixel(bitmap) == pixels(bitmap)
        for command in re.findall(r"\x1b_G.*?\x1b\\", Kitty().store(7, bitmap).decode()):
            terminal.obey(command)
        assert terminal.images == {"7": pixels(bitmap)}


def test_sixels_side_by_side_keep_their_own_pixels():
    bitmaps = [noise(seed, 13, 20) for seed in range(4)]
    joined = tuple(sum(rows, ()) for rows in zip(*map(pixels, bitmaps), strict=True))
    assert through_sixel(*bitmaps) == joined


@pytest.mark.parametrize("theme", THEMES)
def test_every_number_keeps_its_contrast_even_in_sixels_coarser_colours(theme):
    for tile in NUMBERS + DIMMED:
        rows = through_sixel(bitmap_of(tile, theme))
        floor = rows[-1][-1]
        [ink] = {pixel for row in rows[1:] for pixel in row[1:]} - {floor}
        assert contrast(ink, floor) >= 4.5, tile


@pytest.mark.parametrize("size", CHARACTER_SIZES)
@pytest.mark.parametrize("lines", [1, 2, LARGEST])
def test_no_two_tiles_look_alike_even_in_grey(size, lines):
    bitmaps = [bitmap_of(tile, "mono", lines, size) for tile in TILES]
    bitmaps += [bitmap_of(tile, "mono", lines, size, is_cursor=True) for tile in "#F.18"]
    risks = [Highlight(f"risk{n}", GLYPHS[n], label=f"{n}{n + 3}%") for n in range(1, 7)]
    letters = [Highlight("first", glyph, lead) for glyph in "A=" for lead in " !"]
    for highlight in (*risks, *letters, Highlight("safe")):
        bitmaps.append(bitmap_of("#", "mono", lines, size, highlight))
    looks = {(b"".join(bitmap.rows), *bitmap.palette) for bitmap in bitmaps}
    assert len(looks) == len(bitmaps)
    assert {len(row) for bitmap in bitmaps for row in bitmap.rows} == {2 * lines * size[0]}


@pytest.mark.parametrize("size", CHARACTER_SIZES)
def test_a_digit_stays_clear_of_the_edges_and_grows_with_its_tile(size):
    for lines in (1, 3):
        bitmap = bitmap_of("8", lines=lines, size=size)
        inked = [y for y, row in enumerate(bitmap.rows) if 1 in row]
        assert 0.6 <= len(inked) / bitmap.height < 0.75
        assert abs(inked[0] - (bitmap.height - 1 - inked[-1])) <= 1


@pytest.mark.parametrize("theme", THEMES)
def test_only_a_covered_cell_is_lit_from_above_whatever_its_tint(theme):
    for highlight in (None, Highlight("first"), Highlight("safe")):
        for tile, is_covered in (("#", True), ("F", True), ("2", False)):
            rows = pixels(bitmap_of(tile, theme, highlight=highlight))
            top, ground, bottom = (sum(rows[y][3]) for y in (0, 2, -1))
            assert (top > ground > bottom) == is_covered


@pytest.mark.parametrize("size", [(5, 5), (5, 6), (5, 11), (6, 5), (7, 7), (30, 5), (5, 30)])
def test_every_sign_can_be_drawn_on_the_smallest_characters(size):
    signs = [Highlight("first", glyph, lead) for glyph in "F●A" for lead in " !?"]
    for lines in (1, 2):
        for highlight in (None, *signs, Highlight("risk1", "▁", label="12%")):
            for tile in TILES:
                assert bitmap_of(tile, "dark", lines, size, highlight).height == lines * size[1]
