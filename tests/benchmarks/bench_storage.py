"""Storing a move, resuming a huge game, and statistics over a long history."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from bench_game import seconds_until

from campo_minado.board import LEVELS, Action, Move, Rules
from campo_minado.game.task import finish
from campo_minado.play.context import Context
from campo_minado.play.game_picker import GamePicker
from campo_minado.play.lessons import Lessons
from campo_minado.play.session import Session
from campo_minado.play.tasks import TaskKind
from campo_minado.settings.bindings import Command
from campo_minado.settings.preferences import Preferences
from campo_minado.storage import statistics
from campo_minado.storage.game_lists import Figure, GameList, Order, Selection, game_numbers
from campo_minado.storage.store import Store
from support import COMMAND
from support.storage import add_reviews, begin_expert, fill_history, leave, locked, obey, safe_cells
from support.terminal import RealTerminal

RUNS = 5


def window(session):
    return GamePicker(Context(Preferences())).play(session)


def store_moves(rules, count):
    """Play and save `count` moves. Returns the median milliseconds of a save."""
    game = window(Session.new(rules, seed=1))
    obey(game, "open", (rules.rows // 2, rules.cols // 2))
    times = []
    for cell in islice(safe_cells(game.board), count):
        game.do(Command.OPEN, cell)
        game.context.tasks.finish(TaskKind.FOREGROUND)
        start = time.perf_counter()
        game.save()
        times.append(time.perf_counter() - start)
    leave(game)
    return 1000 * median(times)


def resume():
    with RealTerminal("--resume") as terminal:
        return seconds_until(terminal, rb"quit")


def command(*args):
    start = time.perf_counter()
    subprocess.run([COMMAND, *args], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def peak_mebibytes(*args):
    """Asked of a small parent, since a child's peak starts from its parent's size."""
    script = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", script, COMMAND, *args]))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def cpu_seconds(function, *args):
    start = time.process_time()
    function(*args)
    return time.process_time() - start


def huge_opening(pairs):
    """Store it, undone and redone so many times. Returns the game's controller."""
    game = window(Session.new(Rules(1000, 1000, 70_000), seed=3))
    obey(game, "open", (10, 10))
    for command in ("undo", "redo") * pairs:
        obey(game, command)
    return game


def resume_in_a_new_window():
    with closing(Context(Preferences())) as context, closing(GamePicker(context)) as picker:
        assert finish(picker.resume_latest())


def resume_after_undo():
    for pairs in (0, 25):
        game = huge_opening(pairs)
        leave(game)
        name = f"Resume a huge opening after {pairs} undo and redo pairs (CPU)"
        row(name, cpu_seconds, resume_in_a_new_window)


def store_a_huge_loss():
    game = huge_opening(0)
    game.session.log(Move(Action.OPEN, game.board.layout.mine_cells()[0]))
    start = time.perf_counter()
    game.save()
    seconds = time.perf_counter() - start
    leave(game)
    return seconds


def move_under_a_lock(home):
    game = begin_expert(window)
    with locked(Path(home)):
        start = time.perf_counter()
        obey(game, "flag", game.board.layout.mine_cells()[0])
        seconds = time.perf_counter() - start
    leave(game)
    return seconds


def standing():
    with closing(Store(print)) as store:
        return cpu_seconds(store.read, statistics.standing, LEVELS["expert"], 1)


def slowest_sort():
    lists = [GameList(1, Selection.WITHOUT_QUICK_RESTARTS, Order(figure)) for figure in Figure]
    with closing(Store(print)) as store:
        return max(cpu_seconds(store.read, game_numbers, game_list) for game_list in lists)


def lessons(read):
    with closing(Context(Preferences())) as context:
        return cpu_seconds(read, Lessons(context))


def what_practice_needs(lessons):
    finish(lessons.review_games(most=1))
    lessons.mistakes()
    lessons.skills()


def statistics_screen():
    with RealTerminal() as terminal:
        terminal.see("Statistics")
        terminal.click_on("Statistics")
        terminal.press("tab")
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
        resume_after_undo()
        row("Store a loss, 1000×1000", store_a_huge_loss)
        row("The first move under another program's lock", move_under_a_lock, home)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CAMPO_MINADO_HOME"] = home
        fill_history(home, 100_000)
        row("`stats`, 100,000 games", command, "stats")
        row("`stats --json`", command, "stats", "--json")
        row("`stats --csv`", command, "stats", "--csv")
        row("The statistics screen", statistics_screen)
        row("Where a win stands (CPU)", standing)
        row("Look for mistakes to practise (CPU)", lessons, what_practice_needs)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CAMPO_MINADO_HOME"] = home
        fill_history(home, 100_000)
        add_reviews(home)
        row("`stats`, 100,000 reviewed games and 50,000 drills", command, "stats")
        row("The statistics screen, likewise", statistics_screen)
        row("The slowest sort of the history, likewise (CPU)", slowest_sort)
        row("Look for mistakes to practise, likewise (CPU)", lessons, what_practice_needs)
    print("\n| A million games | Peak MiB |\n|---|---|")
    with tempfile.TemporaryDirectory() as home:
        os.environ["CAMPO_MINADO_HOME"] = home
        fill_history(home, 1_000_000)
        for flag in ("--csv", "--json"):
            print(f"| `stats {flag}` | {peak_mebibytes('stats', flag):.0f} |")
    del os.environ["CAMPO_MINADO_HOME"]


if __name__ == "__main__":
    main()
