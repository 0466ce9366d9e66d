"""`import SOURCE…`: add replays, and the games of another of our databases, to the history."""

import os
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from sqlite3 import Connection

from campo_minado.cli.history import open_store
from campo_minado.cli.progress import ProgressBar
from campo_minado.cli.sources import as_record, read_path
from campo_minado.errors import InputError, Problem, reason
from campo_minado.game.playback import Ending, first_ending
from campo_minado.game.record import Game
from campo_minado.i18n import tr
from campo_minado.storage.folders import FILE_NAME
from campo_minado.storage.merging import add_replay, merge, sort_by_time
from campo_minado.storage.store import Store
from campo_minado.text.output import print_json, say

_SQLITE = b"SQLite format 3\0"
_BATCH = 250  # replays in one transaction


def add_arguments(parser: ArgumentParser) -> None:
    source = tr("formats.source")
    parser.add_argument("sources", nargs="+", metavar=source, help=tr("storage.import_sources"))
    parser.add_argument("--json", action="store_true", help=tr("cli.json"))


def run(args: Namespace) -> int:
    """Exits with 1 if something could not be read, and no game was found at all."""
    with open_store() as store:
        result = _Import(store)
        paths = [path for source in args.sources for path in result.files_in(source)]
        databases = list(filter(_is_database, paths))
        for path in databases:
            with ProgressBar(tr("storage.importing")) as bar:
                result.add_database(path, bar.show)
        with ProgressBar(tr("storage.importing")) as bar:
            result.add_replays([path for path in paths if path not in databases], bar.show)
    counts = {"imported": result.imported, "duplicates": result.duplicates}
    if args.json:
        print_json(counts | {"skipped": result.skipped})
    else:
        for skipped in result.skipped:
            print(tr("storage.import_skipped", **skipped))
        say(tr("storage.imported", **counts))
    return int(bool(result.skipped) and not any(counts.values()))


class _Import:
    """Adds files to the store, and counts what came of them."""

    def __init__(self, store: Store) -> None:
        self.imported = 0
        self.duplicates = 0
        self.skipped: list[dict[str, str]] = []
        self._store = store

    def files_in(self, source: str) -> Iterator[str]:
        """The source itself, or a folder's files. Of a data folder, only the database counts."""
        if not os.path.isdir(source):
            yield source
            return
        for folder, subfolders, names in os.walk(source, onerror=self._skip_folder):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            for name in [FILE_NAME] if FILE_NAME in names else sorted(names):
                if not name.startswith(".") and os.path.isfile(path := os.path.join(folder, name)):
                    yield path

    def add_database(self, path: str, on_progress: Callable[[float], object]) -> None:
        try:
            if os.path.exists(self._store.path) and os.path.samefile(path, self._store.path):
                raise InputError("storage.import_itself")
            added, duplicates, unreadable = self._store.write(merge, path, on_progress)
        except InputError as problem:
            self._skip(path, problem)
            return
        self.imported += added
        self.duplicates += duplicates
        if unreadable:
            self._skip(path, tr("storage.import_damaged", n=unreadable))

    def add_replays(self, paths: list[str], on_progress: Callable[[float], object]) -> None:
        # A binary replay is read by a process of its own, so several can be read at once.
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for start in range(0, len(paths), _BATCH):
                batch, games = paths[start : start + _BATCH], []
                for place, game in enumerate(pool.map(_read_replay, batch)):
                    if isinstance(game, Problem):
                        self._skip(batch[place], game)
                    else:
                        games.append(game)
                    on_progress((start + place) / len(paths))
                added = self._store.write(_add_replays, games) if games else 0
                self.imported += added
                self.duplicates += len(games) - added

    def _skip_folder(self, error: OSError) -> None:
        self._skip(error.filename, reason(error))

    def _skip(self, source: str, why: object) -> None:
        self.skipped.append({"source": source, "reason": str(why)})


def _is_database(path: str) -> bool:
    if os.path.isfile(path):
        with suppress(OSError), open(path, "rb") as file:
            return FILE_NAME in os.path.basename(path) or file.read(len(_SQLITE)) == _SQLITE
    return False


def _read_replay(path: str) -> tuple[Game, Ending] | Problem:
    """The game and its result, or else why there is none. Its date is that of its file."""
    try:
        record = as_record(read_path(path))
        if record.layout is None:
            raise InputError("formats.never_dealt")
        finished_at = min(os.path.getmtime(path), time.time()) if path != "-" else time.time()
        return Game.replayed(record), first_ending(record, finished_at)
    except Problem as problem:
        return problem


def _add_replays(db: Connection, games: list[tuple[Game, Ending]]) -> int:
    added = sum(add_replay(db, *game) for game in games)
    sort_by_time(db)
    return added
