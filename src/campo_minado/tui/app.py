"""The one loop: draw the top screen, give slow work a slice, and hand over the next input."""

from collections import deque

from campo_minado.play.game import GameController
from campo_minado.play.tasks import RunningTask
from campo_minado.tui.desk import Desk
from campo_minado.tui.frame import Frame, command_at
from campo_minado.tui.input.clicks import Clicks
from campo_minado.tui.input.events import Input, Key, Mouse, Quit, Redraw, Suspend
from campo_minado.tui.screens import build, waiting
from campo_minado.tui.screens.base import ALL_SCREENS, Back, Next, Open, Screen
from campo_minado.tui.terminal import Terminal

# In seconds.
_UNNOTICED = 0.1  # a task that ends within this shows no progress
_SLICE = 0.04
_REST = 0.2  # without input, after which the player's hands are taken to be still


class App:
    def __init__(self, terminal: Terminal, game: GameController) -> None:
        self.terminal = terminal
        self.desk = Desk(game, terminal)
        self.screens: list[Screen] = []
        self._in_view: Screen | None = None
        self._task: RunningTask[Next] | None = None
        self._postponed: deque[Input] = deque()  # what came while a task ran
        self._exit_status = 0
        self._pointer = Clicks()
        self._frame: Frame = []

    def run(self, first: str, *arguments: object) -> int:
        """Run from the named screen until the last one closes. Returns the exit status."""
        try:
            self._follow(Open(first, arguments))
            while self.screens:
                self._turn()
        finally:
            self._follow(Quit(self._exit_status))
        return self._exit_status

    def _turn(self) -> None:
        screen, size = self.screens[-1], self.terminal.size()
        if self._task:
            self._draw(waiting.progress(self._task, self.desk, *size))
            self._wait_for(self._task)
        elif not waiting.has_room(*size):
            self._show(None)  # what cannot be seen is not played, and takes no time
            self._draw(waiting.too_small(*size))
            self._interrupt(self.terminal.read(None))
        else:
            self._show(screen)
            screen.fit(*size)
            self._draw(screen.render())
            if (step := screen.tick()) is not None:
                self._follow(step)
            else:
                self._handle(screen, self._next_input(screen))

    def _next_input(self, screen: Screen) -> Input | None:
        if self._postponed:
            return self._postponed.popleft()
        self.terminal.watch_motion(screen.wants_motion())
        timeout = screen.timeout()
        if timeout == 0 or not screen.wants_rest():
            return self.terminal.read(timeout)
        if (event := self.terminal.read(min(timeout or _REST, _REST))) is None:
            screen.rest()
        return event

    def _draw(self, frame: Frame) -> None:
        self._frame = frame
        self.terminal.draw(frame, self.desk.ascii)

    def _handle(self, screen: Screen, event: Input | None) -> None:
        if isinstance(event, Key):
            command = self.desk.keymap.command(screen.mode, event.name)
            self._follow(screen.press(event.name, command))
        elif not isinstance(event, Mouse):
            self._interrupt(event)
        elif not self._pointer.is_spent(event):
            self._point(screen, event)

    def _point(self, screen: Screen, mouse: Mouse) -> None:
        if screen.takes(mouse):
            self._pointer.play(mouse)
            self._follow(screen.use(mouse))
        elif click := self._pointer.click(mouse):
            command = command_at(self._frame, click.x, click.y) if click.button == "left" else ""
            self._follow(screen.press("", command) if command else screen.click(click))
            if screen not in self.screens[-1:]:
                self._pointer.changed_screen(click)

    def _interrupt(self, event: Input | None) -> None:
        """Quitting and Ctrl-Z work at all times."""
        if isinstance(event, Quit) or self._command(event) == "quit":
            self._follow(event if isinstance(event, Quit) else Quit(0))
        elif isinstance(event, Suspend):
            if self._task and not self._task.can_cancel:
                self._task.stop()  # a move is stored whole
            self._show(None)
            self.terminal.suspend()
        elif isinstance(event, Redraw):
            self.desk.restyle()

    def _wait_for(self, task: RunningTask[Next]) -> None:
        if task.run(_SLICE):
            self._task = None
            self._follow(task.result)
        while self._task and (event := self.terminal.read(0)) is not None:
            if self._command(event) == "back" and task.can_cancel:
                self._stop_task()
                self._follow(self.screens[-1].give_up_waiting())
            elif isinstance(event, Key | Mouse) and self._command(event) != "quit":
                self._postponed.append(event)
            else:
                self._interrupt(event)

    def _stop_task(self) -> None:
        if self._task:
            self._task.stop()
        self._task = None
        self._postponed.clear()  # they were meant for what will not come

    def _command(self, event: Input | None) -> str | None:
        return self.desk.keymap.command("menu", event.name) if isinstance(event, Key) else None

    def _follow(self, step: Next) -> None:
        if isinstance(step, RunningTask):
            if step.run(_UNNOTICED):
                self._follow(step.result)
            else:
                self._task = step
        elif isinstance(step, Open):
            self._close(len(self.screens) if step.instead_of == ALL_SCREENS else step.instead_of)
            self.screens.append(build(step, self.desk))
            self._follow(self.screens[-1].prepare())
        elif isinstance(step, Back):
            self._close(1)
        elif isinstance(step, Quit):
            self._exit_status = step.status
            self._stop_task()
            self._close(len(self.screens))

    def _close(self, count: int) -> None:
        self._show(None)
        for _ in range(count):
            self.screens.pop().close()

    def _show(self, screen: Screen | None) -> None:
        if screen is not self._in_view:
            if self._in_view:
                self._in_view.leave()
            self._in_view = screen
            if screen:
                screen.enter()
