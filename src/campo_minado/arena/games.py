"""What a worker does: it plays one player's batch of games."""

import time
from enum import IntEnum
from typing import NamedTuple

from campo_minado.arena.results import FirstFault
from campo_minado.board import MAX_SEED, Action, Board, Move, Rules, State
from campo_minado.errors import UsageError
from campo_minado.game.dealing import layout_for
from campo_minado.game.record import Event, Origin, Record
from campo_minado.i18n import set_language
from campo_minado.players.runner import Fault, PlayerRunner, TooSlow
from campo_minado.players.specs import open_player
from campo_minado.position.grid import Cell

FORFEIT_AFTER = 3
"""Time-outs in a row that cost a bot the rest of its games."""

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


class Entrant(NamedTuple):
    """One player in a tournament, with the name that the results show."""

    name: str
    player: str | type
    in_folder: bool = False
    is_imported: bool = False  # by another file of that folder
    # These three are those of a student's `Submission`.
    folders: tuple[str, ...] = ()
    bots: tuple[str, ...] = ()
    problem: UsageError | None = None


class GameEnd(IntEnum):
    """How one game ended for a bot. A batch stores it as a byte."""

    LOST = 0
    WON = 1
    FAULT = 2
    TIME_OUT = 3


FORFEIT = bytes([GameEnd.TIME_OUT] * FORFEIT_AFTER)


class Batch(NamedTuple):
    """The results of consecutive games of one player, as a worker sends them back."""

    game_ends: bytes  # a `GameEnd` for each game, or up to a forfeit
    lost_games: dict[int, Record]  # by their number
    first_fault: FirstFault | None
    cpu_seconds: float
    seconds: float  # of play
    startup_seconds: float  # of loading the player
    moves_hash: int = 0  # of every move in every game; 0 if the player made none


def try_loading(contest: Contest, entrant: Entrant) -> UsageError | None:
    """Load the player once, and return the error if that fails."""
    if entrant.problem:
        return entrant.problem
    try:
        _open(contest, entrant).close()
    except UsageError as problem:
        return problem
    return None


def play_batch(contest: Contest, entrant: Entrant, games: range, keep: int) -> Batch | UsageError:
    """Play the games with these numbers, and keep the records of the first `keep` losses.

    Returns the error instead if the bot fails to load, which it may do even now.
    """
    asked = time.perf_counter()
    try:
        with _open(contest, entrant) as runner:
            ready = time.perf_counter()
            cpu_before = time.thread_time()
            game_ends, lost_games, first_fault, moves_hash = _play_games(
                contest, entrant.name, runner, games, keep
            )
            seconds = time.perf_counter() - ready
            cpu_seconds = time.thread_time() - cpu_before
    except UsageError as problem:
        return problem
    return Batch(
        game_ends,
        lost_games,
        first_fault,
        cpu_seconds=cpu_seconds + runner.cpu_seconds,
        seconds=seconds,
        startup_seconds=ready - asked,
        moves_hash=moves_hash,
    )


def _open(contest: Contest, entrant: Entrant) -> PlayerRunner:
    set_language(contest.language)
    # What a whole class prints would bury the table.
    return open_player(
        entrant.player,
        time_limit=contest.time_limit,
        quiet=entrant.in_folder,
        debug=contest.debug,
        folders=entrant.folders,
    )


def _play_games(
    contest: Contest, name: str, runner: PlayerRunner, games: range, keep: int
) -> tuple[bytes, dict[int, Record], FirstFault | None, int]:
    game_ends = bytearray()
    first_fault = None
    moves_hash = 0
    lost_games: dict[int, Record] = {}
    rules = contest.rules._replace(win="reveal")  # players never flag
    for game_number in games:
        seed = (contest.seed + game_number) % (MAX_SEED + 1)
        board = Board(rules, seed)
        opened: list[Cell] = []
        try:
            _play(runner, board, contest.start, opened)
            game_ends.append(GameEnd.WON if board.state is State.WON else GameEnd.LOST)
        except Fault as fault:
            game_ends.append(GameEnd.TIME_OUT if isinstance(fault, TooSlow) else GameEnd.FAULT)
            first_fault = first_fault or FirstFault(game_number, seed, str(fault))
        if len(opened) > (1 if contest.start else 0):
            moves_hash ^= hash((game_number, *opened))  # with xor, the batches make no difference
        if board.state is not State.WON and len(lost_games) < keep:
            lost_games[game_number] = _record(board, opened, contest.start, name)
        if game_ends.endswith(FORFEIT):
            break
    return bytes(game_ends), lost_games, first_fault, moves_hash


def _play(runner: PlayerRunner, board: Board, start: Cell | None, opened: list[Cell]) -> None:
    """Play one game to its end. Each move is added to `opened`, which so outlasts a `Fault`."""
    runner.new_game(board.seed)
    while not board.is_over:
        cells = [start] if start and not opened else runner.choose(board.view())
        if board.layout is None:
            board.lay(layout_for(board.rules, cells[0], board.seed))
        for cell in cells:
            if board.apply(Move(Action.OPEN, cell)):  # unless a flood got there first
                opened.append(cell)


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
