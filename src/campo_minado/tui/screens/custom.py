"""The form for a board of any size, or for one from its ID."""

from collections.abc import Sequence
from functools import partial

from campo_minado.game.task import Task
from campo_minado.i18n import printable, tr
from campo_minado.i18n.charset import to_ascii
from campo_minado.position.grid import MAX_SIDE
from campo_minado.settings.bindings import Command
from campo_minado.tui.frame import Frame
from campo_minado.tui.input.events import Click
from campo_minado.tui.screens.list_screen import ListScreen
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.list_items import Item

_FIELDS = ("rows", "cols", "mines")
_MAX_DIGITS = 7
_ID_ITEM = 5
_ID_COLUMNS = 28


class CustomScreen(ListScreen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._text = {name: str(getattr(ui.preferences.current, name)) for name in _FIELDS}
        self._typing_in: str | None = None
        self._board_id = ""

    def heading(self) -> Frame:
        return self.title(tr("menu.custom_title"))

    def items(self) -> Sequence[Item]:
        fields = (
            Item(
                tr(f"menu.field_{name}"),
                f"[{self._text[name]:>{_MAX_DIGITS}}]",
                self.select_next,
                partial(self._nudge, name),
                tr("menu.field_range", **self._range(name)),
            )
            for name in _FIELDS
        )
        play = Item(tr("menu.play"), choose=self._play)
        board_id = Item(
            tr("menu.board_id"),
            f"[{self._board_id[-_ID_COLUMNS:]:>{_ID_COLUMNS}}]",
            self._play_id,
            note=tr("menu.about_board_id"),
        )
        return [*fields, play, Item(), board_id, Item(), Item(tr("menu.back"), choose=self.ui.back)]

    def on_key(self, key: str, command: Command | None) -> None:
        name = _FIELDS[self.selected] if self.selected < len(_FIELDS) else None
        if self.selected == _ID_ITEM and (len(key) == 1 or key in ("space", "backspace")):
            self.expire_notice()
            typed = " " if key == "space" else to_ascii(key)
            self._board_id = self._board_id[:-1] if key == "backspace" else self._board_id + typed
        elif name and key in ("backspace", "delete", *"0123456789"):
            self.expire_notice()
            if key.isdigit():  # the first digit replaces what was there
                typed = self._text[name] if self._typing_in == name else ""
                self._text[name] = (typed + key)[:_MAX_DIGITS]
            else:
                self._text[name] = self._text[name][:-1]
            self._typing_in = name
        else:
            self._typing_in = None
            super().on_key(key, command)

    def on_paste(self, text: str) -> None:
        self.expire_notice()
        self.selected, self._board_id = _ID_ITEM, to_ascii(printable(" ".join(text.split())))

    def on_click(self, click: Click) -> None:
        """A click on a field only selects it."""
        self._typing_in = None
        index = self.item_at(click)
        if index is not None and (index < len(_FIELDS) or index == _ID_ITEM):
            self.selected = index
        else:
            super().on_click(click)

    def _value(self, name: str) -> int:
        return int(self._text[name] or -1)

    def _range(self, name: str) -> dict[str, int]:
        if name != "mines":
            return {"low": 1, "high": MAX_SIDE}
        rows, cols = (min(max(self._value(side), 1), MAX_SIDE) for side in ("rows", "cols"))
        return {"low": 0, "high": rows * cols - 1}

    def _nudge(self, name: str, direction: int) -> None:
        low, high = self._range(name).values()
        self._text[name] = str(min(max(self._value(name) + direction, low), high))

    def _play(self) -> None:
        for index, name in enumerate(_FIELDS):
            limits = self._range(name)
            if not limits["low"] <= self._value(name) <= limits["high"]:
                self.selected = index
                self.notice = tr("menu.field_wrong", field=tr(f"menu.field_{name}"), **limits)
                return
        self.ui.preferences.choose(**{name: self._value(name) for name in _FIELDS})
        if self.ui.picker.start("custom"):
            self.ui.open_game(instead_of=2)

    def _play_id(self) -> None:
        def load_and_open() -> Task[None]:
            if (yield from self.ui.picker.play_shared(self._board_id)):
                self.ui.open_game(instead_of=2)

        self.ui.context.tasks.start_foreground("ui.task_dealing", load_and_open())
