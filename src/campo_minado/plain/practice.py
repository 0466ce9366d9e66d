"""Practice by typed lines. Nothing waits but a drill: an example or a proof is printed whole."""

from collections.abc import Mapping

from campo_minado.coach.drills.position import Drill
from campo_minado.i18n import tr
from campo_minado.plain.board_text import picture
from campo_minado.plain.commands import TypedCommand
from campo_minado.plain.console import Console, Interrupted
from campo_minado.play.game import GameController
from campo_minado.play.practice.controller import PracticeController
from campo_minado.position.grid import Cell
from campo_minado.text import drills
from campo_minado.text.output import say
from campo_minado.text.proofs import proof_text

_SAFE, _MINE = "o", "@"  # on an example, as the full screen has them in ASCII


def practise_lines(game: GameController, pattern: str | None, seed: int | None) -> int:
    """Until `quit` or the end of input. Returns the exit status."""
    lines = LinePractice(game, PracticeController(game, pattern, seed))
    try:
        lines.run()
    except Interrupted as interrupted:
        if lines.practice.tried and not interrupted.status:
            say(f"{drills.score(lines.practice)}.")
        return interrupted.status
    finally:
        lines.practice.close()
    return 0


class LinePractice:
    def __init__(self, game: GameController, practice: PracticeController) -> None:
        self.game = game
        self.practice = practice
        self.console = Console()

    def run(self) -> None:
        say(tr("practice.welcome"))
        self._pose()
        while True:
            self.practice.scheduler.get_ready()
            for news in self.game.take_news():
                say(news.text)
            if order := self.console.ask_order(self.practice.board.grid):
                self._obey(order)

    def _obey(self, order: TypedCommand) -> None:
        practice, command = self.practice, order.command
        if command in ("open", "flag", "mark") and order.cell:
            self._play(command, order.cell)
        elif command == "hint":
            practice.hint()
            if practice.is_asking:
                nudge = drills.drill_nudge(practice.exercise.drill, coordinates=True)
                say(f"{nudge} {tr('plain.hint_again')}")
            else:
                self._pose()
        elif command == "new":
            practice.move_on()
            self._pose()
        elif command in ("look", "board"):
            self._show()
        elif command == "help":
            print(tr("practice.orders"))
        else:
            say(tr("practice.only_in_games"))

    def _play(self, command: str, cell: Cell) -> None:
        practice = self.practice
        if refusal := practice.play(command, cell):
            say(refusal)
        elif command == "mark":
            self._show()
        elif practice.answer:
            say(drills.answer_verdict(practice.answer))
            self._pose()

    def _pose(self) -> None:
        """Print all up to the next drill."""
        practice = self.practice
        while not practice.is_asking:
            if practice.exercise.is_example:
                self._introduce(practice.exercise.drill)
            if proof := practice.proof:
                say(proof_text(proof))
            practice.move_on()
        self._show()
        exercise = practice.exercise
        say(tr("drills.task"))
        say(f"{drills.mines_left(exercise.drill)}. {drills.flags_reminder(exercise)}")

    def _introduce(self, example: Drill) -> None:
        safe, mines = example.settled_by_pattern()
        self._show(dict.fromkeys(safe, _SAFE) | dict.fromkeys(mines, _MINE))
        say(drills.example_text(example))
        total = f"{drills.mines_left(example)}. " * (example.pattern == "count")
        where = drills.drill_nudge(example, coordinates=True)
        say(f"{where} {total}{drills.example_key(example, _SAFE, _MINE)}")

    def _show(self, marks: Mapping[Cell, str] = {}) -> None:
        board = self.practice.board
        print(f"\n{drills.exercise_title(self.practice.exercise)}")
        print(picture(board, None, lambda cell: marks.get(cell) or board.tile(*cell)), flush=True)
