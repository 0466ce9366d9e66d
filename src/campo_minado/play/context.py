"""What every activity needs, whichever interface shows it."""

from typing import TYPE_CHECKING

from campo_minado.play.messages import Messages
from campo_minado.play.outbox import QUICK_TIMEOUT, Outbox
from campo_minado.play.tasks import TaskRunner
from campo_minado.settings.preferences import Preferences

if TYPE_CHECKING:
    from campo_minado.storage.store import Store


class Context:
    """The settings, the messages, the tasks and the store. Saving goes by the `outbox`."""

    def __init__(self, preferences: Preferences, busy_timeout: float = QUICK_TIMEOUT) -> None:
        self.preferences = preferences
        self.messages = Messages()
        self.last_words: dict[str, str] = {}  # to print on leaving, each with what it is
        self.tasks = TaskRunner()
        self.outbox = Outbox(self.messages, busy_timeout)

    @property
    def store(self) -> "Store":
        return self.outbox.store

    def close(self) -> None:
        """Store what is waiting, if the disk allows. That may leave messages."""
        self.outbox.close()
