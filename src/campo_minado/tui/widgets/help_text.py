"""What the help says: the rules, the mouse, the keys as they are bound, and a result's figures."""

from collections.abc import Iterable
from itertools import zip_longest

from campo_minado.i18n import tr
from campo_minado.settings.bindings import DEFAULTS, Command
from campo_minado.text.figures import FIGURES
from campo_minado.tui.drawing.tiles import Highlight
from campo_minado.tui.frame import PLAIN, Frame, gap, length, paragraph, text_line
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.list_items import draw_heading

Entry = tuple[str, str]
"""A key, a gesture or a figure, and what it means."""

# Commands that share a line, which shows the first keys of each.
TOGETHER = {
    "move": (Command.LEFT, Command.UP, Command.DOWN, Command.RIGHT),
    "jump": (Command.JUMP_LEFT, Command.JUMP_UP, Command.JUMP_DOWN, Command.JUMP_RIGHT),
    "diagonals": (Command.UP_LEFT, Command.UP_RIGHT, Command.DOWN_LEFT, Command.DOWN_RIGHT),
}
_ESSENTIAL_KEYS = ("move", "open", "flag", "flag_mode", "hint", "pause", "back", "quit")
_CURSOR_KEYS = (
    *("move", "next_cell", "previous_cell", "jump", "diagonals"),
    *("left_edge", "right_edge", "top", "bottom", "page_up", "page_down"),
)
GESTURES = ("left", "right", "number", "both", "face")

_PICTURE = ("##1.", "#F1.", "111.")
_SAFE_ROW, _SAFE_COLUMN = 0, 1  # in the picture
_LABEL_COLUMNS = 19  # or more, if a label needs them
_NARROWEST_COLUMN = 30  # of text beside a label or the picture; with less room it goes below


class HelpText:
    """The help for the screens of one mode, in lines of at most `width`."""

    def __init__(self, ui: Ui, mode: str, width: int) -> None:
        self._ui = ui
        self._mode = mode
        self._width = width

    def lines(self) -> Frame:
        if self._mode == "playing":
            sections = self._sections_while_playing()
        elif self._mode == "ended":
            sections = self._sections_after_the_end()
        else:
            sections = {
                tr(f"keys.title_{self._mode}"): _text(tr(f"keys.about_{self._mode}"), self._width),
                tr("keys.title_keys"): self._table(self._keys(_all_keys())),
            }
        lines: Frame = []
        for title, section in sections.items():
            lines += [(), draw_heading(title, "", self._ui.theme, self._width), *section]
        return lines[1:]

    def _sections_while_playing(self) -> dict[str, Frame]:
        """The first three make one page at 80x24."""
        more = [name for name in _all_keys() if name not in _ESSENTIAL_KEYS + _CURSOR_KEYS]
        cursor = [name for name in _CURSOR_KEYS if name not in _ESSENTIAL_KEYS]
        return {
            tr("keys.title_playing"): self._rules(),
            tr("keys.title_mouse"): self._table(map(_gesture, GESTURES)),
            tr("keys.title_keys"): self._table(self._keys(_ESSENTIAL_KEYS)),
            tr("keys.title_more_keys"): self._table(self._keys(more)),
            tr("keys.title_cursor"): [
                *self._table(self._keys(cursor)),
                *_text(tr("keys.about_count"), self._width),
            ],
        }

    def _sections_after_the_end(self) -> dict[str, Frame]:
        actions = [name for name in _all_keys() if name not in _CURSOR_KEYS]
        return {
            tr("keys.title_ended"): self._table([_gesture("board"), *self._keys(actions)]),
            tr("keys.title_figures"): self._table(map(_figure, FIGURES)),
            tr("keys.title_cursor"): self._table(self._keys(_CURSOR_KEYS)),
        }

    def _rules(self) -> Frame:
        tiles, safe = self._ui.small_tiles, Highlight("safe")
        picture: Frame = []
        for y, row in enumerate(_PICTURE):
            highlights = ((_SAFE_COLUMN, safe),) if y == _SAFE_ROW else ()
            picture += tiles.row(row, highlights)
        text = tr("keys.about_playing", safe=tiles.sign("safe"))
        indent = length(picture[0]) + 2
        if self._width - indent < _NARROWEST_COLUMN:
            return [*_text(text, self._width), *picture]
        pairs = zip_longest(picture, _text(text, self._width - indent), fillvalue=())
        return [left + gap(indent - length(left)) + right for left, right in pairs]

    def _table(self, entries: Iterable[Entry]) -> Frame:
        """Each meaning beside its label, or in a narrow window below it."""
        entries = list(entries)
        indent = max([_LABEL_COLUMNS, *(len(label) + 2 for label, _ in entries)])
        accent = self._ui.theme.accent
        lines: Frame = []
        for label, meaning in entries:
            if self._width - indent < _NARROWEST_COLUMN:
                lines += paragraph(label, accent, self._width)
                lines += [gap(2) + line for line in _text(meaning, self._width - 2)]
            else:
                first, *rest = _text(meaning, self._width - indent)
                lines.append(text_line(label.ljust(indent), accent) + first)
                lines += [gap(indent) + line for line in rest]
        return lines

    def _keys(self, names: Iterable[str]) -> list[Entry]:
        """The entries of those commands, or groups of them, that have a key in this mode."""
        entries = []
        for name in names:
            if labels := self._key_labels(name):
                asks_first = name == Command.NEW and self._mode == "playing"
                meaning = tr("keys.about_mouse_face" if asks_first else f"keys.long_{name}")
                entries.append((" / ".join(labels), meaning))
        return entries

    def _key_labels(self, name: str) -> list[str]:
        keymap = self._ui.keymap
        if name not in TOGETHER:
            return [self._ui.key_label(key) for key in keymap.keys(self._mode, Command(name))]
        bound = [keymap.keys(self._mode, command) for command in TOGETHER[name]]
        sets_of_keys = list(zip(*filter(None, bound), strict=False))
        return [self._set_label(keys) for keys in sets_of_keys[:2]]

    def _set_label(self, keys: tuple[str, ...]) -> str:
        """One label for a key in each direction."""
        if all(key.startswith("shift-") for key in keys):
            return "Shift+" + self._set_label(tuple(key.removeprefix("shift-") for key in keys))
        if self._ui.ascii and keys == TOGETHER["move"]:
            return tr("keys.arrows")
        return "".join(map(self._ui.key_label, keys))


def _all_keys() -> list[str]:
    """The name of each command in the order of the bindings, with a group named only once."""
    groups = {command: name for name, commands in TOGETHER.items() for command in commands}
    return list(dict.fromkeys(groups.get(command, command) for command, _, _ in DEFAULTS))


def _gesture(name: str) -> Entry:
    return tr(f"keys.mouse_{name}"), tr(f"keys.about_mouse_{name}")


def _figure(name: str) -> Entry:
    return tr(f"figures.name_{name}"), tr(f"keys.about_figure_{name}")


def _text(text: str, width: int) -> Frame:
    return [line for part in text.split("\n") for line in paragraph(part, PLAIN, width)]
