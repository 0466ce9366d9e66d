"""A replay with the coach beside it: the game's moments, what was provable, and a way back in."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from campo_minado.board import State
from campo_minado.coach.review import Moment, review_game
from campo_minado.game.record import Record
from campo_minado.game.task import Task
from campo_minado.i18n import tr
from campo_minado.play.branching import branch, hindsight
from campo_minado.play.tasks import RunningTask
from campo_minado.position.grid import Cell
from campo_minado.text.hints import proof_instead, proof_page
from campo_minado.text.review import moment_text, review_summary, review_waste
from campo_minado.tui.desk import Desk
from campo_minado.tui.drawing import moments
from campo_minado.tui.drawing.highlights import hint_highlights
from campo_minado.tui.drawing.viewport import columns_for
from campo_minado.tui.frame import PLAIN, Frame, Span, gap, length
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.input.navigation import MOVES, Navigator
from campo_minado.tui.screens.base import ALL_SCREENS, Next, Open
from campo_minado.tui.screens.boards import Scene
from campo_minado.tui.screens.replay import ReplayScreen

_BACKWARDS = {"next_moment": "previous_moment", "step": "step_back"}
_CURSOR_MOVES = MOVES - {"next_cell", "previous_cell"}  # Tab stays with the moments
_HEADER = 56  # columns that the list leaves it, where it can
_ROOM_FOR_BOTH = 80  # columns, for the list beside a board that scrolls


class ReviewScreen(ReplayScreen):
    """It opens on the summary, or else obeys `command` at `position`, by default the end."""

    mode = "review"

    def __init__(
        self, desk: Desk, record: Record, command: str = "", position: int | None = None
    ) -> None:
        super().__init__(desk, record)
        self._opening = command, position
        self._navigator = Navigator()

    def prepare(self) -> Next:
        return RunningTask("reviewing", self.load())

    def load(self) -> Task[Next]:
        self._review = yield from review_game(self.record)
        yield from super().load()
        self._list = moments.MomentList(self._review.moments)
        # The position of each row of the list, whose last is the summary.
        self._stops = [self.winder.before(moment.event) for moment in self._review.moments]
        self._stops.append(len(self.playback.steps))
        command, position = self._opening
        yield from self.go_to(position if command and position is not None else self._stops[-1])
        is_there = command == "next_doubt" and self._moment and self._moment.move
        return None if is_there else self.press("", command)

    @property
    def _moment(self) -> "Moment | None":
        is_one = not self.is_playing and self._row not in (None, len(self._review.moments))
        return self._review.moments[self._row or 0] if is_one else None

    @property
    def _subject(self) -> Cell:
        """The cell that the text speaks of. A click may have taken the view elsewhere."""
        return self._moment.cell if self._moment and not self.coach.shows_odds else self.cursor

    # What is shown

    def scene(self) -> Scene:
        scene, hint, moment = super().scene(), self.coach.hint, self._moment
        if not (self.is_playing or self.board.is_over):
            scene = scene._replace(status=((tr("review.title"), self.desk.theme.accent),))
        if moment:
            scene = scene._replace(ms=moment.ms)
        if hint:
            marks = hint_highlights(hint, self.coach.step, self.board)
            return scene._replace(marks=marks, cursor=None, odds=None, focus=self.coach.focus)
        if moment and not self.coach.shows_odds:
            return scene._replace(marks=moments.marks(moment), cursor=self._subject)
        return scene

    def messages(self) -> list[Span]:
        dim, key = self.desk.theme.dim, self.key_for("proof")
        if hint := self.coach.hint:
            step = self.coach.step or 0
            text, claim = proof_page(hint, step)
            if hint.proof and self.coach.has_more:
                steps = len(hint.proof.steps)
                claim += " " + tr("review.proof_step", n=step + 2, steps=steps, key=key)
            return [(text, PLAIN), (claim, dim)]
        if self.coach.shows_odds and not self.board.is_over:
            return []
        if moment := self._moment:
            return [(moment_text(moment), PLAIN)]
        if self.playback.upcoming:
            return super().messages()
        summary = " ".join(review_summary(self._review))
        return [(summary, PLAIN), (review_waste(self._review), dim)]

    def afterthoughts(self) -> list[Span]:
        moment = None if self.coach.hint or self.coach.shows_odds else self._moment
        offer = tr("review.see_proof", key=self.key_for("proof"))
        return [(offer, self.desk.theme.dim)] if moment and moment.proof else []

    def pins(self) -> Mapping[int, Span]:
        pairs = zip(self._stops, self._review.moments, strict=False)
        by_weight = sorted(pairs, key=lambda pair: moments.KINDS.index(pair[1].kind))
        return {stop: moments.sign(moment, self.desk.theme) for stop, moment in by_weight}

    def footer(self) -> Sequence[str]:
        # In ASCII the arrows are words, too long to name one by one.
        ways = ("move",) if self._reads_odds or self.desk.ascii else ("next_moment", "step")
        return *ways, "proof", "odds", "play_from_here", "back", "help"

    def key_for(self, command: str) -> str:
        if command == "move":
            return tr("keys.arrows") if self.desk.ascii else "←↑↓→"
        backwards = super().key_for(_BACKWARDS[command]) if command in _BACKWARDS else ""
        return backwards + super().key_for(command)

    def fit(self, width: int, height: int) -> None:
        spare = width - columns_for(self.desk.small_tiles, self.board.grid)
        if spare >= moments.NARROWEST:
            self.columns_beside = max(
                min(spare - 1, width - _HEADER, moments.WIDEST), moments.NARROWEST
            )
        else:  # a board that can be seen whole comes before the list
            self.columns_beside = moments.NARROWEST * (spare < 0 and width >= _ROOM_FOR_BOTH)
        super().fit(width, height)
        passed = bisect_left(self._stops, self.playback.position)
        self._list.fit(self.columns_beside, self.viewport.height, self._row or passed)

    def board_lines(self, scene: Scene) -> Frame:
        lines = super().board_lines(scene)
        if not self.columns_beside:
            return lines
        listed = self._list.draw(self.desk.theme, None if self.is_playing else self._row)
        edge = max(map(length, lines))
        pairs = zip_longest(lines, listed[: len(lines)], fillvalue=())
        return [left + gap(edge - length(left)) + right for left, right in pairs]

    # Input

    def press(self, key: str, command: str | None) -> Next:
        """While the odds are shown, the keys that move the cursor in a game do so here."""
        way = self.desk.keymap.command("playing", key)
        if self._reads_odds and way in _CURSOR_MOVES:
            page = len(self.viewport.rows.shown)
            self.cursor = self._navigator.move(self.board, self.cursor, way, page)
            return None
        return super().press(key, command)

    def takes(self, mouse: Mouse) -> bool:
        return super().takes(mouse) or (self._reads_odds and not mouse.button)

    def use(self, mouse: Mouse) -> Next:
        if mouse.button:
            return super().use(mouse)
        self.cursor = self.cell_at(mouse.x, mouse.y) or self.cursor
        return None

    def click(self, click: Click) -> Next:
        x, y = click.x, click.y
        if cell := self.cell_at(x, y) or self.map_cell_at(x, y):
            self.cursor, self.coach.hint = cell, None
        elif self.columns_beside and self.slot_at(x, y)[1] >= len(self.viewport.cols.shown):
            row = self._list.row_at(y - self._top - 1)
            return None if row is None else self._choose(row)
        return None

    def on_next_moment(self) -> Next:
        later = bisect_right(self._stops, self.playback.position)
        return self._choose(later if self.is_playing or self._row is None else self._row + 1)

    def on_previous_moment(self) -> Next:
        later = bisect_left(self._stops, self.playback.position)
        return self._choose((later if self.is_playing or self._row is None else self._row) - 1)

    def on_next_doubt(self) -> Next:
        rows = [row for row, moment in enumerate(self._review.moments) if moment.move]
        if not rows:
            self.notice = tr("ui.no_doubts")
            return None
        here = self.playback.position, self._row or 0
        return self._choose(next((r for r in rows if (self._stops[r], r) > here), rows[0]))

    def on_play_pause(self) -> Next:
        self.coach.hint = None
        return super().on_play_pause()

    def on_review(self) -> Next:
        return self.on_to_end()

    def on_proof(self) -> Next:
        if self.coach.hint is None:
            return RunningTask("thinking", self._find_proof())
        if self.coach.has_more:
            self.coach.step = (self.coach.step or 0) + 1
        else:
            self.coach.hint = None
        return None

    def on_step(self) -> Next:
        return self.on_proof() if self.coach.has_more else super().on_step()

    def on_step_back(self) -> Next:
        if not (self.coach.hint and self.coach.step):
            return super().on_step_back()
        self.coach.step -= 1
        return None

    def on_odds(self) -> Next:
        self.coach.shows_odds, self.coach.hint = not self._reads_odds, None
        self.cursor = self._subject
        return RunningTask("loading", self._leave_the_end()) if self.coach.shows_odds else None

    def on_play_from_here(self) -> Next:
        return RunningTask("loading", self._branch())

    # Moving through the game

    def stand_still(self) -> None:
        """The cursor shows the move to come. Of a pause and the move after it, the move counts."""
        super().stand_still()
        row = bisect_right(self._stops, self.playback.position) - 1
        self._select(row if self._stops[row] == self.playback.position else None)

    @property
    def _reads_odds(self) -> bool:
        return self.coach.shows_odds and not (self.board.is_over or self.coach.hint)

    def _choose(self, row: int) -> Next:
        return RunningTask("loading", self._go_to_row(row % len(self._stops)))

    def _go_to_row(self, row: int) -> Task[None]:
        yield from self.go_to(self._stops[row])
        self._select(row)

    def _select(self, row: int | None) -> None:
        self._row, self.coach.hint = row, None
        if moment := self._moment:
            self.cursor = moment.cell
        elif upcoming := self.playback.upcoming:
            self.cursor = upcoming.move.cell

    def _leave_the_end(self) -> Task[None]:
        """A finished board has nothing to prove or play: the position before the last move has."""
        if self.board.is_over or self.is_playing:
            yield from self.go_to(self.playback.position - self.board.is_over)

    def _find_proof(self) -> Task[None]:
        yield from self._leave_the_end()
        moment, cell = self._moment, self._subject
        missed = moment.proof if moment and cell == moment.cell else None
        hint = yield from hindsight(self.board, cell, missed)
        if self._reads_odds and not missed and (instead := proof_instead(hint, self.board, cell)):
            self.cursor, self.notice = hint.cell, instead
        else:
            self.coach.hint, self.coach.step = hint, 0

    def _branch(self) -> Task[Next]:
        yield from self._leave_the_end()
        if self.board.state is not State.PLAYING:
            self.notice = tr("review.nothing_open")
            return None
        game = self.desk.game
        game.begin((yield from branch(self.playback)))
        game.tell(tr("review.branched"))
        return Open("play", instead_of=ALL_SCREENS)
