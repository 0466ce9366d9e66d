"""python -m tuning COMMAND --seed FIRST --games N. The same command again goes on, or reports."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

from campo_minado.position import COVERED
from campo_minado.solver import Scoring
from tuning import fitting, measuring, openings, runs
from tuning.measuring import Mean
from tuning.trials import Trial, later_trials, opening_trials


def measure(options: Namespace) -> None:
    """The win rate of the weights."""
    results = _run(options, partial(measuring.result, options.weights), batch=500)
    raw, without_luck = map(Mean.of, zip(*results, strict=True))
    print(f"Won: {raw} %\nWith luck taken out: {without_luck} %")


def compare(options: Namespace) -> None:
    """How much more the weights win than those of --start."""
    results = _run(options, partial(measuring.gain, options.start, options.weights), batch=100)
    changed, gain = map(Mean.of, zip(*results, strict=True))
    print(f"Guesses changed in 100 games: {changed}\nGain: {gain} points")


def opening(options: Namespace) -> None:
    """What other cells gain over the first guesses of --start."""
    for view, trials, chosen, rival, gain in openings.challenges(_trials(options, opening_trials)):
        grid = view.grid
        shown = {grid.cell(at): number for at, number in enumerate(view.cells) if number < COVERED}
        print(f"{shown}, {trials} times: {rival} for {chosen} gains {gain} points")


def fit(options: Namespace) -> None:
    """Better weights than those of --start."""
    print(json.dumps(fitting.fit(options.start, _trials(options, later_trials))._asdict()))


def _trials(options: Namespace, job: Any) -> list[Trial]:
    games = _run(options, partial(job, options.start), batch=20)
    return [Trial(*trial) for game in games for trial in game]


def _run(options: Namespace, job: partial[Any], batch: int) -> list[Any]:
    """Each job and weights have their own file, so that unlike results are never added."""
    path = options.folder / f"{job.func.__name__}-{crc32(repr(job.args).encode()):08x}.jsonl"
    seeds = range(options.seed, options.seed + options.games)
    options.folder.mkdir(parents=True, exist_ok=True)
    with suppress(KeyboardInterrupt):
        runs.extend(path, job, seeds, batch, options.jobs)
    results = runs.results(path, seeds)
    print(f"{len(results)} games, in {path}")
    if len(results) < 2:
        raise SystemExit("Too few games to report on.")
    return results


def _weights(text: str) -> Scoring:
    try:
        scoring = Scoring(**json.loads(text))
        return scoring._replace(next_risks=tuple(scoring.next_risks))
    except (TypeError, ValueError) as error:
        raise ArgumentTypeError(f"give fields of Scoring as a JSON object: {error}") from None


def main(arguments: list[str] | None = None) -> None:
    commands = {command.__name__: command for command in (measure, compare, opening, fit)}
    parser = ArgumentParser(prog="python -m tuning", description=__doc__)
    add = parser.add_argument
    add(
        "command", choices=commands, help=" ".join(f"{n}: {c.__doc__}" for n, c in commands.items())
    )
    add("--seed", type=int, required=True, help="of the first game")
    add("--games", type=int, required=True)
    add("--weights", type=_weights, default=Scoring(), help="JSON; by default those of `best`")
    add("--start", type=_weights, default=Scoring(), help="the same")
    add("--jobs", type=int, default=2, help="processes")
    add("--folder", type=Path, default=Path(__file__).with_name("results"))
    options = parser.parse_args(arguments)
    commands[options.command](options)


if __name__ == "__main__":
    main()
