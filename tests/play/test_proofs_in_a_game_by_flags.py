"""Once every safe cell is open, nothing is safe and nothing is a guess, but help still works."""

from itertools import product

import pytest

from support import run
from support.fake import FakeTerminal

BOARD = "--board", "4x3:u808", "--win", "flag"  # mines at the top and bottom of the first column
ENDINGS = {"lost": ["1 1"], "lost with a flag": ["f 3 1", "1 1"], "won": ["f 1 1", "f 3 1"]}


@pytest.mark.parametrize("ending", ["lost", "lost with a flag"])  # a win offers no hint there
def test_line_mode_proves_a_mine_whichever_cell_is_asked_about(ending):
    cells = ["", *(f"{row} {col}" for row, col in product((1, 2, 3), (1, 2, 3, 4)))]
    questions = [f"{word} {cell}" for word in ("hint", "odds") for cell in cells]
    typed = ["1 3", "2 1", *ENDINGS[ending], *questions, "review"]
    result = run("--plain", *BOARD, stdin="\n".join(typed))
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.count("is a mine, by the") == len(cells)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("keys", ["t", "v t", "v left t", "v o t", "v end left t"])
def test_the_full_screen_proves_a_mine(ending, keys):
    with FakeTerminal(*BOARD, "--ascii") as game:
        game.see_board("#### #### ####")
        for line in ["1 3", "2 1", *ENDINGS[ending]]:
            *flag, row, col = line.split()
            game.click(("right" if flag else "left", int(row) - 1, int(col) - 1))
        game.see("You win" if ending == "won" else "Game over")
        game.press(*keys.split())
        game.see("@ mine")  # in the key to a proof
