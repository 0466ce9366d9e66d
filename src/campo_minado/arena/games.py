"""What a worker does: it plays one player's batch of games."""

import time
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from enum import IntEnum
from math import inf
from os import SEEK_END
from subprocess import DEVNULL
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from campo_minado.arena.results import FirstFault
from campo_minado.board import MAX_SEED, Action, Board, Move, Rules, State
from campo_minado.errors import UsageError
from campo_minado.game.dealing import layout_for
from campo_minado.game.record import Event, Origin, Record
from campo_minado.i18n import set_language
from campo_minado.players.entrants import Entrant
from campo_minado.players.runner import Fault, PlayerRunner, TooSlow
from campo_minado.players.specs import open_player
from campo_minado.position.grid import Cell

DEFAULT_SEED = 7_391_000_000
"""Far from the seeds that people type, so that no bot has met its boards by chance."""

_MOST_PRINTED = 4000  # bytes that are kept
_MS_PER_MOVE = 250  # a recorded game's pace, so that its replay can be followed


class Contest(NamedTuple):
    """All that a worker, perhaps on another machine, needs in order to play some of the games."""

    rules: Rules
    games: int
    seed: int
    start: Cell | None
    time_limit: float
    language: str
    debug: bool = False
    total_time: float | None = None  # seconds for each bot's games
    keeps_output: bool = False  # what a bot prints in the game of its first fault

    @property
    def seconds_for_each(self) -> float:
        """Unless given, a second for each cell of each game, or twenty time limits if more."""
        per_game = max(self.rules.rows * self.rules.cols, 20 * self.time_limit)
        return self.total_time or (inf if self.debug else self.games * per_game)


class GameEnd(IntEnum):
    """How one game ended for a bot. A batch stores it as a byte."""

    LOST = 0
    WON = 1
    FAULT = 2
    TIME_OUT = 3


@dataclass
class Batch:
    """The results of consecutive games of one player, as a worker sends them back."""

    game_ends: bytearray = field(default_factory=bytearray)  # fewer than asked, if time ran out
    lost_games: list[Record] = field(default_factory=list)
    first_fault: FirstFault | None = None
    cpu_seconds: float = 0.0
    seconds: float = 0.0  # of play
    startup_seconds: float = 0.0  # of loading the player
    moves_hash: int = 0  # of every move in every game; 0 if the player made none
    borrowed: str = ""


def play_batch(
    contest: Contest, entrant: Entrant, games: range, keep: int, seconds: float
) -> Batch | UsageError:
    """Play the games with these numbers within `seconds`, and keep the first `keep` losses.

    Returns the error instead if the bot fails to load. With no `games`, that is all it finds out.
    """
    if isinstance(entrant.bot, UsageError):
        return entrant.bot
    set_language(contest.language)
    batch, asked = Batch(), time.perf_counter()
    with TemporaryFile(buffering=0) if contest.keeps_output else nullcontext() as log:
        # What a whole class prints would bury the table.
        output = log or (DEVNULL if entrant.in_folder else None)
        try:
            runner = open_player(
                entrant.bot, time_limit=contest.time_limit, output=output, debug=contest.debug
            )
        except UsageError as problem:
            problem.facts["printed"] = _take_output(log)
            return problem
        with runner:
            ready, cpu_before = time.perf_counter(), time.thread_time()
            for number in games:
                if not _add_game(batch, contest, entrant.name, runner, number, ready + seconds):
                    break
                printed = _take_output(log)
                if batch.first_fault and batch.first_fault.game == number:
                    batch.first_fault = batch.first_fault._replace(printed=printed)
                del batch.lost_games[keep:]
            batch.startup_seconds, batch.seconds = ready - asked, time.perf_counter() - ready
            batch.cpu_seconds = time.thread_time() - cpu_before
    batch.cpu_seconds += runner.cpu_seconds
    batch.borrowed = runner.borrowed
    if contest.debug and entrant.is_student and not games:  # in this process, all is loaded already
        with suppress(UsageError), open_player(entrant.bot) as apart:
            batch.borrowed = apart.borrowed
    return batch


def _take_output(log: IO[bytes] | None) -> str:
    """Return the end of what the bot has printed since the last call."""
    if log is None:
        return ""
    log.seek(max(log.seek(0, SEEK_END) - _MOST_PRINTED, 0))
    text = log.read(_MOST_PRINTED).decode(errors="replace")
    log.truncate(log.seek(0))
    return text


def _add_game(
    batch: Batch, contest: Contest, name: str, runner: PlayerRunner, number: int, deadline: float
) -> bool:
    """Play one game. False, with nothing added, if the `deadline` comes first."""
    seed, start = (contest.seed + number) % (MAX_SEED + 1), contest.start
    board = Board(contest.rules._replace(win="reveal"), seed)  # players never flag
    opened: list[Cell] = []
    runner.new_game(seed)
    try:
        while not board.is_over:
            if time.perf_counter() > deadline:
                return False
            cells = [start] if start and not opened else runner.choose(board.view())
            if board.layout is None:
                board.lay(layout_for(board.rules, cells[0], seed))
            # A flood may have got to a cell first.
            opened += [cell for cell in cells if board.apply(Move(Action.OPEN, cell))]
        batch.game_ends.append(GameEnd.WON if board.state is State.WON else GameEnd.LOST)
    except (Fault, UsageError) as fault:  # the latter from a program that no longer starts
        batch.game_ends.append(GameEnd.TIME_OUT if isinstance(fault, TooSlow) else GameEnd.FAULT)
        traceback = str(fault.facts.get("traceback", ""))
        batch.first_fault = batch.first_fault or FirstFault(number, seed, str(fault), traceback)
    if len(opened) > (1 if start else 0):
        batch.moves_hash ^= hash((number, *opened))  # with xor, the batches make no difference
    if board.state is not State.WON:
        batch.lost_games.append(_record(board, opened, start, name))
    return True


def _record(board: Board, opened: list[Cell], start: Cell | None, name: str) -> Record:
    events = [Event(n * _MS_PER_MOVE, Move(Action.OPEN, cell)) for n, cell in enumerate(opened)]
    return Record(
        board.rules,
        board.layout,
        events,
        origin=Origin.SEED,
        seed=board.seed,
        start=start,
        player=name,
    )
