"""How to get a real terminal."""

import os
import sys

from campo_minado.errors import Problem
from campo_minado.tui.terminal.protocol import Terminal


class NoScreen(Problem):
    """The full-screen game cannot run here."""


def open_terminal(forces_unicode: bool = False) -> Terminal:
    # PDCurses ends the process on redirected input, so this comes before the import.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise NoScreen("plain.no_terminal")
    try:
        if sys.platform == "win32":
            from campo_minado.tui.terminal.windows import WindowsTerminal as RealTerminal
        else:
            from campo_minado.tui.terminal.posix import PosixTerminal as RealTerminal
    except ImportError:
        if sys.platform == "win32":
            raise NoScreen("plain.no_windows_curses") from None
        raise NoScreen("plain.no_curses") from None
    if not RealTerminal.is_capable():
        raise NoScreen("plain.no_cursor", term=os.environ.get("TERM", ""))
    return RealTerminal(forces_unicode)
