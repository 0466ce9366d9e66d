"""Merging a long history, and importing replays."""

import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from bench_storage import command, peak_mebibytes

from campo_minado.board import LEVELS, Action, Board, Move
from campo_minado.formats import rawvf
from campo_minado.game.record import Event, Record
from support.storage import fill_history, safe_cells, writing_to

GAMES, MOVES, REPLAYS = 100_000, 100, 1000


def long_history(folder):
    """Each game has mines, and so many moves that all have the weight of real ones."""
    fill_history(folder, GAMES)
    with writing_to(folder) as db:
        db.execute("INSERT INTO layouts SELECT id, randomblob(90) FROM games")
        db.execute(
            f"WITH moves(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM moves WHERE n < {MOVES - 1})"
            " INSERT INTO events SELECT id, n, 400 * n, 'open', n / 9, n % 9"
            " FROM games CROSS JOIN moves"
        )


def expert_replays(folder):
    for seed in range(REPLAYS):
        board, events = Board(LEVELS["expert"], seed), [Event(0, Move(Action.OPEN, (8, 8)))]
        board.open(8, 8)
        for cell in safe_cells(board):
            board.open(*cell)
            events.append(Event(400 * len(events), Move(Action.OPEN, cell)))
        Path(folder, f"{seed}.rawvf").write_bytes(
            rawvf.write(Record(board.rules, board.layout, events))
        )


def main() -> None:
    print("| Import | Seconds | Again, all duplicates | Peak MiB |\n|---|---|---|---|")
    for name, make in (
        (f"{GAMES:,} games", long_history),
        (f"{REPLAYS:,} replays", expert_replays),
    ):
        with tempfile.TemporaryDirectory() as source, tempfile.TemporaryDirectory() as home:
            make(source)
            os.environ["CAMPO_MINADO_HOME"] = home
            start = time.perf_counter()
            peak = peak_mebibytes("import", source)
            seconds = time.perf_counter() - start
            print(f"| {name} | {seconds:.1f} | {command('import', source):.1f} | {peak:.0f} |")


if __name__ == "__main__":
    main()
