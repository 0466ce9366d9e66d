"""Measures players on the same boards, here or on any `concurrent.futures.Executor`."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait

from campo_minado.arena.games import Batch, Contest, Result, play_batch
from campo_minado.arena.workers import MOST_JOBS, cores, worker_pool
from campo_minado.board import Rules
from campo_minado.i18n import language
from campo_minado.players import TIME_LIMIT, open_player

__all__ = ["MOST_JOBS", "Result", "compare", "cores", "worker_pool"]

_BATCH_SECONDS = 1.0  # long enough to dwarf the cost of sending it, short enough to show progress


def compare(
    players: Iterable[str],
    rules: Rules,
    games: int,
    *,
    seed: int = 0,
    executor: Executor | None = None,
    jobs: int = 64,
    time_limit: float = TIME_LIMIT,
    on_progress: Callable[[list[Result]], object] | None = None,
) -> list[Result]:
    """Have each of `players` play `games` games; the n-th, from 0, has the seed `seed + n`.

    The games go to `executor` in batches, enough of them at a time to keep `jobs` workers busy.
    Without one they are played here. `on_progress` gets the results so far after each batch.
    """
    rules.grid()  # refuses impossible rules
    specs = (players,) if isinstance(players, str) else tuple(players)
    for spec in specs:
        open_player(spec).close()  # refuses a bad spec before any game is played
    # Players only open cells, so they could never win by a rule that asks for flags.
    contest = Contest(specs, rules._replace(win="reveal"), seed, time_limit, language())

    results = [Result(spec) for spec in specs]
    schedule = _Schedule(games, jobs if executor else 1)
    for batch in _run(contest, schedule, executor):
        schedule.learn_from(batch)
        results = [total.plus(more) for total, more in zip(results, batch.results, strict=True)]
        if on_progress:
            on_progress(results)
    return results


class _Schedule:
    """Cuts the games into batches. Their sizes follow the clock, but no game depends on them."""

    def __init__(self, games: int, jobs: int) -> None:
        self.jobs = jobs
        self._games = games
        self._size = 1

    def __iter__(self) -> Iterator[range]:
        start = 0
        while start < self._games:
            # Batches shrink towards the end, so that all the workers finish together.
            size = min(self._size, (self._games - start) // (2 * self.jobs) + 1)
            yield range(start, start + size)
            start += size

    def learn_from(self, batch: Batch) -> None:
        games = batch.results[0].games if batch.results else 1
        # A bot is loaded anew for each batch, so one that is slow to load gets longer ones.
        wanted = max(_BATCH_SECONDS, 5 * batch.startup_seconds)
        self._size = 1 + int(games * min(wanted / (batch.seconds + 1e-6), 8))


def _run(contest: Contest, schedule: _Schedule, executor: Executor | None) -> Iterator[Batch]:
    if executor is None:
        yield from (play_batch(contest, games) for games in schedule)
        return
    batches = iter(schedule)
    pending: set[Future[Batch]] = set()
    try:
        while True:
            while len(pending) < 2 * schedule.jobs and (games := next(batches, None)):
                pending.add(executor.submit(play_batch, contest, games))
            if not pending:
                return
            # With no timeout, Windows would not let Ctrl-C through.
            done, pending = wait(pending, timeout=0.5, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    finally:
        for future in pending:
            future.cancel()
