"""A module per screen. Screens name each other, and only this table knows where each one is."""

from importlib import import_module

from campo_minado.ui.desk import Desk
from campo_minado.ui.screens.base import Back, Next, Open, Screen

_SCREENS = {
    "custom": "CustomScreen",
    "help": "HelpScreen",
    "menu": "MenuScreen",
    "options": "OptionsScreen",
    "play": "PlayScreen",
    "replay": "ReplayScreen",
    "statistics": "StatisticsScreen",
    "watch": "WatchScreen",
}


def build(step: Open, desk: Desk) -> Screen:
    """A screen is imported when it is first opened, which keeps the start quick."""
    kind = getattr(import_module(f"{__name__}.{step.screen}"), _SCREENS[step.screen])
    screen: Screen = kind(desk, *step.arguments)
    return screen
