"""The players' CPU, exact odds beside ms-toollib, two cores beside one, and large boards."""

import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time

sys.path.insert(0, str(Path(__file__).parents[1]))

from campo_minado.arena import compare
from campo_minado.arena.workers import cores
from campo_minado.board import LEVELS, Board, Rules
from campo_minado.position.view import COVERED
from campo_minado.solver import analyze, best_move, counting
from support import COMMAND
from support.solver import speckled, turns

EXPERT = LEVELS["expert"]._replace(first_click="safe")


def cpu_ms(function, *args):
    start = process_time()
    function(*args)
    return 1000 * (process_time() - start)


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def games():
    best, fast = (result.cpu_ms_per_game for result in compare(["best", "fast"], EXPERT, 1000))
    row("Expert game: `best`; `fast`", f"{best:.2f} ms", f"{fast:.2f} ms", f"{best / fast:.2f}")


def exact_odds(toollib):
    """Every cell's probability, with nothing remembered, while a fifth to four fifths are open."""
    views = [
        board.view()
        for seed in range(60)
        for board, _ in turns("fast", EXPERT, seed)
        if 76 < board.safe_left < 305
    ]
    ours, theirs = [], []
    for view in views:
        counting._count.cache_clear()
        ours.append(cpu_ms(lambda v: list(map(analyze(v).probability, v.covered())), view))
        if toollib:
            rows = view.grid.split_rows(view.cells)
            grid = [[10 if value == COVERED else value for value in values] for values in rows]
            theirs.append(cpu_ms(toollib.cal_probability_onboard, grid, view.mines))
    for name, figure in (("median", median), ("p99", lambda times: quantiles(times, n=100)[98])):
        mine, peer = figure(ours), theirs and figure(theirs)
        beside = (f"{peer:.2f} ms", f"{mine / peer:.2f}") if toollib else ("-", "-")
        row(f"Exact odds, mid-game Expert, {name}; ms-toollib", f"{mine:.2f} ms", *beside)


def wall_seconds(copies, games, jobs):
    options = f"bench --player fast --level expert --games {games} --jobs {jobs}".split()
    start = perf_counter()
    runs = [subprocess.Popen([COMMAND, *options], stdout=subprocess.DEVNULL) for _ in range(copies)]
    if sum(abs(run.wait()) for run in runs):
        raise RuntimeError("bench failed")
    return perf_counter() - start


def two_jobs():
    """Two unrelated processes, each with half the games, show what the machine can give."""
    shapes = ((1, 4000, 1), (1, 4000, 2), (2, 2000, 1))
    rounds = [[wall_seconds(*shape) for shape in shapes] for _ in range(3)]
    one, two, apart = map(median, zip(*rounds, strict=True))
    for work, seconds in (("`bench`, 2 jobs", two), ("Two separate half runs", apart)):
        row(f"{work}; 1 job (wall)", f"{seconds:.1f} s", f"{one:.1f} s", f"{seconds / one:.2f}")


def large_boards():
    (result,) = compare(["best"], Rules(100, 100, 2000), 20)
    row("100×100/2000 game: `best`", f"{result.cpu_ms_per_game:.0f} ms", "-", "-")
    board = Board(Rules(1000, 1000, 200_000), seed=1)
    board.open(500, 500)
    hard, _ = speckled(1000, density=0.2, share_open=0.3)
    for name, view in (("after one click", board.view()), ("30% open at random", hard)):
        for function in (analyze, best_move):
            work = f"`{function.__name__}`, 1000×1000, {name}"
            row(work, f"{cpu_ms(function, view):.0f} ms", "-", "-")


def main() -> None:
    try:
        import ms_toollib
    except ImportError:
        ms_toollib = None
        print("ms-toollib is not installed: skipping it.\n")

    row("Work; peer", "Ours", "Peer", "Ratio")
    row("---", "---", "---", "---")
    games()
    exact_odds(ms_toollib)
    if cores() > 1:
        two_jobs()
    large_boards()


if __name__ == "__main__":
    main()
