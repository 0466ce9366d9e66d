"""Minesweeper for the terminal. `docs/interface.md` names what is public."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"
__all__ = ["View", "make_player"]


def _on_first_use(package: str, **modules: str) -> Callable[[str], object]:
    """A `__getattr__` for `package` that imports each of `modules` when one of its names is used.

    A folder that offers both what the first frame needs and what it does not keeps the start quick
    with this.
    """
    homes = {name: module for module, names in modules.items() for name in names.split()}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(import_module(f"{package}.{homes[name]}"), name)
        setattr(sys.modules[package], name, value)
        return value

    return find


if TYPE_CHECKING:
    from campo_minado.players import make_player
    from campo_minado.position import View
else:
    __getattr__ = _on_first_use(__name__, position="View", players="make_player")
