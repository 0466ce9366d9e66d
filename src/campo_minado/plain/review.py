"""Looking back at a finished game, in lines."""

from campo_minado.board import Board
from campo_minado.coach.hints import Hint
from campo_minado.coach.proof import Proof
from campo_minado.i18n import tr
from campo_minado.plain.board_text import board_text
from campo_minado.plain.console import Console
from campo_minado.play.review import ReviewController
from campo_minado.position.grid import Cell
from campo_minado.text.output import say
from campo_minado.text.review import review_lines


class LineReview:
    def __init__(self, console: Console, controller: ReviewController) -> None:
        self._console = console
        self._controller = controller

    def print_review(self) -> None:
        review = self._console.wait_for(self._controller.judge_moves())
        print("\n".join(review_lines(review)))
        say(tr("plain.review_more"))

    def board_before_last_move(self) -> Board:
        self._console.wait_for(self._controller.go_before_move(None))
        return self._controller.board

    def prove(self, cell: Cell, missed: Proof | None) -> Hint:
        """Print the board, and return what could be known of `cell` before the last move."""
        board = self.board_before_last_move()
        hint = self._console.wait_for(self._controller.prove(cell, missed))
        print(tr("plain.before_last"))
        if self._console.prints_board:
            print(board_text(board, hint.cell))
        if not missed:
            self._controller.say_if_about_another(hint, cell)
            self._console.print_messages()
        return hint

    def play_from(self, move: int | None) -> None:
        """Play on from just before a move, as the review numbers them; by default, the last."""
        if self._console.wait_for(self._controller.go_before_move(move)):
            self._console.wait_for(self._controller.play_from_here())
        self._console.print_messages()
