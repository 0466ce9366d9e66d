"""The rules in brief, and the keys as they are bound."""

from collections.abc import Sequence
from itertools import zip_longest

from campo_minado.i18n import tr
from campo_minado.storage import DEFAULTS
from campo_minado.ui.desk import Desk
from campo_minado.ui.frame import PLAIN, Frame, Line, centred_block, gap, padded, paragraph
from campo_minado.ui.inputs import Click
from campo_minado.ui.screens.base import Back, Next, Screen, key_label

_COLUMN = 39
_KEYS = 13


class HelpScreen(Screen):
    mode = "menu"

    def __init__(self, desk: Desk, mode: str) -> None:
        super().__init__(desk)
        self._subject = mode if mode in ("replay", "watch") else "playing"
        self._scroll = 0

    def fit(self, width: int, height: int) -> None:
        super().fit(width, height)
        self._lines = self._text(width)
        self._scroll = max(min(self._scroll, len(self._lines) - height + 1), 0)

    def body(self) -> Frame:
        return padded(centred_block(self._lines, self.width)[self._scroll :], self.height - 1)

    def _text(self, width: int) -> Frame:
        text_width = min(width, 2 * _COLUMN)
        entries = [
            self._entry(keys, binding.command)
            for binding in DEFAULTS
            if (keys := self.desk.keymap.keys(self._subject, binding.command))
        ]
        if width < _COLUMN:
            entries = [line for keys, meaning in entries for line in ((keys,), (*gap(2), meaning))]
        elif width >= 2 * _COLUMN:
            half = (len(entries) + 1) // 2
            entries = [a + b for a, b in zip_longest(entries[:half], entries[half:], fillvalue=())]
        lines = [
            *paragraph(tr("menu.help"), self.desk.theme.accent, text_width),
            *paragraph(tr(f"keys.about_{self._subject}"), PLAIN, text_width),
            (),
            *entries,
        ]
        if self._subject == "playing":
            lines += [(), *paragraph(tr("keys.mouse"), PLAIN, text_width)]
        return lines

    def footer(self) -> Sequence[str]:
        return ("quit", "move", "back") if len(self._lines) >= self.height else ("back", "quit")

    def click(self, click: Click) -> Next:
        return Back()

    def on_up(self) -> None:
        self._scroll -= 1

    def on_down(self) -> None:
        self._scroll += 1

    def on_top(self) -> None:
        self._scroll -= self.height - 1

    def on_bottom(self) -> None:
        self._scroll += self.height - 1

    def on_help(self) -> Next:
        return Back()

    on_choose = on_help

    def _entry(self, keys: list[str], command: str) -> Line:
        labels = (key_label(key, self.desk.ascii) for key in keys)
        label = " ".join(labels).ljust(_KEYS - 1) + " "
        meaning = tr(f"keys.long_{command}").ljust(_COLUMN - len(label))
        return (label, self.desk.theme.accent), (meaning, PLAIN)
