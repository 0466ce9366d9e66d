"""The rules in brief, or what the end screen's figures mean, and the keys as they are bound."""

from collections.abc import Sequence
from itertools import zip_longest

from campo_minado.i18n import tr
from campo_minado.settings.bindings import DEFAULTS
from campo_minado.text.result import result
from campo_minado.tui.desk import Desk
from campo_minado.tui.drawing.tiles import Highlight
from campo_minado.tui.frame import PLAIN, Frame, Line, centred_block, gap, length, padded, paragraph
from campo_minado.tui.input.events import Click
from campo_minado.tui.screens.base import Back, Next, Screen, key_label

_COLUMN = 39
_KEYS = 13
_PICTURE = ("##1.", "#F1.", "111.")
_SAFE_IN_PICTURE = (0, 1)
# Commands that share a line, which shows the first key of each.
TOGETHER = {
    "move": ("left", "up", "down", "right"),
    "jump": ("jump_left", "jump_up", "jump_down", "jump_right"),
    "diagonals": ("up_left", "up_right", "down_left", "down_right"),
}


class HelpScreen(Screen):
    mode = "menu"

    def __init__(self, desk: Desk, mode: str) -> None:
        super().__init__(desk)
        self._subject = "playing" if mode == "menu" else mode
        self._lines: Frame = []
        self._scroll = 0

    def fit(self, width: int, height: int) -> None:
        self._lines = self._text(min(width, 2 * _COLUMN))
        self._scroll = max(min(self._scroll, len(self._lines) - height + 1), 0)
        self.height = height
        super().fit(width, height)

    def body(self) -> Frame:
        return padded(centred_block(self._lines, self.width)[self._scroll :], self.height - 1)

    def footer(self) -> Sequence[str]:
        has_more = self._scroll + self.height <= len(self._lines)
        return ("page_down", "quit", "back") if has_more else ("quit", "back")

    def click(self, click: Click) -> Next:
        return Back()

    def on_up(self) -> None:
        self._scroll -= 1

    def on_down(self) -> None:
        self._scroll += 1

    def on_page_up(self) -> None:
        self._scroll -= self.height - 2

    def on_page_down(self) -> None:
        self._scroll += self.height - 2

    def on_help(self) -> Next:
        return Back()

    on_top, on_bottom, on_choose = on_page_up, on_page_down, on_help

    def _text(self, width: int) -> Frame:
        entries = self._entries()
        if width < _COLUMN:
            entries = [line for keys, meaning in entries for line in ((keys,), (*gap(2), meaning))]
        elif width >= 2 * _COLUMN:
            half = (len(entries) + 1) // 2
            entries = [a + b for a, b in zip_longest(entries[:half], entries[half:], fillvalue=())]
        game = self.desk.game
        if self._subject == "ended" and game.recap:  # a tight window leaves them out of the game
            figures = "\n".join(filter(None, result(game.session, game.recap)[2:]))
            entries = [*_paragraphs(figures, width), (), *entries]
        if self._subject != "playing":
            return [*_paragraphs(tr(f"keys.about_{self._subject}"), width), (), *entries]
        return [*self._rules(width), (), *entries, (), *_paragraphs(tr("keys.more"), width)]

    def _rules(self, width: int) -> Frame:
        picture: Frame = []
        for y, tiles in enumerate(_PICTURE):
            marks = ((_SAFE_IN_PICTURE[1], Highlight("safe")),) if y == _SAFE_IN_PICTURE[0] else ()
            picture += self.desk.small_tiles.row(tiles, marks, None, y % 2)
        glyphs = {"safe": self.desk.small_tiles.sample(Highlight("safe"))[0].strip()}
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
        keymap, ascii = self.desk.keymap, self.desk.ascii
        if name not in TOGETHER:
            return " ".join(key_label(key, ascii) for key in keymap.keys(self._subject, name))
        bound = [keymap.keys(self._subject, command) for command in TOGETHER[name]]
        labels = []
        for keys in list(zip(*filter(None, bound), strict=False))[:2]:
            shift = "Shift+" * all(key.startswith("shift-") for key in keys)
            bare = [key.removeprefix("shift-") if shift else key for key in keys]
            are_arrows = ascii and tuple(bare) == TOGETHER["move"]
            label = tr("keys.arrows") if are_arrows else "".join(key_label(k, ascii) for k in bare)
            labels.append(shift + label)
        return " ".join(labels)

    def _entry(self, label: str, name: str) -> Line:
        meaning = tr(f"keys.long_{name}")
        label = label.ljust(min(_KEYS, _COLUMN - len(meaning) - 1) - 1) + " "
        return (label, self.desk.theme.accent), (meaning.ljust(_COLUMN - len(label)), PLAIN)


def _paragraphs(text: str, width: int) -> Frame:
    return [line for part in text.split("\n") for line in paragraph(part, PLAIN, width)]
