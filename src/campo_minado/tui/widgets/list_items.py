"""The items of a list, and how they are drawn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import PLAIN, Line, text_line

_MARGINS = 4  # two columns on each side of an item
_BUTTON_MARGINS = 3
_DETAIL_COLUMN = 17  # counted from the start of the label


class Item(NamedTuple):
    """An entry of a list. With neither `choose` nor `adjust` it is a heading, or blank."""

    label: str = ""
    value: str = ""  # at the right
    choose: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None  # left and right give it -1 and 1
    note: str = ""  # below the list, while the item is selected
    detail: str = ""  # between the label and the value, where there is room
    has_arrows: bool = False  # around its value, which a click on them adjusts
    is_button: bool = False  # a label alone, which shares its line with other buttons

    @property
    def is_active(self) -> bool:
        return bool(self.choose or self.adjust)

    @property
    def is_heading(self) -> bool:
        return bool(self.label) and not self.is_active


def arranged(items: Sequence[Item], width: int, height: int) -> list[list[int]]:
    """The indexes of the items on each line. Blank lines part the sections, if `height` allows."""
    rows: list[list[int]] = []
    spare = 0  # columns, beside the buttons of the last row
    for index, item in enumerate(items):
        needed = len(item.label) + _BUTTON_MARGINS if item.is_button else width
        if needed > spare:
            rows.append([])
            spare = width
        rows[-1].append(index)
        spare -= needed
    spaced: list[list[int]] = []
    for row in rows:
        if items[row[0]].is_heading:
            spaced.append([])
        spaced.append(row)
    if spaced[0] == []:
        del spaced[0]
    return spaced if len(spaced) <= height else rows


def draw_button(item: Item, is_selected: bool, theme: Theme) -> Line:
    if is_selected:
        return text_line(f"▸ {item.label} ", theme.selected)
    return text_line(f"  {item.label} ")


def draw_item(item: Item, is_selected: bool, theme: Theme, width: int) -> Line:
    """An item that has a line of `width` to itself."""
    if item.is_heading:
        return draw_heading(item.label, item.value, theme, width - _MARGINS // 2)
    value = f"‹ {item.value} ›" if item.has_arrows else item.value
    room = width - _MARGINS - len(value)
    label_room = room - 1 if value else room
    label, detail = f"{item.label}  ".ljust(_DETAIL_COLUMN), item.detail
    if not detail or len(label + detail) > label_room:
        label, detail = shortened(item.label.rstrip(), label_room), ""
    detail = detail.ljust(room - len(label))
    if is_selected:
        return text_line(f"▸ {label}{detail}{value}  ", theme.selected)
    return (f"  {label}", PLAIN), (detail, theme.dim), (f"{value}  ", PLAIN)


def draw_heading(title: str, remark: str, theme: Theme, width: int) -> Line:
    """A title, and a rule that runs to the remark at the right, if there is one."""
    ending = f" {remark}" if remark else ""
    rule = "─" * (width - len(title) - len(ending) - 1)
    return (f"{title} ", theme.accent), (rule + ending, theme.dim)


def shortened(text: str, width: int) -> str:
    """`text` within `width`, cut between words where there are several."""
    if len(text) <= width:
        return text
    return (text[:width].rpartition(" ")[0].rstrip(" ,:") or text[: width - 1]) + "…"
