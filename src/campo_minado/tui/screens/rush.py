"""The rush: a drill under a running clock, and then the result."""

from collections.abc import Sequence

from campo_minado.i18n import tr
from campo_minado.play.practice.rush import RushController, StudyController
from campo_minado.settings.bindings import Command
from campo_minado.text import drills
from campo_minado.tui.frame import PLAIN, Span
from campo_minado.tui.screens.drill import DrillScreen
from campo_minado.tui.ui import Route, Ui
from campo_minado.tui.widgets.board_view import Scene
from campo_minado.tui.widgets.footer import MOVE, FooterItem

_STUDY = FooterItem("study", Command.REVIEW)
_LAST_MS = 15_000  # for which the clock is red


class RushScreen(DrillScreen):
    def __init__(self, ui: Ui, seed: int | None = None) -> None:
        self.controller = RushController(ui.context, seed)
        super().__init__(ui, self.controller)
        self.commands |= {
            Command.HINT: self._refuse,
            Command.NEW: self._play_again,
            Command.REVIEW: self._study,
        }
        self._shown_time = ""

    def scene(self) -> Scene:
        controller, theme = self.controller, self.ui.theme
        scene = Scene(controller.board, ms=0, cursor=None)
        name = (tr("rush.title"), theme.accent)
        self._shown_time = drills.rush_time_left(controller)
        if controller.is_over:
            return scene._replace(
                title=self.title([name]), hidden_by=drills.rush_result(controller)
            )
        clock = (self._shown_time, theme.bad if controller.ms_left <= _LAST_MS else theme.accent)
        score = (drills.rush_score(controller), PLAIN)
        misses = (drills.rush_misses(controller), theme.bad if controller.missed else PLAIN)
        mines = (drills.mines_left(controller.exercise.drill), PLAIN)
        title = self.title(
            (name, clock, score, misses, mines), (clock, score, mines), (clock, mines)
        )
        return scene._replace(title=title, messages=self._spans())

    def help_text(self) -> str:
        keys = {"open": self.key_for(Command.OPEN), "flag": self.key_for(Command.FLAG)}
        return f"{tr('rush.rules')} {tr('rush.keys', **keys)}"

    def footer(self) -> Sequence[Command | FooterItem]:
        always = Command.BACK, Command.HELP, Command.QUIT
        if self.controller.is_asking:
            return MOVE, Command.OPEN, Command.FLAG, *always
        return (_STUDY, Command.NEW, *always) if self.controller.missed else (Command.NEW, *always)

    def tick(self) -> bool:
        controller = self.controller
        if controller.is_over:
            return False
        controller.check_clock()
        return controller.is_over or drills.rush_time_left(controller) != self._shown_time

    def timeout(self) -> float | None:
        controller = self.controller
        if controller.is_over or not controller.has_started:
            return None
        return (controller.ms_left % 1000 + 1) / 1000

    def _spans(self) -> list[Span]:
        answer, theme = self.controller.answer, self.ui.theme
        task = (tr("drills.task"), PLAIN)
        if answer:
            return [
                (drills.rush_verdict(answer), theme.good if answer.is_right else theme.bad),
                task,
            ]
        if not self.is_roomy:
            return [task]
        return [task, (drills.rush_introduction(self.controller), theme.dim)]

    def _refuse(self) -> None:
        if self.controller.is_asking:
            self.remark = tr("rush.no_help")

    def _play_again(self) -> None:
        if self.controller.is_over:
            self.ui.open(Route("rush"), instead_of=1)
        else:
            self._refuse()

    def _study(self) -> None:
        if self.controller.is_over and self.controller.missed:
            self.ui.open(Route("practice", StudyController(self.controller.missed)))
        else:
            self._refuse()
