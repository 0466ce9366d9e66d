"""Playing by typed lines."""

import sys
from collections.abc import Callable
from typing import NoReturn

from campo_minado.board import Board, Cover, State
from campo_minado.coach.judge import Verdict
from campo_minado.i18n import meaning, row_and_col, tr
from campo_minado.i18n.charset import to_ascii
from campo_minado.plain.board_text import board_text
from campo_minado.plain.console import Console, TypedCommand
from campo_minado.plain.review import LineReview
from campo_minado.play.autosave import Autosave
from campo_minado.play.game import GameController, Question
from campo_minado.play.odds_display import OddsDisplay
from campo_minado.play.result import GameResult
from campo_minado.play.review import ReviewController
from campo_minado.play.session import Session
from campo_minado.play.tasks import TaskKind
from campo_minado.position.grid import Cell
from campo_minado.position.view import View
from campo_minado.settings.bindings import Command
from campo_minado.solver import Analysis
from campo_minado.text import board_words
from campo_minado.text.figures import game_figures
from campo_minado.text.game import clock, daily_line, kind
from campo_minado.text.hints import hint_in_parts, hint_nudge, proof_in_parts
from campo_minado.text.odds import GLYPHS, grade, odds_legend, odds_summary, percent, risk_of
from campo_minado.text.output import say
from campo_minado.text.result import shared_text, win_sentence
from campo_minado.text.review import loss_verdict


def play_lines(controller: GameController) -> None:
    """Play until `quit` or the end of input. Raises `Interrupted`."""
    try:
        LineGame(controller).run()
    finally:
        controller.suspend()


