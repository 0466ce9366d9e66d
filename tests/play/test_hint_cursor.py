from random import Random

from campo_minado.board import Rules, State
from campo_minado.game.record import Puzzle
from campo_minado.play.session import Session
from support import layout_of
from support.storage import obey


def test_space_is_harmless_wherever_a_hint_takes_the_cursor(window):
    moved = 0
    for seed in range(60):
        game, rng = window(Session.new(Rules(9, 9, 12, "opening"), seed)), Random(seed)
        obey(game, "open", (2, 2))
        for cell in rng.sample(list(game.board.view().covered()), game.board.safe_left // 3):
            obey(game, "flag", cell)
        for _ in range(1 + seed % 2):
            obey(game, "hint", (8, 8))
        if game.cursor != (8, 8) and not game.hint.hint.guess:
            moved += 1
            obey(game, "open")
            assert game.board.state is not State.LOST, seed
    assert moved > 30


def test_a_hint_that_starts_from_the_mine_counter_leaves_the_cursor(window):
    layout = layout_of("..... ..... ..*** ..*.. ..*..")
    game = window(Session.given(Puzzle(layout, (0, 0)), layout.rules()))
    obey(game, "hint", (0, 0))
    assert (game.hint.hint.numbers, game.cursor) == ([], (0, 0))
    obey(game, "hint")
    assert game.cursor == (3, 3)
