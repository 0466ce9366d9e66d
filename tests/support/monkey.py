"""Random keys, clicks and resizes through every screen, with the rules checked at each step."""

from collections import Counter
from itertools import cycle
from random import Random
from unittest.mock import patch

from campo_minado.board import State
from campo_minado.game.record import Game
from campo_minado.settings.bindings import DEFAULTS
from campo_minado.tui.app import App
from campo_minado.tui.input.events import Key, Mouse, Paste, Quit, Redraw, Suspend, Wheel
from campo_minado.tui.screens.play import PlayScreen
from campo_minado.tui.terminal.pictures.layer import PictureLayer
from campo_minado.tui.terminal.pictures.sixel import Sixel
from campo_minado.tui.terminal.protocol import PictureSupport
from support.fake import Display

KEYS = [key for binding in DEFAULTS for key in binding.keys if key != "q"]
KEYS += [*"123456789FTé~", "backspace", "delete", *["space", "tab", "t", "enter", "down"] * 4]
SIZES = [(80, 24), (80, 24), (200, 60), (120, 40), (30, 8), (31, 15), (46, 11), (1, 1), (29, 40)]
# Starts that lead where chance seldom does: the statistics, the options, and a win by flags.
_FIRST_KEYS = {
    ("--lang", "en"): ["end", "up", "up", "up", "enter", "tab"],
    ("--theme", "light"): ["end", *["up"] * 7, "enter"],
    ("--theme", "dark"): ["end", *["up"] * 4, "enter"],
    ("--lang", "pt"): ["end", "up", "up", "enter"],
    ("--rows", 1, "--cols", 2, "--mines", 1, "--win", "flag"): ["home", "space", "end", "f"],
}
STARTS = [
    (),
    ("--lang", "pt", "--ascii"),
    ("--rows", 2, "--cols", 2, "--mines", 1, "--win", "flag"),
    ("--rows", 3, "--cols", 3, "--mines", 2, "--win", "flag"),
    ("practice", "--tiles", "pictures"),
    ("practice", "--rush"),
    ("watch",),
    ("--rows", 40, "--cols", 70, "--theme", "mono"),
    ("--level", "beginner", "--no-guess", "--tiles", "pictures"),
    ("--rows", 6, "--cols", 6, "--mines", 12, "--fair"),
    ("--daily",),
    ("--resume",),
    ("replay", "last"),
    *_FIRST_KEYS,
]
_EVENTS_A_RUN = 500
_LARGEST_CUSTOM = 3000  # cells: a million would spend the run on one board


class Monkey(Display):
    pictures = PictureSupport.YES

    def __init__(self, seed):
        super().__init__((80, 24))
        self.rng = Random(seed)
        self.screens_seen = Counter()
        self.wins_by_flags = set()
        self.app = None
        self._stop_at = 0
        self._first_keys = []
        self._layer = PictureLayer(Sixel(), (6, 12))

    def draw(self, frame, ascii):
        super().draw(frame, ascii)
        self._layer.update(frame)  # which fails on a sign that has no picture

    def play(self, events):
        """Start the program again and again until `events` have been sent."""
        real_run = App.run

        def run(app, *first):
            self.app = app
            return real_run(app, *first)

        with (
            patch.object(App, "run", run),
            patch("campo_minado.play.session.random_seed", lambda: self.rng.getrandbits(40)),
        ):
            starts = cycle(STARTS)
            while (sent := self.screens_seen.total()) < events:
                self._stop_at = min(sent + _EVENTS_A_RUN, events)
                self.colours = self.rng.choice([256, 256, 8, 0])
                start = next(starts)
                self._first_keys = list(_FIRST_KEYS.get(start, ()))
                if self._first_keys:
                    self.dimensions = (80, 24)
                assert self.run(start) == 0

    def read(self, timeout):
        screen, rng = self.app.screens[-1], self.rng
        if self.screens_seen.total() >= self._stop_at:
            return Quit(0)
        self.screens_seen[type(screen).__name__] += 1
        if isinstance(screen, PlayScreen):
            _check_rules(screen)
            board = screen.controller.board
            if board.state is State.WON and board.rules.win == "flag":
                self.wins_by_flags.add(board)
        if self._first_keys:
            return Key(self._first_keys.pop(0))
        width, height = self.dimensions
        luck = rng.random()
        if luck < 0.01 or (width < 30 and luck < 0.3):
            self.dimensions = rng.choice(SIZES)
            return Redraw()
        if luck < 0.015:
            return Suspend()
        if luck > 0.99:
            return rng.choice([Wheel("up"), Wheel("down"), Wheel("right"), Paste("5x4:u80028")])
        if luck < 0.04 or _is_slow(screen):
            return Key("esc")
        if (
            luck > 0.8
            and isinstance(screen, PlayScreen)
            and (key := _right_move(screen.controller))
        ):
            return key
        if luck < 0.4:
            x, y = (round(rng.triangular(0, side - 1)) for side in (width, height))
            action = rng.choice(["down", "up", "move"])
            buttons = ["left", "left", "right", "middle", *[""] * 4 * (action == "move")]
            return Mouse(action, rng.choice(buttons), x, y, rng.random() < 0.1)
        return Key(rng.choice(KEYS))


def _right_move(controller):
    """Aim at a cell and return the key that it calls for, so that some games are won."""
    board = controller.board
    if board.layout is None or board.is_over or board.rules.win != "flag":
        return None
    controller.move_cursor(next(filter(board.can_open, board.view().covered()), (0, 0)))
    return Key("f" if board.layout.is_mine(*controller.cursor) else "space")


def _is_slow(screen):
    board = getattr(getattr(screen, "controller", None), "board", None)
    return board is not None and board.rules.rows * board.rules.cols > _LARGEST_CUSTOM


def _check_rules(screen):
    session, board = screen.controller.session, screen.controller.board
    if _is_slow(screen):
        return
    tiles = str(board)
    assert screen.controller.cursor in board.grid
    assert tiles == str(Game.replayed(session.record).board)
    assert ("X" in tiles) == (board.state is State.LOST)
    assert board.mines_left == board.rules.mines - tiles.count("F") - tiles.count("!")
    assert not session.clock.is_running or session.is_under_way
    if board.state is State.WON:
        assert "#" not in tiles
    if session.game.first_cell and session.record.first_move_is_safe:
        assert not board.layout.is_mine(*session.game.first_cell)
    times = [event.ms for event in session.record.events]
    assert times == sorted(times)
