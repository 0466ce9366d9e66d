"""What every activity needs, whichever interface shows it: messages, tasks and a way to save."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from campo_minado.errors import Problem, StoreUnavailable
from campo_minado.play.tasks import TaskRunner
from campo_minado.settings.preferences import Preferences

if TYPE_CHECKING:
    from campo_minado.storage.store import Store

T = TypeVar("T")
D = TypeVar("D")

_QUICK_TIMEOUT = 0.05  # seconds for which a locked file may hold the keyboard
_LAST_TIMEOUT = 1.0


class Message(NamedTuple):
    text: str
    is_warning: bool = False


class Messages:
    """A queue in which no message waits twice."""

    def __init__(self) -> None:
        self.waiting: list[Message] = []

    def notify(self, text: str) -> None:
        self._add(Message(text))

    def warn(self, problem: Problem) -> None:
        self._add(Message(problem.as_sentence(), is_warning=True))

    def take(self) -> list[Message]:
        """Empty the queue, and return what was in it."""
        messages, self.waiting = self.waiting, []
        return messages

    def _add(self, message: Message) -> None:
        if message not in self.waiting:
            self.waiting.append(message)


class Outbox:
    """Writes that wait, in order, until the disk takes them.

    A write changes the store, or raises `StoreUnavailable` and changes nothing. `fault` is set
    exactly while one waits, and the player is told when that changes.
    """

    def __init__(self, messages: Messages) -> None:
        self.waiting: list[Callable[[], object]] = []
        self.fault: Problem | None = None
        self._messages = messages

    def put(self, write: Callable[[], T]) -> T | None:
        """Make a write now and return its result, or else keep it for later and return None."""
        self.waiting = [other for other in self.waiting if other != write]
        try:
            self._write_waiting()
            result = write()
        except StoreUnavailable as fault:
            self.waiting.append(write)
            self._note_fault(fault)
            return None
        if self.fault:
            self._messages.warn(Problem("storage.saving_again"))
        self.fault = None
        return result

    def retry(self) -> None:
        if self.waiting:
            self.put(self.waiting[-1])

    def _write_waiting(self) -> None:
        while self.waiting:
            self.waiting[0]()
            del self.waiting[0]

    def _note_fault(self, fault: StoreUnavailable) -> None:
        if not self.fault or str(self.fault.facts["reason"]) != str(fault.facts["reason"]):
            self.fault = Problem("storage.not_saving", **fault.facts)
            self._messages.warn(self.fault)


class Context:
    """The settings, the messages, the tasks and the store. Saving goes by the `outbox`."""

    def __init__(self, preferences: Preferences, busy_timeout: float = _QUICK_TIMEOUT) -> None:
        self.preferences = preferences
        self.messages = Messages()
        self.last_words: dict[str, str] = {}  # to print on leaving, each with what it is
        self.tasks = TaskRunner()
        self.outbox = Outbox(self.messages)
        self.files_replaced = 0  # for their damage
        self.has_lost_play = False  # known once it is closed
        self._busy_timeout = busy_timeout

    @cached_property
    def store(self) -> "Store":
        """SQLite is loaded only when this is first used."""
        from campo_minado.storage.store import Store

        return Store(self.note_damage, self._busy_timeout)

    def read(self, default: D, query: Callable[..., T], *args: object) -> T | D:
        """Return `query(db, *args)`, or else `default` after saying why that cannot be read."""
        try:
            return self.store.read(query, *args)
        except StoreUnavailable as fault:
            if not self.outbox.fault:
                self.messages.warn(fault)
            return default

    def write_if_possible(self, change: Callable[..., object], *args: object) -> bool:
        """Store what can be worked out again from the games. Returns whether the disk took it."""
        with suppress(StoreUnavailable):
            self.store.write(change, *args)
            return True
        return False

    def note_damage(self, notice: Problem) -> None:
        self.files_replaced += 1
        self.messages.warn(notice)

    def close(self) -> None:
        """Try a last time to store what waits, and say so if something is lost."""
        if self.outbox.waiting:
            self.store.set_busy_timeout(_LAST_TIMEOUT)
            self.outbox.retry()
        if fault := self.outbox.fault:
            self.has_lost_play, self.outbox = True, Outbox(self.messages)
            self.messages.warn(Problem("storage.lost", **fault.facts))
        if "store" in vars(self):
            self.store.close()
