"""How long the screen stays silent during slow work on large boards. Linux only."""

import os
import re
import select
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from campo_minado.board import Board, Rules
from support.terminal import RealTerminal

PATIENCE = 30  # seconds for a whole wait: the clock keeps output coming, whatever else fails
STYLE = re.compile(rb"\x1b(\[[\d;]*m|\(B)")  # neighbouring tiles differ in shade


def silence(terminal, keys, pattern):
    """The longest wait for any output, and the whole wait for `pattern` after `keys`, in ms."""
    deadline = time.perf_counter() + PATIENCE
    while select.select([terminal.fd], [], [], 0.3 if keys else 0)[0]:
        os.read(terminal.fd, 65536)
        if time.perf_counter() > deadline:
            raise TimeoutError(f"the screen never came to rest before {keys!r}")
    terminal.send(keys)
    start = last = time.perf_counter()
    longest, seen = 0, b""
    while pattern not in (text := STYLE.sub(b"", seen)):
        if last > deadline or not select.select([terminal.fd], [], [], deadline - last)[0]:
            raise TimeoutError(f"{pattern} never came: {text[-300:]}")
        seen += os.read(terminal.fd, 65536)
        longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
    return f"{1000 * longest:.0f}; {1000 * (last - start):.0f}"


def waits(side):
    """At 7% mines, the first click opens most of the board, in the slowest flood there is."""
    flags = ("--rows", side, "--cols", side, "--density", 7, "--seed", 3, "--ascii")
    twin = Board(Rules(side, side, round(side * side * 0.07)), seed=3)
    twin.open(10, 10)
    row, col = next(cell for cell in twin.layout.mine_cells() if min(cell))
    found = {}
    with RealTerminal(*flags) as terminal:
        silence(terminal, "", b"quit")
        found["First click"] = silence(terminal, "g010j10l ", b"1 1")
        found["Odds"] = silence(terminal, "o", b"<10%")
        terminal.send("oq")
        terminal.wait_for_exit()
    with RealTerminal("--resume", "--ascii") as terminal:
        found["Resume"] = silence(terminal, "", b"quit")
        found["A loss"] = silence(terminal, f"g0{row}j{col}l ", b"Game over")
        found["The review key"] = silence(terminal, "v", b"Lost")
        found["The missed proof"] = silence(terminal, "t", b"marked")
    with RealTerminal("replay", "last", "--ascii") as terminal:
        found["`replay`"] = silence(terminal, "", b"help")
        silence(terminal, "0", b"")
        found["Seeking its end"] = silence(terminal, "$", b"X")
        silence(terminal, "v", b"Lost")
        found["Play from here"] = silence(terminal, "c", b"record")
    return found


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CAMPO_MINADO_HOME=home, LC_ALL="C.UTF-8")
        columns = {side: waits(side) for side in (100, 300, 1000)}
    print(f"| Longest silence; whole wait, ms | {' | '.join(f'{n}×{n}' for n in columns)} |")
    print("|---|---|---|---|")
    for name in columns[100]:
        print(f"| {name} | {' | '.join(column[name] for column in columns.values())} |")


if __name__ == "__main__":
    main()
