"""The one loop: draw the top screen, give the tasks a slice, and hand over the next input."""

from collections import deque
from importlib import import_module

from campo_minado.i18n import tr
from campo_minado.play.context import Context
from campo_minado.play.game_picker import GamePicker
from campo_minado.play.tasks import RunningTask, TaskKind
from campo_minado.settings.bindings import Command
from campo_minado.tui.frame import Frame, command_at
from campo_minado.tui.input.events import Input, Key, Mouse, Paste, Quit, Redraw, Suspend, Wheel
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.terminal.protocol import Terminal
from campo_minado.tui.ui import ALL_SCREENS, Route, ScreenChange, Ui
from campo_minado.tui.widgets.progress import has_room, progress_frame, too_small_frame

# In seconds.
_UNNOTICED = 0.1  # a task that ends within this shows no progress
_SLICE = 0.02
_IDLE = 0.2  # without input, after which the player's hands are taken to be still
_RETRY = 1.0  # between tries to save


class App:
    def __init__(self, terminal: Terminal, context: Context, picker: GamePicker) -> None:
        self.terminal = terminal
        self.ui = Ui(terminal, context, picker)
        self.screens: list[Screen] = []
        self._context = context
        self._tasks = context.tasks
        self._in_view: Screen | None = None
        self._postponed: deque[Input] = deque()  # what came while a foreground task ran
        self._exit_status = 0
        self._frame: Frame = []

    def run(self, first: Route) -> int:
        """Run from that screen until the last one closes. Returns the exit status."""
        try:
            self.ui.open(first)
            self._run_pending()
            while self.screens:
                self._turn()
                self._run_pending()
        finally:
            self._quit(self._exit_status)
        return self._exit_status

    def _turn(self) -> None:
        screen, size = self.screens[-1], self.terminal.size()
        if task := self._tasks.foreground:
            screen.needs_layout = True
            self._draw(progress_frame(task, self.ui.theme, *size))
            self._read_while_waiting(task)
        elif not has_room(*size):
            self._show(None)  # what cannot be seen is not played, and takes no time
            self._draw(too_small_frame(*size))
            self._handle_any_time(self.terminal.read(None))
        else:
            self._show(screen)
            self._draw(screen.frame(*size))
            self._work_in_background(screen)
            if not self._tasks.foreground and self.screens[-1:] == [screen]:
                self._handle(screen, self._next_input(screen))

    def _draw(self, frame: Frame) -> None:
        self._frame = frame
        self.terminal.draw(frame, self.ui.ascii)

    def _work_in_background(self, screen: Screen) -> None:
        """Do what can wait until the frame is drawn."""
        if screen.tick():
            screen.needs_layout = True
            self._run_pending()
        if not self._tasks.foreground and self._tasks.advance_next(_SLICE):
            screen.needs_layout = True
        self._context.outbox.retry()
        if self._context.messages.waiting:
            screen.show_messages(self._context.messages.take())

    # Input

    def _next_input(self, screen: Screen) -> Input | None:
        if self._postponed:
            return self._postponed.popleft()
        self.terminal.watch_motion(screen.wants_motion())
        if screen.needs_layout:
            return self.terminal.read(0)
        timeout = screen.timeout()
        if self._context.outbox.fault:
            timeout = _RETRY if timeout is None else min(timeout, _RETRY)
        view = screen.board_view
        if timeout == 0 or not (view and view.minimap.is_stale):
            return self.terminal.read(timeout)
        if (event := self.terminal.read(min(timeout or _IDLE, _IDLE))) is None:
            view.minimap.renew()
        return event

    def _handle(self, screen: Screen, event: Input | None) -> None:
        was_laid_out = not screen.needs_layout
        screen.only_cursor_moved = False
        if isinstance(event, Key):
            self._handle_key(screen, event.name)
        elif isinstance(event, Wheel):
            screen.on_wheel(event.direction)
        elif isinstance(event, Paste):
            screen.on_paste(event.text)
        elif not isinstance(event, Mouse):
            self._handle_any_time(event)
        elif not self.ui.clicks.is_spent(event):
            self._handle_mouse(screen, event)
        screen.needs_layout = not (was_laid_out and screen.only_cursor_moved)

    def _handle_key(self, screen: Screen, key: str) -> None:
        command, first = self.ui.keymap.command(screen.mode, key), self.screens[0]
        if command is None and self.ui.keymap.command(first.mode, key) is Command.RESTART:
            # It works from a game's help and review too.
            self._change_screen(ScreenChange(len(self.screens) - 1))
            self._show(first)
            screen, command = first, Command.RESTART
        screen.on_key(key, command)
        if command is None and _is_other_alphabet(key):
            self._context.messages.notify(tr("ui.other_alphabet"))

    def _handle_mouse(self, screen: Screen, mouse: Mouse) -> None:
        clicks = self.ui.clicks
        if screen.wants_mouse(mouse):
            clicks.note_board_input(mouse)
            screen.on_mouse(mouse)
        elif click := clicks.click(mouse):
            command = command_at(self._frame, click.x, click.y) if click.button == "left" else None
            if command:
                screen.on_key("", command)
            else:
                screen.on_click(click)
            self._run_pending()
            if self.screens[-1:] != [screen]:
                clicks.ignore_repeat(click)

    def _handle_any_time(self, event: Input | None) -> None:
        """Quitting, Ctrl-Z and a resize work at all times."""
        if isinstance(event, Quit):
            self._quit(event.status)
        elif self._command(event) is Command.QUIT:
            self._quit(0)
        elif isinstance(event, Suspend):
            if (task := self._tasks.foreground) and not task.can_cancel:
                self._tasks.finish(TaskKind.FOREGROUND)  # a move is stored whole
            self._show(None)
            self.terminal.suspend()
        elif isinstance(event, Redraw):
            self.ui.restyle()

    def _read_while_waiting(self, task: RunningTask) -> None:
        while self._tasks.foreground is task and (event := self.terminal.read(0)) is not None:
            if self._command(event) is Command.BACK and task.can_cancel:
                self._cancel_foreground()
                self.screens[-1].on_cancelled()
            elif isinstance(event, Key | Mouse) and self._command(event) is not Command.QUIT:
                self._postponed.append(event)
            else:
                self._handle_any_time(event)

    def _command(self, event: Input | None) -> Command | None:
        return self.ui.keymap.command("menu", event.name) if isinstance(event, Key) else None

    # Screens and foreground tasks

    def _run_pending(self) -> None:
        """Change screens as asked, and run the foreground task for as long as nobody notices."""
        while True:
            if self.ui.screen_changes:
                self._change_screen(self.ui.screen_changes.popleft())
            elif not (
                self._tasks.foreground and self._tasks.advance(TaskKind.FOREGROUND, _UNNOTICED)
            ):
                return

    def _change_screen(self, change: ScreenChange) -> None:
        self._show(None)
        for _ in range(min(change.to_close, len(self.screens))):
            self.screens.pop().close()
        if route := change.to_open:
            module = import_module(f"campo_minado.tui.screens.{route.name}")
            screen_class = getattr(module, route.name.title().replace("_", "") + "Screen")
            self.screens.append(screen_class(self.ui, *route.arguments))

    def _show(self, screen: Screen | None) -> None:
        if screen is not self._in_view:
            if self._in_view:
                self._in_view.leave()
            self._in_view = screen
            if screen:
                screen.needs_layout = True
                screen.enter()

    def _cancel_foreground(self) -> None:
        self._tasks.cancel(TaskKind.FOREGROUND)
        self._postponed.clear()  # they were meant for what will not come

    def _quit(self, status: int) -> None:
        self._exit_status = status
        self._cancel_foreground()
        self.ui.screen_changes.clear()
        self._change_screen(ScreenChange(ALL_SCREENS))


def _is_other_alphabet(key: str) -> bool:
    """Whether `key` is a letter from beyond the Latin blocks of Unicode, such as a Cyrillic one."""
    return len(key) == 1 and key.isalpha() and key >= "\u0370"
