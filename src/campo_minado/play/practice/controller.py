"""The flow of practice. Both interfaces turn input into its commands, and its state into text."""

from random import Random
from typing import NamedTuple

from campo_minado.board import Action, Board, Cover, Move, board_showing
from campo_minado.coach.proof import Proof
from campo_minado.i18n import tr
from campo_minado.play.game import GameController, News, mines_to_flag
from campo_minado.play.practice.scheduler import Exercise, Scheduler
from campo_minado.position.grid import Cell
from campo_minado.storage.database import DatabaseCorrupt, StoreUnavailable


class Answer(NamedTuple):
    exercise: Exercise
    cell: Cell
    as_mine: bool
    is_right: bool
    is_helped: bool


class PracticeController:
    """It shows an example, asks for an answer, or steps through a `proof`."""

    def __init__(self, game: GameController, pattern: str | None, seed: int | None = None) -> None:
        """`game` lends its store, and passes on the news. `pattern` keeps the drills to that."""
        self._game, self._lessons = game, game.saver.store.lessons
        self._fault: StoreUnavailable | None = None  # that the player was last told of
        self.scheduler = Scheduler(self._lessons, pattern, Random(seed))
        self.tried = self.solved = 0
        self.move_on()

    @property
    def is_saving(self) -> bool:
        return self._fault is None or isinstance(self._fault, DatabaseCorrupt)

    @property
    def is_asking(self) -> bool:
        return not (self.proof or self.exercise.is_example)

    @property
    def has_more_steps(self) -> bool:
        return bool(self.proof and self.step < len(self.proof.steps) - 1)

    def move_on(self) -> None:
        """To the next exercise. One that was not answered counts for nothing."""
        self.exercise = self.scheduler.next_exercise()
        self.board = board_showing(self.exercise.drill.view)
        self.cursor = _resting_place(self.board)
        self.answer: Answer | None = None  # a wrong one to this drill, or a right one to the last
        self.is_nudged = False
        self.proof: Proof | None = None
        self.step = 0
        self._mind_the_disk()

    def play(self, command: str, cell: Cell) -> str:
        """`open`, `chord`, `flag` or `mark`, as in a game. Returns why it did nothing, if so."""
        board, self.cursor = self.board, cell
        if board.cover(cell) is Cover.FLAG:
            return tr("practice.given_flag")
        if command == "mark":
            return "" if board.apply(Move(Action.MARK, cell)) else tr("plain.is_open")
        if command == "flag":
            targets = _to_flag(board, cell)
        else:
            move = Move(Action.CHORD, cell) if command == "chord" else board.open_or_chord(cell)
            targets = board.targets(move)
        if not targets:
            return tr("practice.choose_covered")
        self._judge(targets[0], as_mine=command == "flag")  # one number proves all, or none
        return ""

    def hint(self) -> None:
        """Where to look, and then the proof. An example goes straight to its proof."""
        if self.is_asking and not self.is_nudged:
            self.is_nudged, self.answer = True, None
        elif not self.proof:
            if self.is_asking:
                self._note(is_solved=False)
            self._show(self.exercise.drill.proof)
        else:
            self.go_on()

    def go_on(self) -> None:
        """From an example or a proof: to the next step, if there is one."""
        if self.has_more_steps:
            self.step += 1
        else:
            self.move_on()

    def go_back(self) -> None:
        self.step = max(self.step - 1, 0)

    def close(self) -> None:
        self._lessons.flush()
        self._mind_the_disk()
        if self._fault and self.tried and not self.is_saving:
            self._game.news.append(News(_about("practice.not_saved", self._fault), True))

    def _judge(self, cell: Cell, as_mine: bool) -> None:
        drill = self.exercise.drill
        answer = Answer(self.exercise, cell, as_mine, drill.accepts(cell, as_mine), self.is_nudged)
        self._note(is_solved=answer.is_right and not answer.is_helped)
        if answer.is_right:
            self.move_on()
        else:
            self._show(drill.proof_for(cell))
        self.answer = answer

    def _note(self, is_solved: bool) -> None:
        self.tried += 1
        self.solved += is_solved
        drill, _, mistake = self.exercise
        self._lessons.add_result(mistake.pattern if mistake else drill.pattern, is_solved, mistake)
        self._mind_the_disk()

    def _mind_the_disk(self) -> None:
        """Say when saving stops, and when it works again."""
        fault, was_saving = self._lessons.fault, self.is_saving
        if str(fault) == str(self._fault):
            return
        self._fault = fault
        if isinstance(fault, DatabaseCorrupt):
            self._game.news.append(News(fault.as_sentence(), True))
        elif fault:
            self._game.news.append(News(_about("practice.not_saving", fault), True))
        elif not was_saving:
            self._game.tell(tr("storage.saving_again"))

    def _show(self, proof: Proof) -> None:
        self.proof, self.answer = proof, None
        self.board = board_showing(self.exercise.drill.view)  # less any question marks


def _about(key: str, fault: StoreUnavailable) -> str:
    return tr(key, **{"reason": fault} | fault.facts)


def _to_flag(board: Board, cell: Cell) -> list[Cell]:
    return [cell] if board.can_open(cell) else mines_to_flag(board, cell)


def _resting_place(board: Board) -> Cell:
    """Near the middle, and where a key pressed twice by mistake answers nothing."""
    rows, cols = board.grid.rows, board.grid.cols

    def rank(cell: Cell) -> tuple[bool, int]:
        would_answer = bool(_to_flag(board, cell) or board.targets(board.open_or_chord(cell)))
        return would_answer, abs(cell[0] - rows // 2) + abs(cell[1] - cols // 2)

    return min(((row, col) for row in range(rows) for col in range(cols)), key=rank)
