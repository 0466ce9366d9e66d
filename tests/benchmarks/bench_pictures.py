"""What picture tiles cost on Expert, at 10×20 px to a character, beside text. Linux only."""

import os
import re
import select
import sys
import tempfile
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from bench_game import EXPERT, answer, cpu_seconds, environment, seconds_until

from support.pictures import PictureTerminal

WINDOWS = {1: (80, 24), 2: (150, 40), 3: (200, 60), 6: (380, 104)}  # by the lines of a tile
ANSWERS = {"text": "\x1b[?62c", "sixel": "\x1b[?62;4c", "kitty": "\x1b_Gi=1;OK\x1b\\\x1b[?62c"}


def cost(terminal, text, quiet=0.02):
    """The CPU milliseconds and the bytes of the answer to `text`."""
    before = cpu_seconds(terminal)
    _, size = answer(terminal, text, quiet)
    return 1000 * (cpu_seconds(terminal) - before), size


def measure(kind, lines, home):
    command = (*EXPERT, "--tiles", "pictures")
    with PictureTerminal(kind, command=command, env=environment(home), size=WINDOWS[lines]) as game:
        seconds_until(game, re.escape(b"\x1b[c"))
        answer(game, ANSWERS[kind], quiet=0.3)
        answer(game, " ", quiet=0.3)
        answer(game, "p", quiet=0.3)
        # A paused board is hidden. After the window changes, its tiles are also drawn anew.
        game.resize(WINDOWS[lines][0] + 1, WINDOWS[lines][1])
        answer(game, "", quiet=0.3)
        board_ms, board_bytes = cost(game, "p", quiet=0.2)
        moves = [cost(game, key) for key in "lllljjjjhhhhhhhhkkkkkkkklllljjjj" * 3]
        ticks = b""
        while len(re.findall(rb"\d", ticks)) < 20:
            assert select.select([game.fd], [], [], 5)[0], "the clock has stopped"
            ticks += os.read(game.fd, 65536)
    times, sizes = (sorted(column) for column in zip(*moves, strict=True))
    move = f"{median(times):.2f} | {times[-1]:.2f} | {median(sizes):.0f} | {sizes[-1]}"
    pictures = len(re.findall(rb"\x1b[P_]", ticks))
    print(f"| {kind} | {lines} | {move} | {board_ms:.0f} | {board_bytes / 1000:.0f} | {pictures} |")


def main() -> None:
    move = "A move: CPU ms | … worst | Bytes | … worst"
    print(f"| Tiles | Lines | {move} | The board: CPU ms | kB | Pictures sent by the clock |")
    print("|---" * 9 + "|")
    for lines in WINDOWS:
        for kind in ANSWERS:
            with tempfile.TemporaryDirectory() as home:
                measure(kind, lines, Path(home))


if __name__ == "__main__":
    main()
