"""Slow work as a generator, so that whoever runs it can show progress, or stop, between steps."""

from collections.abc import Callable, Generator
from typing import TypeVar

from campo_minado.board import Rules

T = TypeVar("T")

Task = Generator[float, None, T]
"""It yields the fraction done, or 0 where that is unknown, and returns its result."""

_LARGE_BOARD = 50_000  # cells, from which one pass over a board can be felt
_STEP_SECONDS = 0.02


def finish(work: Task[T], on_progress: Callable[[float], object] | None = None) -> T:
    """Do all of `work` now."""
    while True:
        try:
            fraction = next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        if on_progress:
            on_progress(fraction)


def in_thread(function: Callable[[], T]) -> Task[T]:
    """A call that has no steps of its own: a thread makes it, and each step is a short wait.

    If the work is dropped, the call still runs to its end, and its result is lost.
    """
    from threading import Thread

    results: list[T] = []
    errors: list[Exception] = []

    def call() -> None:
        try:
            results.append(function())
        except Exception as error:
            errors.append(error)

    thread = Thread(target=call, daemon=True)
    thread.start()
    thread.join(_STEP_SECONDS)
    while thread.is_alive():
        yield 0.0
        thread.join(_STEP_SECONDS)
    if errors:
        raise errors[0]
    return results[0]


def in_thread_if_large(rules: Rules, function: Callable[[], T]) -> Task[T]:
    """For a pass over the board, which on a small one is not worth a thread."""
    if rules.rows * rules.cols < _LARGE_BOARD:
        return function()
    return (yield from in_thread(function))
