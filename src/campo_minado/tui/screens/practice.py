"""Practice, and the study of a rush's misses: an example, a drill, or a proof."""

from collections.abc import Sequence

from campo_minado.coach.proof import Proof
from campo_minado.i18n import tr
from campo_minado.play.practice.tutor import Tutor
from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command
from campo_minado.text import drills
from campo_minado.text.hints import hint_nudge
from campo_minado.text.proofs import proof_steps
from campo_minado.tui.drawing.proof_highlights import hint_highlights, proof_highlights
from campo_minado.tui.drawing.tiles import Highlight
from campo_minado.tui.frame import PLAIN, Span
from campo_minado.tui.input.events import Click
from campo_minado.tui.screens.drill import DrillScreen
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.board_view import Scene
from campo_minado.tui.widgets.footer import MOVE, FooterItem

_GO_ON = FooterItem("go_on", Command.OPEN)
_WHY = FooterItem("why", Command.HINT)
_SKIP = FooterItem("skip", Command.NEW)
_STEP_BACK = FooterItem("step_back", Command.LEFT)


class PracticeScreen(DrillScreen):
    def __init__(self, ui: Ui, practice: Tutor) -> None:
        super().__init__(ui, practice)
        self.controller = practice
        self.commands |= {
            Command.HINT: practice.hint,
            Command.NEW: practice.skip,
            Command.REVIEW: self._explain,
            # While a drill asks, these three answer it or move the cursor instead.
            Command.OPEN: practice.go_on,
            Command.RIGHT: practice.go_on,
            Command.LEFT: lambda: practice.pager.previous(),
        }

    # Output

    def scene(self) -> Scene:
        practice, theme = self.controller, self.ui.theme
        scene = Scene(practice.board, ms=0, cursor=None)
        score = (drills.score(practice), theme.dim)
        if practice.shows_course_end:
            title = self.title([(tr("drills.course_end_title"), theme.accent), score], [score])
            return scene._replace(title=title, hidden_by=drills.course_end())
        name = (drills.title(practice), theme.accent)
        mines = (drills.mines_left(practice.exercise.drill), PLAIN)
        return scene._replace(
            focus=(practice.proof or practice.exercise.drill.proof).cell,
            highlights=self._highlights(),
            title=self.title((name, mines, score), (name, mines), (mines,)),
            messages=self._spans(),
        )

    def help_text(self) -> str:
        return tr(
            "practice.help",
            open=self.key_for(Command.OPEN),
            flag=self.key_for(Command.FLAG),
            hint=self.key_for(Command.HINT),
            skip=self.key_for(Command.NEW),
        )

    def footer(self) -> Sequence[Command | FooterItem]:
        """It is the same at every step of a proof, so that no word moves from under a click."""
        always = Command.BACK, Command.HELP, Command.QUIT
        if self.controller.is_asking:
            return MOVE, Command.OPEN, Command.FLAG, Command.HINT, _SKIP, *always
        if self.controller.proof:
            return _GO_ON, _STEP_BACK, _SKIP, *always
        if self.controller.shows_course_end:
            return _GO_ON, *always
        return _GO_ON, _WHY, *always

    def _spans(self) -> list[Span]:
        practice, theme = self.controller, self.ui.theme
        exercise = practice.exercise
        progress = (drills.course_progress(practice) if self.is_roomy else "", theme.dim)
        if practice.proof:
            return self._proof_spans(practice.proof)
        if exercise.is_example:
            legend = drills.example_key(exercise.drill, self._glyph("safe"), self._glyph("mine"))
            lesson = (drills.example_text(exercise), PLAIN)
            return [self._verdict(), lesson, (legend, theme.dim), progress]
        if practice.answer and not practice.answer.is_right:
            return [self._verdict(), (drills.after_miss(practice), PLAIN)]
        if practice.is_nudged:
            again = tr("ui.hint_again", key=self.key_for(Command.HINT))
            return [(hint_nudge(drills.drill_hint(exercise.drill)), PLAIN), (again, theme.dim)]
        reminder = (drills.flags_reminder(exercise), theme.dim)
        return [self._verdict(), (tr("drills.task"), PLAIN), reminder, progress]

    def _proof_spans(self, proof: Proof) -> list[Span]:
        step, texts = self.controller.pager.step or 0, proof_steps(proof)
        text = texts[step]
        if len(texts) > 1:
            text = f"{tr('practice.step', n=step + 1, count=len(texts))} {text}"
        if self.is_roomy:
            heading = drills.proof_heading(proof), self.ui.theme.accent
            return [self._verdict(), heading, (text, PLAIN)]
        return [(text, PLAIN)] if step else [self._verdict(), (text, PLAIN)]

    def _verdict(self) -> Span:
        practice, theme = self.controller, self.ui.theme
        if practice.answer is None:
            return "", PLAIN
        verdict = drills.answer_verdict(practice)
        if practice.can_explain and self.is_roomy:
            verdict += " " + tr("practice.ask_why", key=self.key_for(Command.REVIEW))
        return verdict, theme.good if practice.answer.is_right else theme.bad

    def _glyph(self, role: str) -> str:
        return self.ui.small_tiles.sign(role)

    def _highlights(self) -> dict[Cell, Highlight]:
        practice = self.controller
        highlights = self._reasons()
        if (answer := practice.answer) and not answer.is_right:
            chosen = highlights.get(answer.cell)
            if chosen is None:
                highlights[answer.cell] = Highlight("!", "x")
            elif not (practice.proof and practice.proof.cell == answer.cell):
                highlights[answer.cell] = chosen._replace(lead="x")
        return highlights

    def _reasons(self) -> dict[Cell, Highlight]:
        """What the text points at."""
        practice, drill = self.controller, self.controller.exercise.drill
        if proof := practice.proof:
            return proof_highlights(proof, practice.pager.step or 0, practice.board.can_open)
        if (ambiguity := practice.ambiguity) and ambiguity.instead:
            one_way = dict.fromkeys(ambiguity.mines, Highlight("first", "A"))
            return one_way | dict.fromkeys(ambiguity.instead, Highlight("second", "B"))
        numbers = dict.fromkeys(drill.proof.numbers, Highlight("shared", lead="*"))
        if practice.exercise.is_example:
            safe, mines = drill.settled_by_pattern()
            numbers |= dict.fromkeys(safe, Highlight("safe"))
            return numbers | dict.fromkeys(mines, Highlight("mine"))
        return (
            hint_highlights(drills.drill_hint(drill), None, practice.board)
            if practice.is_nudged
            else {}
        )

    # Input

    def on_key(self, key: str, command: Command | None) -> None:
        super().on_key(key, command)
        if self.controller.is_over:
            self.ui.back()

    def close_help(self) -> bool:
        return self.controller.close_help()

    def on_click(self, click: Click) -> None:
        if not self.controller.is_asking:
            self.on_key("", Command.OPEN)
            self.ui.clicks.ignore_repeat(click)  # which would skip a step

    def _explain(self) -> None:
        self.remark = self.controller.explain()
