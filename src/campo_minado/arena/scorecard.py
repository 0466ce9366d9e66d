"""One player's games: which to play next, and what the finished ones add up to."""

from functools import cached_property

from campo_minado.arena.games import FORFEIT, Batch, Entrant, GameEnd
from campo_minado.arena.results import Difference, Result
from campo_minado.errors import UsageError
from campo_minado.players.imports import borrowed_modules
from campo_minado.players.specs import is_python

_LOSSES_KEPT = 10
_BATCH_SECONDS = 1.0  # long enough to dwarf the cost of sending it, short enough to show progress
_MOST_GROWTH = 30
_AS_BINARY_DIGIT = bytes(ord("1" if value == GameEnd.WON else "0") for value in range(256))


class Scorecard:
    """One player's progress in a tournament: the games assigned, and the result so far.

    Batch sizes depend on the clock. Results do not, since batches count in their games' order.
    """

    def __init__(self, entrant: Entrant, games: int) -> None:
        self.entrant = entrant
        self.result = Result(entrant.name)
        self.load_error: UsageError | None = None
        self.is_loaded = False
        self.games_assigned = 0
        self.running_calls = 0  # submitted to a worker, and not yet back
        self._games = games
        self._size = 1
        self._games_per_load = 0  # that take as long as loading the bot
        self._waiting_batches: dict[int, Batch | UsageError] = {}  # by their first game
        self._time_outs = b""  # in a row, up to the latest game that counts
        self._won = 0  # a bit for each game
        self._moves_hash = 0

    @property
    def moves_hash(self) -> int | None:
        """A number that players share if they made the same moves, or None if it would mislead."""
        return None if self.result.forfeits else self._moves_hash or None

    @cached_property
    def borrowed_modules(self) -> list[str]:
        """The parts of our solver and players that the bot imports."""
        player = self.entrant.player
        if isinstance(player, str) and is_python(player):
            return borrowed_modules(player, self.entrant.folders)
        return []

    @property
    def is_done(self) -> bool:
        return self.load_error is not None or (self.is_loaded and self.result.games >= self._games)

    @property
    def games_unassigned(self) -> int:
        return 0 if self.is_done else self._games - self.games_assigned

    @property
    def wants_a_worker(self) -> bool:
        if not self.is_loaded:
            return not self.running_calls and not self.is_done
        # One that may be hung must not tie up several.
        may_be_hung = not self.result.games or bool(self._time_outs)
        return self.games_unassigned > 0 and not (may_be_hung and self.running_calls)

    @property
    def losses_wanted(self) -> int:
        return _LOSSES_KEPT - len(self.result.lost_games)

    def next_games(self, most: int) -> range:
        """Assign the next batch, and return its game numbers.

        It has no more than `most`, unless so few would not be worth loading the bot for.
        """
        size = 1 if self._time_outs else min(self._size, max(most, self._games_per_load))
        first = self.games_assigned
        self.games_assigned += min(size, self.games_unassigned)
        return range(first, self.games_assigned)

    def set_load_error(self, problem: UsageError) -> None:
        self.load_error = problem
        self.result = self.result._replace(error=str(problem))

    def add(self, games: range, batch: Batch | UsageError) -> None:
        """Take a finished batch. It counts once all the earlier ones have come back."""
        self._waiting_batches[games.start] = batch
        while not self.is_done and (due := self._waiting_batches.pop(self.result.games, None)):
            if isinstance(due, UsageError):
                self.set_load_error(due)
                self._forfeit()
            else:
                self._resize(due)
                self._count(due)

    def against(self, other: "Scorecard") -> Difference:
        """Return the comparison with `other`, over the games that both have played."""
        games = min(self.result.games, other.result.games)  # they differ in a run cut short
        ours = self._won
        theirs = other._won
        last_win = (ours | theirs).bit_length()
        both_played = (1 << min(games, last_win)) - 1
        alone = (ours ^ theirs) & both_played
        names = self.entrant.name, other.entrant.name
        return Difference(names, games, (alone & ours).bit_count(), (alone & theirs).bit_count())

    def _resize(self, batch: Batch) -> None:
        # A bot is loaded anew for each batch, so one that is slow to load gets longer ones.
        wanted = max(_BATCH_SECONDS, 5 * batch.startup_seconds)
        games = len(batch.game_ends)
        seconds = batch.seconds + 1e-6
        self._size = 1 + int(games * min(wanted / seconds, _MOST_GROWTH))
        self._games_per_load = int(games * batch.startup_seconds / seconds)

    def _count(self, batch: Batch) -> None:
        """Add `batch` to the result, as far as a run of time-outs that forfeits the rest."""
        before, fatal, _ = (self._time_outs + batch.game_ends).partition(FORFEIT)
        game_ends = (before + fatal)[len(self._time_outs) :]
        self._time_outs = before[len(before.rstrip(FORFEIT)) :]

        so_far = self.result
        games = so_far.games + len(game_ends)
        lost = [record for number, record in batch.lost_games.items() if number < games]
        self._won |= int(game_ends.translate(_AS_BINARY_DIGIT)[::-1], 2) << so_far.games
        self._moves_hash ^= batch.moves_hash
        self.result = so_far._replace(
            games=games,
            wins=so_far.wins + game_ends.count(GameEnd.WON),
            faults=so_far.faults
            + game_ends.count(GameEnd.FAULT)
            + game_ends.count(GameEnd.TIME_OUT),
            cpu_seconds=so_far.cpu_seconds + batch.cpu_seconds,
            first_fault=so_far.first_fault or batch.first_fault,
            lost_games=(*so_far.lost_games, *lost[: self.losses_wanted]),
        )
        if fatal:
            self._forfeit()

    def _forfeit(self) -> None:
        rest = self._games - self.result.games
        faults = self.result.faults + rest
        self.result = self.result._replace(games=self._games, faults=faults, forfeits=rest)
