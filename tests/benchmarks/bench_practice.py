"""How long practice keeps a player waiting, with 100,000 stored games."""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from bench_game import seconds_until

from campo_minado.board import LEVELS
from campo_minado.coach.proof import PATTERNS
from campo_minado.play.context import Context
from campo_minado.play.game_picker import GamePicker
from campo_minado.play.practice.rush import RushController
from campo_minado.play.practice.tutor import PracticeController
from campo_minado.play.session import Session
from campo_minado.settings.preferences import Preferences
from support.practice import lose_by_mistake, right_answer
from support.storage import fill_history, leave
from support.terminal import RealTerminal

GAMES = 100_000
STARTS = 11
DRILLS = 45
RUSHES = 5


def first_drill(history, shown):
    """From the command's start, each time on a copy in which no game has been reviewed."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CAMPO_MINADO_HOME"] = shutil.copytree(history, f"{folder}/home")
        start = time.perf_counter()
        with RealTerminal("practice") as terminal:
            seconds_until(terminal, shown)
            return time.perf_counter() - start


def next_drills(game, pattern):
    """From a right answer, which is stored, to the next drill. The player has had time to think."""
    practice = PracticeController(game.context, pattern, seed=1)
    while practice.tried < DRILLS:
        practice.get_ready()
        if not practice.is_asking:
            practice.go_on()
            continue
        start = time.perf_counter()
        practice.play(*right_answer(practice.exercise.drill))
        yield time.perf_counter() - start


def rush_drills(game, has_time):
    """The same in rushes. Without time to think, nothing has been made ahead."""
    for seed in range(RUSHES):
        rush = RushController(game.context, seed)
        for _ in range(DRILLS):
            if has_time:
                rush.get_ready()
            start = time.perf_counter()
            rush.play(*right_answer(rush.exercise.drill))
            yield time.perf_counter() - start
        rush.close()


def row(name, seconds):
    print(f"| {name} | {1000 * median(seconds):.1f} | {1000 * max(seconds):.1f} |", flush=True)


def main() -> None:
    os.environ["LC_ALL"] = "C.UTF-8"
    print(f"| Practice, {GAMES:,} stored games | Median ms | Worst ms |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as history:
        fill_history(history, GAMES)
        row(
            "Start, with no mistake to find",
            [first_drill(history, rb"quit") for _ in range(STARTS)],
        )

        os.environ["CAMPO_MINADO_HOME"] = history
        game = GamePicker(Context(Preferences())).play(Session.new(LEVELS["beginner"]))
        for seed in range(30):
            lose_by_mistake(game, seed, "expert", safe_moves=100)
        leave(game)
        starts = [first_drill(history, rb"your mistake") for _ in range(STARTS)]
        row("Start, to a mistake from the last Expert game", starts)

        os.environ["CAMPO_MINADO_HOME"] = history
        row("The next drill", [s for name in (None, *PATTERNS) for s in next_drills(game, name)])
        row("The next drill of a rush", list(rush_drills(game, has_time=True)))
        row("The same, with no time to make it ahead", list(rush_drills(game, has_time=False)))
        leave(game)


if __name__ == "__main__":
    main()
