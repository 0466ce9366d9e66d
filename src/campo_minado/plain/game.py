"""Playing by typed lines."""

from campo_minado.board import Board, Cover, State
from campo_minado.game.task import finish
from campo_minado.i18n import meaning, tr
from campo_minado.i18n.charset import to_ascii
from campo_minado.plain.board_text import picture
from campo_minado.plain.commands import TypedCommand
from campo_minado.plain.console import Console, Interrupted
from campo_minado.plain.review import Hindsight
from campo_minado.play.coaching import Coaching
from campo_minado.play.game import GameController, Job
from campo_minado.position.grid import Cell
from campo_minado.text import odds
from campo_minado.text.game import clock, daily_line, kind
from campo_minado.text.hints import hint_nudge, hint_reason
from campo_minado.text.odds import odds_legend, odds_summary
from campo_minado.text.output import say
from campo_minado.text.result import result


def play_lines(game: GameController) -> int:
    """Play until `quit` or the end of input. Returns the exit status."""
    try:
        LineGame(game).run()
    except Interrupted as interrupted:
        return interrupted.status
    finally:
        game.put_down()
    return 0


class LineGame:
    """An order named `x` runs the method `on_x`, or else goes to the controller."""

    def __init__(self, game: GameController) -> None:
        self.game = game
        self.console = Console()
        self.console.around_suspension(game.put_down, game.pick_up)

    def run(self) -> None:
        self._tell_news()
        say(tr("plain.welcome"))
        print(kind(self.game.board.rules))
        if attempt := self.game.earlier_attempt:
            say(f"{tr('game.daily_again')}\n{daily_line(attempt)}")
        self.game.pick_up()
        self._after_change()
        while True:
            if order := self.console.ask_order(self.game.board.grid):
                self.game.cursor = order.cell or self.game.cursor
                getattr(self, f"on_{order.command}", self._obey)(order)

    def on_look(self, _: TypedCommand) -> None:
        self._show(self.game.cursor)

    def on_board(self, _: TypedCommand) -> None:
        self._show(None)

    def on_help(self, _: TypedCommand) -> None:
        print(tr("plain.help"))

    def on_pause(self, order: TypedCommand) -> None:
        if self._obey(order):
            say(tr("plain.paused"))
            self.console.ask()
            self.game.do("pause")
            self._show(self.game.cursor)

    def on_hint(self, order: TypedCommand) -> None:
        if self.game.recap and (verdict := self.game.recap.verdict):
            missed = None if order.cell else verdict.missed
            self._hindsight().print_proof(order.cell or verdict.cell, missed)
        elif self._obey(order) and (hint := self.game.coach.hint):
            if self.game.coach.step is not None:
                while self.game.coach.has_more:  # all the steps are printed at once
                    self.game.do("hint")
                say(hint_reason(hint, coordinates=True))
            else:
                say(f"{hint_nudge(hint, coordinates=True)} {tr('plain.hint_again')}")

    def on_odds(self, order: TypedCommand) -> None:
        game = self.game
        if game.board.state is State.LOST:
            board, coaching = self._hindsight().last_position(), Coaching()
            finish(coaching.find_odds(board), self.console.report)
            print(tr("plain.before_last"))
            self._print_odds(board, coaching)
        elif self._obey(order) and game.coach.odds:
            self._print_odds(game.board, game.coach)
            game.do("odds")  # they are printed once, and not kept up

    def on_review(self, _: TypedCommand) -> None:
        if self.game.board.is_over:
            self._hindsight().print_review()
        else:
            say(tr("game.review_later"))

    def on_from(self, order: TypedCommand) -> None:
        if not self.game.board.is_over:
            say(tr("game.review_later"))
        elif session := self._hindsight().branch(order.move):
            self.game.begin(session)
            self.game.pick_up()
            say(tr("review.branched"))
            self._after_change()

    def _hindsight(self) -> Hindsight:
        return Hindsight(self.game.session.record, self.console.report)

    def _print_odds(self, board: Board, coaching: Coaching) -> None:
        analysis, cursor, glyphs = coaching.odds, self.game.cursor, to_ascii(odds.GLYPHS)
        assert analysis
        print(picture(board, cursor, lambda cell: glyphs[odds.grade(odds.risk_of(analysis, cell))]))
        say(", ".join(map(" ".join, zip(glyphs, odds_legend().values(), strict=True))))
        if board.cover(cursor) is Cover.NONE:
            say(f"{odds_summary(analysis, None)} {tr('plain.odds_more')}".strip())
        else:
            say(odds_summary(analysis, cursor))

    def _obey(self, order: TypedCommand) -> bool:
        """Returns whether the game allowed it."""
        game = self.game
        if not game.allows(order.command):
            say(self._what_next())
            return False
        session, changes = game.session, game.board.changes
        self._finish(game.do(order.command))
        while game.question:
            say(f"{game.question.text} {tr('plain.yes_or_no')}")
            self._finish(game.answer(meaning("spellings", self.console.ask()) == "yes"))
        if game.session is not session:
            print(kind(game.board.rules))
        if game.session is not session or game.board.changes != changes:
            self._after_change()
        elif game.refusal:
            say(game.refusal)
        self._catch_up()
        return True

    def _finish(self, job: Job) -> None:
        while job:
            try:
                while not job.run(0):
                    self.console.report(job.fraction)
            finally:
                job.stop()
            job = job.result

    def _catch_up(self) -> None:
        self.game.tick()
        self._finish(self.game.chore)
        self._tell_news()

    def _after_change(self) -> None:
        game, board = self.game, self.game.board
        self._show(game.cursor)
        self._catch_up()
        if game.recap:
            ending = (*result(game.session, game.recap), self._what_next())
            say("\n".join(filter(None, ending)).replace(" · ", ", "))
        elif game.safe_start and board.state is State.READY:
            say(tr("game.start_there", row=game.safe_start[0] + 1, col=game.safe_start[1] + 1))
        elif not board.safe_left:
            say(tr("game.flag_the_rest"))

    def _show(self, near: Cell | None) -> None:
        board, time = self.game.board, clock(self.game.session.clock.ms)
        status = tr("plain.status", mines=board.mines_left, time=time)
        print(f"\n{status}\n{picture(board, near)}", flush=True)

    def _tell_news(self) -> None:
        for news in self.game.take_news():
            say(news.text)

    def _what_next(self) -> str:
        return tr("plain.after_win" if self.game.board.state is State.WON else "plain.after_loss")
