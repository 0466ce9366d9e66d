"""Reading lines, so that a signal ends the game between moves and never in the middle of one."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import TypeVar

from campo_minado.errors import InputError
from campo_minado.game.task import Task
from campo_minado.i18n import meaning, tr
from campo_minado.plain.commands import TypedCommand, parse
from campo_minado.play.context import Context
from campo_minado.play.tasks import TaskKind
from campo_minado.position.grid import Grid
from campo_minado.text.output import say

T = TypeVar("T")

_LONGEST_LINE = 1000
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")
_REPORT_SECONDS = 1.0


class Interrupted(Exception):
    """The input has ended, or a signal has come. The program exits with `status`."""

    def __init__(self, status: int) -> None:
        self.status = status


class Console:
    """Line mode's input, and its way to wait for tasks and to show messages."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.while_waiting: Callable[[], AbstractContextManager[None]] = nullcontext  # for a line
        self._signal = 0
        self._pending_suspension: Callable[[], None] | None = None
        self._is_waiting = False
        self._next_report = 0.0
        self._unread: list[str] = []
        for name in _SIGNALS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._on_signal)

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """In here a signal raises `Interrupted` at once."""
        try:
            self._is_waiting = True
            self._check()
            yield
        finally:
            self._is_waiting = False

    def ask(self) -> str:
        """The next line. `quit` and the end of input raise `Interrupted`, whatever was asked."""
        if self._unread:
            return self._unread.pop()
        if sys.stdin is None:
            raise Interrupted(0)
        is_typed = sys.stdin.isatty()
        print("> " if is_typed else "", end="", flush=True)
        line = ""
        try:
            with self.while_waiting(), self.interruptible(), suppress(OSError):  # a closed terminal
                line = rest = sys.stdin.readline(_LONGEST_LINE)
                while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
                    rest = sys.stdin.readline(_LONGEST_LINE)
        finally:
            if is_typed and not line:
                with suppress(OSError):  # the shell's prompt starts on a line of its own
                    os.write(sys.stdout.fileno(), b"\n")
        self._next_report = time.monotonic() + _REPORT_SECONDS
        if not line or meaning("orders", line.strip("\ufeff,; \t\n")) == "quit":
            raise Interrupted(0)
        return line

    def unread(self, line: str) -> None:
        """Have the next `ask` return this line."""
        self._unread.append(line)

    def ask_command(self, grid: Grid) -> TypedCommand | None:
        """The next command. None for an empty line, or after saying what is wrong with it."""
        try:
            return parse(self.ask(), grid)
        except InputError as problem:
            say(problem.as_sentence())
            return None

    def around_suspension(self, before: Callable[[], None], after: Callable[[], None]) -> None:
        """Call these as Ctrl-Z stops the process, which is between lines, and as it goes on."""
        if sys.platform == "win32":
            return

        def suspend() -> None:
            before()
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, on_ctrl_z)
            after()

        def on_ctrl_z(_number: int, _frame: object) -> None:
            self._pending_suspension = suspend
            if self._is_waiting:
                self._check()

        signal.signal(signal.SIGTSTP, on_ctrl_z)

    @property
    def prints_board(self) -> bool:
        return self.context.preferences.current.print_board

    def switch_board(self, is_on: bool) -> None:
        """Turn the printing of boards on or off, and remember that."""
        self.context.preferences.choose(print_board=is_on)
        say(tr("plain.board_is_on" if is_on else "plain.board_is_off"))

    def print_messages(self) -> None:
        for message in self.context.messages.take():
            say(message.text)

    def finish_tasks(self, kinds: Iterable[TaskKind] = TaskKind) -> None:
        """Run the tasks to their ends. A signal cancels them, as far as they allow."""
        tasks = self.context.tasks
        try:
            for kind in kinds:
                tasks.finish(kind, self._report)
        finally:
            tasks.cancel(TaskKind.FOREGROUND)

    def wait_for(self, task: Task[T]) -> T:
        """Run one task to its end, and return its result."""
        results: list[T] = []

        def keep_result() -> Task[None]:
            results.append((yield from task))

        self.context.tasks.start_foreground("ui.task_thinking", keep_result())
        self.finish_tasks()
        return results[0]

    def _report(self, fraction: float) -> None:
        """Show the progress of long work, which a signal may then cancel."""
        if self._signal:
            raise Interrupted(128 + self._signal)
        if time.monotonic() > self._next_report:
            self._next_report = time.monotonic() + _REPORT_SECONDS
            print(tr("plain.working", fraction=fraction), flush=True)

    def _on_signal(self, number: int, _frame: object) -> None:
        self._signal = number
        if self._is_waiting:
            self._check()

    def _check(self) -> None:
        """Act on the signals that have come. Only between moves, and never in a save."""
        if suspend := self._pending_suspension:
            was_waiting = self._is_waiting
            self._pending_suspension = None
            self._is_waiting = False  # suspending saves
            suspend()
            self._is_waiting = was_waiting
        if self._signal:
            raise Interrupted(128 + self._signal)
