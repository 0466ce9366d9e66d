"""The rules in brief, and the keys as they are bound."""

from collections.abc import Sequence
from itertools import zip_longest

from campo_minado.i18n import tr
from campo_minado.settings.bindings import DEFAULTS
from campo_minado.ui.app import App
from campo_minado.ui.events import Click
from campo_minado.ui.frame import PLAIN, Frame, Line, centred_block, gap, padded, paragraph
from campo_minado.ui.screens.base import Screen, key_label

_COLUMN = 39
_KEYS = 13


class HelpScreen(Screen):
    mode = "menu"

    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self._subject = mode if mode in ("replay", "watch") else "playing"
        self._scroll = 0
        self._page = 0
        self._overflows = False

    def body(self, width: int, height: int) -> Frame:
        text_width = min(width, 2 * _COLUMN)
        entries = [
            self._entry(keys, binding.command)
            for binding in DEFAULTS
            if (keys := self.app.keymap.keys(self._subject, binding.command))
        ]
        if width < _COLUMN:
            entries = [line for keys, meaning in entries for line in ((keys,), (*gap(2), meaning))]
        elif width >= 2 * _COLUMN:
            half = (len(entries) + 1) // 2
            entries = [a + b for a, b in zip_longest(entries[:half], entries[half:], fillvalue=())]
        lines = [
            *paragraph(tr("menu.help"), self.app.theme.accent, text_width),
            *paragraph(tr(f"keys.about_{self._subject}"), PLAIN, text_width),
            (),
            *entries,
        ]
        if self._subject == "playing":
            lines += [(), *paragraph(tr("keys.mouse"), PLAIN, text_width)]
        self._page, self._overflows = height, len(lines) > height
        self._scroll = max(min(self._scroll, len(lines) - height), 0)
        return padded(centred_block(lines, width)[self._scroll :], height)

    def footer(self) -> Sequence[str]:
        return ("quit", "move", "back") if self._overflows else ("back", "quit")

    def click(self, click: Click) -> None:
        self.on_back()

    def on_up(self) -> None:
        self._scroll -= 1

    def on_down(self) -> None:
        self._scroll += 1

    def on_top(self) -> None:
        self._scroll -= self._page

    def on_bottom(self) -> None:
        self._scroll += self._page

    def on_help(self) -> None:
        self.on_back()

    on_choose = on_help

    def _entry(self, keys: list[str], command: str) -> Line:
        labels = (key_label(key, self.app.ascii) for key in keys)
        label = " ".join(labels).ljust(_KEYS - 1) + " "
        meaning = tr(f"keys.long_{command}").ljust(_COLUMN - len(label))
        return (label, self.app.theme.accent), (meaning, PLAIN)
