"""A replay with the coach beside it: the game's moments, what was provable, and a way back in."""

from bisect import bisect_left
from collections.abc import Sequence

from campo_minado.game.record import Record
from campo_minado.i18n import tr
from campo_minado.play.review import ReviewController
from campo_minado.play.session import Session
from campo_minado.settings.bindings import Command
from campo_minado.text.hints import proof_page
from campo_minado.text.review import (
    moment_text,
    review_summary,
    review_waste,
    time_advice,
    time_spent,
)
from campo_minado.tui.drawing.proof_highlights import hint_highlights, moment_highlights
from campo_minado.tui.frame import PLAIN, Frame, Span
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.input.navigation import MOVES, Navigator
from campo_minado.tui.screens.replay import PlaybackScreen
from campo_minado.tui.ui import ALL_SCREENS, Route, Ui
from campo_minado.tui.widgets.board_geometry import Needs
from campo_minado.tui.widgets.board_view import Scene
from campo_minado.tui.widgets.footer import MOVE, FooterItem
from campo_minado.tui.widgets.moment_list import LINES, WIDTHS, MomentList, timeline_pins

_CURSOR_MOVES = MOVES - {Command.NEXT_CELL, Command.PREVIOUS_CELL}  # Tab stays with the moments
_ARROW_KEYS = (
    FooterItem("next_moment", Command.NEXT_MOMENT, (Command.PREVIOUS_MOMENT, Command.NEXT_MOMENT)),
    FooterItem("step", Command.STEP, (Command.STEP_BACK, Command.STEP)),
)


class ReviewScreen(PlaybackScreen):
    mode = "review"

    def __init__(
        self, ui: Ui, record: Record, command: Command | None, position: int | None = None
    ) -> None:
        """It opens on the summary, or else obeys `command` at `position`, by default the end."""
        self.controller = ReviewController(ui.context, record, on_branch=self._play_on)
        super().__init__(ui, self.controller.replay, Needs(WIDTHS, side_lines=LINES))
        self.commands |= self.controller.commands
        self._list = MomentList()
        self._is_just_help = command in (Command.PROOF, Command.ODDS)  # for the screen below
        self._navigator = Navigator()
        opening = self.controller.open(command, position)
        ui.context.tasks.start_foreground("ui.task_reviewing", opening)

    # Output

    def layout(self) -> None:
        review = self.controller
        pins = timeline_pins(review.moments, review.row_positions, self.ui.theme)
        self._view.layout(self._scene(), self.width, self.height - 1, pins)

    def footer(self) -> Sequence[Command | FooterItem]:
        # In ASCII the arrows are words, too long to name one by one.
        is_one_entry = self.controller.is_reading_odds or self.ui.ascii
        arrows = [MOVE._replace(mode="playing")] if is_one_entry else _ARROW_KEYS
        coach = Command.PROOF, Command.ODDS, Command.PLAY_FROM_HERE
        return *arrows, *coach, Command.BACK, Command.HELP

    def _draw_list(self, width: int, height: int) -> Frame:
        review = self.controller
        next_row = bisect_left(review.row_positions, self._replay.playback.position)
        rows = len(review.row_positions)
        self._list.layout(review.moments, rows, width, height, review.row or next_row)
        return self._list.draw(self.ui.theme, None if self._replay.is_playing else review.row)

    def _scene(self) -> Scene:
        review, theme = self.controller, self.ui.theme
        scene, moment = self._view.scene(), review.moment
        scene = scene._replace(
            messages=[(self.notice, theme.accent), *self._messages(scene)], side=self._draw_list
        )
        if not (self._replay.is_playing or review.board.is_over):
            scene = scene._replace(status=((tr("keys.title_review"), theme.accent),))
        if moment:
            scene = scene._replace(ms=moment.ms)
        if hint := review.hint:
            highlights = hint_highlights(hint, review.pager.step, review.board)
            focus = review.pager.focus or hint.cell
            return scene._replace(highlights=highlights, cursor=None, odds=None, focus=focus)
        if moment and not self._replay.odds.is_on:
            offer = tr("review.see_proof", key=self.key_for(Command.PROOF)) if moment.proof else ""
            return scene._replace(
                highlights=moment_highlights(moment),
                cursor=review.subject,
                optional_messages=[(offer, theme.dim)],
            )
        return scene

    def _messages(self, replay_scene: Scene) -> Sequence[Span]:
        review, pager, dim = self.controller, self.controller.pager, self.ui.theme.dim
        if review.hint:
            step = pager.step or 0
            text, claim = proof_page(review.hint, step)
            if pager.has_next:
                key = self.key_for(Command.PROOF)
                claim += " " + tr("review.proof_step", n=step + 2, steps=pager.step_count, key=key)
            return [(text, PLAIN), (claim, dim)]
        if review.is_reading_odds:
            return []
        if review.moment:
            return [(moment_text(review.moment), PLAIN)]
        if self._replay.playback.upcoming or review.review is None:
            return replay_scene.messages
        if review.is_at_time_row:
            advice = time_advice(review.review)
            if review.review.saving:
                advice += " " + tr("review.go_to_move", key=self.key_for(Command.PROOF))
            return [
                (time_spent(review.review, in_two_lines=True), PLAIN),
                (advice, self.ui.theme.accent),
            ]
        return [
            (" ".join(review_summary(review.review)), PLAIN),
            (review_waste(review.review), dim),
        ]

    # Input

    def on_key(self, key: str, command: Command | None) -> None:
        """While the odds are shown, the keys that move the cursor in a game do so here."""
        movement = self.ui.keymap.command("playing", key)
        if self.controller.is_reading_odds and movement in _CURSOR_MOVES:
            replay, page = self._replay, len(self._view.board_view.viewport.rows.shown)
            replay.cursor = self._navigator.move(replay.board, replay.cursor, movement, page)
        else:
            super().on_key(key, command)

    def wants_mouse(self, mouse: Mouse) -> bool:
        is_hover_on_odds = self.controller.is_reading_odds and not mouse.button
        return self._view.wants_mouse(mouse) or is_hover_on_odds

    def on_mouse(self, mouse: Mouse) -> None:
        if mouse.button:
            self._view.drag_to(mouse)
        elif cell := self._view.board_view.cell_at(mouse.x, mouse.y):
            self.controller.point_at(cell)

    def on_click(self, click: Click) -> None:
        view, x, y = self._view.board_view, click.x, click.y
        if cell := view.cell_at(x, y) or view.map_cell_at(x, y):
            self.controller.point_at(cell)
        elif (line := view.side_line_at(x, y)) is not None:
            row = self._list.row_at(line)
            if row is not None:
                self.controller.choose_row(row)

    def close_help(self) -> bool:
        return self.controller.close_help() and not self._is_just_help

    def _play_on(self, session: Session) -> None:
        self.ui.open(Route("play", self.ui.picker.play(session)), instead_of=ALL_SCREENS)
