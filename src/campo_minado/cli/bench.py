"""`campo-minado bench`: win rates of automatic players on the same boards."""

import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import BrokenExecutor

from campo_minado.arena import MOST_JOBS, Result, compare, cores, worker_pool
from campo_minado.board import Rules
from campo_minado.cli.board_options import add_board_options, rules_from
from campo_minado.cli.parser import bad_value, whole_number
from campo_minado.errors import Problem
from campo_minado.i18n import number, printable, tr
from campo_minado.players import BUILT_IN, TIME_LIMIT
from campo_minado.ui import print_json, print_table, say, warn

_RULE_FIELDS = ("rows", "cols", "mines", "first_click", "no_guess")
_GAMES = 1000
_LONGEST_NAME = 22
_LONGEST_LIMIT = 86_400


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--player", action="append", metavar="P", help=tr("bench.player"))
    add("--games", type=whole_number(1, 10**12), metavar="N", help=tr("bench.games", games=_GAMES))
    add("--jobs", type=whole_number(1, MOST_JOBS), metavar="N", help=tr("bench.jobs"))
    add("--time-limit", type=_seconds, metavar="S", help=tr("bench.limit", seconds=TIME_LIMIT))
    add("--json", action="store_true", help=tr("cli.json"))
    add_board_options(parser)
    parser.set_defaults(games=_GAMES, time_limit=TIME_LIMIT, seed=0)


def run(args: Namespace) -> int:
    rules = rules_from(args)
    results = [Result(spec) for spec in args.player or BUILT_IN]
    interrupted = False
    try:
        _measure(results, rules, args)
    except KeyboardInterrupt:
        interrupted = True
        warn(tr("bench.interrupted", played=results[0].games, games=args.games))
    except BrokenExecutor:
        raise Problem("bench.worker_died") from None

    if args.json:
        entries = [_entry(result) for result in results]
        about = {name: getattr(rules, name) for name in _RULE_FIELDS}
        print_json(about | {"seed": args.seed, "interrupted": interrupted, "results": entries})
    elif results[0].games:
        _print_results(results, rules, args.seed)
    sys.stdout.flush()
    for player, _, _, faults, _, first in results:
        if first:
            facts = {"player": player, "seed": str(first.seed), "message": first.message}
            warn(tr("bench.first_fault", faults=faults, **facts))
    return 130 if interrupted else 0


def _measure(results: list[Result], rules: Rules, args: Namespace) -> None:
    """Keeps `results` up to date, so that they outlive a Ctrl-C."""
    from tqdm import tqdm

    jobs = min(args.jobs or cores(), args.games)
    bar = tqdm(
        total=args.games,
        disable=None,  # unless standard error is a terminal
        leave=False,
        delay=0.2,
        bar_format="{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]",
    )

    def on_progress(so_far: list[Result]) -> None:
        results[:] = so_far
        bar.update(so_far[0].games - bar.n)

    with bar, worker_pool(jobs) as pool:
        compare(
            [result.player for result in results],
            rules,
            args.games,
            seed=args.seed,
            executor=pool,
            jobs=jobs,
            time_limit=args.time_limit,
            on_progress=on_progress,
        )


def _entry(result: Result) -> dict[str, object]:
    names = ("player", "games", "wins", "win_rate", "ci95", "cpu_ms_per_game", "faults")
    fault = result.first_fault
    first_fault = fault and {"seed": fault.seed, "message": fault.message}
    return {name: getattr(result, name) for name in names} | {"first_fault": first_fault}


def _print_results(results: list[Result], rules: Rules, seed: int) -> None:
    key = "bench.title_no_guess" if rules.no_guess else "bench.title"
    say(tr(key, games=results[0].games, seed=str(seed), **rules._asdict()))
    table = [tr("bench.columns").split("|")]
    for result in results:
        name = printable(result.player)
        low, high = (number(100 * bound, ".2f") for bound in result.ci95)
        table.append(
            [
                name if len(name) <= _LONGEST_NAME else "..." + name[3 - _LONGEST_NAME :],
                number(result.wins, ","),
                number(result.win_rate, ".2%"),
                f"{low}-{high}%",
                number(result.cpu_ms_per_game, ".2f"),
                number(result.faults, ","),
            ]
        )
    print()
    print_table(table)


def _seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text.replace(",", "."))) <= _LONGEST_LIMIT:
            return seconds
    except ValueError:
        pass
    raise bad_value("bench.bad_seconds", most=_LONGEST_LIMIT, value=text)
