"""Seats for users' bots. Each runs in another process, and its answers are checked."""

import json
import os
import re
import shlex
import sys
from typing import Any

from campo_minado.errors import UsageError, reason
from campo_minado.i18n import language
from campo_minado.players.process import Process
from campo_minado.players.seat import Fault, Seat, stream
from campo_minado.position import COVERED, Cell, View

_LOAD_SECONDS = 60.0  # a bot may import something large
_PAIRS = re.compile(r"(\s*-?\d{1,9}\s+-?\d{1,9}(?!\S))*\s*")


class PythonSeat(Seat):
    """A class in a `host` process, which serves game after game unless it has to be killed."""

    def __init__(self, spec: str, seed: int, time_limit: float, quiet: bool) -> None:
        self._spec = spec
        self._time_limit = time_limit
        self._quiet = quiet
        self.new_game(seed)
        try:
            self._start()
        except Fault as fault:
            if fault.key in ("players.exited", "players.too_slow", "players.raised"):
                raise UsageError("players.load_failed", home=spec, error=fault) from None
            raise UsageError(fault.key, **fault.facts) from None

    def new_game(self, seed: int) -> None:
        self._unstarted_seed: int | None = seed

    def choose(self, view: View) -> list[Cell]:
        if not self._process.is_running:
            self._start()
        if self._unstarted_seed is not None:
            self._call("new_game", self._unstarted_seed)
            self._unstarted_seed = None
        position = view.rows, view.cols, view.mines, view.cells.hex(), view.first_click
        return _legal([(row, col) for row, col in self._call("choose", *position)], view)

    def close(self) -> None:
        self._process.close()

    def _start(self) -> None:
        # -P: a random.py in the user's folder must not replace the real one.
        command = [sys.executable, "-P", "-m", "campo_minado.players.host"]
        # A fixed hash seed gives a set of strings the same order in every run.
        self._process = Process(command, {"PYTHONHASHSEED": "0"}, self._quiet)
        cpu_seconds = self.cpu_seconds
        try:
            self._call("load", self._spec, language(), seconds=_LOAD_SECONDS)
        except Fault:
            self.close()
            raise
        self.cpu_seconds = cpu_seconds  # loading is no part of a game

    def _call(self, *request: object, seconds: float | None = None) -> Any:
        line = self._process.ask(json.dumps(request) + "\n", seconds or self._time_limit)
        try:
            reply = json.loads(line)
        except ValueError:  # cut short, or something wrote before the host took the pipe
            self._process.kill()
            raise Fault("players.not_cells", answer=line[:40]) from None
        self.cpu_seconds += reply["cpu"]
        if "fault" in reply:
            raise Fault(reply["fault"], **reply["facts"])
        return reply["result"]


class ProgramSeat(Seat):
    """A program that is started afresh for each game, so that no game depends on another."""

    def __init__(self, command: str, seed: int, time_limit: float, quiet: bool) -> None:
        self._command = command
        self._time_limit = time_limit
        self._quiet = quiet
        self._seed = seed
        self._process: Process | None = None
        self._start("safe").kill()  # only to learn now whether it can be started

    def new_game(self, seed: int) -> None:
        self.close()
        self._seed = seed

    def choose(self, view: View) -> list[Cell]:
        if self._process is None:
            self._cpu_before = _children_cpu()
            self._process = self._start(view.first_click)
        line = self._process.ask(view.to_text(), self._time_limit)
        if not _PAIRS.fullmatch(line):
            raise Fault("players.not_pairs", answer=line.strip()[:40])
        numbers = list(map(int, line.split()))
        return _legal(list(zip(numbers[::2], numbers[1::2], strict=True)), view)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()
            self.cpu_seconds += _children_cpu() - self._cpu_before

    def _start(self, first_click: str) -> Process:
        environment = {
            "CAMPO_MINADO_FIRST_CLICK": first_click,
            "CAMPO_MINADO_PLAYER_SEED": str(int(stream(self._seed).random() * 2**31)),
            "PYTHONUNBUFFERED": "1",
        }
        try:
            words = shlex.split(self._command, posix=os.name != "nt")
        except ValueError:
            words = []
        if not words:
            raise UsageError("players.bad_command", command=self._command)
        try:
            return Process(self._command if os.name == "nt" else words, environment, self._quiet)
        except OSError as error:
            raise UsageError("players.cannot_run", program=words[0], reason=reason(error)) from None


def _legal(cells: list[Cell], view: View) -> list[Cell]:
    if not cells:
        raise Fault("players.no_answer")
    for row, col in cells:
        if (row, col) not in view.grid:
            raise Fault("players.off_board", row=row, col=col, rows=view.rows, cols=view.cols)
        if view.cells[view.grid.index((row, col))] != COVERED:
            raise Fault("players.not_covered", row=row, col=col)
    return cells


def _children_cpu() -> float:
    """The CPU seconds of the child processes that have ended. Windows does not tell: 0."""
    times = os.times()
    return times.children_user + times.children_system
