"""python -m tuning COMMAND --seed FIRST --games N. The same command again goes on, or reports."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from campo_minado.errors import Problem
from campo_minado.position.view import COVERED
from tuning import fitting, measuring, openings, runs, training
from tuning.measuring import Mean
from tuning.players import fingerprint, scoring_player
from tuning.trials import Trial, later_trials, opening_trials


def measure(options: Namespace) -> None:
    """The player's win rate."""
    results = _run(options, measuring.result, [options.player], batch=500)
    raw, without_luck = map(Mean.of, zip(*results, strict=True))
    print(f"Won: {raw} %\nWith luck taken out: {without_luck} %")


def compare(options: Namespace) -> None:
    """How much more the player wins than the one of --against."""
    results = _run(options, measuring.gain, [options.against, options.player], batch=100)
    differences, gain = map(Mean.of, zip(*results, strict=True))
    if not differences.value:
        raise SystemExit("The two players never differed, so nothing was compared.")
    print(f"Differences in 100 games: {differences}\nGain: {gain} points")


def opening(options: Namespace) -> None:
    """What other cells gain over the player's first guesses."""
    challenges = list(openings.challenges(_trials(options, opening_trials)))
    if not challenges:
        raise SystemExit(f"No position has come up {openings.FEWEST_TRIALS} times yet.")
    for view, trials, chosen, rival, gain in challenges:
        grid = view.grid
        shown = {grid.cell(at): number for at, number in enumerate(view.cells) if number < COVERED}
        print(f"{shown}, {trials} times: {rival} for {chosen} gains {gain} points")


def fit(options: Namespace) -> None:
    """Better weights for the score, starting from the player's."""
    trials = _trials(options, later_trials)
    print(json.dumps(fitting.fit(scoring_player(options.player).scoring, trials)._asdict()))


def train(options: Namespace) -> None:
    """A network that corrects the player's score."""
    trials = _trials(options, opening_trials) + _trials(options, later_trials)
    if not trials:
        raise SystemExit("No guess was close, so there is nothing to learn from.")
    network = training.train(scoring_player(options.player).scoring, trials, options.epochs)
    options.out.write_text(network, encoding="utf-8")
    print(f"Fitted to {len(trials)} positions, and written to {options.out}")


def _trials(options: Namespace, job: Callable[[str, int], list[Trial]]) -> list[Trial]:
    scoring_player(options.player)  # refuse any other before the workers start
    games = _run(options, job, [options.player], batch=20)
    return [Trial(*trial) for game in games for trial in game]


def _run(options: Namespace, job: Callable[..., Any], specs: list[str], batch: int) -> list[Any]:
    """Each job and players have their own file, so that unlike results are never added."""
    players = "-".join(f"{fingerprint(spec):08x}" for spec in specs)
    path = options.folder / f"{job.__name__}-{players}.jsonl"
    seeds = range(options.seed, options.seed + options.games)
    options.folder.mkdir(parents=True, exist_ok=True)
    with suppress(KeyboardInterrupt):
        runs.extend(path, partial(job, *specs), seeds, batch, options.jobs)
    results = runs.results(path, seeds)
    print(f"{len(results)} games, in {path}")
    if len(results) < 2:
        raise SystemExit("Too few games to report on.")
    return results


def _at_least(least: int, text: str) -> int:
    if not text.isdecimal() or int(text) < least:
        raise ArgumentTypeError(f"give a whole number from {least} up")
    return int(text)


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tuning", description=__doc__)
    commands = parser.add_subparsers(required=True)
    for command in (measure, compare, opening, fit, train):
        subparser = commands.add_parser(command.__name__, help=command.__doc__)
        subparser.set_defaults(command=command)
        add = subparser.add_argument
        add("--seed", type=partial(_at_least, 0), required=True, help="of the first game")
        add("--games", type=partial(_at_least, 2), required=True)
        add("--player", default="best", help="as for `bench`; by default `best`")
        if command is compare:
            add("--against", default="best", help="the same")
        if command is train:
            add("--out", type=Path, required=True, help="the network's file")
            add("--epochs", type=partial(_at_least, 1), default=20, help="passes over the data")
        add("--jobs", type=partial(_at_least, 1), default=2, help="processes")
        add("--folder", type=Path, default=Path(__file__).with_name("results"))
    options = parser.parse_args(arguments)
    try:
        options.command(options)
    except (Problem, ValueError) as error:
        raise SystemExit(str(error)) from None
    except OSError as error:
        raise SystemExit(f"The results cannot be kept: {error}") from None


if __name__ == "__main__":
    main()
