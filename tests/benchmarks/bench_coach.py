"""No-guess generation beside `sgt-mines`, its bias, and the coach's response times.

With `--full`, it makes 1,000 boards of each size (100 of the largest) instead of a fifth as many.
"""

import os
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1]))

from campo_minado import make_player
from campo_minado.board import LEVELS, Action, Board, Move, Rules, State, deal
from campo_minado.board.measures import measure
from campo_minado.coach.drills.supply import make_drill
from campo_minado.coach.hints import find_hint
from campo_minado.coach.judge import judge
from campo_minado.coach.proof import PATTERNS
from campo_minado.coach.review import review_game
from campo_minado.game.no_guess.budget import NoBoard
from campo_minado.game.record import Event, Record
from campo_minado.game.task import finish
from campo_minado.solver import analyze
from support.coach import generate

SIZES = [(16, 30, 99), (16, 30, 130), (16, 30, 170), (30, 30, 240), (100, 100, 2000)]
EXPERT = LEVELS["expert"]


def timed(function, *args):
    """The result and the CPU milliseconds."""
    start = process_time()
    return function(*args), 1000 * (process_time() - start)


def table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()


def peer_ms(program, rules, boards):
    before = os.times()
    size = f"{rules.cols}x{rules.rows}n{rules.mines}"
    subprocess.run([program, "--generate", str(boards), size], check=True, capture_output=True)
    after = os.times()
    return 1000 * (sum(after[2:4]) - sum(before[2:4])) / boards  # the children's CPU


def generation(size, boards, peer):
    """Like the peer, it starts each board at a random cell."""
    rules, rng = Rules(*size), Random(0)
    boards //= 10 if rules.mines > 1000 else 1
    times, failures = [], 0
    for seed in range(boards):
        first = rng.randrange(rules.rows), rng.randrange(rules.cols)
        try:
            times.append(timed(generate, rules, first, seed)[1])
        except NoBoard:
            failures += 1
    row = ["{}×{}/{}".format(*size), boards, failures, f"{mean(times):.1f}"]
    if not peer:
        return [*row, "-", "-"]
    theirs = peer_ms(peer, rules, min(boards, 200))
    return [*row, f"{theirs:.1f}", f"{mean(times) / theirs:.2f}"]


def bias(mines, boards):
    rules, first = Rules(16, 30, mines), (8, 15)
    kinds = (
        [generate(rules, first, seed) for seed in range(boards)],
        [deal(rules, first, Random(seed)) for seed in range(boards)],
    )

    def density(layout, is_in):
        return mean(layout.is_mine(r, c) for r in range(16) for c in range(30) if is_in(r, c))

    def side_by_side(layout):
        cells = set(layout.mine_cells())
        return sum(((r + 1, c) in cells) + ((r, c + 1) in cells) for r, c in cells)

    figures = (
        (lambda layout: density(layout, lambda r, c: r in (0, 15) or c in (0, 29)), ".3f"),
        (lambda layout: density(layout, lambda r, c: c < 3 or c > 26), ".3f"),
        (side_by_side, ".0f"),
        (lambda layout: measure(layout).bbbv, ".0f"),
    )
    return [f"16×30/{mines}"] + [
        " / ".join(format(mean(map(figure, kind)), spec) for kind in kinds)
        for figure, spec in figures
    ]


def odds(view):
    analysis = analyze(view)
    return [analysis.probability(cell) for cell in view.covered()]


def hints_and_odds(games):
    """The times at every step of Expert games that follow the hints, half with no flags."""
    hint_ms, odds_ms = [], []
    for seed in range(games):
        board, flags, cursor = Board(EXPERT, seed), set(), (3, 3)
        board.open(*cursor)
        while not board.is_over:
            advice, ms = timed(find_hint, board.view(), flags, cursor)
            hint_ms.append(ms)
            odds_ms.append(timed(odds, board.view())[1])
            cursor = advice.cell
            if advice.proof and seed % 2:
                proven, _ = advice.proof.settled_by(len(advice.proof.steps))
                flags.update(cell for cell, is_mine in proven.items() if is_mine)
            board.open(*cursor)
    return hint_ms, odds_ms


def played(seed):
    board, player, events = Board(EXPERT, seed), make_player("best", seed=seed), []
    while not board.is_over:
        for cell in player.choose(board.view()):
            if board.apply(move := Move(Action.OPEN, cell)):
                events.append(Event(0, move))
    return Record(EXPERT, board.layout, events)


