"""A screen that is a list to choose from."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from campo_minado.settings.bindings import Command
from campo_minado.tui.frame import Frame, Line, Scroll, centred, gap, length, paragraph, text_line
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.footer import MOVE, FooterItem
from campo_minado.tui.widgets.list_items import Item, arranged, draw_button, draw_item

T = TypeVar("T")

_NOTE_LINES = 2  # that are kept free below the list
_FEWEST_LINES = 6  # for the list and its note, or else the heading gives way


def next_choice(choices: Sequence[T], current: T, direction: int = 1) -> T:
    """The choice after `current`, or before it. After the last comes the first."""
    return choices[(choices.index(current) + direction) % len(choices)]


class ListScreen(Screen):
    """A heading, the items, and a note on the selected one."""

    mode = "menu"
    list_width = 48

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.selected = 0
        self.commands |= {
            Command.CHOOSE: self._choose,
            Command.LEFT: lambda: self._go_sideways(-1),
            Command.RIGHT: lambda: self._go_sideways(1),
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
        self._rows: list[list[int]] = []  # the indexes of the items on each line
        self._scroll = Scroll()
        self._columns = range(0)  # where the items are drawn
        self._lines = range(0)

    @abstractmethod
    def heading(self) -> Frame: ...

    @abstractmethod
    def items(self) -> Sequence[Item]: ...

    def title(self, text: str) -> Frame:
        return [text_line(text, self.ui.theme.accent), ()]

    def lines_to_spare(self) -> int:
        """The lines that the list may yet need, and that blank lines must not take."""
        return 0

    # Output

    def layout(self) -> None:
        height, width = self.height - 1, min(self.list_width, self.width)
        self._items = self.items()
        self._heading = self.heading()[: max(height - _FEWEST_LINES, 0)]
        room = max(height - len(self._heading) - min(_NOTE_LINES, height // _FEWEST_LINES), 1)
        self._rows = arranged(self._items, width, room - self.lines_to_spare())
        self._scroll.fit(len(self._rows), room)
        self._scroll.jump_to(self._selected_row())
        first = len(self._heading) + max(room - len(self._rows) - self.lines_to_spare(), 0) // 2
        self._lines = range(first, first + len(self._scroll.shown))
        self._columns = range((self.width - width) // 2, (self.width + width) // 2)

    def body(self) -> Frame:
        theme, height = self.ui.theme, self.height - 1
        lines: Frame = [()] * (self._lines.start - len(self._heading))
        lines += self._heading
        lines += [self._draw_row(self._rows[row]) for row in self._scroll.shown]
        note = self.notice or self._items[self.selected].note
        notes = paragraph(note, theme.bad if self.notice else theme.dim, self.width - 2)
        if len(lines) + len(notes) < height:
            lines.append(())
        elif self.notice or not self._scroll.hides_some:
            # A long note may cover the items below the selected one.
            selected_line = self._lines[self._scroll.shown.index(self._selected_row())]
            del lines[max(height - len(notes), selected_line + 1) :]
        return [centred(line, self.width) for line in lines + notes]

    def footer(self) -> Sequence[Command | FooterItem]:
        return MOVE, Command.CHOOSE, Command.BACK, Command.QUIT

    def _selected_row(self) -> int:
        return next(row for row, indexes in enumerate(self._rows) if self.selected in indexes)

    def _draw_row(self, indexes: list[int]) -> Line:
        line = tuple(span for index in indexes for span in self._draw_item(index))
        return line + gap(len(self._columns) - length(line))

    def _draw_item(self, index: int) -> Line:
        item, is_selected = self._items[index], index == self.selected
        if item.is_button:
            return draw_button(item, is_selected, self.ui.theme)
        return draw_item(item, is_selected, self.ui.theme, len(self._columns))

    # Input

    def item_at(self, place: Click | Mouse) -> int | None:
        """The index of the active item at a place in the window, if one is there."""
        if place.x not in self._columns or place.y not in self._lines:
            return None
        right_edge = self._columns.start
        for index in self._rows[self._scroll.shown[place.y - self._lines.start]]:
            right_edge += length(self._draw_item(index))
            if place.x < right_edge:
                return index if self._items[index].is_active else None
        return None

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

    def _go_sideways(self, direction: int) -> None:
        if self._items[self.selected].is_button:
            self.selected = next_choice(self._rows[self._selected_row()], self.selected, direction)
        else:
            self._adjust(direction)

    def _adjust(self, direction: int) -> None:
        if adjust := self._items[self.selected].adjust:
            adjust(direction)
