"""Minesweeper for the terminal. `docs/interface.md` names what is public."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from campo_minado.players import make_player
    from campo_minado.view import View

__version__ = "1.0.0"
__all__ = ["View", "make_player"]

_HOMES = {"View": "view", "make_player": "players"}


def __getattr__(name: str) -> object:
    # Imported on first use, so that starting a game does not load the solver.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
