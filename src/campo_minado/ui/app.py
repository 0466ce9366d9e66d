"""The one loop: draw the top screen, give slow work a slice, and hand over the next input."""

import time
from collections import deque
from collections.abc import Callable

from campo_minado.play import Controller, Task
from campo_minado.ui.desk import Desk
from campo_minado.ui.frame import Frame
from campo_minado.ui.inputs import Click, Input, Key, Quit, Suspend
from campo_minado.ui.screens import Back, Next, Open, Screen, build, waiting
from campo_minado.ui.terminal import Terminal

_DOUBLE_CLICK = 0.4  # seconds
_UNNOTICED = 0.1  # a task that ends within this shows no progress
_SLICE = 0.04


class App:
    def __init__(self, terminal: Terminal, game: Controller) -> None:
        self.terminal = terminal
        self.desk = Desk(game, terminal.colours, terminal.has_unicode)
        self.screens: list[Screen] = []
        self._in_view: Screen | None = None
        self._task: Task[Next] | None = None
        self._postponed: deque[Input] = deque()  # what came while a task ran
        self._exit_status = 0
        self._screen_changing_click: tuple[Click | None, float] = (None, 0.0)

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
            if not self._act(screen.tick):
                waited = self._postponed.popleft() if self._postponed else None
                self._handle(screen, waited or self.terminal.read(screen.timeout()))

    def _draw(self, frame: Frame) -> None:
        self.terminal.draw(frame, self.desk.ascii)

    def _handle(self, screen: Screen, event: Input | None) -> None:
        if isinstance(event, Key):
            command = self.desk.keymap.command(screen.mode, event.name)
            self._act(lambda: screen.press(event.name, command))
        elif isinstance(event, Click):
            # The second half of a double click must not land on the screen that the first opened.
            click, until = self._screen_changing_click
            self._screen_changing_click = (None, 0.0)
            if event != click or time.monotonic() > until:
                self._act(lambda: screen.click(event))
                if screen not in self.screens[-1:]:
                    self._screen_changing_click = (event, time.monotonic() + _DOUBLE_CLICK)
        else:
            self._interrupt(event)

    def _interrupt(self, event: Input | None) -> None:
        """Quitting and Ctrl-Z work at all times."""
        if isinstance(event, Quit) or self._command(event) == "quit":
            self._follow(event if isinstance(event, Quit) else Quit(0))
        elif isinstance(event, Suspend):
            self._show(None)
            self.terminal.suspend()

    def _wait_for(self, task: Task[Next]) -> None:
        if task.run(_SLICE):
            self._task = None
            self._follow(task.result)
        while self._task and (event := self.terminal.read(0)) is not None:
            if self._command(event) == "back" and task.can_cancel:
                self._stop_task()
            elif isinstance(event, Key | Click) and self._command(event) != "quit":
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

    def _act(self, action: Callable[[], Next]) -> bool:
        """Returns whether the screen asked for anything."""
        step = action()
        self._follow(step)
        return step is not None

    def _follow(self, step: Next) -> None:
        if isinstance(step, Task):
            if step.run(_UNNOTICED):
                self._follow(step.result)
            else:
                self._task = step
        elif isinstance(step, Open):
            self._close(step.instead_of)
            self.screens.append(build(step, self.desk))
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