def large_positions(side):
    """(view, flags): just begun, half done and flagged, and opened all over."""
    rules, middle = Rules(side, side, side * side // 5), side // 2
    layout = deal(rules, (middle, middle), Random(0))
    for opened in (
        [(middle, middle)],
        [(r, c) for r in range(middle) for c in range(side)],
        [(r, c) for r in range(0, side, 2) for c in range(0, side, 2)],
    ):
        board = Board(rules)
        board.lay(layout)
        for cell in opened:
            if not layout.is_mine(*cell):
                board.apply(Move(Action.OPEN, cell))
        yield board.view(), {cell for cell in opened if layout.is_mine(*cell)}


def fatal_moves(rules, games):
    """(view, cell, targets) where a player who guesses blindly hits a mine."""
    for seed in range(games):
        board, player = Board(rules, seed), make_player("basic", seed=seed)
        while not board.is_over:
            view = board.view()
            for cell in player.choose(view):
                board.apply(Move(Action.OPEN, cell))
        if board.state is State.LOST:
            yield view, cell, [cell]


def safe_game(side, moves=300):
    """A game of provably safe moves, on a board of Expert's density."""
    rules = Rules(side, side, side * side // 5)
    seed, events = 0, []
    while len(events) < moves:
        seed += 1
        board, events = Board(rules, seed), []
        cells = [(side // 2, side // 2)]
        while cells and len(events) < moves:
            opened = [Move(Action.OPEN, cell) for cell in cells]
            events += [Event(0, move) for move in opened if board.apply(move)]
            cells = list(analyze(board.view()).safe)
    return Record(rules, board.layout, events)


def review_by_size(side):
    record = safe_game(side)
    marks = []
    finish(review_game(record), lambda _: marks.append(1000 * process_time()))
    times = [later - earlier for earlier, later in pairwise(marks)]
    losses = [
        timed(judge, view, cell, [cell])[1]
        for view, mines in large_positions(side)
        for cell in Random(0).sample(sorted(mines), min(len(mines), 3)) or view.covered()[:1]
    ]
    figures = median(times), max(times), median(losses), max(losses)
    return [f"{side}×{side}", *(f"{ms:.2f}" for ms in figures)]


def drill_times(pattern):
    rng = Random(0)
    return [timed(make_drill, pattern, rng)[1] for _ in range(200)]


def response(name, times):
    p99 = f"{quantiles(times, n=100)[98]:.1f}" if len(times) >= 100 else "-"
    return [name, len(times), f"{median(times):.1f}", p99, f"{max(times):.1f}"]


def main() -> None:
    boards = 1000 if "--full" in sys.argv else 200
    peer = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    if not peer:
        print("sgt-mines is not installed, so it is skipped.\n")
    table(
        ["No-guess board", "Boards", "Failures", "CPU ms", "sgt-mines, ms", "Ratio"],
        [generation(size, boards, peer) for size in SIZES],
    )
    table(
        ["No-guess / ordinary", "Rim", "Outer 3 columns", "Adjacent mine pairs", "3BV"],
        [bias(mines, boards) for mines in (99, 130, 170, 240)],
    )
    hint_ms, odds_ms = hints_and_odds(15)
    huge = [
        timed(find_hint, view, flags, cursor)[1]
        for view, flags in large_positions(1000)
        for cursor in ((0, 0), (500, 500), (999, 999))
    ]
    table(
        ["CPU ms", "Cases", "Median", "p99", "Worst"],
        [
            response("Hint, Expert", hint_ms),
            response("Odds of every cell, Expert", odds_ms),
            response(
                "Review, Expert", [timed(finish, review_game(played(s)))[1] for s in range(30)]
            ),
            response(
                "Verdict on a loss, Expert",
                [timed(judge, *move)[1] for move in fatal_moves(EXPERT, 500)],
            ),
            response("Hint, 1000×1000", huge),
            *(response(f"Drill, {pattern}", drill_times(pattern)) for pattern in PATTERNS),
        ],
    )
    table(
        ["CPU ms", "Review, a safe move", "Its longest move", "Verdict on a loss", "Worst"],
        map(review_by_size, (100, 300, 1000)),
    )


if __name__ == "__main__":
    main()
