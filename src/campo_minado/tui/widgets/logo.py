"""The game's name in large letters."""

from campo_minado.tui.drawing.themes import Theme
from campo_minado.tui.frame import PLAIN, Frame

_LETTERS = {
    "A": ("▄▀▀▄", "█▄▄█", "▀  ▀"),
    "C": ("▄▀▀▀", "█   ", " ▀▀▀"),
    "D": ("█▀▀▄", "█  █", "▀▀▀ "),
    "I": ("▀█▀", " █ ", "▀▀▀"),
    "M": ("█▄ ▄█", "█ ▀ █", "▀   ▀"),
    "N": ("█▄ █", "█ ▀█", "▀  ▀"),
    "O": ("▄▀▀▄", "█  █", " ▀▀ "),
    "P": ("█▀▀▄", "█▄▄▀", "▀   "),
    " ": (" ", " ", " "),
}
_HEIGHT = 3


def logo(theme: Theme) -> Frame:
    """The name in the styles of text, which are readable on any background."""
    return [
        ((_slice("CAMPO  ", y), PLAIN), (_slice("MINADO", y), theme.accent)) for y in range(_HEIGHT)
    ]


def _slice(word: str, y: int) -> str:
    """One line of a word's large letters."""
    return " ".join(_LETTERS[letter][y] for letter in word)
