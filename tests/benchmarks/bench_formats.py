"""How long files take to load, and whether that grows in step with their size."""

import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from campo_minado.board import LEVELS, Action, Board, Rules, deal
from campo_minado.cli import sources
from campo_minado.formats.registry import BOARD_FORMATS, REPLAY_FORMATS
from campo_minado.game.record import Puzzle
from support.formats import SQUARE, evf, won_game

MOVEMENTS_PER_CLICK = 50  # about what Arbiter records


def mouse_events(record):
    for ms, (action, cell) in record.actions:
        button = "r" if action is Action.FLAG else "l"
        for code in [*["mv"] * MOVEMENTS_PER_CLICK, f"{button}c", f"{button}r"]:
            yield ms, code, cell


def recorded_rawvf(record):
    """As other programs write it, with the mouse's movements."""
    head = REPLAY_FORMATS["rawvf"](record).partition(b"Events:")[0]
    lines = (
        f"{ms / 1000:.3f} {code} ({col * SQUARE} {row * SQUARE})\n"
        for ms, code, (row, col) in mouse_events(record)
    )
    return head + "".join(lines).encode()


def cases():
    for rules in (LEVELS["expert"], Rules(50, 50, 500), Rules(100, 100, 2000)):
        record = won_game(rules)
        game = f"{rules.rows}×{rules.cols} game"
        yield f"{game}, JSON", REPLAY_FORMATS["json"](record)
        yield f"{game}, RAWVF", recorded_rawvf(record)
        if find_spec("ms_toollib"):
            yield f"{game}, EVF", evf(record.layout, list(mouse_events(record)))
    puzzle = Puzzle(deal(Rules(1000, 1000, 200_000), (0, 0), Random(1)))
    for name in ("text", "tatham", "link"):
        yield f"1000×1000 board, {name}", BOARD_FORMATS[name](puzzle)
    board = Board(puzzle.layout.rules())
    board.lay(puzzle.layout)
    board.open(0, 0)
    yield "1000×1000 position", board.view().to_text().encode()
    rows = BOARD_FORMATS["text"](puzzle).decode().split()
    yield "1000×1000 board, CSV", "\n".join(map(",".join, rows)).replace(".", "").encode()


def milliseconds_to_load(path):
    """Wall time, since the binary replays are read in a child process."""
    start = time.perf_counter()
    sources.load(str(path))
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    print("| File | KiB | Load, best of 5 (ms) |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "file")
        for name, data in cases():
            path.write_bytes(data)
            best = min(milliseconds_to_load(path) for _ in range(5))
            print(f"| {name} | {len(data) / 1024:,.0f} | {best:,.0f} |")
    if not find_spec("ms_toollib"):
        print("\nms-toollib is not installed, so EVF was skipped.")


if __name__ == "__main__":
    main()
