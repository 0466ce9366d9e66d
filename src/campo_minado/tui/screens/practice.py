"""Practice: a pattern's example, a drill, or the proof after a wrong answer."""

import time
from collections.abc import Sequence

from campo_minado.board import Board
from campo_minado.i18n import tr
from campo_minado.play.practice.controller import PracticeController
from campo_minado.position.grid import Cell
from campo_minado.text import drills
from campo_minado.text.proofs import proof_steps
from campo_minado.tui.desk import Desk
from campo_minado.tui.drawing.highlights import proof_highlights
from campo_minado.tui.drawing.tiles import Highlight
from campo_minado.tui.frame import PLAIN, Frame, Line, Span, centred, length, paragraph
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.screens.base import Next
from campo_minado.tui.screens.boards import Scene
from campo_minado.tui.screens.hands_on import HandsOnScreen

# Footer entries of its own, and the game's commands whose keys they take.
_BORROWED = {"go_on": "open", "why": "hint", "skip": "new", "step_back": "left"}
_TEXT_LINES = 4  # kept for the text where the window has them, so that the board stays still
_ROOMY = 20  # lines
_MEASURE = 86  # columns of text, at most
_DOUBLE_CLICK = 0.4  # seconds


class PracticeScreen(HandsOnScreen):
    mode = "playing"

    def __init__(self, desk: Desk, pattern: str | None, seed: int | None = None) -> None:
        super().__init__(desk)
        self.practice = PracticeController(desk.game, pattern, seed)
        self._text: Frame = []
        self._aside = ""  # help, or why a move did nothing; shown in place of the text
        self._last_click = (0, 0, 0.0)  # where and when

    @property
    def board(self) -> Board:
        return self.practice.board

    # What is shown

    def fit(self, width: int, height: int) -> None:
        is_roomy, measure = height >= _ROOMY, min(width - 1, _MEASURE)
        spans = self._spans(is_roomy) if is_roomy or not self.notice else []
        self._text = [line for span in spans if span[0] for line in paragraph(*span, measure)]
        lent = 0 if self.notice else 1  # the line that is always kept for messages
        self.lines_below = max(len(self._text) - lent, _TEXT_LINES if is_roomy else 0)
        super().fit(width, height)

    def body(self) -> Frame:
        above = super().body()[: max(self.height - 1 - len(self._text), 1)]
        return [*above, *(centred(line, self.width) for line in self._text)]

    def scene(self) -> Scene:
        practice = self.practice
        if not practice.is_asking:
            proof = practice.proof or practice.exercise.drill.proof
            return Scene(0, None, marks=self._marks(), focus=proof.cell)
        cursor = practice.cursor if self.hand.reach is None else None
        return Scene(0, cursor, marks=self._marks(), focus=practice.cursor)

    def board_lines(self, scene: Scene) -> Frame:
        """A held cell sinks. Only by now does the view fit a drill that has just come."""
        sunk = self.sunk() if self.practice.is_asking else []
        return super().board_lines(scene._replace(sunk=sunk))

    def messages(self) -> list[Span]:
        return []  # they are longer than a game's, and have lines of their own

    def footer(self) -> Sequence[str]:
        practice = self.practice
        if practice.is_asking:
            return "move", "open", "flag", "hint", "skip", "back", "help", "quit"
        if not practice.proof:
            return "go_on", "why", "back", "help", "quit"
        return "go_on", *("step_back",) * bool(practice.step), "skip", "back", "help", "quit"

    def key_for(self, command: str) -> str:
        return super().key_for(_BORROWED.get(command, command))

    def _header(self) -> Line:
        """A drill has no clock and no face."""
        practice, theme = self.practice, self.desk.theme
        title = (drills.exercise_title(practice.exercise), theme.accent)
        mines = (drills.mines_left(practice.exercise.drill), PLAIN)
        fault = ("" if practice.is_saving else tr("game.not_saved"), theme.bad)
        score = (drills.score(practice), theme.dim)
        for tags in ((title, mines, fault, score), (title, mines, fault), (mines, fault)):
            line = tuple(span for tag in tags if tag[0] for span in ((" · ", theme.dim), tag))[1:]
            if length(line) <= self.width:
                break
        return centred(line, self.width)

    def _spans(self, is_roomy: bool) -> list[Span]:
        practice, theme = self.practice, self.desk.theme
        if self._aside:
            return [(self._aside, theme.accent)]
        answer, drill = practice.answer, practice.exercise.drill
        verdict = drills.answer_verdict(answer) if answer else ""
        lead = (verdict, theme.good if answer and answer.is_right else theme.bad)
        if proof := practice.proof:
            steps = proof_steps(proof)
            step = tr("practice.step", n=practice.step + 1, count=len(steps))
            told = f"{step} {steps[practice.step]}" if len(steps) > 1 else steps[0]
            if not is_roomy:
                return [(told, PLAIN)] if practice.step else [lead, (told, PLAIN)]
            return [lead, (drills.proof_heading(proof), theme.accent), (told, PLAIN)]
        if practice.exercise.is_example:
            legend = drills.example_key(drill, self._glyph("safe"), self._glyph("mine"))
            if is_roomy:
                legend += " " + tr("practice.try_it", key=self.key_for("go_on"))
            return [lead, (drills.example_text(drill), PLAIN), (legend, theme.dim)]
        if practice.is_nudged:
            again = tr("ui.hint_again", key=self.key_for("hint"))
            return [(drills.drill_nudge(drill), PLAIN), (again, theme.dim)]
        return [
            lead,
            (tr("drills.task"), PLAIN),
            (drills.flags_reminder(practice.exercise), theme.dim),
        ]

    def _glyph(self, role: str) -> str:
        return self.desk.small_tiles.sample(Highlight(role))[0].strip()

    def _marks(self) -> dict[Cell, Highlight]:
        practice, drill = self.practice, self.practice.exercise.drill
        if practice.proof:
            marks = proof_highlights(practice.proof, practice.step, self.board.can_open)
            if practice.answer and (chosen := practice.answer.cell) != practice.proof.cell:
                used = marks.get(chosen)
                marks[chosen] = used._replace(lead="x") if used else Highlight("!", "x")
            return marks
        numbers = dict.fromkeys(drill.proof.numbers, Highlight("shared", lead="*"))
        if practice.exercise.is_example:
            safe, mines = drill.settled_by_pattern()
            return (
                numbers
                | dict.fromkeys(safe, Highlight("safe"))
                | dict.fromkeys(mines, Highlight("mine"))
            )
        return numbers if practice.is_nudged else {}

    # Time

    def timeout(self) -> float | None:
        return 0 if self.practice.scheduler.has_work else super().timeout()

    def tick(self) -> Next:
        self.practice.scheduler.work()
        return super().tick()

    def close(self) -> None:
        self.practice.close()

    # Input

    def press(self, key: str, command: str | None) -> Next:
        practice = self.practice
        self.expire_notice()
        self._aside = ""
        if not practice.is_asking:
            turns = {"open": "go_on", "right": "go_on", "left": "step_back"}
            return super().press(key, turns.get(command or "", command))
        if self.navigator.take_digit(key, command):
            return None
        self.steer(practice.cursor, command)
        if command in ("open", "flag", "mark"):
            self._play(command, practice.cursor)
            return None
        return super().press(key, command)

    def is_open_to(self, mouse: Mouse) -> bool:
        return self.practice.is_asking

    def point_at(self, cell: Cell) -> None:
        self.practice.cursor = cell

    def act(self, command: str, cell: Cell, mouse: Mouse) -> None:
        if not self._is_second_click(mouse):
            self.expire_notice()
            self._play(command, cell)

    def click(self, click: Click) -> Next:
        if self.practice.is_asking or self._is_second_click(click):
            return None
        return self.press("", "go_on")

    def on_go_on(self) -> None:
        self.practice.go_on()

    def on_step_back(self) -> None:
        self.practice.go_back()

    def on_hint(self) -> None:
        self.practice.hint()

    def on_new(self) -> None:
        self.practice.move_on()

    def on_help(self) -> Next:
        keys = {name: self.key_for(name) for name in ("open", "flag", "hint", "skip")}
        self._aside = tr("practice.help", **keys)
        return None

    on_why, on_skip = on_hint, on_new

    def _play(self, command: str, cell: Cell) -> None:
        self._aside = self.practice.play(command, cell)

    def _is_second_click(self, click: Click | Mouse) -> bool:
        """Of a double click, which must not answer the next drill or skip a step of a proof."""
        (x, y, before), now = self._last_click, time.monotonic()
        if (click.x, click.y) == (x, y) and now - before < _DOUBLE_CLICK:
            return True
        self._last_click = (click.x, click.y, now)
        return False
