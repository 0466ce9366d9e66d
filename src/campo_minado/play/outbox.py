"""The one way to the store for games and answers. A failing disk never stops the play."""

from collections.abc import Callable
from typing import TypeVar

from campo_minado.errors import Problem, StoreUnavailable
from campo_minado.play.messages import Messages

T = TypeVar("T")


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
