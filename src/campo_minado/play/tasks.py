"""Runs slow work in slices, so that an interface can answer the keyboard in between."""

import time
from collections.abc import Callable
from enum import Enum, auto
from threading import Thread

from campo_minado.game.task import Task

_POLL_SECONDS = 0.02  # between looks at a thread, while a task is run to its end


class TaskKind(Enum):
    """At most one task of each kind runs. In the background, the earlier kinds go first."""

    FOREGROUND = auto()  # input waits for it
    RESULT = auto()
    ODDS = auto()
    AUTOPLAY = auto()
    DRILLS = auto()
    REVIEWS = auto()


class RunningTask:
    """A task that has been started, and what to show of it."""

    def __init__(self, steps: Task[object], label: str, can_cancel: bool) -> None:
        self.steps = steps
        self.label = label  # the catalogue key of what is being done
        self.can_cancel = can_cancel
        self.fraction = 0.0  # stays 0 where it is not known
        self.started_at = time.monotonic()


class TaskRunner:
    """Owns the tasks and their threads. A newer task replaces an older one of its kind.

    A thread cannot be stopped, so in the background the newer task waits for the older one's call.
    """

    def __init__(self) -> None:
        self._running: dict[TaskKind, RunningTask] = {}
        self._threads: dict[TaskKind, Thread] = {}

    def start(self, kind: TaskKind, task: Task[object]) -> RunningTask:
        """Start a task in the background. Nothing of it runs until it is advanced."""
        self._running[kind] = RunningTask(task, "ui.task_thinking", can_cancel=True)
        return self._running[kind]

    def start_foreground(self, label: str, task: Task[object], can_cancel: bool = True) -> None:
        """Start a task that input must wait for. A task may start its successor as its last act."""
        self._threads.pop(TaskKind.FOREGROUND, None)  # nobody waits for what was cancelled
        self._running[TaskKind.FOREGROUND] = RunningTask(task, label, can_cancel)

    def after_cancelled_call(self, label: str, function: Callable[[], None]) -> None:
        """Call `function` once the thread of the cancelled foreground task has ended."""

        def call() -> Task[None]:
            yield 0.0
            function()

        self._running[TaskKind.FOREGROUND] = RunningTask(call(), label, can_cancel=False)

    def get(self, kind: TaskKind) -> RunningTask | None:
        return self._running.get(kind)

    @property
    def foreground(self) -> RunningTask | None:
        return self._running.get(TaskKind.FOREGROUND) if self._running else None

    def advance(self, kind: TaskKind, seconds: float) -> bool:
        """Work on one task for about so long. Returns whether it has ended."""
        task = self._running.get(kind)
        deadline = time.monotonic() + seconds
        while task and self._running.get(kind) is task:
            if not self._wait_for_thread(kind, deadline):
                return False
            self._step(kind, task)
            if time.monotonic() >= deadline:
                return self._running.get(kind) is not task
        return True

    def advance_next(self, seconds: float) -> bool:
        """Work on the most urgent task, if there is one. Returns whether there was."""
        if not self._running:
            return False
        self.advance(next(kind for kind in TaskKind if kind in self._running), seconds)
        return True

    def finish(self, kind: TaskKind, on_progress: Callable[[float], object] | None = None) -> None:
        """Run the task of this kind, and any that it starts in its place, to the end."""
        while task := self._running.get(kind):
            if not self.advance(kind, _POLL_SECONDS) and on_progress:
                on_progress(task.fraction)

    def cancel(self, kind: TaskKind) -> None:
        """Drop the task of this kind, or finish it if it cannot be left half done."""
        while (task := self._running.get(kind)) and not task.can_cancel:
            self.advance(kind, _POLL_SECONDS)
        self._running.pop(kind, None)

    def _wait_for_thread(self, kind: TaskKind, deadline: float) -> bool:
        """Returns whether no call of this kind is running any more."""
        if thread := self._threads.get(kind):
            thread.join(max(deadline - time.monotonic(), 0))
            if thread.is_alive():
                return False
            del self._threads[kind]
        return True

    def _step(self, kind: TaskKind, task: RunningTask) -> None:
        step = None
        try:
            step = next(task.steps, None)
        finally:
            if step is None and self._running.get(kind) is task:  # it has ended, or raised
                del self._running[kind]
        if callable(step):
            self._threads[kind] = Thread(target=step, daemon=True)
            self._threads[kind].start()
        elif step is not None:
            task.fraction = step
