"""Practice: a pattern's example, a drill, or the proof after a wrong answer."""

from collections.abc import Sequence

from campo_minado.coach.proof import Proof
from campo_minado.i18n import tr
from campo_minado.play.practice.controller import PracticeController
from campo_minado.position.grid import Cell
from campo_minado.settings.commands import Command
from campo_minado.text import drills
from campo_minado.text.proofs import proof_steps
from campo_minado.tui.drawing.proof_highlights import proof_highlights
from campo_minado.tui.drawing.tiles import Highlight
from campo_minado.tui.frame import PLAIN, Frame, Line, Span, centred, length, separated
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.board_geometry import Needs
from campo_minado.tui.widgets.board_input import BoardInput
from campo_minado.tui.widgets.board_view import BoardView, Scene
from campo_minado.tui.widgets.footer import MOVE, FooterItem

_GO_ON = FooterItem("go_on", Command.OPEN)
_WHY = FooterItem("why", Command.HINT)
_SKIP = FooterItem("skip", Command.NEW)
_STEP_BACK = FooterItem("step_back", Command.LEFT)
_ANSWERS = (Command.OPEN, Command.FLAG, Command.MARK)
_TEXT_LINES = 5
_ROOMY = 20  # lines


class PracticeScreen(Screen):
    mode = "playing"

    def __init__(self, ui: Ui, pattern: str | None, seed: int | None) -> None:
        super().__init__(ui)
        self.controller = practice = PracticeController(ui.context, pattern, seed)
        self.commands |= {
            Command.HINT: practice.hint,
            Command.NEW: practice.next_exercise,
            Command.HELP: self._show_help,
            # While a drill asks, these three answer it or move the cursor instead.
            Command.OPEN: practice.go_on,
            Command.RIGHT: practice.go_on,
            Command.LEFT: lambda: practice.pager.previous(),
        }
        self._view = BoardView(ui, Needs(message_lines=_TEXT_LINES))
        self._input = BoardInput(ui, self._view)
        self._remark = ""  # help, or why a move did nothing; shown in place of the text

    # Output

    def layout(self) -> None:
        self._view.layout(self._scene(), self.width, self.height - 1)

    def body(self) -> Frame:
        return self._view.lines

    def footer(self) -> Sequence[Command | FooterItem]:
        """It is the same at every step of a proof, so that no word moves from under a click."""
        always = Command.BACK, Command.HELP, Command.QUIT
        if self.controller.is_asking:
            return MOVE, Command.OPEN, Command.FLAG, Command.HINT, _SKIP, *always
        if self.controller.proof:
            return _GO_ON, _STEP_BACK, _SKIP, *always
        return _GO_ON, _WHY, *always

    def _scene(self) -> Scene:
        practice, is_roomy = self.controller, self.height >= _ROOMY
        text = self._spans(is_roomy) if is_roomy or not self.notice else []
        scene = Scene(
            practice.board,
            ms=0,
            cursor=None,
            focus=(practice.proof or practice.exercise.drill.proof).cell,
            highlights=self._highlights(),
            title=self._title(),
            messages=[(self.notice, self.ui.theme.accent), *text],
        )
        if not practice.is_asking:
            return scene
        return scene._replace(
            cursor=practice.cursor if self._input.shows_cursor else None,
            focus=practice.cursor,
            sunk=self._input.sunk_cells(practice.board),
        )

    def _title(self) -> Line:
        """The header of a drill, which has no clock and no face."""
        practice, theme = self.controller, self.ui.theme
        title = (drills.exercise_title(practice.exercise), theme.accent)
        mines = (drills.mines_left(practice.exercise.drill), PLAIN)
        fault = (tr("game.not_saved") if self.ui.context.outbox.fault else "", theme.bad)
        score = (drills.score(practice), theme.dim)
        for spans in ((title, mines, fault, score), (title, mines, fault), (mines, fault)):
            line = separated(spans, theme.dim)
            if length(line) <= self.width:
                break
        return centred(line, self.width)

    def _spans(self, is_roomy: bool) -> list[Span]:
        practice, theme = self.controller, self.ui.theme
        drill = practice.exercise.drill
        if self._remark:
            return [(self._remark, theme.accent)]
        if practice.proof:
            return self._proof_spans(practice.proof, is_roomy)
        if practice.exercise.is_example:
            legend = drills.example_key(drill, self._glyph("safe"), self._glyph("mine"))
            if is_roomy:
                legend += " " + tr("practice.try_it", key=self.key_for(Command.OPEN))
            return [self._verdict(), (drills.example_text(drill), PLAIN), (legend, theme.dim)]
        if practice.is_nudged:
            again = tr("ui.hint_again", key=self.key_for(Command.HINT))
            return [(drills.drill_nudge(drill), PLAIN), (again, theme.dim)]
        reminder = drills.flags_reminder(practice.exercise)
        return [self._verdict(), (tr("drills.task"), PLAIN), (reminder, theme.dim)]

    def _proof_spans(self, proof: Proof, is_roomy: bool) -> list[Span]:
        step, texts = self.controller.pager.step or 0, proof_steps(proof)
        text = texts[step]
        if len(texts) > 1:
            text = f"{tr('practice.step', n=step + 1, count=len(texts))} {text}"
        if is_roomy:
            heading = drills.proof_heading(proof), self.ui.theme.accent
            return [self._verdict(), heading, (text, PLAIN)]
        return [(text, PLAIN)] if step else [self._verdict(), (text, PLAIN)]

    def _verdict(self) -> Span:
        answer, theme = self.controller.answer, self.ui.theme
        if answer is None:
            return "", PLAIN
        return drills.answer_verdict(answer), theme.good if answer.is_right else theme.bad

    def _glyph(self, role: str) -> str:
        return self.ui.small_tiles.sign(role)

    def _highlights(self) -> dict[Cell, Highlight]:
        practice, drill = self.controller, self.controller.exercise.drill
        if proof := practice.proof:
            highlights = proof_highlights(proof, practice.pager.step or 0, practice.board.can_open)
            if practice.answer and (chosen := practice.answer.cell) != proof.cell:
                highlights[chosen] = highlights.get(chosen, Highlight("!", "x"))
                if highlights[chosen].glyph != "x":
                    highlights[chosen] = highlights[chosen]._replace(lead="x")
            return highlights
        numbers = dict.fromkeys(drill.proof.numbers, Highlight("shared", lead="*"))
        if practice.exercise.is_example:
            safe, mines = drill.settled_by_pattern()
            numbers |= dict.fromkeys(safe, Highlight("safe"))
            return numbers | dict.fromkeys(mines, Highlight("mine"))
        return numbers if practice.is_nudged else {}

    # Input

    def on_key(self, key: str, command: Command | None) -> None:
        practice = self.controller
        self.expire_notice()
        self._remark = ""
        if not practice.is_asking:
            super().on_key(key, command)
        elif self._input.navigator.take_digit(key, command):
            return
        elif cell := self._input.cursor_after(practice.board, practice.cursor, command):
            practice.cursor = cell
        elif command in _ANSWERS:
            self._remark = practice.play(command, practice.cursor)
        else:
            super().on_key(key, command)

    def wants_motion(self) -> bool:
        return self._input.wants_motion()

    def wants_mouse(self, mouse: Mouse) -> bool:
        return self._input.wants(mouse, takes_moves=self.controller.is_asking)

    def on_mouse(self, mouse: Mouse) -> None:
        practice = self.controller
        cursor, move, _ = self._input.gesture(practice.board, mouse)
        practice.cursor = cursor or practice.cursor
        if move:
            self.expire_notice()
            self._remark = practice.play(*move)
            self.ui.clicks.ignore_repeat(mouse)  # which would answer the next drill

    def on_click(self, click: Click) -> None:
        if not self.controller.is_asking:
            self.on_key("", Command.OPEN)
            self.ui.clicks.ignore_repeat(click)  # which would skip a step

    def leave(self) -> None:
        self._input.mouse.let_go()

    def close(self) -> None:
        self.controller.close()

    def _show_help(self) -> None:
        self._remark = tr(
            "practice.help",
            open=self.key_for(Command.OPEN),
            flag=self.key_for(Command.FLAG),
            hint=self.key_for(Command.HINT),
            skip=self.key_for(Command.NEW),
        )
