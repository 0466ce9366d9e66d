"""What every screen is: input in, and what should happen next out."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, TypeVar, Union

from campo_minado.i18n import tr
from campo_minado.play.tasks import RunningTask
from campo_minado.tui.desk import Desk
from campo_minado.tui.frame import Frame, Line, centred, length
from campo_minado.tui.input.events import Click, Mouse, Quit, Redraw

T = TypeVar("T")

_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_LABELS = _ARROWS | {"pgup": "PgUp", "pgdn": "PgDn"}
# Footer entries that are no commands, and the commands whose keys they show.
_STANDS_FOR = {"move": tuple(_ARROWS), "menu": ("back",), "resume": ("pause",)}
_DROPPED_FIRST = ("undo", "odds", "pause", "new", "move")  # from a footer that does not fit
_RETRY_SECONDS = 1.0  # between tries to save
_WARNING_SECONDS = 8  # a warning outlasts a quick player's next few keys


class Open(NamedTuple):
    """Show the named screen, above the others or `instead_of` the top ones."""

    screen: str
    arguments: tuple[object, ...] = ()
    instead_of: int = 0


class Back(NamedTuple):
    """Close this screen."""


ALL_SCREENS = -1  # for `instead_of`
REDRAW = Redraw()
Next = Union[Open, Back, Quit, Redraw, "RunningTask[Next]", None]


def key_label(key: str, ascii: bool) -> str:
    if key.startswith("shift-"):
        return "Shift+" + key_label(key.removeprefix("shift-"), ascii)
    if key == "space" or (ascii and key in _ARROWS):
        return tr(f"keys.key_{key}")
    return _LABELS.get(key) or (key if len(key) == 1 else key.title())


def next_choice(choices: Sequence[T], current: T, direction: int = 1) -> T:
    """After the last comes the first."""
    return choices[(choices.index(current) + direction) % len(choices)]


class Screen(ABC):
    """A command named `x`, from a key or from a click on a control, runs the method `on_x`."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.width = self.height = 0
        self.notice = ""
        self._notice_stays_until = 0.0
        self._footer: Line = ()
        self._footer_source: object = None

    @property
    @abstractmethod
    def mode(self) -> str:
        """Which bindings apply."""

    @abstractmethod
    def body(self) -> Frame:
        """The lines above the footer."""

    @abstractmethod
    def footer(self) -> Sequence[str]:
        """The commands to advertise. The last two are the last to be dropped."""

    def prepare(self) -> Next:
        """What must happen before it is first shown."""

    def give_up_waiting(self) -> Next:
        """The player has cancelled one of its tasks."""
        self.notice = tr("ui.cancelled")
        return None

    def fit(self, width: int, height: int) -> None:
        """Lay the screen out and scroll it, so that `render` has nothing to change."""
        self.width, self.height = width, height
        source = (self.footer(), width, self.desk.small_tiles)  # new tiles come with any new looks
        if source != self._footer_source:
            self._footer, self._footer_source = self._footer_line(), source

    def render(self) -> Frame:
        body = self.body() + [()] * self.height
        return [*body[: self.height - 1], self._footer]

    def press(self, key: str, command: str | None) -> Next:
        self.expire_notice()
        handler = getattr(self, f"on_{command}", None)
        return handler() if handler else None

    def takes(self, mouse: Mouse) -> bool:
        """Whether it would `use` this input as it is, rather than wait for a click."""
        return False

    def use(self, mouse: Mouse) -> Next:
        """Only for an input that it `takes`."""

    def click(self, click: Click) -> Next:
        """A click that hit no control."""

    def wants_motion(self) -> bool:
        return self.desk.preferences.current.hover

    def tick(self) -> Next:
        """Do what can wait until the frame is drawn."""
        if (game := self.desk.game).saver.fault:
            game.saver.save(game.session)
        if not (news := game.take_news()):
            return None
        self.notice = " ".join(item.text for item in news)
        if any(item.is_warning for item in news):
            self._notice_stays_until = time.monotonic() + _WARNING_SECONDS
        return REDRAW

    def timeout(self) -> float | None:
        """Seconds until the screen changes by itself."""
        return _RETRY_SECONDS if self.desk.game.saver.fault else None

    def wants_rest(self) -> bool:
        return False

    def rest(self) -> None:
        """Do what can wait until the player's hands are still."""

    def enter(self) -> None:
        """It has come into view."""

    def leave(self) -> None:
        """It is out of view, for now or for good."""

    def close(self) -> None:
        """It will not be shown again."""

    def expire_notice(self) -> None:
        if time.monotonic() >= self._notice_stays_until:
            self.notice = ""

    def key_for(self, command: str) -> str:
        """The label of a command's first key; for `move`, of the four directions."""
        commands = _STANDS_FOR.get(command, (command,))
        keys = [key for name in commands for key in self.desk.keymap.keys(self.mode, name)[:1]]
        if self.desk.ascii and keys == list(_ARROWS):
            return tr("keys.arrows")
        return "".join(key_label(key, self.desk.ascii) for key in keys)

    def on_help(self) -> Next:
        return Open("help", (self.mode,))

    def on_back(self) -> Next:
        return Back()

    def on_quit(self) -> Next:
        return Quit(0)

    def _footer_line(self) -> Line:
        items = {name: item for name in self.footer() if (item := self._footer_item(name))}
        *others, last_but_one, last = ["", "", *items]
        for name in (*_DROPPED_FIRST, *reversed(others), last_but_one):
            if sum(map(length, items.values())) > self.width and name != last:
                items.pop(name, None)
        return centred(sum(items.values(), ()), self.width)

    def _footer_item(self, name: str) -> Line:
        command = "help" if name == "move" else _STANDS_FOR.get(name, (name,))[0]
        accent, dim = (
            s._replace(command=command) for s in (self.desk.theme.accent, self.desk.theme.dim)
        )
        key = self.key_for(name)
        return ((f" {key}", accent), (f" {tr(f'keys.short_{name}')} ", dim)) if key else ()
