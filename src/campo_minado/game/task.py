"""Slow work as a generator, so that whoever runs it can show progress, or stop, between steps."""

from collections.abc import Callable, Generator
from typing import TypeVar

from campo_minado.board import Rules

T = TypeVar("T")

Task = Generator[float | Callable[[], None], None, T]
"""Slow work that returns a T.

It yields the fraction done, or a function that must be called before its next step.
"""

_LARGE_BOARD = 50_000  # cells, from which one pass over a board can be felt


def finish(task: Task[T], on_progress: Callable[[float], object] | None = None) -> T:
    """Do all of `task` now, in this thread, and return its result."""
    while True:
        try:
            step = next(task)
        except StopIteration as end:
            result: T = end.value
            return result
        if callable(step):
            step()
        elif on_progress:
            on_progress(step)


def in_thread(function: Callable[[], T]) -> Task[T]:
    """Return a task for a slow call that has no steps of its own.

    A `TaskRunner` makes the call in a thread. If the task is cancelled, the call still runs to its
    end, and its result is dropped.
    """
    results: list[T] = []
    errors: list[Exception] = []

    def call() -> None:
        try:
            results.append(function())
        except Exception as error:
            errors.append(error)

    yield call
    if errors:
        raise errors[0]
    return results[0]


def in_thread_if_large(rules: Rules, function: Callable[[], T]) -> Task[T]:
    """Return a task for a pass over the board, which on a small one is not worth a thread."""
    if rules.rows * rules.cols < _LARGE_BOARD:
        return function()
    return (yield from in_thread(function))
