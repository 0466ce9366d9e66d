"""The game itself: playing, paused, won and lost."""

import time
from collections.abc import Mapping, Sequence

from campo_minado.board import Board, Cover, State
from campo_minado.i18n import meaning, tr
from campo_minado.position.grid import Cell
from campo_minado.text.game import assistance, daily_line, state
from campo_minado.text.hints import hint_nudge, hint_pages
from campo_minado.text.result import result
from campo_minado.tui.desk import Desk
from campo_minado.tui.drawing.highlights import hint_highlights
from campo_minado.tui.drawing.tiles import Highlight
from campo_minado.tui.frame import PLAIN, Frame, Span, centred, padded
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.screens.base import REDRAW, Next, Open
from campo_minado.tui.screens.boards import Scene
from campo_minado.tui.screens.hands_on import HandsOnScreen
from campo_minado.tui.screens.waiting import spinner

_RESULT_SECONDS = 0.5  # a quick player's last Enter must not sweep the result away
_ROOM_FOR_EVERY_KEY = 100  # columns
_COACH = ("hint", "odds", "undo")
_SLIPS = (*_COACH, "export")  # keys that cost a record, and so ask first


class PlayScreen(HandsOnScreen):
    face_command = "new"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.game = desk.game
        self.game.asks_before_help = True
        if self.game.session.is_under_way:
            self.hand.yield_to_keys()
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
        # Among the odds' own ticks and mines, a proof could not be read.
        odds = None if game.is_paused or game.coach.shows_proof else game.coach.odds
        focus = game.coach.focus if game.coach.hides_cursor else game.cursor
        cursor = game.cursor if self._shows_cursor() else None
        sunk, ms = self.sunk(), game.session.clock.ms
        return Scene(ms, cursor, self._status(), self._marks(), odds, sunk, focus)

    def kind(self) -> tuple[str, ...]:
        tags = super().kind()
        return (tr("game.daily"), tags[-1]) if self.game.session.record.daily else tags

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
        if hint := game.coach.hint:
            step = game.coach.step
            text = hint_nudge(hint) if step is None else hint_pages(hint)[step]
            more = tr("ui.hint_again" if step is None else "ui.hint_next", key=self.key_for("hint"))
            return [(text, PLAIN), (more * game.coach.has_more, theme.dim)]
        if working := spinner(game.chore):
            return [(working, theme.dim)]
        if self.board.is_over:
            return self._outcome()
        if game.earlier_attempt and not game.session.has_own_moves:
            return [
                (tr("game.daily_again"), PLAIN),
                (daily_line(game.earlier_attempt), theme.dim),
            ]
        if self.board.state is State.READY and game.safe_start:
            return [(tr("ui.start_is_marked"), theme.dim)]
        return [] if self.board.safe_left else [(tr("game.flag_the_rest"), PLAIN)]

    def afterthoughts(self) -> list[Span]:
        game = self.game
        texts = result(game.session, game.recap)[2:] if game.recap else ()
        return [(text, self.desk.theme.dim) for text in texts]

    def footer(self) -> Sequence[str]:
        if self.game.is_paused:
            return "resume", "menu", "help", "quit"
        if self.board.is_over:
            odds = ("last_odds",) if self.width >= _ROOM_FOR_EVERY_KEY else ()
            lost = ("proof", *odds, "undo") if self.board.state is State.LOST else ()
            return "next_game", "retry", "review", *lost, "menu", "help", "quit"
        coach = _COACH if self.desk.preferences.current.coach else ()
        return "move", "open", "flag", "new", "pause", *coach, "menu", "help", "quit"

    # Time and saving

    def enter(self) -> None:
        self.game.pick_up()

    def leave(self) -> None:
        super().leave()
        self.game.put_down()

    def timeout(self) -> float | None:
        clock = self.game.session.clock
        if self.game.chore:
            return 0
        if clock.is_running:
            return (1001 - clock.ms % 1000) / 1000
        return super().timeout()

    def tick(self) -> Next:
        self._ended_at = (self._ended_at or time.monotonic()) if self.board.is_over else None
        has_more = self.game.tick()
        return super().tick() or (REDRAW if has_more else None)

    # Input

    def press(self, key: str, command: str | None) -> Next:
        game = self.game
        self.expire_notice()
        if (question := game.question) and command != "quit":
            agrees = key in ("enter", "y") or (
                not question.command and meaning("spellings", key) == "yes"
            )
            is_yes = command == question.command or (agrees and question.command not in _SLIPS)
            task = game.answer(is_yes)
            # After a slip of the finger, the key that was meant does its work.
            if is_yes or question.command not in _SLIPS or command == "back":
                return task
        if game.is_paused and command not in ("help", "back", "quit"):
            return game.do("pause") if command in ("pause", "open") else None
        if self.navigator.take_digit(key, command):
            return None
        self.steer(game.cursor, command)
        if command in ("hint", "retry"):
            self.hand.yield_to_keys()
        if game.coach.hides_cursor and command == "flag":
            return game.do(command, game.coach.shown_mine())
        if game.coach.hides_cursor and command in ("open", "chord"):
            game.tell(tr("game.proven_mine"))
            return None
        if command and hasattr(game, f"do_{command}"):
            return game.do(command)
        return super().press(key, command)

    def is_open_to(self, mouse: Mouse) -> bool:
        question = self.game.question
        is_asked = question and question.command not in _SLIPS and mouse.button
        return not (self.board.is_over or self.game.is_paused or is_asked)

    def point_at(self, cell: Cell) -> None:
        self.game.cursor, self.game.coach.hides_cursor = cell, False

    def act(self, command: str, cell: Cell, mouse: Mouse) -> Next:
        self.expire_notice()
        return self.game.do(command, cell)

    def click(self, click: Click) -> Next:
        if self.game.question:
            return self.game.answer(False)
        if self.game.is_paused:
            return self.game.do("pause")
        if cell := self.map_cell_at(click.x, click.y):
            self.point_at(cell)
        return None

    def on_back(self) -> Next:
        return Open("menu", instead_of=1)

    def on_next_game(self) -> Next:
        is_seen = self._ended_at and time.monotonic() - self._ended_at >= _RESULT_SECONDS
        return self.game.do("new") if is_seen else None

    def on_review(self) -> Next:
        if self.board.is_over:
            return Open("review", (self.game.session.record,))
        self.notice = tr("game.review_later")
        return None

    def on_proof(self) -> Next:
        return Open("review", (self.game.session.record, "proof"))

    def on_last_odds(self) -> Next:
        return Open("review", (self.game.session.record, "odds"))

    def _how_to_agree(self) -> str:
        command = self.game.question and self.game.question.command
        if not command:
            return tr("ui.yes_or_no")
        return tr("ui.confirm", key=self.key_for(command))

    def _outcome(self) -> list[Span]:
        game, theme = self.game, self.desk.theme
        if game.recap is None:
            return [(state(self.board.state), PLAIN)]
        headline, remark, *_ = result(game.session, game.recap)
        return [
            (headline, theme.good if self.board.state is State.WON else theme.bad),
            (remark, PLAIN),
        ]

    def _status(self) -> tuple[Span, ...]:
        game, theme, rescues = self.game, self.desk.theme, self.game.session.game.rescues
        tags = [
            (tr("game.not_saved") if game.saver.fault else "", theme.bad),
            (assistance(game.session.game), PLAIN),
            (tr("game.rescues", n=rescues) if rescues else "", theme.good),
            (tr("game.paused") if game.is_paused else "", theme.accent),
            (str(self.navigator.count or ""), theme.accent),
        ]
        return tuple(tag for tag in tags if tag[0])

    def _shows_cursor(self) -> bool:
        """It must hide neither a proof, nor a sunken cell, nor the mine that went off."""
        if not self.board.is_over:
            return self.hand.reach is None and not self.game.coach.hides_cursor
        return self.viewport.scrolls and self.board.cover(self.game.cursor) is not Cover.NONE

    def _marks(self) -> Mapping[Cell, Highlight]:
        game, verdict = self.game, self.game.recap and self.game.recap.verdict
        if verdict and verdict.safe_cell and self.board.cover(verdict.safe_cell) is not Cover.FLAG:
            return {verdict.safe_cell: Highlight("safe", "#" if self.desk.ascii else "")}
        if game.safe_start and self.board.state is State.READY:
            return {game.safe_start: Highlight("safe")}
        return (
            hint_highlights(game.coach.hint, game.coach.step, self.board) if game.coach.hint else {}
        )
