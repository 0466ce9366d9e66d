"""A pool of processes that leaves nothing behind, however its owner ends."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Protocol

from campo_minado.players.process import kill_all

MOST_JOBS = 61 if sys.platform == "win32" else 1024


class _Lifeline(Protocol):
    def recv_bytes(self) -> bytes: ...


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, MOST_JOBS)


@contextmanager
def worker_pool(jobs: int) -> Iterator[Executor]:
    # Spawn, on every system: forking is unsafe beside threads, and Windows cannot.
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,))
    try:
        # Ctrl-C reaches every process, but is ours to handle. Workers inherit this as they start.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(jobs):
                pool.submit(int)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield pool
        pool.shutdown()
    finally:
        # In this order: Python 3.11 prints a traceback if a worker dies while work is cancelled.
        pool.shutdown(wait=False, cancel_futures=True)
        our_end.close()
        for worker in context.active_children():
            worker.join()
        lifeline.close()


def _start_worker(lifeline: _Lifeline) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: _Lifeline) -> None:
    """Nothing is ever sent: the pipe closes when the owner gives up, or dies."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    kill_all()
    os._exit(1)
