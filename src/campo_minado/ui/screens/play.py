"""The game itself: playing, paused, won and lost."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from campo_minado.board import Action, Move, State
from campo_minado.errors import Problem
from campo_minado.grid import Cell
from campo_minado.i18n import tr
from campo_minado.record import Origin
from campo_minado.session import Session
from campo_minado.ui import navigation
from campo_minado.ui.app import App
from campo_minado.ui.events import Click
from campo_minado.ui.frame import PLAIN, Frame, Span, centred, padded
from campo_minado.ui.screens.boards import BoardScreen
from campo_minado.ui.screens.dealing import Cancelled, DealingScreen
from campo_minado.ui.tiles import Face, Tiles
from campo_minado.words import game as words

if TYPE_CHECKING:
    from campo_minado.ui.hinting import ShownHint

_RESULT_SECONDS = 0.5  # a quick player's last clicks must not sweep the result away


class Question(NamedTuple):
    text: str
    answers: Mapping[str, Callable[[], None]]  # by key; any other key declines


def _yes() -> tuple[str, ...]:
    return "y", tr("game.yes")[0]


class PlayScreen(BoardScreen):
    def __init__(self, app: App, session: Session, cursor: Cell | None = None) -> None:
        super().__init__(app, session.board)
        app.game = self
        self.session = session
        moves = session.game.done
        self.cursor = cursor or (moves[-1].cell if moves else (0, 0))
        self._is_paused = False
        self._question: Question | None = None
        self._hint: ShownHint | None = None
        self._result: list[Span] = []
        self._result_shown_at = 0.0

    @property
    def mode(self) -> str:
        return "ended" if self.board.is_over else "playing"

    # What is shown

    def status(self) -> Span:
        if self.board.is_over:
            return self.outcome_status()
        if self._is_paused:
            return tr("game.paused"), self.app.theme.accent
        text = words.state(self.board.state)
        if self.session.game.had_help or self.session.record.origin is Origin.SEEN:
            text += f" · {tr('game.assisted')}"
        return text, PLAIN

    def ms(self) -> int:
        return self.session.clock.ms

    def board_lines(self, tiles: Tiles, width: int, height: int) -> Frame:
        lines = super().board_lines(tiles, width, height)
        if self._is_paused:
            text = tr("ui.resume", key=self.key_for("pause"))
            return padded([centred(((text, PLAIN),), width)], len(lines))
        return lines

    def messages(self) -> list[Span]:
        if self._question:
            return [(self._question.text, self.app.theme.accent)]
        if self._hint and not self._is_paused:
            more = "" if self._hint.is_explained else tr("ui.hint_again", key=self.key_for("hint"))
            return [(self._hint.text(), PLAIN), (more, self.app.theme.dim)]
        if self.board.state is State.READY:
            return [(words.kind(self.board.rules), self.app.theme.dim)]
        if not self.board.safe_left and not self.board.is_over:
            return [(tr("game.flag_the_rest"), PLAIN)]
        return self._result

    def marks(self) -> Mapping[Cell, Face]:
        if self._result and (fatal := self.session.fatal_move) and fatal.safe_cell:
            is_wrong_flag = self.board.tile(*fatal.safe_cell) == "!"
            return {} if is_wrong_flag else {fatal.safe_cell: "was_safe"}
        return self._hint.marks(self.board) if self._hint else {}

    def footer(self) -> Sequence[str]:
        if self._is_paused:
            return "pause", "menu", "help", "quit"
        if self.board.is_over:
            undo = ("undo",) if self.board.state is State.LOST else ()
            return "next_game", "retry", "review", *undo, "menu", "help", "quit"
        return (
            "move",
            "open",
            "flag",
            "new",
            "pause",
            "menu",
            "hint",
            "odds",
            "undo",
            "help",
            "quit",
        )

    # Time and saving

    def enter(self) -> None:
        if not self._is_paused:
            self.session.run_clock()

    def leave(self) -> None:
        self.session.put_down()

    def timeout(self) -> float | None:
        clock = self.session.clock
        return (1001 - clock.ms % 1000) / 1000 if clock.is_running else None

    def settle(self) -> bool:
        session, theme = self.session, self.app.theme
        session.save()
        if self.board.is_over and not self._result:
            self._result = [
                (" · ".join(words.figures(session)), PLAIN),
                (words.remark(session), theme.good if session.is_personal_best else PLAIN),
                (words.invitation(session), theme.dim),
            ]
            self._result_shown_at = time.monotonic()
            return True
        return super().settle()

    # Input

    def press(self, key: str, command: str | None) -> None:
        question, self._question = self._question, None
        if question and command != "quit":
            question.answers.get(key.lower(), lambda: None)()
        elif self._is_paused and command not in ("help", "back", "quit"):
            if command in ("pause", "open"):
                self.on_pause()
        elif command in navigation.MOVES:
            self.expire_notice()
            self.cursor = navigation.moved(self.board.grid, self.cursor, command)
        else:
            super().press(key, command)

    def click(self, click: Click) -> None:
        self.expire_notice()
        if self._question:
            self._question = None
        elif self._is_paused:
            self.on_pause()
        elif self.board.is_over:
            if click.button == "left":
                self.on_next_game()
        elif cell := self.cell_at(click.x, click.y):
            self.cursor = cell
            action = {"right": Action.FLAG, "middle": Action.CHORD}.get(click.button)
            self._play(Move(action, cell) if action else self.board.opening_move(cell))

    def on_open(self) -> None:
        self._play(self.board.opening_move(self.cursor))

    def on_flag(self) -> None:
        self._play(Move(Action.FLAG, self.cursor))

    def on_mark(self) -> None:
        self._play(Move(Action.MARK, self.cursor))

    def on_next_cell(self) -> None:
        self.cursor = navigation.along_frontier(self.board, self.cursor, forwards=True)

    def on_previous_cell(self) -> None:
        self.cursor = navigation.along_frontier(self.board, self.cursor, forwards=False)

    def on_pause(self) -> None:
        self._is_paused = not self._is_paused
        self.shows_odds = False
        if self._is_paused:
            self.leave()
        self.enter()

    def on_back(self) -> None:
        from campo_minado.ui.screens.menu import MenuScreen

        self.app.replace(MenuScreen(self.app))

    def on_next_game(self) -> None:
        if time.monotonic() - self._result_shown_at >= _RESULT_SECONDS:
            self._new_game()

    def on_new(self) -> None:
        self._confirm(tr("game.ask_new"), self._new_game)

    def on_retry(self) -> None:
        self._confirm(tr("game.ask_retry"), self._retry)

    # The coach

    def on_hint(self) -> None:
        from campo_minado.ui.hinting import ShownHint

        if self._hint and not self._hint.is_explained:
            self._hint.is_explained = True
        else:
            self._hint = ShownHint(self.session.hint(self.cursor))
        if self._hint.is_explained or not self.viewport.shows(self._hint.place()):
            self.cursor = self._hint.place()

    def on_odds(self) -> None:
        super().on_odds()
        if self.shows_odds:
            self.session.note_odds()

    def on_undo(self) -> None:
        if self.session.undo():
            self._after_change(self.session.game.undone[-1].cell)
        else:
            self.notice = tr("game.nothing_to_undo")

    def on_redo(self) -> None:
        if self.session.redo():
            self._after_change(self.session.game.done[-1].cell)
        else:
            self.notice = tr("game.nothing_to_redo")

    def on_review(self) -> None:
        if not self.board.is_over:
            self.notice = tr("game.review_later")
            return
        from campo_minado.ui.screens.replay import ReplayScreen

        viewer = ReplayScreen(self.app, self.session.record)
        viewer.on_review()
        self.app.push(viewer)

    def _play(self, move: Move) -> None:
        try:
            if self.session.play(move, DealingScreen(self.app).report):
                self._after_change(move.cell)
        except Cancelled:
            self.notice = tr("game.dealing_cancelled")
        except Problem as no_board:
            ordinary = partial(self._deal_again, move, no_guess=False)
            answers = dict.fromkeys(_yes(), ordinary) | {"enter": partial(self._deal_again, move)}
            self._question = Question(f"{no_board.as_sentence()} {tr('ui.ask_way_on')}", answers)

    def _deal_again(self, move: Move, no_guess: bool = True) -> None:
        session = Session.new(self.board.rules._replace(no_guess=no_guess), self.app.store)
        self._switch_to(session, move.cell)._play(move)

    def _after_change(self, cell: Cell) -> None:
        self.cursor, self._hint, self._result = cell, None, []

    def _confirm(self, text: str, action: Callable[[], None]) -> None:
        if self.session.is_under_way:
            self._question = Question(f"{text} {tr('ui.yes_or_no')}", dict.fromkeys(_yes(), action))
        else:
            action()

    def _new_game(self) -> None:
        self._switch_to(Session.new(self.board.rules, self.app.store), self.cursor)

    def _retry(self) -> None:
        self._switch_to(self.session.again(), self.session.game.first_cell or self.cursor)

    def _switch_to(self, session: Session, cursor: Cell) -> "PlayScreen":
        self.session.abandon()
        screen = PlayScreen(self.app, session, cursor)
        self.app.replace(screen)
        return screen
