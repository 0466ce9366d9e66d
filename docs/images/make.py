"""Make the pictures in this folder from the real program: `python docs/images/make.py`."""

import os
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parents[1] / "tests"))

from photo import DARK, LIGHT, photograph  # noqa: E402
from PIL import Image  # noqa: E402

from campo_minado.board import LEVELS, Board  # noqa: E402
from campo_minado.solver import analyze  # noqa: E402
from support.terminal import RealTerminal  # noqa: E402


class Player:
    """Plays by the keyboard, and knows where to go from a twin of the board."""

    def __init__(self, terminal, level, seed):
        self.terminal = terminal
        self.twin = Board(LEVELS[level], seed)
        self.cursor = (0, 0)
        terminal.see("quit")

    def press(self, *keys):
        self.terminal.press(*keys)
        self.terminal.wait_until(lambda: not self.terminal.pump(0.1))

    def play(self, cell, key):
        down, right = cell[0] - self.cursor[0], cell[1] - self.cursor[1]
        self.terminal.press(*"j" * down, *"k" * -down, *"l" * right, *"h" * -right, key)
        self.cursor = cell
        (self.twin.flag if key == "f" else self.twin.open)(*cell)

    def play_nearest(self):
        analysis = analyze(self.twin.view())
        safe, mines = analysis.safe, analysis.mines
        cells = [cell for cell in (*safe, *mines) if self.twin.tile(*cell) == "#"]
        cell = min(cells, key=lambda c: abs(c[0] - self.cursor[0]) + abs(c[1] - self.cursor[1]))
        self.play(cell, "f" if cell in mines else "space")

    def photo(self, colours=DARK):
        self.press()
        return photograph(self.terminal.screen, colours)


def recording():
    with RealTerminal("--level", "beginner", "--seed", 3) as terminal:
        player = Player(terminal, "beginner", 3)
        player.play((4, 4), "space")
        frames = [player.photo()]
        while not player.twin.is_over:
            player.play_nearest()
            frames.append(player.photo())
    pauses = [900, *[350] * (len(frames) - 2), 3000]
    frames[0].save(
        HERE / "game.gif", save_all=True, append_images=frames[1:], duration=pauses, loop=0
    )


def expert(theme, *keys):
    with RealTerminal("--level", "expert", "--seed", 3, "--theme", theme) as terminal:
        player = Player(terminal, "expert", 3)
        player.play((8, 12), "space")
        for _ in range(120):
            player.play_nearest()
        player.press()
        player.press(*keys)
        return player.photo(LIGHT if theme == "light" else DARK)


def sheet(name, photos):
    width, height = photos[0].size
    image = Image.new("RGB", (2 * width, len(photos) // 2 * height))
    for n, photo in enumerate(photos):
        image.paste(photo, (n % 2 * width, n // 2 * height))
    image.quantize().save(HERE / name, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CAMPO_MINADO_HOME=home, LC_ALL="C.UTF-8", NO_COLOR="")
        recording()
        sheet("themes.png", [expert(theme) for theme in ("dark", "light", "colorblind", "mono")])
        sheet("coach.png", [expert("dark", "t", "t"), expert("dark", "o", "tab")])
