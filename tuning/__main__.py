"""python -m tuning COMMAND --seed FIRST --games N. The same command again goes on, or reports."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from functools import partial
from math import isfinite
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
    """How much more the weights win than those of --against."""
    results = _run(options, partial(measuring.gain, options.against, options.weights), batch=100)
    changed, gain = map(Mean.of, zip(*results, strict=True))
    if not changed.value:
        raise SystemExit("No guess changed, so nothing was compared.")
    print(f"Guesses changed in 100 games: {changed}\nGain: {gain} points")


def opening(options: Namespace) -> None:
    """What other cells gain over the first guesses of the weights."""
    challenges = list(openings.challenges(_trials(options, opening_trials)))
    if not challenges:
        raise SystemExit(f"No position has come up {openings.FEWEST_TRIALS} times yet.")
    for view, trials, chosen, rival, gain in challenges:
        grid = view.grid
        shown = {grid.cell(at): number for at, number in enumerate(view.cells) if number < COVERED}
        print(f"{shown}, {trials} times: {rival} for {chosen} gains {gain} points")


def fit(options: Namespace) -> None:
    """Better weights, starting from those given."""
    print(json.dumps(fitting.fit(options.weights, _trials(options, later_trials))._asdict()))


def _trials(options: Namespace, job: Any) -> list[Trial]:
    games = _run(options, partial(job, options.weights), batch=20)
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
        fifty_fifty, next_risks, stuck, exposure, layouts = Scoring(**json.loads(text))
        risks = tuple(map(_finite, next_risks))
        if not risks:
            raise ValueError("next_risks is empty")
        return Scoring(_finite(fifty_fifty), risks, _finite(stuck), _finite(exposure), int(layouts))
    except (TypeError, ValueError, OverflowError) as error:
        raise ArgumentTypeError(f"give fields of Scoring as a JSON object: {error}") from None


def _finite(weight: float) -> float:
    """Always a float, so that 0 and 0.0 name the same run."""
    if not isfinite(weight):
        raise ValueError(f"{weight} is no weight")
    return float(weight)


def _at_least(least: int, text: str) -> int:
    if not text.isdecimal() or int(text) < least:
        raise ArgumentTypeError(f"give a whole number from {least} up")
    return int(text)


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tuning", description=__doc__)
    commands = parser.add_subparsers(required=True)
    for command in (measure, compare, opening, fit):
        subparser = commands.add_parser(command.__name__, help=command.__doc__)
        subparser.set_defaults(command=command)
        add = subparser.add_argument
        add("--seed", type=partial(_at_least, 0), required=True, help="of the first game")
        add("--games", type=partial(_at_least, 2), required=True)
        add("--weights", type=_weights, default=Scoring(), help="JSON; by default those of `best`")
        if command is compare:
            add("--against", type=_weights, default=Scoring(), help="the same")
        add("--jobs", type=partial(_at_least, 1), default=2, help="processes")
        add("--folder", type=Path, default=Path(__file__).with_name("results"))
    options = parser.parse_args(arguments)
    try:
        options.command(options)
    except OSError as error:
        raise SystemExit(f"The results cannot be kept: {error}") from None


if __name__ == "__main__":
    main()
