"""Start, latency, idle CPU and memory, on a pseudo-terminal and with saving on. Linux only."""

import os
import re
import select
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from support import COMMAND
from support.storage import fill_history
from support.terminal import KEYS, RealTerminal, mouse_code

BARE = """import curses
def main(window):
    window.addstr("ready")
    window.getch()
curses.wrapper(main)"""
BASELINE = f"""import argparse, enum, re, signal, typing
parser = argparse.ArgumentParser()
parser.add_argument("--level")
parser.parse_args()
{BARE}"""
EXPERT = (COMMAND, "--level", "expert", "--seed", "1")
HUGE = (COMMAND, "--rows", "1000", "--cols", "1000", "--seed", "1")
STARTS = 21
IDLE_SECONDS = 10
PATIENCE = 30  # seconds for a whole wait: the clock keeps output coming, whatever else fails


def environment(home):
    """The usual folders, since finding them is part of the start."""
    os.environ.pop("CAMPO_MINADO_HOME", None)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(home))
    return folders | {"LC_ALL": "C.UTF-8"}


def seconds_until(terminal, pattern):
    """Reads raw bytes: an emulator would take longer than the game."""
    start, seen = time.perf_counter(), b""
    while not re.search(pattern, seen):
        left = start + PATIENCE - time.perf_counter()
        if left < 0 or not select.select([terminal.fd], [], [], left)[0]:
            raise TimeoutError(f"{pattern} never came: {seen[-200:]}")
        seen += os.read(terminal.fd, 65536)
    return time.perf_counter() - start


def answer(terminal, text, quiet=0.01):
    """Milliseconds until the last byte of the answer to `text`, and how many bytes it had."""
    start = time.perf_counter()
    os.write(terminal.fd, text.encode())
    end, size = start, 0
    while select.select([terminal.fd], [], [], quiet if size else 5)[0]:
        size += len(os.read(terminal.fd, 65536))
        end = time.perf_counter()
    return 1000 * (end - start), size


def status(terminal, field):
    text = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", text)[1])


def cpu_seconds(terminal):
    return int(Path(f"/proc/{terminal.process.pid}/schedstat").read_text().split()[0]) / 1e9


def cpu_share(terminal, seconds):
    before, end = cpu_seconds(terminal), time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        terminal.pump(left)
    return (cpu_seconds(terminal) - before) / seconds


def programs(home):
    """Each with its environment, and the end of its first frame."""
    configured, crowded = home / "configured", home / "crowded"
    (configured / "campo-minado").mkdir(parents=True)
    (configured / "campo-minado" / "config.toml").write_text('theme = "dark"\n')
    fill_history(crowded / "campo-minado", 100_000)
    yield "Bare curses program", (sys.executable, "-c", BARE), home, rb"ready"
    yield "Baseline", (sys.executable, "-c", BASELINE, "--level", "expert"), home, rb"ready"
    yield "campo-minado, Expert", EXPERT, home, rb"quit"
    yield "… with a config.toml", EXPERT, configured, rb"quit"
    yield "… with 100,000 stored games", EXPERT, crowded, rb"quit"
    yield "campo-minado, menu", (COMMAND,), home, rb"quit"
    yield "… with 100,000 stored games ", (COMMAND,), crowded, rb"quit"
    search = os.environ["PATH"] + os.pathsep + "/usr/games"
    peers = (
        ("freesweep", "-f -h 16 -w 30 -m 99", rb"Percent"),
        ("pmine", "20 30 16", rb"MineSweeper"),
    )
    for name, flags, pattern in peers:
        if path := shutil.which(name, path=search):
            yield name, (path, *flags.split()), home, pattern
        else:
            print(f"{name} is not installed.")


def starts(home):
    contenders = list(programs(home))
    times = {name: [] for name, *_ in contenders}
    for _ in range(STARTS):  # in turns, so that a busy moment falls on all alike
        for name, command, folder, pattern in contenders:
            with RealTerminal(command=command, env=environment(folder)) as terminal:
                times[name].append(1000 * seconds_until(terminal, pattern))
    baseline = median(times["Baseline"])
    print("\n| Start to the first frame | ms | × baseline |\n|---|---|---|")
    for name, values in times.items():
        print(f"| {name.strip()} | {median(values):.1f} | {median(values) / baseline:.2f} |")
    return [contender for contender in contenders if contender[0] in ("freesweep", "pmine")]


def in_play(name, command, home, size=(80, 24), pattern=rb"quit"):
    with RealTerminal(command=command, env=environment(home), size=size) as terminal:
        seconds_until(terminal, pattern)
        is_ours = command[0] == COMMAND
        answer(terminal, "g0" * is_ours + "j" * 8 + "l" * 8, quiet=0.3)
        answer(terminal, " ", quiet=0.5)
        # That leaves pmine in its last corner, and a move into the edge gets no answer.
        keys = [KEYS[key] for key in ("right", "down", "left", "up")] if is_ours else "hklj"
        moves = [answer(terminal, key) for _ in range(10) for key in keys for _ in range(5)]
        clicks = hovers = burst = "-"
        if is_ours:  # flags, which are all drawn and all saved
            spots = [(size[0] // 2 + 6 * (n % 4), size[1] // 2 + 2) for n in range(96)]
            times = [
                answer(
                    terminal, mouse_code("down", "right", *spot) + mouse_code("up", "right", *spot)
                )[0]
                for spot in spots
            ]
            clicks = f"{median(times):.2f}"
            motions = [mouse_code("move", "", size[0] // 2 + 6 * (n % 5), 9) for n in range(2000)]
            hovers = f"{median(answer(terminal, motion)[0] for motion in motions[:100]):.2f}"
            start = time.perf_counter()
            terminal.send("".join(motions) + mouse_code("down", "right", *spots[0]))
            seconds_until(terminal, "⚑|▛".encode())  # a small flag, or a large one
            burst = f"{1000 * (time.perf_counter() - start):.0f}"
        cpu_share(terminal, 1)  # the map of a large board is renewed once, as the hands rest
        idle = cpu_share(terminal, IDLE_SECONDS)
        sizes = sorted(size for _, size in moves)
        move, peak = median(ms for ms, _ in moves), status(terminal, "VmHWM") / 1024
        written = f"{median(sizes):.0f} | {sizes[len(sizes) * 95 // 100]}"
        times = f"{move:.2f} | {hovers} | {clicks} | {burst}"
        print(f"| {name} | {times} | {written} | {idle:.2%} | {peak:.1f} |")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        peers = starts(home)
        times = "Move, ms | Hover | Click | 2,000 hovers and a click"
        print(f"\n| In play | {times} | Bytes a move | … p95 | Idle CPU | Peak MiB |")
        print("|---" * 9 + "|")
        in_play("Expert, 80×24", EXPERT, home)
        in_play("Expert, 200×60", EXPERT, home, (200, 60))
        in_play("1000×1000, 80×24", (*HUGE, "--density", "20"), home)
        in_play("1000×1000, 200×60", (*HUGE, "--density", "20"), home, (200, 60))
        for name, command, _, pattern in peers:
            in_play(name, command, home, pattern=pattern)


if __name__ == "__main__":
    main()
