"""What all screens share: the context, the keys, the looks, and the way to another screen."""

import os
from collections import deque
from typing import NamedTuple

from campo_minado.errors import Problem
from campo_minado.i18n import tr
from campo_minado.play.context import Context
from campo_minado.play.game_picker import GamePicker
from campo_minado.settings.bindings import Command, Keymap
from campo_minado.tui.drawing.themes import theme_for
from campo_minado.tui.drawing.tiles import PictureTiles, Tiles, tile_heights
from campo_minado.tui.input.events import Clicks
from campo_minado.tui.terminal.protocol import PictureSupport, Terminal

ALL_SCREENS = 1000  # more than are ever open

ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_KEY_LABELS = ARROWS | {"pgup": "PgUp", "pgdn": "PgDn"}


class Route:
    """A screen, by the name of its module in `screens/`, and its arguments after the `Ui`.

    Screens open each other by these. So they import no other, and each is loaded only if it opens.
    """

    def __init__(self, name: str, *arguments: object) -> None:
        self.name = name
        self.arguments = arguments


class ScreenChange(NamedTuple):
    """Close so many screens from the top, and then open another, if one is given."""

    to_close: int
    to_open: Route | None = None


class Ui:
    """The loop carries out the `screen_changes` once the input in hand has been dealt with."""

    def __init__(self, terminal: Terminal, context: Context, picker: GamePicker) -> None:
        self.context = context
        self.picker = picker
        self.preferences = context.preferences
        self.keymap = Keymap(self.preferences.current.keys)
        self.clicks = Clicks()
        self.screen_changes: deque[ScreenChange] = deque()
        self._terminal = terminal
        self._has_explained_text = False
        self.restyle()

    @property
    def acts_on_press(self) -> bool:
        """Whether a button acts as it goes down, and not as it comes up."""
        return self.preferences.current.mouse == "press" or not self._terminal.reports_releases

    def detect_pictures(self) -> bool:
        """Ask whether the terminal shows pictures. False until a `Redraw` brings the answer."""
        return self._terminal.picture_support() is PictureSupport.YES

    def open(self, route: Route, instead_of: int = 0) -> None:
        """Show a screen above the others, or `instead_of` so many of the top ones."""
        self.screen_changes.append(ScreenChange(instead_of, route))

    def open_game(self, instead_of: int) -> None:
        """Show the game in hand."""
        assert self.picker.controller
        self.open(Route("play", self.picker.controller), instead_of)

    def share(self, about: str, text: str) -> None:
        """Copy `text`, and have it printed on leaving: the game holds the mouse until then."""
        self._terminal.copy(text)
        self.context.last_words[text] = about

    def back(self) -> None:
        self.screen_changes.append(ScreenChange(1))

    def quit(self) -> None:
        self.screen_changes.append(ScreenChange(ALL_SCREENS))

    def restyle(self) -> None:
        """Take up the current settings, and what is known of the terminal."""
        settings, terminal = self.preferences.current, self._terminal
        chosen_theme = settings.theme or ("mono" if os.environ.get("NO_COLOR") else None)
        self.theme_name = chosen_theme or ("light" if terminal.is_light else "dark")
        self.theme = theme_for(self.theme_name, terminal.colours, terminal.is_light)
        self.ascii = settings.ascii is True or not terminal.has_unicode
        has_pictures = settings.tiles == "pictures" and self.detect_pictures()
        if settings.tiles == "pictures" and not has_pictures:
            self._explain_text()

        def tiles(height: int) -> Tiles:
            if has_pictures:
                return PictureTiles(self.theme, chosen_theme or "classic", height)
            return Tiles(self.theme, self.ascii, height)

        heights = tile_heights(settings.tile_size, self.ascii and not has_pictures)
        self.tile_sizes = [tiles(height) for height in heights]
        self.small_tiles = tiles(1)

    def _explain_text(self) -> None:
        """Say once why there are no pictures, as soon as that is known."""
        support = self._terminal.picture_support()
        if support is not PictureSupport.UNKNOWN and not self._has_explained_text:
            self._has_explained_text = True
            self.context.messages.warn(Problem(f"ui.pictures_{support.value}"))

    def keys_label(self, mode: str, *commands: Command) -> str:
        """The first key of each of `commands`, as it is shown to the player."""
        keys = [key for command in commands for key in self.keymap.keys(mode, command)[:1]]
        if self.ascii and keys == list(ARROWS):
            return tr("keys.arrows")
        return "".join(map(self.key_label, keys))

    def key_label(self, key: str) -> str:
        if key.startswith("shift-"):
            return "Shift+" + self.key_label(key.removeprefix("shift-"))
        if key == "space" or (self.ascii and key in ARROWS):
            return tr(f"keys.key_{key}")
        return _KEY_LABELS.get(key) or (key if len(key) == 1 else key.title())
