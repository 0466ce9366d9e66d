"""What all screens share: the game in hand, the keys and the looks."""

import os

from campo_minado.play import Controller
from campo_minado.storage import Keymap
from campo_minado.ui.themes import theme_for
from campo_minado.ui.tiles import LargeTiles, Tiles


class Desk:
    def __init__(self, game: Controller, colours: int, has_unicode: bool) -> None:
        self.game = game
        self.preferences = game.preferences
        self.keymap = Keymap(self.preferences.current.keys)
        self._colours = colours
        self._has_unicode = has_unicode
        self.restyle()

    def restyle(self) -> None:
        """Take up the current theme and glyphs."""
        settings = self.preferences.current
        # Some terminals publish their colours as "foreground;background".
        is_light = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
        self.theme_name = settings.theme or ("light" if is_light else "dark")
        self.theme = theme_for(self.theme_name, self._colours)
        self.ascii = settings.ascii or not self._has_unicode
        self.small_tiles = Tiles(self.theme, self.ascii)
        can_be_large = settings.large_tiles and self.small_tiles.relief
        self.large_tiles = LargeTiles(self.theme, self.ascii) if can_be_large else None
