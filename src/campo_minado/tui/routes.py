"""Each screen's name and arguments. Screens open each other by these, and so import no other."""

from typing import TYPE_CHECKING, NamedTuple

from campo_minado.game.record import Record
from campo_minado.game.task import Task
from campo_minado.play.game import GameController
from campo_minado.settings.commands import Command

if TYPE_CHECKING:
    from campo_minado.play.practice.drill_controller import Answer
    from campo_minado.play.watch import WatchController


class Menu(NamedTuple):
    loading: Task[bool] | None = None  # leads past the menu into a game, if it can


class Play(NamedTuple):
    controller: GameController


class Replay(NamedTuple):
    record: Record


class Review(NamedTuple):
    """It opens on the summary, or else obeys `command` at `position`, by default the end."""

    record: Record
    command: Command | None = None
    position: int | None = None


class Watch:  # no NamedTuple: a quoted type in one adds milliseconds to the start
    def __init__(self, controller: "WatchController") -> None:
        self.controller = controller


class Practice(NamedTuple):
    pattern: str | None
    seed: int | None = None


class Rush(NamedTuple):
    seed: int | None = None


class Study:
    def __init__(self, missed: "list[Answer]") -> None:
        self.missed = missed


class Help(NamedTuple):
    mode: str  # whose keys it lists


class Statistics:
    pass


class PracticeMenu:
    pass


class Options:
    pass


class CustomBoard:
    pass


Route = (
    Menu
    | Play
    | Replay
    | Review
    | Watch
    | Practice
    | Rush
    | Study
    | Help
    | Statistics
    | PracticeMenu
    | Options
    | CustomBoard
)
