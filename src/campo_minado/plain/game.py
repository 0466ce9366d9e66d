"""Playing by typed lines."""

from campo_minado.board import Action, Move, State
from campo_minado.errors import InputError, Problem
from campo_minado.grid import Cell
from campo_minado.i18n import tr
from campo_minado.i18n.charset import to_ascii
from campo_minado.output import say
from campo_minado.plain.console import Console, Interrupted
from campo_minado.plain.orders import Order, is_quit, parse
from campo_minado.plain.picture import picture
from campo_minado.session import Session
from campo_minado.words import game as words
from campo_minado.words import odds as odds_words

_ONLY_IN_PLAY = ("open", "flag", "mark", "hint", "odds", "redo", "pause")


class LineGame:
    """An order named `x` runs the method `do_x` on the cell in `self.cell`."""

    def __init__(self, session: Session) -> None:
        self.console = Console()
        self.session = session
        self.cell: Cell = session.game.done[-1].cell if session.game.done else (0, 0)
        self._hint_was_nudged = False
        self._is_paused = False
        self.console.around_suspension(lambda: self.session.clock.stop(), self._run_clock)

    def run(self) -> int:
        """Play until `quit` or the end of input. Returns the exit status."""
        try:
            self._tell_notices()
            say(tr("plain.welcome"))
            self._begin(self.session)
            while True:
                line = self._ask()
                try:
                    order = parse(line, self.session.board.grid)
                except InputError as problem:
                    say(problem.as_sentence())
                    continue
                if order:
                    self._obey(order)
        except Interrupted as interrupted:
            return interrupted.status
        finally:
            self.session.put_down()

    def do_open(self) -> None:
        self._play(self.session.board.opening_move(self.cell))

    def do_flag(self) -> None:
        self._play(Move(Action.FLAG, self.cell))

    def do_mark(self) -> None:
        self._play(Move(Action.MARK, self.cell))

    def do_look(self) -> None:
        self._show(self.cell)

    def do_board(self) -> None:
        self._show(None)

    def do_help(self) -> None:
        print(tr("plain.help"))

    def do_pause(self) -> None:
        self._is_paused = True
        self.session.put_down()
        say(tr("plain.paused"))
        self._ask()
        self._is_paused = False
        self._run_clock()
        self.do_look()

    def do_new(self) -> None:
        if self._agrees(tr("game.ask_new")):
            self._switch_to(Session.new(self.session.board.rules, self.session.store))

    def do_retry(self) -> None:
        if self._agrees(tr("game.ask_retry")):
            self._switch_to(self.session.again())

    def do_export(self) -> None:
        from campo_minado.snapshot import save_position

        say(save_position(self.session.board))

    def do_hint(self) -> None:
        from campo_minado.words import coach

        hint = self.session.hint(self.cell)
        self._hint_was_nudged = bool(hint.numbers) and not self._hint_was_nudged
        if self._hint_was_nudged:
            say(f"{coach.hint_nudge(hint, coordinates=True)} {tr('plain.hint_again')}")
        else:
            say(coach.hint_reason(hint, coordinates=True))

    def do_odds(self) -> None:
        from campo_minado.solver import analyze

        board = self.session.board
        self.session.note_odds()
        odds, glyphs = analyze(board.view()), to_ascii(odds_words.GLYPHS)
        print(
            picture(
                board, self.cell, lambda c: glyphs[odds_words.grade(odds_words.risk_of(odds, c))]
            )
        )
        say(", ".join(map(" ".join, zip(glyphs, odds_words.legend().values(), strict=True))))
        if board.tile(*self.cell) in "#?F":
            say(odds_words.of_cell(odds, self.cell))
        else:
            say(f"{odds_words.quality(odds)} {tr('plain.odds_more')}")

    def do_undo(self) -> None:
        if self.session.undo():
            self._after_change()
        else:
            say(tr("game.nothing_to_undo"))

    def do_redo(self) -> None:
        if self.session.redo():
            self._after_change()
        else:
            say(tr("game.nothing_to_redo"))

    def do_review(self) -> None:
        from campo_minado import coach
        from campo_minado.words.coach import review_lines

        session = self.session
        if not session.board.is_over:
            say(tr("game.review_later"))
            return
        moves = []
        for move in coach.judge_moves(session.record):
            moves.append(move)
            self.console.report(move.event / len(session.record.events))
        print("\n".join(review_lines(coach.summarize(session.game.outcome, moves))))

    def _obey(self, order: Order) -> None:
        if self.session.board.is_over and order.command in _ONLY_IN_PLAY:
            say(self._what_next())
            return
        self.cell = order.cell or self.cell
        getattr(self, f"do_{order.command}")()
        self._save()

    def _play(self, move: Move) -> None:
        session = self.session
        try:
            has_changed = session.play(move, self.console.report)
        except Problem as no_board:
            say(f"{no_board.as_sentence()} {tr('plain.ask_ordinary')}")
            rules = session.board.rules._replace(no_guess=not self._reads_yes())
            self._switch_to(Session.new(rules, session.store))
            if not rules.no_guess:
                self._play(move)
            return
        if has_changed:
            self._after_change()
        elif session.board.tile(*move.cell) == "F":
            say(tr("plain.is_flagged"))
        else:
            say(tr("plain.no_chord" if move.action is Action.CHORD else "plain.is_open"))

    def _begin(self, session: Session) -> None:
        self.session = session
        print(words.kind(session.board.rules))
        session.run_clock()
        self._after_change()

    def _switch_to(self, session: Session) -> None:
        self.session.abandon()
        self._begin(session)

    def _after_change(self) -> None:
        session, board = self.session, self.session.board
        self._hint_was_nudged = False
        self.do_look()
        self._save()
        if board.is_over:
            say(f"{words.state(board.state)}{'' if board.state is State.WON else '.'}")
            ending = (
                ", ".join(words.figures(session)),
                words.remark(session),
                words.invitation(session),
            )
            say("\n".join(filter(None, (*ending, self._what_next()))))
        elif not board.safe_left:
            say(tr("game.flag_the_rest"))

    def _show(self, near: Cell | None) -> None:
        board, time = self.session.board, words.clock(self.session.clock.ms)
        status = tr("plain.status", mines=board.mines_left, time=time)
        print(f"\n{status}\n{picture(board, near)}", flush=True)

    def _save(self) -> None:
        self.session.save()
        self._tell_notices()

    def _tell_notices(self) -> None:
        for notice in self.session.store.take_notices():
            say(notice)

    def _agrees(self, question: str) -> bool:
        if not self.session.is_under_way:
            return True
        say(f"{question} {tr('plain.yes_or_no')}")
        return self._reads_yes()

    def _reads_yes(self) -> bool:
        return self._ask().strip().lower() in ("y", "yes", "s", "sim")

    def _ask(self) -> str:
        """The next line. `quit` and the end of input end the game, whatever was being asked."""
        line = self.console.ask()
        if line is None or is_quit(line):
            raise Interrupted(0)
        return line

    def _run_clock(self) -> None:
        if not self._is_paused:
            self.session.run_clock()

    def _what_next(self) -> str:
        is_won = self.session.board.state is State.WON
        return tr("plain.after_win" if is_won else "plain.after_loss")
