"""Reading typed commands, so that a signal ends the game between moves and never within one."""

import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import NamedTuple, TypeVar

from campo_minado.errors import InputError, Interrupted
from campo_minado.game.task import Task
from campo_minado.i18n import meaning, tr
from campo_minado.i18n.charset import to_ascii
from campo_minado.play.context import Context
from campo_minado.play.tasks import TaskKind
from campo_minado.position.grid import Cell, Grid
from campo_minado.settings.bindings import Command
from campo_minado.text.output import say

T = TypeVar("T")

_LONGEST_LINE = 1000
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")
_REPORT_SECONDS = 1.0
_NEED_A_CELL = (Command.OPEN, Command.FLAG, Command.MARK)
_MAY_HAVE_A_CELL = (Command.LOOK, Command.ODDS, Command.HINT)


class TypedCommand(NamedTuple):
    command: Command
    cell: Cell | None = None
    move: int | None = None  # as the review numbers them
    is_on: bool | None = None  # of `board on` and `board off`


def parse(line: str, grid: Grid) -> TypedCommand | None:
    """The line's command, or None if it is blank. Raises `InputError` for a bad one."""
    text = _tidied(line)
    if not text:
        return None
    word, _, rest = text.partition(" ")
    if rest and meaning("commands", word) == "board":
        if (switch := meaning("spellings", rest)) not in ("on", "off"):
            raise InputError("plain.on_or_off")
        return TypedCommand(Command.BOARD, is_on=switch == "on")
    found = re.fullmatch(r"([a-z?]*) ?((?:-?\d{1,9}(?: |$))*)", text)
    name = meaning("commands", found[1] or "open") if found else None
    if not (found and name):
        raise InputError("plain.not_understood", text=line.strip()[:30])
    command = Command(name)
    numbers = [int(number) for number in found[2].split()]
    if not numbers and command not in _NEED_A_CELL:
        return TypedCommand(command)
    if command is Command.FROM:
        if len(numbers) > 1:
            raise InputError("plain.needs_move", word=found[1])
        return TypedCommand(command, move=numbers[0])
    if command not in _NEED_A_CELL + _MAY_HAVE_A_CELL:
        raise InputError("plain.takes_no_cell", word=found[1])
    if len(numbers) != 2:
        raise InputError("plain.needs_cell", example=f"{found[1]} 3 5".strip())
    row, col = numbers
    if found[1] == "o":  # meant as "open", it would cost the player a record
        raise InputError("plain.open_or_odds", row=row, col=col)
    if not 1 <= row <= grid.rows:
        raise InputError("plain.bad_row", row=row, rows=grid.rows)
    if not 1 <= col <= grid.cols:
        raise InputError("plain.bad_col", col=col, cols=grid.cols)
    return TypedCommand(command, (row - 1, col - 1))


def _tidied(line: str) -> str:
    return to_ascii(re.sub(r"[\s,;()\[\]\ufeff]+", " ", line)).strip().lower()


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
        if not line or meaning("commands", line.strip("\ufeff,; \t\n")) == "quit":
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
