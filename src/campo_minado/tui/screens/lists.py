"""A screen that is a list to choose from."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from campo_minado.tui.desk import Desk
from campo_minado.tui.drawing.viewport import Axis
from campo_minado.tui.frame import PLAIN, Frame, Line, centred, paragraph, text_line
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.screens.base import Next, Screen

_NOTE_LINES = 3


class Item(NamedTuple):
    """With neither `choose` nor `adjust` it is a heading, or a blank line."""

    label: str = ""
    value: str = ""
    choose: Callable[[], Next] | None = None
    adjust: Callable[[int], object] | None = None  # left and right give it -1 and 1
    note: str = ""
    has_arrows: bool = False  # around its value, which a click on them adjusts

    @property
    def is_active(self) -> bool:
        return bool(self.choose or self.adjust)


class ListScreen(Screen):
    mode = "menu"
    item_width = 48

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.selected = 0
        self._view = Axis()
        self._box = (range(0), range(0))  # the columns and lines that the items were drawn on

    @abstractmethod
    def heading(self) -> Frame: ...

    @abstractmethod
    def items(self) -> Sequence[Item]: ...

    def title(self, text: str) -> Frame:
        return [text_line(text, self.desk.theme.accent), ()]

    def footer(self) -> Sequence[str]:
        return "move", "choose", "back", "quit"

    def fit(self, width: int, height: int) -> None:
        super().fit(width, height)
        height, view = height - 1, self._view
        self._heading = self.heading()[: max(height - 6, 0)]
        room = height - len(self._heading) - min(_NOTE_LINES, height // 6)
        view.fit(len(self.items()), room, self.selected)
        item_width, count = min(self.item_width, width), len(view.shown)
        first = max(height - len(self._heading) - count - _NOTE_LINES, 0) // 2 + len(self._heading)
        left = (width - item_width) // 2
        self._box = (range(left, left + item_width), range(first, first + count))

    def body(self) -> Frame:
        theme, (columns, lines) = self.desk.theme, self._box
        note = self.notice or self._item().note
        notes = paragraph(note, theme.bad if self.notice else theme.dim, self.width - 2)
        items = self.items()
        rows = [
            self._row(items[index], index == self.selected, len(columns))
            for index in self._view.shown
        ]
        blank: Frame = [()]
        top = blank * (lines.start - len(self._heading))
        spare = blank * (len(notes) < self.height - 1 - lines.stop)
        return [centred(line, self.width) for line in (*top, *self._heading, *rows, *spare, *notes)]

    def item_at(self, click: Click | Mouse) -> int | None:
        columns, lines = self._box
        is_inside = click.x in columns and click.y in lines
        return self._view.shown.start + click.y - lines.start if is_inside else None

    def takes(self, mouse: Mouse) -> bool:
        return mouse.action == "move"

    def use(self, mouse: Mouse) -> Next:
        index = self.item_at(mouse)
        if index is not None and self.items()[index].is_active:
            self.selected = index
        return None

    def click(self, click: Click) -> Next:
        index = self.item_at(click)
        if index is None or not self.items()[index].is_active:
            return None
        self.selected, item = index, self.items()[index]
        right = self._box[0].stop - len("›  ")
        left = right - len(f"‹ {item.value} ")
        if click.button != "left" or (item.has_arrows and abs(click.x - left) <= 1):
            return self.press("", "left")
        return self.press("", "right" if item.has_arrows and click.x >= right - 1 else "choose")

    def on_choose(self) -> Next:
        choose = self._item().choose
        return choose() if choose else self.press("", "right")

    def on_left(self) -> None:
        if adjust := self._item().adjust:
            adjust(-1)

    def on_right(self) -> None:
        if adjust := self._item().adjust:
            adjust(1)

    def on_up(self) -> None:
        self._select(-1, after=self.selected)

    def on_down(self) -> None:
        self._select(1, after=self.selected)

    def on_top(self) -> None:
        self._select(1, after=-1)

    def on_bottom(self) -> None:
        self._select(-1, after=0)

    on_next_cell, on_previous_cell = on_down, on_up
    on_page_up, on_page_down = on_top, on_bottom

    def _item(self) -> Item:
        items = self.items()
        return items[self.selected] if items else Item()

    def _select(self, direction: int, after: int) -> None:
        items = self.items()
        order = ((after + direction * step) % len(items) for step in range(1, len(items) + 1))
        self.selected = next((index for index in order if items[index].is_active), 0)

    def _row(self, item: Item, is_selected: bool, width: int) -> Line:
        theme = self.desk.theme
        value = f"‹ {item.value} ›" if item.has_arrows else item.value
        room = width - 4
        if len(item.label) + len(value) >= room and not item.adjust:
            value = ""
        label = _shortened(item.label, room - len(value) - bool(value)).ljust(room - len(value))
        if is_selected and item.is_active:
            return text_line(f"▸ {label}{value}  ", theme.selected)
        return (f"  {label}", PLAIN if item.is_active else theme.accent), (f"{value}  ", theme.dim)


def _shortened(text: str, width: int) -> str:
    """Cut between words, where there are several."""
    text = text.rstrip()
    if len(text) <= width:
        return text
    return (text[:width].rpartition(" ")[0].rstrip() or text[: width - 1]) + "…"
