from random import Random

from campo_minado.board import Rules, State
from campo_minado.play.session import Session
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
