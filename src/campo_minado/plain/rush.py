"""The rush by typed lines. The clock is looked at whenever a line comes."""

from contextlib import closing

from campo_minado.errors import Interrupted
from campo_minado.i18n import tr
from campo_minado.plain.console import Console
from campo_minado.plain.practice import LineDrill, LinePractice
from campo_minado.play.context import Context
from campo_minado.play.practice.rush import RushController, StudyController
from campo_minado.settings.bindings import Command
from campo_minado.text import drills
from campo_minado.text.output import say


def rush_lines(context: Context, seed: int | None) -> None:
    """Play rushes until `quit` or the end of input. Raises `Interrupted`."""
    console = Console(context)
    say(tr("practice.welcome"))
    while True:
        with closing(RushController(context, seed)) as controller:
            LineRush(console, controller).run()
        seed = None


class LineRush(LineDrill):
    def __init__(self, console: Console, controller: RushController) -> None:
        super().__init__(console, controller)
        self.controller = controller
        self.commands |= dict.fromkeys(
            (Command.HINT, Command.NEW, Command.REVIEW), lambda: say(tr("rush.no_help"))
        )
        self.commands[Command.HELP] = lambda: print(tr("rush.typed_help"))

    def run(self) -> None:
        """Play one rush, and return when another is asked for. Raises `Interrupted`."""
        try:
            self._play()
        except Interrupted as interrupted:
            if self.controller.has_started and not interrupted.status:
                say(drills.rush_result(self.controller))
            raise
        say(drills.rush_result(self.controller))
        self._offer_study()

    def title(self) -> str:
        controller = self.controller
        return tr(
            "rush.state",
            time=drills.rush_time_left(controller),
            score=drills.rush_score(controller),
            misses=drills.rush_misses(controller),
        )

    def after_answer(self) -> None:
        if self.controller.answer and not self.controller.is_over:
            say(drills.rush_verdict(self.controller.answer))
            self._pose()

    def _play(self) -> None:
        controller = self.controller
        say(f"{tr('drills.task')} {drills.rush_introduction(controller)}")
        self._pose()
        while not controller.is_over:
            typed = self.ask()
            controller.check_clock()
            if typed and not controller.is_over:
                self.obey(typed)

    def _pose(self) -> None:
        self.show()
        say(f"{drills.mines_left(self.controller.exercise.drill)}.")

    def _offer_study(self) -> None:
        missed = self.controller.missed
        while True:
            say(tr("rush.study_or_again" if missed else "rush.again"))
            typed = self.ask()
            if typed and typed.command is Command.NEW:
                return
            if typed and typed.command is Command.REVIEW and missed:
                LinePractice(self.console, StudyController(missed)).run()
