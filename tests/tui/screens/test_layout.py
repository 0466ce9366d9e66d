"""Where the board, its figures and its messages stand."""

import pytest

from campo_minado.board import LEVELS, Board
from campo_minado.tui.drawing.themes import theme_for
from campo_minado.tui.drawing.tiles import Tiles, tile_heights
from campo_minado.tui.widgets.board_geometry import place_board
from campo_minado.tui.widgets.figures_panel import PANEL
from support.fake import FakeTerminal
from support.storage import fill_history

SIZES = [(80, 24), (120, 30), (120, 35), (130, 40), (200, 55)]


def placed(level, width, height, lines=None):
    sizes = [Tiles(theme_for("dark", 256), False, n) for n in tile_heights(lines, False)]
    return place_board(sizes, LEVELS[level].grid(), PANEL, width, height - 1)


@pytest.mark.parametrize(
    ("level", "size", "lines", "has_panel"),
    [
        ("expert", (80, 24), 1, True),
        ("expert", (80, 20), 1, True),
        ("intermediate", (120, 35), 2, True),
        ("expert", (120, 35), 1, True),
        ("expert", (130, 40), 2, False),
        ("expert", (200, 55), 3, True),
        ("beginner", (80, 24), 2, True),
        ("beginner", (200, 60), 6, True),
    ],
)
def test_the_largest_tiles_that_fit_show_the_whole_board(level, size, lines, has_panel):
    place = placed(level, *size)
    assert (place.tiles.height, place.height) == (lines, lines * LEVELS[level].rows)
    assert (place.side_width in PANEL.side_widths) == has_panel


def test_a_chosen_tile_size_is_kept_and_no_tile_is_cut():
    place = placed("expert", 80, 24, lines=3)
    assert (place.tiles.height, place.height % 3, place.width % 6) == (3, 0, 0)


def test_the_map_never_costs_a_column_that_would_have_fitted():
    assert placed("expert", 64, 16).width == 60


def yellow_cells(game):
    """The face, and then the cursor's tile."""
    width, height = game.dimensions
    return [(x, y) for y in range(height) for x in range(width) if game.has_cursor_colour(x, y)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("level", LEVELS)
def test_nothing_moves_when_a_message_comes_or_the_game_ends(level, size):
    rules = LEVELS[level]
    twin = Board(rules, seed=3)
    twin.open(rules.rows // 2, rules.cols // 2)
    row, col = twin.layout.mine_cells()[-1]
    with FakeTerminal("--level", level, "--seed", 3, size=size) as game:
        game.press("space", "g", "0", *"j" * row, *"l" * col)
        game.settle()
        before = yellow_cells(game)
        face, mine = before[:5], before[5:]
        game.press("v")
        game.see("The review opens")
        assert yellow_cells(game) == before
        game.press("space")
        game.see("Game over by")
        assert yellow_cells(game) == face
        assert {game.style_at(*place).bg for place in mine} == {196}


def test_the_panel_tells_nothing_of_the_board_until_the_end(home):
    fill_history(home, 30)
    with FakeTerminal("--level", "expert", "--seed", 5) as game:
        game.press("g", "0", *"jjjjllll", "space")
        game.see("Today -")
        assert not {"3BV", "Clicks", "Estimate", "Efficiency"} & set(game.text().split())
        game.press(*"kkkkh", "space")
        game.see("3BV/s")
        game.see("Today 0 of 1")


def test_the_first_game_ends_with_3bv():
    with FakeTerminal("-r", 3, "-c", 3, "-m", 0) as game:
        game.press("space")
        game.see("★ You win")
        game.see("3BV 1")


def test_where_the_panel_has_no_room_one_line_stands_in():
    with FakeTerminal("--level", "expert", size=(130, 40)) as game:
        game.wait_until(lambda: any("Best" in line and "Today" in line for line in game.lines()))


def test_the_share_id_is_behind_a_key_and_in_one_piece():
    with FakeTerminal("-r", 3, "-c", 3, "-m", 0, "--fair", size=(46, 24)) as game:
        game.press("space")
        game.see("You win")
        assert "--board" not in game.text()
        game.press("i")
        game.wait_until(lambda: any("--fair --board CM" in line for line in game.lines()))


def test_a_board_that_scrolls_has_a_map_that_can_be_clicked():
    with FakeTerminal("--rows", 100, "--cols", 200, "--density", 30, "--ascii") as game:
        game.press("g", "0", "space", "G", "$")
        game.wait_until(lambda: "-+ +" in game.text())
        game.see("Today")
        y = next(y for y, line in enumerate(game.lines()) if "-+ +" in line)
        game.click_at(("left", game.lines()[y].index("-+ +") + 3, y))
        game.see("columns 1-")


@pytest.mark.parametrize("options", [(), ("--ascii",), ("--theme", "mono")])
def test_expert_fits_80_by_20(options):
    with FakeTerminal("--level", "expert", *options, size=(80, 20)) as game:
        game.press("G", "f", "g", "f")
        game.see("97")
        assert len([line for line in game.lines()[1:-1] if set("⚑F") & set(line)]) == 2


@pytest.mark.parametrize("language", ["en", "pt"])
def test_a_hint_stands_beside_a_board_that_fills_the_window(language):
    flags = "--level", "intermediate", "--seed", 4, "--lang", language
    with FakeTerminal(*flags, size=(120, 35)) as game:
        game.press("space", "t", "t")
        game.finish_tasks()
        assert sum("▄▄▄ " in line for line in game.lines()) == 16
        assert sum(bool(line[92:].strip()) for line in game.lines()[6:-1]) >= 4


def test_a_replay_has_the_panel():
    with FakeTerminal("-r", 3, "-c", 3, "-m", 0) as game:
        game.press("space")
        game.see("You win")
    with FakeTerminal("replay", "last") as replay:
        replay.see("3BV 1")
        replay.see("Efficiency 100%")
