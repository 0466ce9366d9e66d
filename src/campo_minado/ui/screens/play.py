"""The game itself: playing, paused, won and lost."""

import time
from collections.abc import Mapping, Sequence

from campo_minado.board import Board, Lid, State
from campo_minado.game import Origin
from campo_minado.i18n import meaning, tr
from campo_minado.position import Cell
from campo_minado.ui import navigation, words
from campo_minado.ui.desk import Desk
from campo_minado.ui.frame import PLAIN, Frame, Span, centred, padded
from campo_minado.ui.inputs import Click
from campo_minado.ui.screens.base import REDRAW, Next, Open
from campo_minado.ui.screens.boards import BoardScreen, Scene
from campo_minado.ui.tiles import Face

_RESULT_SECONDS = 0.5  # a quick player's last clicks must not sweep the result away
_ANSWER_FACES = {"mine": "mine", "guess": "look?", "wrong_flag": "!"}
_BUTTONS = {"left": "open", "middle": "chord", "right": "flag"}
_IN_PLAY = "move open flag new pause menu hint odds undo help quit".split()


class PlayScreen(BoardScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.game = desk.game
        self._result: list[Span] = []
        self._result_shown_at = 0.0

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def mode(self) -> str:
        return "ended" if self.board.is_over else "playing"

    def scene(self) -> Scene:
        game = self.game
        odds = None if game.is_paused else game.odds
        return Scene(self._status(), game.session.clock.ms, game.cursor, self._marks(), odds)

    def board_lines(self, scene: Scene) -> Frame:
        lines = super().board_lines(scene)
        if self.game.is_paused:
            text = tr("ui.resume", key=self.key_for("pause"))
            return padded([centred(((text, PLAIN),), self.width)], len(lines))
        return lines

    def messages(self) -> list[Span]:
        game, theme = self.game, self.desk.theme
        if game.question:
            return [(f"{game.question.text} {tr('ui.yes_or_no')}", theme.accent)]
        if game.hint and game.is_hint_explained and not game.is_paused:
            return [(words.hint_reason(game.hint), PLAIN)]
        if game.hint and not game.is_paused:
            more = tr("ui.hint_again", key=self.key_for("hint"))
            return [(words.hint_nudge(game.hint), PLAIN), (more, theme.dim)]
        if self.board.state is State.READY:
            return [(words.kind(self.board.rules), theme.dim)]
        if not self.board.safe_left and not self.board.is_over:
            return [(tr("game.flag_the_rest"), PLAIN)]
        return self._result if self.board.is_over else []

    def footer(self) -> Sequence[str]:
        if self.game.is_paused:
            return "pause", "menu", "help", "quit"
        if self.board.is_over:
            undo = ("undo",) if self.board.state is State.LOST else ()
            return "next_game", "retry", "review", *undo, "menu", "help", "quit"
        return _IN_PLAY

    def enter(self) -> None:
        self.game.pick_up()

    def leave(self) -> None:
        self.game.put_down()

    def timeout(self) -> float | None:
        clock = self.game.session.clock
        if self.game.chore:
            return 0
        return (1001 - clock.ms % 1000) / 1000 if clock.is_running else None

    def tick(self) -> Next:
        game, theme = self.game, self.desk.theme
        has_more = game.tick()
        if not self.board.is_over:
            self._result = []
        elif not self._result and not game.chore:
            self._result = [
                (" · ".join(words.figures(game.session)), PLAIN),
                (words.remark(game), theme.good if words.is_record(game) else PLAIN),
                (words.invitation(game.session), theme.dim),
            ]
            self._result_shown_at, has_more = time.monotonic(), True
        return super().tick() or (REDRAW if has_more else None)

    def press(self, key: str, command: str | None) -> Next:
        game = self.game
        if game.question and command != "quit":
            return game.answer(meaning("spellings", key) == "yes")
        if game.is_paused and command not in ("help", "back", "quit"):
            return game.do("pause") if command in ("pause", "open") else None
        self.expire_notice()
        if command in navigation.MOVES:
            game.cursor = navigation.moved(self.board.grid, game.cursor, command)
        elif command in ("next_cell", "previous_cell"):
            game.cursor = navigation.along_frontier(self.board, game.cursor, command == "next_cell")
        elif command and hasattr(game, f"do_{command}"):
            return game.do(command)
        return super().press(key, command)

    def click(self, click: Click) -> Next:
        self.expire_notice()
        if self.game.question:
            return self.game.answer(False)
        if self.game.is_paused:
            return self.game.do("pause")
        if self.board.is_over:
            return self.on_next_game() if click.button == "left" else None
        cell = self.cell_at(click.x, click.y)
        return self.game.do(_BUTTONS[click.button], cell) if cell else None

    def on_back(self) -> Next:
        return Open("menu", instead_of=1)

    def on_next_game(self) -> Next:
        is_seen = self._result and time.monotonic() - self._result_shown_at >= _RESULT_SECONDS
        return self.game.do("new") if is_seen else None

    def on_review(self) -> Next:
        if self.board.is_over:
            return Open("replay", (self.game.session.record, True))
        self.notice = tr("game.review_later")
        return None

    def _status(self) -> Span:
        session = self.game.session
        if self.game.is_paused:
            return tr("game.paused"), self.desk.theme.accent
        text = words.state(self.board.state)
        if session.game.had_help or session.record.origin is Origin.SEEN:
            text += f" · {tr('game.assisted')}"
        return text, PLAIN

    def _marks(self) -> Mapping[Cell, Face]:
        hint, verdict = self.game.hint, self.game.verdict
        if verdict and verdict.safe_cell and self.board.lid(verdict.safe_cell) is not Lid.FLAG:
            return {verdict.safe_cell: "was_safe"}
        if hint is None:
            return {}
        marks: dict[Cell, Face] = {cell: "look" + self.board.tile(*cell) for cell in hint.numbers}
        if self.game.is_hint_explained:
            marks[hint.cell] = _ANSWER_FACES.get(hint.kind, "safe")
        return marks
