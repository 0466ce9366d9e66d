"""A module per screen. Screens only name each other: `menu` is the `MenuScreen` in `menu.py`."""

from importlib import import_module

from campo_minado.tui.desk import Desk
from campo_minado.tui.screens.base import Open, Screen


def build(step: Open, desk: Desk) -> Screen:
    """A screen is imported when it is first opened, which keeps the start quick."""
    kind = getattr(import_module(f"{__name__}.{step.screen}"), f"{step.screen.title()}Screen")
    screen: Screen = kind(desk, *step.arguments)
    return screen
