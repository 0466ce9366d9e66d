"""Make the pictures in this folder from the real program: `python docs/images/make.py`."""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parents[1] / "tests"))

from patterns import write_page
from photo import DARK, LIGHT, photograph
from PIL import Image

from campo_minado.board import LEVELS, Action, Board, Move
from campo_minado.coach.hints import find_hint
from campo_minado.formats.registry import REPLAY_FORMATS
from campo_minado.game.record import Event, Record
from campo_minado.position.view import MINE
from campo_minado.text.hints import hint_pages
from support.pictures import PictureTerminal

_SINGLE = ("b1", "b2")


class Twin:
    """A copy of the game on screen, from which the coach says where to go."""

    def __init__(self, level, seed):
        self.board = Board(LEVELS[level], seed)
        self.cursor = self.board.grid.rows // 2, self.board.grid.cols // 2

    def hint(self):
        flagged = self.board.view(with_flags=True)
        flags = set(flagged.grid.find(flagged.cells, MINE))
        return find_hint(self.board.view(), flags, self.cursor)

    def next_move(self):
        """As a person plays: where a number has its flags and much to open, a chord."""
        hint = self.hint()
        proven, _ = hint.proof.settled_by(len(hint.proof.steps)) if hint.proof else ({}, {})
        for cell, is_mine in proven.items():
            if is_mine:
                return Move(Action.FLAG, cell)
        chords = [Move(Action.CHORD, number.cell) for number in hint.numbers]
        if len(chords) == 1 and len(self.board.targets(chords[0])) > 1:
            return chords[0]
        return Move(Action.OPEN, hint.cell)

    def keys_for(self, move):
        """Make the move, and return the keys that make it on screen."""
        down, right = (to - at for to, at in zip(move.cell, self.cursor, strict=True))
        self.cursor = move.cell
        self.board.apply(move)
        last = "f" if move.action is Action.FLAG else "space"
        return [*"j" * down, *"k" * -down, *"l" * right, *"h" * -right, last]


@contextmanager
def running(*args, size=(80, 24)):
    """The game with no history, as a function that presses keys and takes a picture."""

    def photo(*keys, showing=""):
        terminal.press(*keys)
        terminal.see(showing)
        terminal.pump(0.3)
        terminal.wait_until(lambda: not terminal.pump(0.08 if len(keys) < 2 else 0.6))
        return photograph(terminal.screen, LIGHT if is_light else DARK, terminal.pictures())

    is_light = bool({"light", "classic"} & {*args})
    with tempfile.TemporaryDirectory() as home:
        env = {"CAMPO_MINADO_HOME": home, "LC_ALL": "C.UTF-8", "NO_COLOR": ""}
        env["COLORFGBG"] = "0;15" if is_light else "15;0"
        with PictureTerminal("kitty", *args, size=size, env=env) as terminal:
            terminal.see("help")
            yield photo


def recording(seed=430):
    """A whole game, with a hint at the first place where single numbers are not enough."""
    twin = Twin("beginner", seed)
    with running("--level", "beginner", "--seed", seed, size=(80, 24)) as photo:
        frames, has_hinted = [(photo(), 700)], False
        while not twin.board.is_over:
            hint = twin.hint()
            if not has_hinted and hint.proof and hint.proof.pattern not in _SINGLE:
                has_hinted = True
                frames.append((photo("t", showing="There is"), 1800))
                frames += [(photo("t", showing=page), 4000) for page in hint_pages(hint)]
                twin.cursor = hint.cell
            *steps, last = twin.keys_for(twin.next_move())
            frames += [*((photo(key), 60) for key in steps), (photo(last), 260)]
        frames.append((photo(showing="You win"), 3500))
    pictures, pauses = zip(*frames, strict=True)
    pictures[0].save(
        HERE / "game.gif", save_all=True, append_images=pictures[1:], duration=pauses, loop=0
    )


def expert(theme, *keys, seed=3, moves=60):
    """The first position after so many moves in which it takes two numbers to find a safe cell."""
    twin, typed = Twin("expert", seed), []
    while moves > 0 or len((hint := twin.hint()).numbers) != 2 or hint.kind != "safe":
        typed += twin.keys_for(twin.next_move())
        moves -= 1
    steps = ["t"] * len(hint.proof.steps) if "t" in keys else []
    with running("--level", "expert", "--seed", seed, "--theme", theme) as photo:
        return photo(*typed, *keys, *steps)


def first_game():
    """The first two steps of `docs/first-game.md`."""
    with running("--level", "beginner", "--seed", 1) as photo:
        return [photo("space"), photo("down", "down", "f")]


def picture_tiles(seed=3, moves=130):
    twin = Twin("expert", seed)
    typed = [key for _ in range(moves) for key in twin.keys_for(twin.next_move())]
    flags = ("--level", "expert", "--seed", seed, "--tiles", "pictures")
    with running(*flags, size=(140, 37)) as photo:
        return photo(*typed)


def slipshod_game(seed=3):
    """Slow wherever one number is not enough, and careless at every fourth such place."""
    twin, events, ms, hard_places = Twin("expert", seed), [], 0, 0
    while not twin.board.is_over:
        move, proof = twin.next_move(), twin.hint().proof
        if proof and proof.pattern not in _SINGLE:
            ms, hard_places = ms + 1700 * len(proof.steps), hard_places + 1
            if hard_places % 4 == 0:
                move = Move(Action.OPEN, min(proof.steps[-1].shared or [move.cell]))
        events.append(Event(ms, move))
        ms += 90 * len(twin.keys_for(move)) + 200
    return Record(twin.board.rules, twin.board.layout, events)


def review():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        path.write_bytes(REPLAY_FORMATS["json"](slipshod_game()))
        with running("replay", path, "--theme", "dark") as photo:
            return [photo("v", "n", showing="Needless"), photo("t", "t", showing="is safe")]


def sheet(name, photos):
    width, height = photos[0].size
    image = Image.new("RGB", (2 * width, len(photos) // 2 * height))
    for n, photo in enumerate(photos):
        image.paste(photo, (n % 2 * width, n // 2 * height))
    image.quantize().save(HERE / name, optimize=True)


if __name__ == "__main__":
    write_page(HERE)
    sheet("first-game.png", first_game())
    sheet("themes.png", [expert(theme) for theme in ("dark", "light", "classic", "colorblind")])
    sheet("coach.png", [expert("dark", "t"), expert("dark", "o", "tab")])
    sheet("review.png", review())
    picture_tiles().quantize().save(HERE / "pictures.png", optimize=True)
    recording()