class LineGame:
    """A command that is not in its own table goes straight to the controller."""

    def __init__(self, controller: GameController) -> None:
        self.controller = controller
        self.console = Console(controller.context)
        self.console.while_waiting = lambda: controller.autosave.saving_the_clock()
        self.console.around_suspension(controller.suspend, controller.resume)
        self._hint_parts: list[str] = []  # of a long proof, still to be asked for
        self._commands: dict[Command, Callable[[TypedCommand], object]] = {
            Command.LOOK: self._look,
            Command.BOARD: self._board,
            Command.HELP: lambda _: print(tr("plain.help")),
            Command.PAUSE: self._pause,
            Command.HINT: self._hint,
            Command.ODDS: self._odds,
            Command.REVIEW: self._print_review,
            Command.FROM: self._play_from,
        }

    def run(self) -> NoReturn:
        controller = self.controller
        self.console.print_messages()
        say(tr("plain.welcome"))
        print(kind(controller.board.rules))
        say(tr("plain.by_ear" if self.console.prints_board else "plain.board_is_off"))
        if attempt := controller.earlier_attempt:
            say(f"{tr('game.daily_again')}\n{daily_line(attempt)}")
        if sys.stdin and sys.stdin.isatty():  # a script's first line is a move
            controller.wait_until_ready()
        if controller.awaits_ready:
            say(tr("game.daily_ready"))
            self.console.ask()
            controller.do(Command.PAUSE)
        controller.resume()
        self._show_game()
        while True:
            if typed := self.console.ask_command(controller.board.grid):
                if typed.cell or typed.command is not Command.HINT:
                    self._hint_parts = []
                if typed.cell:
                    controller.move_cursor(typed.cell)
                self._commands.get(typed.command, self._obey)(typed)

    def _look(self, typed: TypedCommand) -> None:
        board, cursor = self.controller.board, self.controller.cursor
        if self.console.prints_board or not typed.cell:
            self._show()
        if typed.cell:
            say(board_words.cell_and_neighbours(board, cursor))
            return
        say(board_words.overview(board, cursor))
        if self.controller.result and (verdict := self.controller.result.verdict):
            say(f"{board_words.explosion(board, verdict.cell)} {loss_verdict(verdict)}")

    def _board(self, typed: TypedCommand) -> None:
        if typed.is_on is None:
            print(f"\n{self._status()}\n{board_text(self.controller.board, None)}")
            if self.controller.result and not self.console.prints_board:
                self._print_id(self.controller.result)
        else:
            self.console.switch_board(typed.is_on)

    def _pause(self, typed: TypedCommand) -> None:
        if self._obey(typed):
            say(tr("plain.paused"))
            self.console.ask()
            self.controller.do(Command.PAUSE)
            self._show()

    def _hint(self, typed: TypedCommand) -> None:
        controller = self.controller
        if self._hint_parts:
            self._say_hint(self._hint_parts)
        elif controller.result and (verdict := controller.result.verdict):
            missed = None if typed.cell else verdict.missed
            self._say_hint(proof_in_parts(self._review().prove(typed.cell or verdict.cell, missed)))
        elif self._obey(typed) and (shown := controller.hint):
            if shown.pager.step is None:
                say(f"{hint_nudge(shown.hint, coordinates=True)} {tr('plain.hint_again')}")
                return
            while shown.pager.has_next:  # all the steps are printed at once
                controller.do(Command.HINT)
            self._say_hint(hint_in_parts(shown.hint))

    def _say_hint(self, parts: list[str]) -> None:
        first, *self._hint_parts = parts
        say(f"{first}\n{tr('plain.hint_more')}" if self._hint_parts else first)

    def _odds(self, typed: TypedCommand) -> None:
        controller = self.controller
        if controller.board.state is State.LOST:
            board = self._review().board_before_last_move()
            odds = OddsDisplay(controller.context.tasks)
            odds.toggle(board)
            self.console.finish_tasks()
            assert odds.analysis
            print(tr("plain.before_last"))
            self._print_odds(board, odds.analysis, typed.cell)
        elif self._obey(typed) and controller.odds.analysis:
            self._print_odds(controller.board, controller.odds.analysis, typed.cell)
            controller.do(Command.ODDS)  # they are printed once, and not kept up

    def _print_review(self, _: TypedCommand) -> None:
        if self.controller.board.is_over:
            self._review().print_review()
        else:
            say(tr("game.review_later"))

    def _play_from(self, typed: TypedCommand) -> None:
        if not self.controller.board.is_over:
            say(tr("game.review_later"))
            return
        before = self.controller.session
        self._review().play_from(typed.move)
        if self.controller.session is not before:
            self._show_game()

    def _review(self) -> LineReview:
        controller, context = self.controller, self.controller.context

        def play_on(session: Session) -> None:
            controller.begin(Autosave(context, session))
            controller.resume()

        review = ReviewController(context, controller.session.record, on_branch=play_on)
        return LineReview(self.console, review)

    def _print_odds(self, board: Board, analysis: Analysis, asked: Cell | None) -> None:
        cursor, glyphs = self.controller.cursor, to_ascii(GLYPHS)
        if self.console.prints_board:
            print(board_text(board, cursor, lambda cell: glyphs[grade(risk_of(analysis, cell))]))
            say(", ".join(map(" ".join, zip(glyphs, odds_legend().values(), strict=True))))
        if not asked:
            say(board_words.safest_cells(board, analysis, cursor))
        elif board.cover(asked) is Cover.NONE:
            say(board_words.cell_sentence(board, asked))
        if board.cover(cursor) is Cover.NONE:
            say(f"{odds_summary(analysis, None)} {tr('plain.odds_more')}".strip())
        else:
            say(odds_summary(analysis, cursor))

    def _obey(self, typed: TypedCommand) -> bool:
        """Give a command to the controller, and print what came of it. False if not allowed."""
        controller = self.controller
        if not controller.allows(typed.command):
            say(self._what_next())
            return False
        session, changes = controller.session, controller.board.changes
        before = controller.board.view(with_flags=True)
        controller.do(typed.command)
        self.console.finish_tasks([TaskKind.FOREGROUND])
        while controller.question:
            controller.answer(self._agrees_to(controller.question))
            self.console.finish_tasks([TaskKind.FOREGROUND])
        if controller.session is not session:
            print(kind(controller.board.rules))
            self._show_game()
        elif controller.board.changes != changes:
            say(self._effect(typed.command, before))
            if self.console.prints_board:
                self._show()
            self._after_change()
        elif controller.refusal:
            say(self._refusal(typed.command))
        self._save_and_finish_tasks()
        return True

    def _agrees_to(self, question: Question) -> bool:
        """Ask. As on the full screen, the same command again is a yes."""
        say(f"{question.text} {tr('plain.yes_or_no')}")
        line = self.console.ask()
        answer, command = meaning("spellings", line), meaning("commands", (line.split() or [""])[0])
        if answer is None and command != question.command and question.can_be_passed_over:
            self.console.unread(line)
        return answer == "yes" or (answer is None and command == (question.command or ""))

    def _effect(self, command: Command, before: View) -> str:
        board, game = self.controller.board, self.controller.session.game
        if command is Command.UNDO:
            move = game.undone[-1]
            effect = board_words.undo_effect(before, board, move)
            return f"{tr('words.undone', **row_and_col(move.cell))} {effect}"
        effect = board_words.move_effect(
            before, board, game.done[-1], with_numbers=not self.console.prints_board
        )
        return f"{tr('words.redone')} {effect}" if command is Command.REDO else effect

    def _refusal(self, command: Command) -> str:
        board, cell = self.controller.board, self.controller.cursor
        if command is Command.OPEN and board.cover(cell) is Cover.NONE:
            return board_words.why_no_chord(board, cell)
        if command is Command.FLAG:
            return board_words.why_no_flags(board, cell)
        return self.controller.refusal

    def _save_and_finish_tasks(self) -> None:
        self.controller.save()
        self.console.finish_tasks()
        self.console.print_messages()

    def _show_game(self) -> None:
        """Show a game that has just begun, or been taken up again."""
        self._show()
        if not self.console.prints_board:
            say(board_words.overview(self.controller.board, self.controller.cursor))
        self._after_change()

    def _after_change(self) -> None:
        controller, board = self.controller, self.controller.board
        print(end="", flush=True)  # before the disk is waited for
        self._save_and_finish_tasks()
        if controller.result:
            self._print_result(controller.result)
        elif controller.safe_start and board.state is State.READY:
            say(tr("game.start_there", **row_and_col(controller.safe_start)))
        elif not board.safe_left:
            say(tr("game.flag_the_rest"))

    def _print_result(self, result: GameResult) -> None:
        """With no board to mark cells on, the verdict names them by row and column."""
        session = self.controller.session
        figures = game_figures(session, result, self.controller.track_record)
        if result.verdict:
            say(tr("result.lost_at", done=percent(result.share_done, decimals=0)))
            if session.board.rules.fair and result.verdict.verdict != Verdict.FORCED_GUESS:
                say(tr("game.not_forced"))
            say(loss_verdict(result.verdict))
            if result.verdict.is_chord:
                say(tr("result.about_chord"))
        else:
            say(win_sentence(session, result, figures))
        if session.game.rescues:
            say(tr("game.rescues", n=session.game.rescues))
        say("; ".join(f"{figure.label}: {figure.value}" for figure in figures))
        if self.console.prints_board or result.attempt:
            self._print_id(result)
        say(self._what_next())

    def _print_id(self, result: GameResult) -> None:
        for line in shared_text(self.controller.session, result) or ():
            print(line)

    def _show(self) -> None:
        """Print the status and, unless it is turned off, the board."""
        print(f"\n{self._status()}")
        if self.console.prints_board:
            print(board_text(self.controller.board, self.controller.cursor))

    def _status(self) -> str:
        time = clock(self.controller.session.clock.ms)
        return tr("plain.status", mines=self.controller.board.mines_left, time=time)

    def _what_next(self) -> str:
        is_won = self.controller.board.state is State.WON
        return tr("plain.after_win" if is_won else "plain.after_loss")
