"""Which screen each route opens. A screen is imported only then, which keeps the start quick."""

from campo_minado.tui import routes
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.ui import Ui


def build_screen(route: routes.Route, ui: Ui) -> Screen:
    match route:
        case routes.Menu(loading):
            from campo_minado.tui.screens.menu import MenuScreen

            return MenuScreen(ui, loading)
        case routes.Play(controller):
            from campo_minado.tui.screens.play import PlayScreen

            return PlayScreen(ui, controller)
        case routes.Replay(record):
            from campo_minado.tui.screens.replay import ReplayScreen

            return ReplayScreen(ui, record)
        case routes.Review(record, command, position):
            from campo_minado.tui.screens.review import ReviewScreen

            return ReviewScreen(ui, record, command, position)
        case routes.Watch():
            from campo_minado.tui.screens.watch import WatchScreen

            return WatchScreen(ui, route.controller)
        case routes.Practice(pattern, seed):
            from campo_minado.play.practice.controller import PracticeController
            from campo_minado.tui.screens.practice import PracticeScreen

            return PracticeScreen(ui, PracticeController(ui.context, pattern, seed))
        case routes.Rush(seed):
            from campo_minado.tui.screens.rush import RushScreen

            return RushScreen(ui, seed)
        case routes.Study():
            from campo_minado.play.practice.rush import StudyController
            from campo_minado.tui.screens.practice import PracticeScreen

            return PracticeScreen(ui, StudyController(route.missed))
        case routes.Help(mode):
            from campo_minado.tui.screens.help import HelpScreen

            return HelpScreen(ui, mode)
        case routes.Statistics():
            from campo_minado.tui.screens.statistics import StatisticsScreen

            return StatisticsScreen(ui)
        case routes.PracticeMenu():
            from campo_minado.tui.screens.practice_menu import PracticeMenuScreen

            return PracticeMenuScreen(ui)
        case routes.Options():
            from campo_minado.tui.screens.options import OptionsScreen

            return OptionsScreen(ui)
        case routes.CustomBoard():
            from campo_minado.tui.screens.custom import CustomScreen

            return CustomScreen(ui)
