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

from campo_minado.players.process.bot_process import kill_all

MOST_JOBS = 61 if sys.platform == "win32" else 1024


class _OwnerPipe(Protocol):
    def recv_bytes(self) -> bytes: ...


def cores() -> int:
    """Return how many cores this process may use, up to `MOST_JOBS`."""
    if hasattr(os, "sched_getaffinity"):
        usable = len(os.sched_getaffinity(0))
    else:
        usable = os.cpu_count() or 1
    return min(usable, MOST_JOBS)


@contextmanager
def worker_pool(jobs: int) -> Iterator[Executor]:
    """Provide a pool of `jobs` processes that ignore Ctrl-C, and end when their owner does."""
    # Spawn, on every system: forking is unsafe beside threads, and Windows cannot.
    context = multiprocessing.get_context("spawn")
    owner_pipe, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (owner_pipe,))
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
        # In this order: Python 3.11 prints a traceback if a worker dies while calls are cancelled.
        pool.shutdown(wait=False, cancel_futures=True)
        our_end.close()
        for worker in context.active_children():
            worker.join()
        owner_pipe.close()


def _start_worker(owner_pipe: _OwnerPipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_owner, args=(owner_pipe,), daemon=True).start()


def _exit_with_owner(owner_pipe: _OwnerPipe) -> None:
    """End this worker and its bots once the pipe closes: the owner has given up, or died."""
    with suppress(EOFError, OSError):
        owner_pipe.recv_bytes()
    kill_all()
    os._exit(1)
