"""Measures players on the same seeds, here or on any `concurrent.futures.Executor`."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from operator import index

from campo_minado.arena.games import DEFAULT_SEED, Contest
from campo_minado.arena.results import Result
from campo_minado.arena.tournament import Tournament
from campo_minado.board import Rules
from campo_minado.board.rules import checked_rules
from campo_minado.i18n import language
from campo_minado.players.runner import TIME_LIMIT
from campo_minado.position.grid import Cell


def compare(
    players: Iterable[str | type] | type,
    rules: Rules,
    games: int,
    *,
    seed: int = DEFAULT_SEED,
    executor: Executor | None = None,
    jobs: int = 64,
    time_limit: float = TIME_LIMIT,
    on_progress: Callable[[list[Result]], object] | None = None,
    start: Cell | None = None,
    total_time: float | None = None,
) -> list[Result]:
    """Have each of `players` play `games` games; the n-th, from 0, has the seed `seed + n`.

    The games go to `executor` in batches, enough of them at a time to keep `jobs` workers busy.
    Without one they are played here. `on_progress` gets the results so far after each batch,
    once every player that loads has played. `start` is opened for every player.
    """
    rules = checked_rules(rules)
    cell = None if start is None else rules.grid().checked(start)
    contest = Contest(
        rules, index(games), index(seed), cell, time_limit, language(), False, total_time
    )
    tournament = Tournament([players] if isinstance(players, str | type) else players, contest)
    for _ in tournament.run(executor, index(jobs)):
        if on_progress:
            results = tournament.results()
            if all(result.games or result.error or result.forfeits for result in results):
                on_progress(results)
    return tournament.results()
