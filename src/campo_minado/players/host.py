"""The process in which a user's Python class runs, so that it can hang or crash on its own.

It reads a JSON request per line, and answers each with a line: a result, or a fault.
"""

import json
import os
import random
import reprlib
import sys
import time
from collections.abc import Iterable
from itertools import islice
from operator import index
from threading import Thread
from typing import Any

from campo_minado.errors import UsageError
from campo_minado.i18n import set_language
from campo_minado.players.loading import describe, load_class
from campo_minado.players.seat import Fault, stream
from campo_minado.position import Cell, Grid, View


class Host:
    def load(self, spec: str, language: str) -> None:
        set_language(language)
        self._kind = load_class(spec)

    def new_game(self, seed: int) -> None:
        random.seed(stream(seed).getrandbits(64))  # for the bots that use the module's functions
        self._player = self._kind(stream(seed))

    def choose(self, rows: int, cols: int, mines: int, cells: str, first_click: str) -> list[Cell]:
        view = View(Grid(rows, cols), mines, bytes.fromhex(cells), first_click)
        answer: Any = self._player.choose(view)
        if answer is None:
            return []
        if isinstance(answer, Iterable) and not isinstance(answer, str | bytes):
            answer = list(islice(answer, 9 * rows * cols))
        for cells_given in (answer, [answer]):  # a cell by itself is understood too
            try:
                return [(index(row), index(col)) for row, col in cells_given]
            except (TypeError, ValueError):
                continue
        raise Fault("players.not_cells", answer=reprlib.repr(answer))

    def answer(self, method: str, *arguments: object) -> dict[str, object]:
        started = time.process_time()
        reply: dict[str, object]
        try:
            reply = {"result": getattr(self, method)(*arguments)}
        except (Fault, UsageError) as problem:
            reply = {"fault": problem.key, "facts": problem.facts}
        except BaseException as error:
            reply = {"fault": "players.raised", "facts": {"error": describe(error)}}
        return reply | {"cpu": time.process_time() - started}


def _end_with(parent: int) -> None:
    """A parent that is killed outright cannot stop a bot that never answers."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def main() -> None:
    if sys.platform != "win32":  # there an orphan keeps its parent's number
        Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    # Keep the pipes for ourselves: the bot reads nothing, and prints to standard error.
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        host = Host()
        for line in requests:
            replies.write(json.dumps(host.answer(*json.loads(line))).encode() + b"\n")
            replies.flush()


if __name__ == "__main__":
    main()
