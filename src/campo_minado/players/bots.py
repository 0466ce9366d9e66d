"""Runners for users' bots. Each bot runs in another process, and its answers are checked."""

import json
import os
import re
import shlex
import shutil
import sys
from typing import Any, NamedTuple

from campo_minado.errors import UsageError, reason
from campo_minado.i18n import language
from campo_minado.players import runner
from campo_minado.players.loading import NoBot, PythonBot, SeveralBots
from campo_minado.players.process.bot_process import BotProcess, Launcher
from campo_minado.position.grid import Cell
from campo_minado.position.view import View, check_view

_PAIRS = re.compile(r"(\s*-?\d{1,9}\s+-?\d{1,9}(?!\S))*\s*")
_LOAD_ERRORS = {"players.no_bot": NoBot, "players.several_bots": SeveralBots}
_FAILURES = ("players.exited", "players.killed", "players.raised", "players.not_cells")
_TIME_TO_TELL = 0.5  # seconds after its time is up, for the host to say where the bot was
_HOST = "import campo_minado.players.host as _host; _host.main()"  # which leaves `__main__` free


class Program(NamedTuple):
    """A bot in any language."""

    command: str
    folder: str | None = None  # where it runs, if not in ours


class PythonRunner(runner.PlayerRunner):
    """Runs a Python class in a `host` process, which serves game after game unless killed."""

    def __init__(self, bot: PythonBot, seed: int, time_limit: float, output: runner.Output) -> None:
        self._bot = bot
        self._time_limit = time_limit
        # -P: a random.py in the user's folder must not replace the real one.
        self._launcher = Launcher(
            [sys.executable, "-P", "-c", _HOST, str(time_limit)], output, None
        )
        self.new_game(seed)
        try:
            self._start()
        except runner.TooSlow as fault:
            key = "players.slow_to_load_at" if "place" in fault.facts else "players.slow_to_load"
            raise UsageError(key, home=bot.home, **fault.facts) from None
        except runner.Fault as fault:
            if fault.key in _FAILURES:
                facts = fault.facts | {"home": bot.home, "error": str(fault)}
                raise UsageError("players.load_failed", **facts) from None
            raise _LOAD_ERRORS.get(fault.key, UsageError)(fault.key, **fault.facts) from None

    def new_game(self, seed: int) -> None:
        self._unstarted_seed: int | None = seed

    def choose(self, view: View) -> list[Cell]:
        if not self._process.is_running:
            self._start()
        try:
            if self._unstarted_seed is not None:
                self._call("new_game", self._unstarted_seed)
                self._unstarted_seed = None
            answer = self._call(
                "choose", view.rows, view.cols, view.mines, view.cells.hex(), view.first_click
            )
            return [(row, col) for row, col in answer]
        except runner.TooSlow:
            self.cpu_seconds += self._time_limit  # it was killed before it could tell
            raise

    def close(self) -> None:
        self._process.close()
        self._launcher.close()

    def _start(self) -> None:
        # A fixed hash seed gives a set of strings the same order in every run.
        self._process = BotProcess(self._launcher, {"PYTHONHASHSEED": "0"})
        cpu_seconds = self.cpu_seconds
        try:
            seconds = _load_limit(self._time_limit)
            self._call("load", language(), *self._bot, seconds=seconds)
        except runner.Fault:
            self.close()
            raise
        self.cpu_seconds = cpu_seconds  # loading is no part of a game

    def _call(self, *request: object, seconds: float | None = None) -> Any:
        """Send one request to the host and return its result. Raises `Fault`."""
        seconds = seconds or self._time_limit
        try:
            line = self._process.ask(
                json.dumps([seconds, *request]) + "\n", seconds + _TIME_TO_TELL
            )
        except runner.TooSlow:
            raise runner.TooSlow("players.too_slow", seconds=seconds) from None
        try:
            reply = dict(json.loads(line))
        except (ValueError, TypeError):  # cut short, or written before the host took the pipe
            self._process.kill()
            raise runner.Fault("players.not_cells", answer=line[:40]) from None
        if "timed_out_at" in reply:
            self._process.kill()
            if place := reply["timed_out_at"]:
                raise runner.TooSlow("players.too_slow_at", seconds=seconds, place=place)
            raise runner.TooSlow("players.too_slow", seconds=seconds)
        self.cpu_seconds += reply["cpu"]
        self.borrowed = self.borrowed or reply["borrowed"]
        if "fault" in reply:
            raise runner.Fault(reply["fault"], **reply["facts"])
        return reply["result"]


class ProgramRunner(runner.PlayerRunner):
    """Runs an `exec:` program, started afresh for each game so that none depends on another."""

    def __init__(
        self, program: Program, seed: int, time_limit: float, output: runner.Output
    ) -> None:
        command, folder = program
        try:
            words = shlex.split(command, posix=os.name != "nt")
        except ValueError:
            words = []
        if not words:
            raise UsageError("players.bad_command", command=command)
        self._program = words[0]
        # Windows looks for a program in our folder, and not in the one where it is to run.
        if os.name == "nt" and folder and (own := shutil.which(os.path.join(folder, words[0]))):
            command = command.replace(words[0], f'"{own}"', 1)
        self._launcher = Launcher(command if os.name == "nt" else words, output, folder)
        self._has_answered = False
        self._time_limit = time_limit
        self._seed = seed
        self._process: BotProcess | None = None
        self._start("safe").kill()  # only to learn now whether it can be started

    def new_game(self, seed: int) -> None:
        self._end_game()
        self._seed = seed

    def choose(self, view: View) -> list[Cell]:
        check_view(view)
        if self._process is None:
            self._cpu_before = self._launcher.cpu_seconds
            self._process = self._start(view.first_click)
        try:
            line = self._process.ask(view.to_text(), self._time_limit)
        except runner.TooSlow:
            self._end_game(least_cpu=self._time_limit)
            if self._has_answered:
                raise
            raise runner.TooSlow("players.silent", seconds=self._time_limit) from None
        self._has_answered = True
        if not _PAIRS.fullmatch(line):
            raise runner.Fault("players.not_pairs", answer=line.strip()[:40])
        numbers = list(map(int, line.split()))
        return runner.check_answer(list(zip(numbers[::2], numbers[1::2], strict=True)), view)

    def close(self) -> None:
        self._end_game()
        self._launcher.close()

    def _end_game(self, least_cpu: float = 0.0) -> None:
        process, self._process = self._process, None
        if process:
            process.close()
            self.cpu_seconds += max(self._launcher.cpu_seconds - self._cpu_before, least_cpu)

    def _start(self, first_click: str) -> BotProcess:
        environment = {
            "CAMPO_MINADO_FIRST_CLICK": first_click,
            "CAMPO_MINADO_PLAYER_SEED": str(int(runner.player_rng(self._seed).random() * 2**31)),
            "PYTHONUNBUFFERED": "1",
        }
        try:
            return BotProcess(self._launcher, environment)
        except OSError as error:
            self._launcher.close()
            why = reason(error)
            raise UsageError("players.cannot_run", program=self._program, reason=why) from None


def _load_limit(time_limit: float) -> float:
    """Return the seconds that a bot has to load, which allow for a large import."""
    return 10 + 4 * time_limit
