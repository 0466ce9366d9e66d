"""Storing a move, resuming a huge game, and statistics over a long history."""

import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from bench_game import seconds_until

from campo_minado.board import LEVELS, Rules
from campo_minado.play import Controller
from campo_minado.play.session import Session
from campo_minado.storage import Preferences
from support import COMMAND
from support.storage import fill_history, obey, safe_cells
from support.terminal import RealTerminal

RUNS = 5


def store_moves(rules, count):
    """Play and save `count` moves. Returns the median milliseconds of a save."""
    game = Controller(Preferences())
    game.begin(Session.new(rules, seed=1))
    obey(game, "open", (rules.rows // 2, rules.cols // 2))
    times = []
    for cell in islice(safe_cells(game.board), count):
        game.do("open", cell).run(60)
        start = time.perf_counter()
        game.tick()
        times.append(time.perf_counter() - start)
    game.saver.close()
    return 1000 * median(times)


def resume():
    with RealTerminal("--resume") as terminal:
        return seconds_until(terminal, rb"quit")


def command(*args):
    start = time.perf_counter()
    subprocess.run([COMMAND, *args], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def statistics_screen():
    with RealTerminal() as terminal:
        terminal.see("Statistics")
        terminal.click_on("Statistics")
        return seconds_until(terminal, rb"Best times")


def row(name, measure, *args):
    print(f"| {name} | {1000 * median(measure(*args) for _ in range(RUNS)):.0f} |")


def main() -> None:
    os.environ["LC_ALL"] = "C.UTF-8"
    print("| Storage | ms |\n|---|---|")
    with tempfile.TemporaryDirectory() as home:
        os.environ["CAMPO_MINADO_HOME"] = home
        print(f"| Store a move, Expert | {store_moves(LEVELS['expert'], 200):.3f} |")
        for density in (20, 7):  # the second has the slowest flood
            ms = store_moves(Rules(1000, 1000, density * 10_000), 10_000)
            print(f"| Store a move, 1000×1000 with {density}% mines | {ms:.3f} |")
            row("Resume it after 10,000 moves, to the first frame", resume)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CAMPO_MINADO_HOME"] = home
        fill_history(home, 100_000)
        row("`stats`, 100,000 games", command, "stats")
        row("`stats --json`", command, "stats", "--json")
        row("`stats --csv`", command, "stats", "--csv")
        row("The statistics screen", statistics_screen)
    del os.environ["CAMPO_MINADO_HOME"]


if __name__ == "__main__":
    main()
