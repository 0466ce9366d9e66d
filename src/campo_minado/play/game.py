"""The flow of play. Both interfaces only turn input into its commands, and its state into text."""

from collections.abc import Callable
from typing import NamedTuple, Optional

from campo_minado.board import LEVELS, Action, Board, Cover, Move, Rules, State
from campo_minado.errors import Problem
from campo_minado.game.record import Help
from campo_minado.game.task import Task
from campo_minado.i18n import tr
from campo_minado.play.coaching import Coaching
from campo_minado.play.result import GameResult, recapping
from campo_minado.play.saving import Saver
from campo_minado.play.session import Session
from campo_minado.play.snapshot import save_position
from campo_minado.play.tasks import RunningTask
from campo_minado.position.grid import Cell
from campo_minado.settings.preferences import Preferences
from campo_minado.storage.dailies import Attempt
from campo_minado.storage.games import Bookmark

Job = Optional["RunningTask[Job]"]
"""What is left of a command: a task to run, which may end in another."""

_SLICE = 0.03  # seconds
_AFTER_THE_END = ("new", "retry", "undo", "export")


class News(NamedTuple):
    text: str
    is_warning: bool = False


class Question(NamedTuple):
    text: str
    on_yes: Callable[[], Job]
    command: str = ""  # that asked, and that agrees when it is given again


