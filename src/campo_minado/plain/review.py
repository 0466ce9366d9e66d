"""Looking back at a finished game, in lines."""

from collections.abc import Callable

from campo_minado.board import Board, State
from campo_minado.coach.proof import Proof
from campo_minado.coach.review import Review, review_game
from campo_minado.game.playback import Playback
from campo_minado.game.record import Record
from campo_minado.game.task import Task, finish
from campo_minado.i18n import tr
from campo_minado.plain.board_text import picture
from campo_minado.play.branching import branch, hindsight
from campo_minado.play.seek import Winder
from campo_minado.play.session import Session
from campo_minado.position.grid import Cell
from campo_minado.text.hints import proof_in_full, proof_instead
from campo_minado.text.output import say
from campo_minado.text.review import review_lines


class Hindsight:
    """`report` is told how far long work has come."""

    def __init__(self, record: Record, report: Callable[[float], None]) -> None:
        self._record, self._report = record, report

    def print_review(self) -> None:
        print("\n".join(review_lines(self._review())))
        say(tr("plain.review_more"))

    def last_position(self) -> Board:
        return finish(self._before(None), self._report).board

    def print_proof(self, cell: Cell, missed: "Proof | None") -> None:
        board = self.last_position()
        hint = finish(hindsight(board, cell, missed), self._report)
        print(f"{tr('plain.before_last')}\n{picture(board, hint.cell)}")
        if not missed and (instead := proof_instead(hint, board, cell)):
            say(instead)
        say(proof_in_full(hint))

    def branch(self, move: int | None) -> Session | None:
        """From just before a move, as the review numbers them; by default, the last."""
        event = None
        if move is not None:
            moves = self._review().moves
            if not 1 <= move <= len(moves):
                say(tr("plain.no_such_move", n=move, moves=len(moves)))
                return None
            event = moves[move - 1].event
        playback = finish(self._before(event), self._report)
        if playback.board.state is not State.PLAYING:
            say(tr("review.nothing_open"))
            return None
        return finish(branch(playback), self._report)

    def _review(self) -> "Review":
        return finish(review_game(self._record), self._report)

    def _before(self, event: int | None) -> Task[Playback]:
        winder = yield from Winder.loading(self._record)
        last = len(winder.playback.steps) - 1
        yield from winder.wind(last if event is None else winder.before(event))
        return winder.playback
