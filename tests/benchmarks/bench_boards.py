"""Graded no-guess boards beside ungraded ones, from random first cells. Times are CPU times."""

from itertools import pairwise
from random import Random
from statistics import median
from time import process_time

from campo_minado.board import DIFFICULTIES, Rules
from campo_minado.game.dealing import deal_task
from campo_minado.game.no_guess.budget import NoBoard
from campo_minado.game.task import finish

BOARDS = {
    (9, 9, 10): 50,
    (16, 16, 40): 50,
    (16, 30, 99): 50,
    (16, 30, 170): 10,
    (30, 30, 30): 10,
    (100, 100, 2000): 5,
    (200, 200, 8000): 3,
    (9, 9, 2): 2,  # too few mines for the harder grades
}


def search(rules, seed):
    """Milliseconds in all and for the longest step, and whether it failed."""
    rng = Random(seed)
    work = deal_task(rules, (rng.randrange(rules.rows), rng.randrange(rules.cols)), seed)
    times, failed = [process_time()], False
    try:
        finish(work, lambda _: times.append(process_time()))
    except NoBoard:
        failed = True
    steps = [1000 * (end - start) for start, end in pairwise([*times, process_time()])]
    return sum(steps), max(steps), failed


def main() -> None:
    print("| Board | Grade | Failures | Median ms | × ungraded | Worst ms | Longest step, ms |")
    print("|---|---|---|---|---|---|---|")
    for size, boards in BOARDS.items():
        ungraded = None
        for difficulty in (None, *DIFFICULTIES):
            rules = Rules(*size, no_guess=True, difficulty=difficulty)
            times, steps, failures = zip(*(search(rules, n) for n in range(boards)), strict=True)
            ungraded = ungraded or median(times)
            print(
                "| {}×{}/{} |".format(*size),
                f"{difficulty or 'any'} | {sum(failures)} of {boards} | {median(times):.1f} |",
                f"{median(times) / ungraded:.1f} | {max(times):.0f} | {max(steps):.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