class GameController:
    """A command named `x` runs the method `do_x`. One that can be slow returns a task."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.news: list[News] = []
        self.saver = Saver(lambda problem: self.news.append(News(problem.as_sentence(), True)))
        self.asks_before_help = False  # where one slip of a finger could cost a record
        self.dailies_begun: set[tuple[str, str]] = set()  # which a failing store would not know
        self.cursor: Cell = (0, 0)
        self.chore: RunningTask[None] | None = None  # work on what is shown beside the board
        self.begin(Session.new(LEVELS["beginner"]))

    def begin(self, session: Session, bookmark: "Bookmark | None" = None) -> None:
        """Turn to another game. The one before stays as it is, to be continued."""
        self.session, self.board, self.coach = session, session.board, Coaching()
        self.saver.follow(bookmark)
        self.is_paused = False
        self.question: Question | None = None
        self.safe_start: Cell | None = None  # where the board of a retry was first opened
        self.earlier_attempt: Attempt | None = None  # at this daily board
        done, grid = session.game.done, self.board.grid
        self._after_change(done[-1].cell if done else (grid.rows // 2, grid.cols // 2))

    def fresh_session(self, rules: Rules) -> Session | None:
        try:
            return Session.new(rules)
        except Problem as too_large:
            self.tell(too_large.as_sentence())
            return None

    def tell(self, text: str) -> None:
        self.news.append(News(text))

    def take_news(self) -> list[News]:
        news, self.news = self.news, []
        return news

    def pick_up(self) -> None:
        """The game has come into view."""
        if not self.is_paused:
            self.session.run_clock()

    def put_down(self) -> None:
        """It is out of view: stop the clock and store everything."""
        self.session.clock.stop()
        self.saver.save_now(self.session)

    def tick(self) -> bool:
        """Do what can wait until a move is shown. Returns whether there is more to show."""
        self.saver.save(self.session)
        if self.chore and self.chore.run(_SLICE):
            self.chore = None
            return True
        return bool(self.news)

    def allows(self, command: str) -> bool:
        if self.is_paused:
            return command == "pause"
        return not self.board.is_over or command in _AFTER_THE_END

    def do(self, command: str, cell: Cell | None = None) -> Job:
        """Obey a command at the cursor, which first goes to `cell`."""
        if not self.allows(command):
            return None
        self.cursor, self.question, self.refusal = cell or self.cursor, None, ""
        task: Job = getattr(self, f"do_{command}")()
        return task

    def answer(self, is_yes: bool) -> Job:
        question, self.question = self.question, None
        return question.on_yes() if question and is_yes else None

    # Commands

    def do_open(self) -> Job:
        layout, is_first = self.board.layout, self.board.state is State.READY
        if self.safe_start and is_first and layout and layout.is_mine(*self.cursor):
            self._tell_safe_start()
            return None
        if self.cursor == self.coach.shown_mine():
            self.tell(tr("game.proven_mine"))
            return None
        move = self.board.open_or_chord(self.cursor)
        return self._open(move) if layout else RunningTask("dealing", self._deal(move))

    def do_chord(self) -> Job:
        return self._open(Move(Action.CHORD, self.cursor))

    def do_flag(self) -> None:
        """On a number whose covered neighbours must all be mines, it flags them."""
        cell = self.cursor
        for target in mines_to_flag(self.board, cell) or [cell]:
            self._make(Move(Action.FLAG, target))
        self.cursor = cell

    def do_mark(self) -> None:
        self._make(Move(Action.MARK, self.cursor))

    def do_pause(self) -> None:
        self.is_paused = not self.is_paused
        self.put_down()
        self.pick_up()

    def do_new(self) -> None:
        self._give_up_for("new", self._new_game)

    def do_retry(self) -> None:
        self._give_up_for("retry", self._retry)

    def do_undo(self) -> Job:
        if self.session.can_undo():
            return self._take_help("undo", self._undo)
        self.tell(tr("game.nothing_to_undo"))
        return None

    def do_redo(self) -> Job:
        if self.session.game.undone:
            return RunningTask("opening", self._redo(), can_cancel=False)
        self.tell(tr("game.nothing_to_redo"))
        return None

    def do_hint(self) -> Job:
        if self.coach.has_more:
            self.coach.step = 0 if self.coach.step is None else self.coach.step + 1
            self.cursor = self.coach.place(self.board, self.cursor)
        elif not self._is_first_click_safe():
            return self._take_help("hint", lambda: RunningTask("thinking", self._find_hint()))
        return None

    def do_odds(self) -> Job:
        return None if self._is_first_click_safe() else self._take_help("odds", self._toggle_odds)

    def do_export(self) -> None:
        """A position in a file can be given to a solver, so it counts as help."""
        if self.session.is_under_way and not self.session.game.assisted and self.asks_before_help:
            self.question = Question(tr("game.ask_export"), self._export, "export")
        else:
            self._export()

    # Moves

    def _deal(self, move: Move) -> Task[Job]:
        try:
            yield from self.session.lay_mines_for(move)
        except Problem as no_board:
            self._switch_to(Session.new(self.board.rules), move.cell)  # with another seed
            text = f"{no_board.as_sentence()} {tr('game.ask_ordinary')}"
            self.question = Question(text, self._deal_ordinary)
            return None
        return self._open(move)

    def _deal_ordinary(self) -> Job:
        self._switch_to(
            Session.new(self.board.rules._replace(no_guess=False, difficulty=None)), self.cursor
        )
        return self.do_open()

    def _open(self, move: Move) -> Job:
        """It cannot be cancelled: the wait for a rescue would have given a mine away."""
        return RunningTask("opening", self._opening(move), can_cancel=False)

    def _opening(self, move: Move) -> Task[None]:
        try:
            if laying := (yield from self.session.lay_mines_for(move)):
                self.tell(tr("game.rescued" if laying.exact else "game.rescued_roughly"))
        except Problem as failure:
            self.tell(failure.as_sentence())
        self._note(move, (yield from self.session.log_slow(move)))

    def _make(self, move: Move) -> None:
        self._note(move, self.session.log(move))

    def _note(self, move: Move, has_changed: bool) -> None:
        if has_changed:
            self._after_change(move.cell)
        elif self.board.cover(move.cell) is Cover.FLAG:
            self.refusal = tr("plain.is_flagged")
        else:
            self.refusal = tr("plain.no_chord" if move.action is Action.CHORD else "plain.is_open")

    def _after_change(self, cell: Cell) -> None:
        self.cursor = cell
        self.refusal = ""  # why the last move changed nothing
        self.recap: GameResult | None = None
        self._look_again()

    def _look_again(self) -> None:
        """Start on whatever is shown beside the board, once the move is stored."""
        self.coach.forget()
        self.chore = None
        if self.board.is_over:
            self.saver.save(self.session)
            self.chore = RunningTask("thinking", self._sum_up())
        elif self.coach.shows_odds:
            self.saver.save(self.session)
            self.chore = RunningTask("thinking", self.coach.find_odds(self.board))
            self.chore.run(0)  # quick odds come with their move, and do not flicker

    def _sum_up(self) -> Task[None]:
        self.recap = yield from recapping(self.session, self.saver)

    # Help

    def _undo(self) -> None:
        self.session.log(Help.UNDO)
        self._after_change(self.session.game.undone[-1].cell)

    def _redo(self) -> Task[None]:
        yield from self.session.log_slow(Help.REDO)
        self._after_change(self.session.game.done[-1].cell)

    def _find_hint(self) -> Task[None]:
        yield from self.coach.find_hint(self.board, self.cursor)
        self.session.log(Help.HINT)
        self.cursor = self.coach.place(self.board, self.cursor)

    def _toggle_odds(self) -> None:
        self.coach.shows_odds = not self.coach.shows_odds
        if self.coach.shows_odds:
            self.session.log(Help.ODDS)
        self._look_again()

    def _export(self) -> None:
        try:
            self.tell(tr("game.position_saved", name=save_position(self.board)))
        except Problem as problem:
            self.tell(problem.as_sentence())
        else:
            if self.session.is_under_way:
                self.saver.mark_seen(self.session)

    def _take_help(self, command: str, action: Callable[[], Job]) -> Job:
        if not (self.preferences.current.coach or self.board.is_over):
            self.tell(tr("game.coach_is_off"))
        elif self.asks_before_help and self.session.is_under_way and not self.session.game.assisted:
            self.question = Question(tr(f"game.ask_{command}"), action, command)
        else:
            return action()
        return None

    def _is_first_click_safe(self) -> bool:
        """While it is, the coach has nothing to add, and asking costs no record."""
        is_known = self.board.layout is None or bool(
            self.safe_start and self.board.state is State.READY
        )
        if is_known:
            self._tell_safe_start()
        return is_known

    def _tell_safe_start(self) -> None:
        if start := self.safe_start:
            self.tell(tr("game.start_there", row=start[0] + 1, col=start[1] + 1))
        else:
            self.tell(tr("game.first_click_is_safe"))

    # Turning to another game

    def _give_up_for(self, command: str, action: Callable[[], None]) -> None:
        if self.session.is_under_way:
            self.question = Question(tr(f"game.ask_{command}"), action, command)
        else:
            action()

    def _retry(self) -> None:
        start, layout = self.safe_start or self.session.game.first_cell, self.board.layout
        self._switch_to(self.session.again(), start)
        if start and layout and not layout.is_mine(*start):
            self.safe_start = start

    def _new_game(self) -> None:
        rules = self.preferences.rules_after(self.board.rules)
        if self.session.record.daily or self.earlier_attempt:
            # Its rules were not the player's choice.
            rules = self.preferences.current.applied_to(rules)
        if session := self.fresh_session(rules):
            self._switch_to(session)

    def _switch_to(self, session: Session, cursor: Cell | None = None) -> None:
        self.session.clock.stop()
        self.saver.abandon(self.session)
        self.begin(session)
        self.cursor = cursor or self.cursor
        self.pick_up()


def mines_to_flag(board: Board, cell: Cell) -> list[Cell]:
    """The unflagged neighbours of a number that needs all its covered ones."""
    covered = [near for near in board.grid.neighbours(cell) if board.cover(near) is not Cover.NONE]
    return list(filter(board.can_open, covered)) if board.number(cell) == len(covered) else []
