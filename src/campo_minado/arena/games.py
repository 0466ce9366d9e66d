"""Plays games and keeps the score."""

import time
from math import sqrt
from typing import NamedTuple

from campo_minado.board import MAX_SEED, Action, Board, Move, Rules, State
from campo_minado.game import layout_for
from campo_minado.i18n import set_language
from campo_minado.players import Fault, Seat, open_player

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


class FirstFault(NamedTuple):
    game: int  # counted from 0
    seed: int
    message: str


class Result(NamedTuple):
    """How one player did."""

    player: str
    games: int = 0
    wins: int = 0
    faults: int = 0
    cpu_seconds: float = 0.0
    first_fault: FirstFault | None = None

    @property
    def win_rate(self) -> float:
        return self.wins / max(self.games, 1)

    @property
    def ci95(self) -> tuple[float, float]:
        """Wilson's interval, which stays sensible with few games, or with no wins at all."""
        wins, games = self.wins, self.games
        centre = (wins + _Z**2 / 2) / (games + _Z**2)
        margin = _Z * sqrt(self.win_rate * (games - wins) + _Z**2 / 4) / (games + _Z**2)
        return centre - margin if wins else 0.0, centre + margin if wins < games else 1.0

    @property
    def cpu_ms_per_game(self) -> float:
        return 1000 * self.cpu_seconds / max(self.games, 1)

    def plus(self, other: "Result") -> "Result":
        return Result(
            self.player,
            self.games + other.games,
            self.wins + other.wins,
            self.faults + other.faults,
            self.cpu_seconds + other.cpu_seconds,
            min(filter(None, (self.first_fault, other.first_fault)), default=None),
        )


class Contest(NamedTuple):
    """All that a worker, perhaps on another machine, needs in order to play some of the games."""

    players: tuple[str, ...]
    rules: Rules
    seed: int
    time_limit: float
    language: str


class Batch(NamedTuple):
    results: list[Result]
    seconds: float  # of play
    startup_seconds: float  # of loading the players


def play_batch(contest: Contest, games: range) -> Batch:
    """Every player plays each of `games`."""
    set_language(contest.language)
    results, seconds, startup_seconds = [], 0.0, 0.0
    for spec in contest.players:
        asked = time.perf_counter()
        with open_player(spec, time_limit=contest.time_limit, quiet=False) as seat:
            ready = time.perf_counter()
            result = _play_games(spec, seat, contest, games)
            seconds += time.perf_counter() - ready
        startup_seconds += ready - asked
        results.append(result._replace(cpu_seconds=result.cpu_seconds + seat.cpu_seconds))
    return Batch(results, seconds, startup_seconds)


def _play_games(spec: str, seat: Seat, contest: Contest, games: range) -> Result:
    wins = faults = 0
    first_fault = None
    started = time.thread_time()
    for game in games:
        seed = (contest.seed + game) % (MAX_SEED + 1)
        try:
            wins += play(seat, contest.rules, seed)
        except Fault as fault:
            faults += 1
            first_fault = first_fault or FirstFault(game, seed, str(fault))
    return Result(spec, len(games), wins, faults, time.thread_time() - started, first_fault)


def play(seat: Seat, rules: Rules, seed: int) -> bool:
    """Play one game. Returns whether it was won."""
    seat.new_game(seed)
    board = Board(rules)
    while not board.is_over:
        cells = seat.choose(board.view())
        if board.layout is None:
            board.lay(layout_for(rules, cells[0], seed))
        for cell in cells:
            board.apply(Move(Action.OPEN, cell))  # does nothing if a flood got there first
    return board.state is State.WON
