"""A screen that is a list to choose from."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from campo_minado.settings.commands import Command
from campo_minado.tui.frame import PLAIN, Frame, Line, centred, paragraph, text_line
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.scroll import Scroll
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.footer import MOVE, FooterItem

T = TypeVar("T")

_NOTE_LINES = 3
_ITEM_WIDTH = 48


class Item(NamedTuple):
    """A line of the list. With neither `choose` nor `adjust` it is a heading, or blank."""

    label: str = ""
    value: str = ""
    choose: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None  # left and right give it -1 and 1
    note: str = ""
    has_arrows: bool = False  # around its value, which a click on them adjusts

    @property
    def is_active(self) -> bool:
        return bool(self.choose or self.adjust)


def next_choice(choices: Sequence[T], current: T, direction: int = 1) -> T:
    """The choice after `current`, or before it. After the last comes the first."""
    return choices[(choices.index(current) + direction) % len(choices)]


class ListScreen(Screen):
    mode = "menu"

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.selected = 0
        self.commands |= {
            Command.CHOOSE: self._choose,
            Command.LEFT: lambda: self._adjust(-1),
            Command.RIGHT: lambda: self._adjust(1),
            Command.UP: self._select_previous,
            Command.PREVIOUS_CELL: self._select_previous,
            Command.DOWN: self.select_next,
            Command.NEXT_CELL: self.select_next,
            Command.TOP: self._select_first,
            Command.PAGE_UP: self._select_first,
            Command.BOTTOM: self._select_last,
            Command.PAGE_DOWN: self._select_last,
        }
        self._items: Sequence[Item] = ()
        self._scroll = Scroll()
        self._columns = range(0)  # where the items are drawn
        self._lines = range(0)

    @abstractmethod
    def heading(self) -> Frame: ...

    @abstractmethod
    def items(self) -> Sequence[Item]: ...

    def title(self, text: str) -> Frame:
        return [text_line(text, self.ui.theme.accent), ()]

    # Output

    def layout(self) -> None:
        height = self.height - 1
        self._items = self.items()
        self._heading = self.heading()[: max(height - 6, 0)]
        below_heading = height - len(self._heading)
        self._scroll.fit(len(self._items), max(below_heading - min(_NOTE_LINES, height // 6), 1))
        self._scroll.jump_to(self.selected)
        count, width = len(self._scroll.shown), min(_ITEM_WIDTH, self.width)
        first = len(self._heading) + max(below_heading - count - _NOTE_LINES, 0) // 2
        self._lines = range(first, first + count)
        self._columns = range((self.width - width) // 2, (self.width + width) // 2)

    def body(self) -> Frame:
        theme = self.ui.theme
        lines: Frame = [()] * (self._lines.start - len(self._heading))
        lines += self._heading
        lines += [self._row(index) for index in self._scroll.shown]
        note = self.notice or self._items[self.selected].note
        notes = paragraph(note, theme.bad if self.notice else theme.dim, self.width - 2)
        if len(lines) + len(notes) < self.height - 1:
            lines.append(())
        return [centred(line, self.width) for line in lines + notes]

    def footer(self) -> Sequence[Command | FooterItem]:
        return MOVE, Command.CHOOSE, Command.BACK, Command.QUIT

    def _row(self, index: int) -> Line:
        item, theme = self._items[index], self.ui.theme
        value = f"‹ {item.value} ›" if item.has_arrows else item.value
        room = len(self._columns) - 4
        if len(item.label) + len(value) >= room and not item.adjust:
            value = ""
        label_room = room - len(value) - 1 if value else room
        label = _shortened(item.label, label_room).ljust(room - len(value))
        if index == self.selected and item.is_active:
            return text_line(f"▸ {label}{value}  ", theme.selected)
        return (f"  {label}", PLAIN if item.is_active else theme.accent), (f"{value}  ", theme.dim)

    # Input

    def item_at(self, place: Click | Mouse) -> int | None:
        """The index of the active item at a place in the window, if one is there."""
        if place.x not in self._columns or place.y not in self._lines:
            return None
        index = self._scroll.shown[place.y - self._lines.start]
        return index if self._items[index].is_active else None

    def wants_mouse(self, mouse: Mouse) -> bool:
        return mouse.action == "move"

    def on_mouse(self, mouse: Mouse) -> None:
        if (index := self.item_at(mouse)) is not None:
            self.selected = index

    def on_click(self, click: Click) -> None:
        if (index := self.item_at(click)) is None:
            return
        self.expire_notice()
        self.selected = index
        item = self._items[index]
        right_arrow = self._columns.stop - len("›  ")
        left_arrow = right_arrow - len(f"‹ {item.value} ")
        if click.button != "left" or (item.has_arrows and abs(click.x - left_arrow) <= 1):
            self._adjust(-1)
        elif item.has_arrows and click.x >= right_arrow - 1:
            self._adjust(1)
        else:
            self._choose()

    def select_next(self) -> None:
        self._select(1, after=self.selected)

    def _select_previous(self) -> None:
        self._select(-1, after=self.selected)

    def _select_first(self) -> None:
        self._select(1, after=-1)

    def _select_last(self) -> None:
        self._select(-1, after=0)

    def _select(self, direction: int, after: int) -> None:
        items = self._items
        order = ((after + direction * step) % len(items) for step in range(1, len(items) + 1))
        self.selected = next(index for index in order if items[index].is_active)

    def _choose(self) -> None:
        if choose := self._items[self.selected].choose:
            choose()
        else:
            self._adjust(1)

    def _adjust(self, direction: int) -> None:
        if adjust := self._items[self.selected].adjust:
            adjust(direction)


def _shortened(text: str, width: int) -> str:
    """`text` within `width`, cut between words where there are several."""
    text = text.rstrip()
    if len(text) <= width:
        return text
    return (text[:width].rpartition(" ")[0].rstrip() or text[: width - 1]) + "…"
