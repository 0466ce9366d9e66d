"""What the controllers have to tell the player, until an interface shows it."""

from typing import NamedTuple

from campo_minado.errors import Problem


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
