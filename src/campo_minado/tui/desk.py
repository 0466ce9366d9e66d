"""What all screens share: the game in hand, the keys and the looks."""

import os

from campo_minado.play.game import GameController
from campo_minado.settings.bindings import Keymap
from campo_minado.tui.drawing.large_tiles import tile_sizes
from campo_minado.tui.drawing.themes import theme_for
from campo_minado.tui.terminal import Terminal


class Desk:
    def __init__(self, game: GameController, terminal: Terminal) -> None:
        self.game = game
        self.preferences = game.preferences
        self.keymap = Keymap(self.preferences.current.keys)
        self._terminal = terminal
        self.restyle()

    @property
    def acts_on_press(self) -> bool:
        return self.preferences.current.mouse == "press" or not self._terminal.reports_releases

    def restyle(self) -> None:
        """Take up the current settings, and what is known of the terminal."""
        settings, terminal = self.preferences.current, self._terminal
        by_default = (
            "mono" if os.environ.get("NO_COLOR") else "light" if terminal.is_light else "dark"
        )
        self.theme_name = settings.theme or by_default
        self.theme = theme_for(self.theme_name, terminal.colours)
        self.ascii = settings.ascii or not terminal.has_unicode
        self.tile_sizes = tile_sizes(self.theme, self.ascii, settings.large_tiles)
        self.small_tiles = self.tile_sizes[-1]
