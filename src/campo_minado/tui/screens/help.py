"""The rules in brief, or what the end screen's figures mean, and the keys as they are bound."""

from collections.abc import Sequence
from itertools import zip_longest

from campo_minado.i18n import tr
from campo_minado.settings.bindings import DEFAULTS
from campo_minado.settings.commands import Command
from campo_minado.tui.drawing.tiles import Highlight
from campo_minado.tui.frame import PLAIN, Frame, Line, centred_block, gap, length, padded, paragraph
from campo_minado.tui.input.events import Click
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.scroll import Scroll
from campo_minado.tui.ui import Ui

_COLUMN = 39
_KEYS = 13
_PICTURE = ("##1.", "#F1.", "111.")
_SAFE_IN_PICTURE = (0, 1)
# Commands that share a line, which shows the first key of each.
TOGETHER = {
    "move": (Command.LEFT, Command.UP, Command.DOWN, Command.RIGHT),
    "jump": (Command.JUMP_LEFT, Command.JUMP_UP, Command.JUMP_DOWN, Command.JUMP_RIGHT),
    "diagonals": (Command.UP_LEFT, Command.UP_RIGHT, Command.DOWN_LEFT, Command.DOWN_RIGHT),
}


class HelpScreen(Screen):
    mode = "menu"

    def __init__(self, ui: Ui, mode: str) -> None:
        super().__init__(ui)
        self._subject = "playing" if mode == "menu" else mode
        self._lines: Frame = []
        self._scroll = scroll = Scroll()
        self.commands |= {
            Command.UP: lambda: scroll.move_by(-1),
            Command.DOWN: lambda: scroll.move_by(1),
            Command.PAGE_UP: lambda: scroll.move_by(2 - self.height),
            Command.PAGE_DOWN: lambda: scroll.move_by(self.height - 2),
            Command.TOP: lambda: scroll.move_by(-scroll.total),
            Command.BOTTOM: lambda: scroll.move_by(scroll.total),
            Command.HELP: ui.back,
            Command.CHOOSE: ui.back,
        }

    def layout(self) -> None:
        self._lines = centred_block(self._text(min(self.width, 2 * _COLUMN)), self.width)
        self._scroll.fit(len(self._lines), self.height - 1)

    def body(self) -> Frame:
        return padded([self._lines[y] for y in self._scroll.shown], self.height - 1)

    def footer(self) -> Sequence[Command]:
        if self._scroll.shown.stop < self._scroll.total:
            return Command.PAGE_DOWN, Command.QUIT, Command.BACK
        return Command.QUIT, Command.BACK

    def on_click(self, click: Click) -> None:
        self.ui.back()

    def _text(self, width: int) -> Frame:
        entries = self._entries()
        if width < _COLUMN:
            entries = [line for keys, meaning in entries for line in ((keys,), (*gap(2), meaning))]
        elif width >= 2 * _COLUMN:
            half = (len(entries) + 1) // 2
            entries = [a + b for a, b in zip_longest(entries[:half], entries[half:], fillvalue=())]
        if self._subject != "playing":
            return [*_paragraphs(tr(f"keys.about_{self._subject}"), width), (), *entries]
        return [*self._rules(width), (), *entries, (), *_paragraphs(tr("keys.more"), width)]

    def _rules(self, width: int) -> Frame:
        picture: Frame = []
        for y, tiles in enumerate(_PICTURE):
            marks = ((_SAFE_IN_PICTURE[1], Highlight("safe")),) if y == _SAFE_IN_PICTURE[0] else ()
            picture += self.ui.small_tiles.row(tiles, marks, None, y % 2)
        glyphs = {"safe": self.ui.small_tiles.sample(Highlight("safe"))[0].strip()}
        text = tr("keys.about_playing", **glyphs)
        if width < 2 * _COLUMN:
            return [*picture, *_paragraphs(text, width)]
        indent = length(picture[0]) + 2
        pairs = zip_longest(picture, _paragraphs(text, width - indent), fillvalue=())
        return [left + gap(indent - length(left)) + right for left, right in pairs]

    def _entries(self) -> Frame:
        names = {command: name for name, commands in TOGETHER.items() for command in commands}
        entries = []
        for name in dict.fromkeys(names.get(command, command) for command, _, _ in DEFAULTS):
            if label := self._label(name):
                entries.append(self._entry(label, name))
        return entries

    def _label(self, name: str) -> str:
        keymap, ascii = self.ui.keymap, self.ui.ascii
        if name not in TOGETHER:
            return " ".join(
                self.ui.key_label(key) for key in keymap.keys(self._subject, Command(name))
            )
        bound = [keymap.keys(self._subject, command) for command in TOGETHER[name]]
        labels = []
        for keys in list(zip(*filter(None, bound), strict=False))[:2]:
            shift = "Shift+" if all(key.startswith("shift-") for key in keys) else ""
            bare = [key.removeprefix("shift-") if shift else key for key in keys]
            are_arrows = ascii and tuple(bare) == TOGETHER["move"]
            label = tr("keys.arrows") if are_arrows else "".join(self.ui.key_label(k) for k in bare)
            labels.append(shift + label)
        return " ".join(labels)

    def _entry(self, label: str, name: str) -> Line:
        meaning = tr(f"keys.long_{name}")
        label = label.ljust(min(_KEYS, _COLUMN - len(meaning) - 1) - 1) + " "
        return (label, self.ui.theme.accent), (meaning.ljust(_COLUMN - len(label)), PLAIN)


def _paragraphs(text: str, width: int) -> Frame:
    return [line for part in text.split("\n") for line in paragraph(part, PLAIN, width)]
