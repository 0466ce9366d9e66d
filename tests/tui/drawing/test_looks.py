import pytest

from campo_minado.board import LEVELS, Board
from campo_minado.tui.drawing.large_tiles import tile_sizes
from campo_minado.tui.drawing.themes import PALETTES, SATISFIED, theme_for
from campo_minado.tui.drawing.viewport import Viewport, largest_tiles
from support import FIELD, board_of
from support.fake import FakeTerminal


def luminance(colour):
    levels = (0, 95, 135, 175, 215, 255)
    cube = colour - 16
    rgb = (
        [8 + 10 * (colour - 232)] * 3
        if colour >= 232
        else [levels[cube // n % 6] for n in (36, 6, 1)]
    )
    red, green, blue = (c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(style):
    darker, lighter = sorted(map(luminance, (style.fg, style.bg)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", PALETTES)
def test_every_number_is_easy_to_read_and_a_satisfied_one_is_quieter(name):
    tiles = theme_for(name, 256).tiles
    assert [tile for tile in "12345678" + SATISFIED if contrast(tiles[tile]) < 4.5] == []
    for number, satisfied in zip("12345678", SATISFIED, strict=True):
        assert contrast(tiles[satisfied]) < contrast(tiles[number])


def fitted(board, width, height):
    view = Viewport()
    sizes = tile_sizes(theme_for("dark", 256), ascii=False, may_be_large=True)
    view.fit(board, largest_tiles(sizes, board.grid, width, height), (0, 0), width, height, height)
    return view


@pytest.mark.parametrize(
    ("level", "room", "tile"),
    [
        ("expert", (80, 19), (2, 1)),
        ("expert", (100, 26), (3, 1)),
        ("expert", (120, 31), (4, 2)),
        ("expert", (200, 56), (6, 3)),
        ("beginner", (80, 19), (4, 2)),
        ("beginner", (200, 56), (12, 6)),
    ],
)
def test_the_largest_tiles_that_fit_are_drawn_where_clicks_find_them(level, room, tile):
    board = Board(LEVELS[level])
    board.flag(5, 7)
    view = fitted(board, *room)
    assert ((view.tiles.width, view.tiles.height), view.scrolls) == (tile, False)
    lines = ["".join(text for text, _ in line) for line in view.draw({}, (5, 7), ())]
    [(x, y)] = [(line.index("▸"), y) for y, line in enumerate(lines) if "▸" in line]
    assert [view.cell_in(view.slot_at(x + dx, y)) for dx in (-1, 0, tile[0] - 1)] == [
        (5, 6),
        (5, 7),
        (5, 7),
    ]


def test_a_number_dims_once_it_has_its_flags():
    board = board_of(FIELD)
    board.open(0, 4)
    board.flag(2, 4)
    tiles = theme_for("dark", 256).tiles
    rows = [
        [style for text, style in line for char in text if char == "1"]
        for line in fitted(board, 12, 4).draw({}, None, ())
    ]
    assert rows[1] == [tiles["1"], tiles["a"], tiles["a"]]


def test_a_board_that_scrolls_has_a_map_of_the_work_that_can_be_clicked():
    with FakeTerminal("--rows", 100, "--cols", 200, "--density", 30, "--ascii") as game:
        game.press("g", "0", "space", "G", "$")
        game.wait_until(lambda: "-+ +" in game.text())
        y = next(y for y, line in enumerate(game.lines()) if "-+ +" in line)
        game.click_at(("left", game.lines()[y].index("-+ +") + 3, y))
        game.see("Rows 1-17 of 100 - columns 1-33")


def test_the_map_never_costs_a_column_that_would_have_fitted():
    assert len(fitted(Board(LEVELS["expert"]), 64, 13).cols.shown) == 30


@pytest.mark.parametrize(
    ("level", "size"), [("expert", (120, 35)), ("expert", (80, 24)), ("beginner", (80, 24))]
)
def test_the_result_hides_no_mine(level, size):
    rules = LEVELS[level]
    twin = Board(rules, seed=3)
    twin.open(rules.rows // 2, rules.cols // 2)
    row, col = twin.layout.mine_cells()[-1]
    with FakeTerminal("--level", level, "--seed", 3, size=size) as game:
        game.press("space", "g", "0", *"j" * row, *"l" * col, "space")
        game.see("A mistake")
        assert game.text().count("✱") == rules.mines - 1
