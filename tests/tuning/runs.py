"""Long runs that can be stopped at any moment, taken up again, and added together.

A run is a file with a line of JSON for each finished batch of seeds.
"""

import json
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from typing import Any

Job = Callable[[int], Any]
"""From a seed to its result, which must be the same every time."""


def extend(path: Path, job: Job, seeds: range, batch: int, workers: int) -> None:
    """Do the batches of `seeds` that the run at `path` lacks."""
    done = {seed for line in _lines(path) for seed in range(*line["seeds"])}
    batches = [seeds[start : start + batch] for start in range(0, len(seeds), batch)]
    wanted = [part for whole in batches for part in _stretches(whole, done)]
    # Ctrl-C is left to this process, which ends the workers.
    pool = Pool(workers, signal, (SIGINT, SIG_IGN))
    with pool, path.open("a", encoding="utf-8") as file:
        for line in pool.imap(partial(_do, job), wanted):
            # The line break comes first, to end a line that a kill may have cut short.
            print("\n" + line, end="", file=file, flush=True)


def results(path: Path, seeds: range) -> list[Any]:
    """The results of those `seeds` that are done, in order."""
    by_seed = {
        seed: result
        for line in _lines(path)
        for seed, result in zip(range(*line["seeds"]), line["records"], strict=True)
    }
    return [by_seed[seed] for seed in seeds if seed in by_seed]


def _do(job: Job, seeds: range) -> str:
    return json.dumps({"seeds": [seeds.start, seeds.stop], "records": list(map(job, seeds))})


def _stretches(seeds: range, done: set[int]) -> Iterator[range]:
    start = seeds.start
    for stop in [*sorted(done.intersection(seeds)), seeds.stop]:
        if stop > start:
            yield range(start, stop)
        start = stop + 1


def _lines(path: Path) -> Iterator[dict[str, Any]]:
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else []:
        try:
            yield json.loads(line)
        except ValueError:
            continue  # cut short, so its batch is done again
