"""The game itself: playing, paused, won and lost."""

import time
from collections.abc import Mapping, Sequence

from campo_minado.board import Board, Lid, State
from campo_minado.i18n import meaning, tr
from campo_minado.position import Cell
from campo_minado.ui import words
from campo_minado.ui.desk import Desk
from campo_minado.ui.drawing import Mark
from campo_minado.ui.drawing.marks import hint_marks
from campo_minado.ui.frame import PLAIN, Frame, Span, centred, padded
from campo_minado.ui.hand import Hand
from campo_minado.ui.inputs import Click, Mouse
from campo_minado.ui.navigation import MOVES, Navigator
from campo_minado.ui.screens.base import REDRAW, Next, Open
from campo_minado.ui.screens.boards import BoardScreen, Scene

_RESULT_SECONDS = 0.5  # a quick player's last Enter must not sweep the result away
_COACH = ("hint", "odds", "undo")
_ROOM_FOR_FIGURES = 14  # lines
_RETRY_SECONDS = 1.0  # between tries to save


class PlayScreen(BoardScreen):
    face_command = "new"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.game = desk.game
        self.game.asks_before_help = True
        self._hand = Hand(desk.acts_on_press)
        self._navigator = Navigator()
        self._ended_at: float | None = None

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def mode(self) -> str:
        return "ended" if self.board.is_over else "playing"

    # What is shown

    def scene(self) -> Scene:
        game = self.game
        odds = None if game.is_paused else game.odds
        cursor = game.cursor if self._shows_cursor() else None
        sunk, ms = self._sunk(), game.session.clock.ms
        return Scene(ms, cursor, self._status(), self._marks(), odds, sunk, game.cursor)

    def board_lines(self, scene: Scene) -> Frame:
        if self.game.is_paused:
            text = tr("ui.resume", key=self.key_for("pause"))
            return padded([centred(((text, PLAIN),), self.width)], self.viewport.height)
        return super().board_lines(scene)

    def messages(self) -> list[Span]:
        game, theme = self.game, self.desk.theme
        if game.question:
            return [(f"{game.question.text} {self._how_to_agree()}", theme.accent)]
        if game.is_paused:
            return []
        if game.hint and game.is_hint_explained:
            return [(words.hint_reason(game.hint), PLAIN)]
        if game.hint:
            more = tr("ui.hint_again", key=self.key_for("hint"))
            return [(words.hint_nudge(game.hint), PLAIN), (more, theme.dim)]
        if self.board.is_over:
            return self._result()
        if self.board.state is State.READY and game.safe_start:
            return [(tr("ui.start_is_marked"), theme.dim)]
        return [] if self.board.safe_left else [(tr("game.flag_the_rest"), PLAIN)]

    def footer(self) -> Sequence[str]:
        if self.game.is_paused:
            return "resume", "menu", "help", "quit"
        if self.board.is_over:
            undo = ("undo",) if self.board.state is State.LOST else ()
            return "next_game", "retry", "review", *undo, "menu", "help", "quit"
        coach = _COACH if self.desk.preferences.current.coach else ()
        return "move", "open", "flag", "new", "pause", *coach, "menu", "help", "quit"

    # Time and saving

    def enter(self) -> None:
        self.game.pick_up()

    def leave(self) -> None:
        self._hand.let_go()
        self.game.put_down()

    def timeout(self) -> float | None:
        clock = self.game.session.clock
        if self.game.chore:
            return 0
        if clock.is_running:
            return (1001 - clock.ms % 1000) / 1000
        return _RETRY_SECONDS if self.game.saver.fault else None

    def tick(self) -> Next:
        self._ended_at = (self._ended_at or time.monotonic()) if self.board.is_over else None
        has_more = self.game.tick()
        return super().tick() or (REDRAW if has_more else None)

    # Input

    def press(self, key: str, command: str | None) -> Next:
        game = self.game
        self.expire_notice()
        if (question := game.question) and command != "quit":
            agrees = key == "enter" or meaning("spellings", key) == "yes"
            is_yes = command == question.command or (agrees and question.command not in _COACH)
            task = game.answer(is_yes)
            # After a slip onto a key of the coach, the key that was meant does its work.
            if is_yes or question.command not in _COACH or command == "back":
                return task
        if game.is_paused and command not in ("help", "back", "quit"):
            return game.do("pause") if command in ("pause", "open") else None
        if self._navigator.take_digit(key, command):
            return None
        if command in MOVES:
            page = len(self.viewport.rows.shown)
            game.cursor = self._navigator.move(self.board, game.cursor, command, page)
            self._hand.yield_to_keys()
        self._navigator.count = 0
        if command and hasattr(game, f"do_{command}"):
            return game.do(command)
        return super().press(key, command)

    def wants_motion(self) -> bool:
        """A button whose release was lost is known to be up only from a bare motion."""
        return super().wants_motion() or not self._hand.is_idle

    def takes(self, mouse: Mouse) -> bool:
        if self.board.is_over or self.game.is_paused or (self.game.question and mouse.button):
            self._hand.let_go()
            return False
        is_on_board = self.cell_at(mouse.x, mouse.y) is not None
        return is_on_board or mouse.action == "move" or not self._hand.is_idle

    def use(self, mouse: Mouse) -> Next:
        game, cell = self.game, self.cell_at(mouse.x, mouse.y)
        leads = self._hand.point(mouse, self.place_at(mouse.x, mouse.y))
        command = self._hand.command(mouse)
        if cell and leads and (mouse.button or self.desk.preferences.current.hover):
            game.cursor = cell
        # The right button on a number may begin a chord, so it neither flags nor wastes a click.
        if not (cell and command) or (command == "flag" and self.board.lid(cell) is Lid.NONE):
            return None
        self.expire_notice()
        return game.do(command, cell)

    def click(self, click: Click) -> Next:
        if self.game.question:
            return self.game.answer(False)
        if self.game.is_paused:
            return self.game.do("pause")
        self.game.cursor = self.map_cell_at(click.x, click.y) or self.game.cursor
        return None

    def on_back(self) -> Next:
        return Open("menu", instead_of=1)

    def on_next_game(self) -> Next:
        is_seen = self._ended_at and time.monotonic() - self._ended_at >= _RESULT_SECONDS
        return self.game.do("new") if is_seen else None

    def on_review(self) -> Next:
        if self.board.is_over:
            return Open("replay", (self.game.session.record, True))
        self.notice = tr("game.review_later")
        return None

    def _how_to_agree(self) -> str:
        command = self.game.question and self.game.question.command
        if not command:
            return tr("ui.yes_or_no")
        return tr("ui.confirm", key=self.key_for(command))

    def _result(self) -> list[Span]:
        game, theme = self.game, self.desk.theme
        if game.recap is None:
            return [(words.state(self.board.state), PLAIN)]
        headline, remark, *rest = words.result(game.session, game.recap)
        is_won = self.board.state is State.WON
        if self.width >= len(" · ".join(rest)) + 2:
            rest = [" · ".join(filter(None, rest))]
        told = [(headline, theme.good if is_won else theme.bad), (remark, PLAIN)]
        return told + [(text, theme.dim) for text in rest if self.height >= _ROOM_FOR_FIGURES]

    def _status(self) -> tuple[Span, ...]:
        game, theme = self.game, self.desk.theme
        tags = [
            (tr("game.not_saved") if game.saver.fault else "", theme.bad),
            (words.assistance(game.session.game), PLAIN),
            (tr("game.paused") if game.is_paused else "", theme.accent),
            (str(self._navigator.count or ""), theme.accent),
        ]
        return tuple(tag for tag in tags if tag[0])

    def _shows_cursor(self) -> bool:
        """It must hide neither a sunken cell nor, at the end, the mine that went off."""
        if not self.board.is_over:
            return self._hand.reach is None
        return self.viewport.scrolls and self.board.lid(self.game.cursor) is not Lid.NONE

    def _sunk(self) -> list[Cell]:
        cell, reach = self._hand.at, self._hand.reach
        if cell is None or reach is None or not self.viewport.shows(cell):
            return []
        is_chord = reach or self.board.lid(cell) is Lid.NONE
        cells = [cell, *self.board.grid.neighbours(cell)] if is_chord else [cell]
        return list(filter(self.board.can_open, cells))

    def _marks(self) -> Mapping[Cell, Mark]:
        game, verdict = self.game, self.game.recap and self.game.recap.verdict
        if verdict and verdict.safe_cell and self.board.lid(verdict.safe_cell) is not Lid.FLAG:
            return {verdict.safe_cell: Mark("safe", "#" if self.desk.ascii else "")}
        if game.safe_start and self.board.state is State.READY:
            return {game.safe_start: Mark("safe")}
        return hint_marks(game.hint, game.is_hint_explained) if game.hint else {}
