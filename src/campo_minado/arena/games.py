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
    name: str
    player: str | type
    in_folder: bool = False
    is_imported: bool = False  # by another file of that folder


class Outcome(IntEnum):
    LOST = 0
    WON = 1
    FAULT = 2
    TIME_OUT = 3


FORFEIT = bytes([Outcome.TIME_OUT] * FORFEIT_AFTER)


class Batch(NamedTuple):
    outcomes: bytes  # one for each game, or up to a forfeit
    lost_games: dict[int, Record]  # by their number
    first_fault: FirstFault | None
    cpu_seconds: float
    seconds: float  # of play
    startup_seconds: float  # of loading the player


def try_loading(contest: Contest, entrant: Entrant) -> UsageError | None:
    try:
        _open(contest, entrant).close()
    except UsageError as problem:
        return problem
    return None


def play_batch(contest: Contest, entrant: Entrant, games: range, keep: int) -> Batch | UsageError:
    """Play `games`, and keep the first `keep` that are lost. A bot may fail to load even now."""
    asked = time.perf_counter()
    try:
        with _open(contest, entrant) as runner:
            ready, cpu_before = time.perf_counter(), time.thread_time()
            played = _play_games(contest, entrant.name, runner, games, keep)
            seconds, cpu_seconds = time.perf_counter() - ready, time.thread_time() - cpu_before
    except UsageError as problem:
        return problem
    return Batch(*played, cpu_seconds + runner.cpu_seconds, seconds, ready - asked)


def _open(contest: Contest, entrant: Entrant) -> PlayerRunner:
    set_language(contest.language)
    # What a whole class prints would bury the table.
    return open_player(
        entrant.player, time_limit=contest.time_limit, quiet=entrant.in_folder, debug=contest.debug
    )


def _play_games(
    contest: Contest, name: str, runner: PlayerRunner, games: range, keep: int
) -> tuple[bytes, dict[int, Record], FirstFault | None]:
    outcomes, first_fault = bytearray(), None
    lost_games: dict[int, Record] = {}
    rules = contest.rules._replace(win="reveal")  # players never flag
    for game in games:
        seed = (contest.seed + game) % (MAX_SEED + 1)
        board = Board(rules, seed)
        opened: list[Cell] = []
        try:
            _play(runner, board, contest.start, opened)
            outcomes.append(board.state is State.WON)
        except Fault as fault:
            outcomes.append(Outcome.TIME_OUT if isinstance(fault, TooSlow) else Outcome.FAULT)
            first_fault = first_fault or FirstFault(game, seed, str(fault))
        if board.state is not State.WON and len(lost_games) < keep:
            lost_games[game] = _record(board, opened, contest.start, name)
        if outcomes.endswith(FORFEIT):
            break
    return bytes(outcomes), lost_games, first_fault


def _play(runner: PlayerRunner, board: Board, start: Cell | None, opened: list[Cell]) -> None:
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
