"""The controller of a game. An interface turns input into its commands, and its state into text."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from campo_minado.board import Action, Board, Cover, Move, Rules, State
from campo_minado.errors import Problem, StoreUnavailable
from campo_minado.game.record import Help
from campo_minado.game.task import Task, in_thread
from campo_minado.i18n import row_and_col, tr
from campo_minado.play.autosave import Autosave
from campo_minado.play.context import Context
from campo_minado.play.hint_display import HintDisplay
from campo_minado.play.odds_display import OddsDisplay
from campo_minado.play.position_file import export_position
from campo_minado.play.session import Session
from campo_minado.play.tasks import TaskKind
from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command
from campo_minado.settings.values import resolve_rules

if TYPE_CHECKING:
    from campo_minado.play.result import GameResult
    from campo_minado.storage.dailies import Attempt
    from campo_minado.storage.statistics import TrackRecord

_AFTER_THE_END = (Command.NEW, Command.RESTART, Command.RETRY, Command.UNDO, Command.EXPORT)
_WHILE_PAUSED = (Command.PAUSE, Command.OPEN, Command.RESTART)  # the first two end the pause
_COST_A_RECORD = (Command.HINT, Command.ODDS, Command.UNDO, Command.EXPORT)
_FEW_CLICKS = 3  # up to which a game is given up without asking


class Question(NamedTuple):
    """What the player must answer before a command is carried out."""

    text: str
    on_yes: Callable[[], None]
    command: Command | None = None  # that asked, and that agrees when it is given again

    @property
    def can_be_passed_over(self) -> bool:
        """Whether another command both declines it and is carried out."""
        return self.command in _COST_A_RECORD


class GameController:
    """Plays one game after another. A slow command starts a task in the context's runner."""

    def __init__(self, context: Context, autosave: Autosave) -> None:
        self.context = context
        self.commands: dict[Command, Callable[[], None]] = {
            Command.OPEN: self._open,
            Command.CHORD: self._chord,
            Command.FLAG: self._flag,
            Command.MARK: self._mark,
            Command.PAUSE: self._toggle_pause,
            Command.NEW: lambda: self._ask_to_give_up(Command.NEW, self._new_game),
            Command.RESTART: self._new_game,
            Command.RETRY: lambda: self._ask_to_give_up(Command.RETRY, self._retry),
            Command.UNDO: self._ask_to_undo,
            Command.REDO: self._redo,
            Command.HINT: self._hint,
            Command.ODDS: self._ask_for_odds,
            Command.EXPORT: self._ask_to_export,
        }
        self._tasks = context.tasks
        self._notify = context.messages.notify
        self._left_unsaved: list[Autosave] = []
        self._take_up(autosave)

    def _take_up(self, autosave: Autosave) -> None:
        self.autosave = autosave
        autosave.is_open = True
        self.session = autosave.session
        self.board = self.session.board
        self.odds = OddsDisplay(self._tasks)
        self.is_flag_mode = False
        self.is_paused = False
        self.awaits_ready = False  # paused before the first sight of a daily board
        self.track_record: TrackRecord | None = None  # once it has been read
        self.cursor: Cell = (0, 0)
        self.hint: HintDisplay | None = None
        self.result: GameResult | None = None  # once the game has ended, and it is worked out
        self.refusal = ""  # why the last move changed nothing
        self.question: Question | None = None
        self.safe_start: Cell | None = None  # where the board of a retry was first opened
        self.earlier_attempt: Attempt | None = None  # at this daily board
        if not autosave.claim():
            self._note_seen_elsewhere()
        done, grid = self.session.game.done, self.board.grid
        self._after_change(done[-1].cell if done else (grid.rows // 2, grid.cols // 2))

    def begin(self, autosave: Autosave) -> None:
        """Turn to another game. The one before stays as it is, to be continued."""
        self.close()
        self._left_unsaved = [left for left in self.unsaved_games() if left is not autosave]
        self._take_up(autosave)

    def unsaved_games(self) -> list[Autosave]:
        """The games of this sitting that a failing disk has not taken whole."""
        return [each for each in (*self._left_unsaved, self.autosave) if each.is_waiting]

    def wait_until_ready(self) -> None:
        """Keep a daily board paused, and so hidden, if its clock has yet to start."""
        if self.session.record.daily and self.session.is_under_way and not self.session.clock.ms:
            self.is_paused = self.awaits_ready = True

    def resume(self) -> None:
        """The game has come into view."""
        if not self.is_paused:
            self.session.run_clock()
        self.odds.refresh(self.board)

    def suspend(self) -> None:
        """The game is out of view: stop the clock and store everything."""
        self.session.clock.stop()
        self.save(is_exact=True)
        self.autosave.store_again_if_gone()

    def save(self, is_exact: bool = False) -> None:
        """Store the moves and the clock. An interface calls this once a move has been shown."""
        receipt = self.autosave.save(is_exact)
        if receipt and receipt.is_seen:
            self._note_seen_elsewhere()
        self.context.outbox.retry()

    def close(self) -> None:
        """Leave the game, so that another window may take it up."""
        self._tasks.cancel(TaskKind.RESULT)
        self._tasks.cancel(TaskKind.ODDS)
        self.autosave.close()

    def allows(self, command: Command) -> bool:
        if self.is_paused:
            return command in _WHILE_PAUSED
        return not self.board.is_over or command in _AFTER_THE_END

    def do(self, command: Command, cell: Cell | None = None) -> None:
        """Obey one of `commands` at the cursor, which first goes to `cell`."""
        if self.allows(command):
            if cell:
                self.move_cursor(cell)
            self.question = None
            self.refusal = ""
            self.commands[command]()

    def answer(self, is_yes: bool) -> None:
        question, self.question = self.question, None
        if question and is_yes:
            question.on_yes()

    def move_cursor(self, cell: Cell) -> None:
        if not self.is_paused:
            self.cursor = cell
            if self.hint:
                self.hint.hides_cursor = False

    def close_help(self) -> bool:
        """Close the hint, or else the odds. Returns whether one was shown."""
        if self.is_paused:
            return False
        hint, self.hint = self.hint, None
        return hint is not None or self.odds.close()

    # Moves

    def _subject(self) -> Cell:
        """The cell that a move is about: the cursor's or, while that is hidden, the proven mine."""
        return (self.hint and self.hint.hides_cursor and self.hint.shown_mine) or self.cursor

    def _open(self) -> None:
        layout, is_first = self.board.layout, self.board.state is State.READY
        if self.is_paused:
            self._toggle_pause()
        elif self.safe_start and is_first and layout and layout.is_mine(*self.cursor):
            self._tell_safe_start()
        elif self.hint and self._subject() == self.hint.shown_mine:
            self._notify(tr("game.proven_mine"))
        elif layout:
            self._start_opening(self.board.open_or_chord(self.cursor))
        else:
            move = self.board.open_or_chord(self.cursor)
            self._tasks.start_foreground("ui.task_dealing", self._deal(move))

    def _chord(self) -> None:
        self._start_opening(Move(Action.CHORD, self.cursor))

    def _flag(self) -> None:
        """Toggle a flag. On a number whose covered neighbours must all be mines, flag those."""
        cell = self._subject()
        for target in mines_to_flag(self.board, cell) or [cell]:
            move = Move(Action.FLAG, target)
            self._after_move(move, self.session.log(move))
        self.cursor = cell

    def _mark(self) -> None:
        move = Move(Action.MARK, self.cursor)
        self._after_move(move, self.session.log(move))

    def _deal(self, move: Move) -> Task[None]:
        try:
            yield from self.session.place_mines_for(move)
        except Problem as no_board:
            self._give_up_for(Session.new(self.board.rules), move.cell)  # with another seed
            text = f"{no_board.as_sentence()} {tr('game.ask_ordinary')}"
            self.question = Question(text, self._deal_ordinary)
        else:
            self._start_opening(move)

    def _deal_ordinary(self) -> None:
        self._give_up_for(Session.new(resolve_rules(self.board.rules, no_guess=False)), self.cursor)
        self._open()

    def _start_opening(self, move: Move) -> None:
        """Start the task that plays `move`. No cancelling: a slow rescue would reveal a mine."""
        self._tasks.start_foreground("ui.task_opening", self._play(move), can_cancel=False)

    def _play(self, move: Move) -> Task[None]:
        try:
            if rescue := (yield from self.session.place_mines_for(move)):
                self._notify(tr("game.rescued" if rescue.exact else "game.rescued_roughly"))
        except Problem as failure:
            self._notify(failure.as_sentence())
        has_changed = yield from self.session.log_slow(move)
        self._after_move(move, has_changed)

    def _after_move(self, move: Move, has_changed: bool) -> None:
        if has_changed:
            self._after_change(move.cell)
        elif self.board.cover(move.cell) is Cover.FLAG:
            self.refusal = tr("plain.is_flagged")
        else:
            self.refusal = tr("plain.no_chord" if move.action is Action.CHORD else "plain.is_open")

    def _after_change(self, cursor: Cell) -> None:
        """Drop what was shown of the old position, and start on what is shown of the new one."""
        self.cursor = cursor
        self.refusal = ""
        self.hint = None
        self.result = None
        self.is_flag_mode &= not self.board.is_over
        self._tasks.cancel(TaskKind.RESULT)
        if self.board.is_over or self.odds.is_on:
            self.save()  # before any slow work
        self.odds.refresh(self.board)
        if self.board.is_over or self.track_record is None:
            self._tasks.start(TaskKind.RESULT, self._sum_up())

    def _sum_up(self) -> Task[None]:
        """Read the player's record and, once the game is over, work out its result."""
        from campo_minado.storage.statistics import TrackRecord, track_record

        self.track_record = self.track_record or TrackRecord()
        with suppress(StoreUnavailable):  # saving reports such a disk
            self.track_record = self.context.store.read(track_record, self.board.rules)
        if self.board.is_over:
            from campo_minado.play.result import find_result

            self.result = yield from find_result(self.context, self.autosave)
            self.autosave.store_again_if_gone()

    def _toggle_pause(self) -> None:
        self.is_paused = not self.is_paused
        self.awaits_ready = False
        self.suspend()
        self.resume()

    # Help

    def _ask_to_undo(self) -> None:
        if self.session.can_undo():
            self._ask_for_help(Command.UNDO, self._undo)
        else:
            self._notify(tr("game.nothing_to_undo"))

    def _undo(self) -> None:
        self.session.log(Help.UNDO)
        self._after_change(self.session.game.undone[-1].cell)

    def _redo(self) -> None:
        def redo() -> Task[None]:
            yield from self.session.log_slow(Help.REDO)
            self._after_change(self.session.game.done[-1].cell)

        if self.session.game.undone:
            self._tasks.start_foreground("ui.task_opening", redo(), can_cancel=False)
        else:
            self._notify(tr("game.nothing_to_redo"))

    def _hint(self) -> None:
        """Show the next step of the hint that is shown, or else find a hint."""
        if self.hint and self.hint.pager.has_next:
            self.hint.pager.next()
            self.cursor = self.hint.place_cursor(self.board, self.cursor)
        elif self._is_next_click_safe():
            self._tell_safe_start()
        else:
            self._ask_for_help(Command.HINT, self._start_hint)

    def _start_hint(self) -> None:
        self._tasks.start_foreground("ui.task_thinking", self._find_hint())

    def _find_hint(self) -> Task[None]:
        from campo_minado.coach.hints import find_hint

        view, flags, cursor = self.board.view(), self.board.flagged_cells(), self.cursor
        hint = yield from in_thread(lambda: find_hint(view, flags, cursor))
        self.session.log(Help.HINT)
        self.hint = HintDisplay(hint)
        self.cursor = self.hint.place_cursor(self.board, self.cursor)

    def _ask_for_odds(self) -> None:
        if self._is_next_click_safe():
            self._tell_safe_start()
        else:
            self._ask_for_help(Command.ODDS, self._toggle_odds)

    def _toggle_odds(self) -> None:
        self.odds.is_on = not self.odds.is_on
        if self.odds.is_on:
            self.session.log(Help.ODDS)
        self._after_change(self.cursor)

    def _ask_to_export(self) -> None:
        """A position in a file can be given to a solver, so it counts as help."""
        if self._could_cost_a_record():
            self.question = Question(tr("game.ask_export"), self._export, Command.EXPORT)
        else:
            self._export()

    def _export(self) -> None:
        if export_position(self.board, self.context.messages) and self.session.is_under_way:
            self.session.mark_seen()
            self.save()

    def _ask_for_help(self, command: Command, give_help: Callable[[], None]) -> None:
        if not (self.context.preferences.current.coach or self.board.is_over):
            self._notify(tr("game.coach_is_off"))
        elif self._could_cost_a_record():
            self.question = Question(tr(f"game.ask_{command}"), give_help, command)
        else:
            give_help()

    def _could_cost_a_record(self) -> bool:
        session = self.session
        return session.is_under_way and not session.game.assisted

    def _is_next_click_safe(self) -> bool:
        """Whether it is the first. The coach then has nothing to add, and costs no record."""
        is_retry = self.safe_start is not None and self.board.state is State.READY
        return self.board.layout is None or is_retry

    def _tell_safe_start(self) -> None:
        if self.safe_start:
            self._notify(tr("game.start_there", **row_and_col(self.safe_start)))
        else:
            self._notify(tr("game.first_click_is_safe"))

    # Turning to another game

    def _ask_to_give_up(self, command: Command, give_up: Callable[[], None]) -> None:
        session = self.session
        has_just_begun = session.game.clicks <= _FEW_CLICKS and not session.record.daily
        if session.is_under_way and not has_just_begun:
            self.question = Question(tr(f"game.ask_{command}"), give_up, command)
        else:
            give_up()

    def _retry(self) -> None:
        start, layout = self.safe_start or self.session.game.first_cell, self.board.layout
        self._give_up_for(self.session.again(), start)
        if start and layout and not layout.is_mine(*start):
            self.safe_start = start

    def _new_game(self) -> None:
        preferences = self.context.preferences
        rules = preferences.rules_after(self.board.rules)
        if self.session.record.daily or self.earlier_attempt:
            rules = preferences.current.applied_to(rules)  # its own were not the player's choice
        if session := new_session(self.context, rules):
            self._give_up_for(session)

    def _give_up_for(self, session: Session, cursor: Cell | None = None) -> None:
        if not self.awaits_ready:  # a daily board that was never seen stays to be played
            self.session.give_up()
        self.begin(Autosave(self.context, session))
        self.cursor = cursor or self.cursor
        self.resume()

    def _note_seen_elsewhere(self) -> None:
        if self.session.mark_seen():
            self.context.messages.warn(Problem("storage.seen_elsewhere"))


def new_session(context: Context, rules: Rules) -> Session | None:
    """A new game, or None after saying why there can be none with these rules."""
    try:
        return Session.new(rules)
    except Problem as too_large:
        context.messages.notify(too_large.as_sentence())
        return None


def mines_to_flag(board: Board, cell: Cell) -> list[Cell]:
    """The unflagged neighbours of a number that needs all its covered ones."""
    covered = [near for near in board.grid.neighbours(cell) if board.cover(near) is not Cover.NONE]
    return list(filter(board.can_open, covered)) if board.number(cell) == len(covered) else []
