"""Runners that call a user's class in this process, for the `host`, `compare` and `--debug`."""

import random
import reprlib
import sys
import traceback
from bdb import BdbQuit
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from itertools import islice
from operator import index
from pathlib import Path
from typing import Any

from campo_minado.errors import UsageError
from campo_minado.players import loading
from campo_minado.players.runner import Fault, Player, PlayerRunner, check_answer, player_rng
from campo_minado.position.grid import Cell
from campo_minado.position.view import View

_printed_tracebacks: set[tuple[object, ...]] = set()


class ClassRunner(PlayerRunner):
    """Runs a player's class in this process.

    Its exceptions and wrong answers are faults, but nothing can stop it if it hangs.
    """

    def __init__(self, player_class: Callable[[random.Random], Player], seed: int) -> None:
        self._player_class = player_class
        self._saved_random_state = random.getstate()
        self.new_game(seed)

    def new_game(self, seed: int) -> None:
        self._seed = seed
        self._player: Player | None = None

    def build(self) -> Player:
        """Return this game's player, which is created on first use."""
        if self._player is None:
            random.seed(player_rng(self._seed).getrandbits(64))  # for bots that use `random` itself
            self._player = self._guarded(lambda: self._player_class(player_rng(self._seed)))
        return self._player

    def choose(self, view: View) -> list[Cell]:
        player = self.build()
        own_view = View(view.grid, view.mines, view.cells, view.first_click)  # it may change it
        return check_answer(self._guarded(lambda: _as_cells(player.choose(own_view), view)), view)

    def close(self) -> None:
        random.setstate(self._saved_random_state)

    def _guarded(self, call: Callable[[], Any]) -> Any:
        """Return what `call` returns, turning the bot's exceptions into a `Fault`."""
        try:
            return call()
        except Fault:
            raise
        except KeyboardInterrupt as error:
            self._on_bot_error(error)
            raise
        except (Exception, SystemExit) as error:
            self._on_bot_error(error)
            raise Fault("players.raised", **loading.describe(error)) from error

    def _on_bot_error(self, error: BaseException) -> None:
        """Called with each exception that the bot raises. Does nothing here."""


class DebugRunner(ClassRunner):
    """A `ClassRunner` that prints whole tracebacks, and lets the debugger have the terminal."""

    def __init__(self, bot: loading.PythonBot, seed: int) -> None:
        with ExitStack() as stack:
            stack.enter_context(loading.own_imports(bot.folders))
            try:
                super().__init__(loading.load_class(bot), seed)
            except UsageError as problem:
                if problem.__cause__:
                    self._on_bot_error(problem.__cause__)
                raise
            except KeyboardInterrupt as error:
                self._on_bot_error(error)
                raise
            self._imports = stack.pop_all()

    def close(self) -> None:
        super().close()
        self._imports.close()

    def _on_bot_error(self, error: BaseException) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        # Quitting the debugger stops the run. Since Python 3.14 it does so by `sys.exit`.
        if isinstance(error, BdbQuit) or any(Path(f.filename).name == "pdb.py" for f in frames):
            raise KeyboardInterrupt
        places = tuple((frame.filename, frame.lineno) for frame in frames)
        bug: tuple[object, ...] = (type(error), places)
        if isinstance(error, SyntaxError):
            bug += (error.filename,)
        if bug not in _printed_tracebacks:  # or it would scroll by in game after game
            _printed_tracebacks.add(bug)
            traceback.print_exception(
                type(error), error, loading.from_users_code(error), file=sys.stderr
            )


def _as_cells(answer: Any, view: View) -> list[Cell]:
    """Return a bot's answer as a list of cells. Raises `Fault` if it has another shape."""
    if answer is None:
        return []
    if isinstance(answer, Iterable) and not isinstance(answer, str | bytes):
        answer = list(islice(answer, 9 * view.rows * view.cols))
    for cells_given in (answer, [answer]):  # a cell by itself is understood too
        try:
            return [(index(row), index(col)) for row, col in cells_given]
        except (TypeError, ValueError):
            continue
    raise Fault("players.not_cells", answer=reprlib.repr(answer))
