"""The flow of play. Both interfaces only turn input into its commands, and its state into text."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from campo_minado import storage
from campo_minado.board import LEVELS, Action, Lid, Move, Rules, State
from campo_minado.errors import InputError, Problem
from campo_minado.game import Help, Work
from campo_minado.i18n import tr
from campo_minado.play.coaching import find_hint, find_odds
from campo_minado.play.recap import Recap, recapping
from campo_minado.play.saving import Saver
from campo_minado.play.session import Session
from campo_minado.play.snapshot import save_position
from campo_minado.play.tasks import Task
from campo_minado.position import Cell

if TYPE_CHECKING:
    from campo_minado.coach import Hint
    from campo_minado.solver import Analysis

_SLICE = 0.03  # seconds
_MOST_OFFERED = 3  # unfinished games
_AFTER_THE_END = ("new", "retry", "undo", "export")


class News(NamedTuple):
    text: str
    is_warning: bool = False


class Question(NamedTuple):
    text: str
    on_yes: Callable[[], Task[None] | None]
    command: str = ""  # that asked, and that agrees when it is given again


class Controller:
    """A command named `x` runs the method `do_x`. One that can be slow returns a task."""

    def __init__(self, preferences: storage.Preferences) -> None:
        self.preferences = preferences
        self.news: list[News] = []
        self.saver = Saver(lambda problem: self.news.append(News(problem.as_sentence(), True)))
        self.asks_before_help = False  # where one slip of a finger could cost a record
        self.cursor: Cell = (0, 0)
        self.hint: Hint | None = None
        self.is_hint_explained = False
        self.chore: Task[None] | None = None  # work on what is shown beside the board
        self.begin(Session.new(LEVELS["beginner"]))

    def begin(self, session: Session, bookmark: "storage.Bookmark | None" = None) -> None:
        """Turn to another game. The one before stays as it is, to be continued."""
        self.session, self.board = session, session.board
        self.saver.follow(bookmark)
        self.is_paused = self.shows_odds = False
        self.question: Question | None = None
        self.safe_start: Cell | None = None  # where the board of a retry was first opened
        grid = self.board.grid
        self._after_change(
            session.game.done[-1].cell if session.game.done else (grid.rows // 2, grid.cols // 2)
        )

    def start(self, level: str) -> bool:
        """Begin a game of a level chosen in the menu. If that fails, the news says why."""
        if level != self.preferences.current.level:
            self.preferences.choose(level=level)
        if session := self.fresh_session(self.preferences.current.rules()):
            self.begin(session)
        return session is not None

    def fresh_session(self, rules: Rules) -> Session | None:
        try:
            return Session.new(rules)
        except Problem as too_large:
            self._tell(too_large.as_sentence())
            return None

    def unfinished(self) -> "list[storage.Unfinished]":
        """The games to offer: the one in hand, which may not be stored, and then the latest."""
        found, session, mark = [], self.session, self.saver.bookmark
        with self.saver.forgiving():
            found = self.saver.store.unfinished(_MOST_OFFERED)
        if self.can_go_on():
            own = storage.Unfinished(mark and mark.number, self.board.rules, session.clock.ms)
            found = [own, *(other for other in found if other.number != own.number)]
        return found[:_MOST_OFFERED]

    def resume(self, number: int | None) -> bool:
        """Go on with one of the `unfinished` games. If that fails, the news says why."""
        mark = self.saver.bookmark
        if number == (mark and mark.number) and self.can_go_on():
            return True
        try:
            with self.saver.forgiving():
                saved = self.saver.store.resume(number or 0)
                self.begin(Session(saved.record, saved.ms), saved.bookmark)
                return True
        except InputError as problem:
            self._tell(problem.as_sentence())
        return False

    def resume_latest(self) -> bool:
        if latest := self.unfinished():
            return self.resume(latest[0].number)
        if not self.news:
            self._tell(tr("game.nothing_to_resume"))
        return False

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

    def do(self, command: str, cell: Cell | None = None) -> Task[None] | None:
        """Obey a command at the cursor, which first goes to `cell`."""
        if not self.allows(command):
            return None
        self.cursor, self.question, self.refusal = cell or self.cursor, None, ""
        task: Task[None] | None = getattr(self, f"do_{command}")()
        return task

    def answer(self, is_yes: bool) -> Task[None] | None:
        question, self.question = self.question, None
        return question.on_yes() if question and is_yes else None

    def do_open(self) -> Task[None] | None:
        layout, is_first = self.board.layout, self.board.state is State.READY
        if self.safe_start and is_first and layout and layout.is_mine(*self.cursor):
            row, col = self.safe_start
            self._tell(tr("game.start_there", row=row + 1, col=col + 1))
            return None
        return Task("dealing", self._play(self.board.open_or_chord(self.cursor)))

    def do_chord(self) -> None:
        self._make(Move(Action.CHORD, self.cursor))

    def do_flag(self) -> None:
        """On a number whose covered neighbours must all be mines, it flags them."""
        board, cell = self.board, self.cursor
        covered = [near for near in board.grid.neighbours(cell) if board.lid(near) is not Lid.NONE]
        unflagged = list(filter(board.can_open, covered))
        for target in unflagged if unflagged and board.number(cell) == len(covered) else [cell]:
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

    def do_undo(self) -> Task[None] | None:
        if self.session.can_undo():
            return self._take_help("undo", self._undo)
        self._tell(tr("game.nothing_to_undo"))
        return None

    def do_redo(self) -> None:
        if self.session.redo():
            self._after_change(self.session.game.done[-1].cell)
        else:
            self._tell(tr("game.nothing_to_redo"))

    def do_hint(self) -> Task[None] | None:
        if self.hint and not self.is_hint_explained:
            self.is_hint_explained, self.cursor = True, self.hint.cell
        elif not self._is_first_click_safe():
            return self._take_help("hint", lambda: Task("thinking", self._find_hint()))
        return None

    def do_odds(self) -> Task[None] | None:
        return None if self._is_first_click_safe() else self._take_help("odds", self._toggle_odds)

    def _undo(self) -> None:
        self.session.log(Help.UNDO)
        self._after_change(self.session.game.undone[-1].cell)

    def _toggle_odds(self) -> None:
        self.shows_odds, self.hint = not self.shows_odds, None
        if self.shows_odds:
            self.session.log(Help.ODDS)
        self._look_again()

    def do_export(self) -> None:
        self._tell(save_position(self.board))

    def _tell(self, text: str) -> None:
        self.news.append(News(text))

    def can_go_on(self) -> bool:
        if not self.session.has_own_moves or self.board.is_over:
            return False
        with self.saver.forgiving():
            return not self.saver.bookmark or self.saver.store.is_unchanged(self.saver.bookmark)
        return True

    def _play(self, move: Move) -> Work[None]:
        try:
            yield from self.session.lay_mines_for(move)
        except GeneratorExit:
            self._tell(tr("game.dealing_cancelled"))
            raise
        except Problem as no_board:
            self._switch_to(Session.new(self.board.rules))  # the next try takes another seed
            text = f"{no_board.as_sentence()} {tr('game.ask_ordinary')}"
            self.question = Question(text, self._deal_ordinary)
        else:
            self._make(move)

    def _deal_ordinary(self) -> Task[None] | None:
        self._switch_to(Session.new(self.board.rules._replace(no_guess=False)))
        return self.do_open()

    def _make(self, move: Move) -> None:
        if self.session.log(move):
            self._after_change(move.cell)
        elif self.board.lid(move.cell) is Lid.FLAG:
            self.refusal = tr("plain.is_flagged")
        else:
            self.refusal = tr("plain.no_chord" if move.action is Action.CHORD else "plain.is_open")

    def _after_change(self, cell: Cell) -> None:
        self.cursor = cell
        self.refusal = ""  # why the last move changed nothing
        self.hint = None
        self.is_hint_explained = False
        self.recap: Recap | None = None
        self._look_again()

    def _look_again(self) -> None:
        """Start on whatever is shown beside the board."""
        self.odds: Analysis | None = None
        self.chore = None
        if self.board.is_over:
            self.chore = Task("thinking", self._sum_up())
        elif self.shows_odds:
            self.chore = Task("thinking", self._find_odds())
            self.chore.run(0)  # quick odds come with their move, and do not flicker

    def _sum_up(self) -> Work[None]:
        self.recap = yield from recapping(self.session, self.saver)

    def _find_odds(self) -> Work[None]:
        self.odds = yield from find_odds(self.board)

    def _find_hint(self) -> Work[None]:
        self.hint = yield from find_hint(self.board, self.cursor)
        self.session.log(Help.HINT)
        self.is_hint_explained = False
        if not self.hint.numbers:  # with nothing to look at, there is one step
            self.do_hint()

    def _give_up_for(self, command: str, action: Callable[[], None]) -> None:
        if self.session.is_under_way:
            self.question = Question(tr(f"game.ask_{command}"), action, command)
        else:
            action()

    def _take_help(
        self, command: str, action: Callable[[], Task[None] | None]
    ) -> Task[None] | None:
        if not (self.preferences.current.coach or self.board.is_over):
            self._tell(tr("game.coach_is_off"))
        elif self.asks_before_help and self.session.is_under_way and not self.session.game.assisted:
            self.question = Question(tr(f"game.ask_{command}"), action, command)
        else:
            return action()
        return None

    def _is_first_click_safe(self) -> bool:
        """While it is, the coach has nothing to add, and asking costs no record."""
        if self.board.layout is None:
            self._tell(tr("game.first_click_is_safe"))
        return self.board.layout is None

    def _retry(self) -> None:
        start, layout = self.safe_start or self.session.game.first_cell, self.board.layout
        self._switch_to(self.session.again(), start)
        if start and layout and not layout.is_mine(*start):
            self.safe_start = start

    def _new_game(self) -> None:
        if session := self.fresh_session(self.preferences.rules_after(self.board.rules)):
            self._switch_to(session)

    def _switch_to(self, session: Session, cursor: Cell | None = None) -> None:
        cursor = cursor or self.cursor
        self.session.clock.stop()
        self.saver.abandon(self.session)
        self.begin(session)
        self.cursor = cursor
        self.pick_up()
