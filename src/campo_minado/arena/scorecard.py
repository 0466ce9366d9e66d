"""One player's games: which to play next, what they add up to, and the remarks for a teacher."""

from collections import Counter

from campo_minado.arena.games import Batch, Contest, GameEnd
from campo_minado.arena.results import Difference, Result
from campo_minado.errors import Problem, UsageError
from campo_minado.i18n import tr
from campo_minado.players.classroom.submissions import short_list
from campo_minado.players.entrants import Entrant
from campo_minado.players.specs import BuiltIn

_LOSSES_KEPT = 10
_HOPELESS_AFTER = 10  # time-outs, from the first game on
_BATCH_SECONDS = 1.0  # long enough to dwarf the cost of sending it, short enough to show progress
_MOST_GROWTH = 30


class Scorecard:
    """One player's progress in a tournament: the games assigned, and the result so far.

    Batch sizes depend on the clock. Results do not, since batches count in their games' order.
    """

    def __init__(self, entrant: Entrant, contest: Contest) -> None:
        self.entrant = entrant
        self.result = Result(entrant.name)
        self.load_error: UsageError | None = None
        self.why_stopped: Problem | None = None
        self.is_loaded = False
        self.games_assigned = 0
        self.running_calls = 0  # submitted to a worker, and not yet back
        self.seconds_left = contest.seconds_for_each
        self.moves_hash = 0  # which players share if they made the same moves
        self.borrowed = ""
        self._contest = contest
        self._size = 1
        self._games_per_load = 0  # that take as long as loading the bot
        self._waiting_batches: dict[int, Batch | UsageError] = {}  # by their first game
        self._game_ends = bytearray()
        self._has_answered_in_time = False  # for a whole game

    @property
    def is_done(self) -> bool:
        has_played_all = self.is_loaded and self.result.games >= self._contest.games
        return has_played_all or bool(self.load_error or self.why_stopped)

    @property
    def games_unassigned(self) -> int:
        return 0 if self.is_done else self._contest.games - self.games_assigned

    @property
    def wants_a_worker(self) -> bool:
        if self.running_calls and not self._has_answered_in_time:
            return False  # one that may be hung must not tie up several
        return not self.is_done and (self.games_unassigned > 0 or not self.is_loaded)

    @property
    def losses_wanted(self) -> int:
        return _LOSSES_KEPT - len(self.result.lost_games)

    def next_games(self, most: int) -> range:
        """Assign the next batch, and return its game numbers. The first has none, and only loads.

        It has no more than `most`, unless so few would not be worth loading the bot for.
        """
        size = int(self.is_loaded)
        if self._has_answered_in_time:
            size = min(self._size, max(most, self._games_per_load))
        first = self.games_assigned
        self.games_assigned += min(size, self.games_unassigned)
        return range(first, self.games_assigned)

    def add(self, games: range, batch: Batch | UsageError) -> None:
        """Take a finished batch. It counts once all the earlier ones have come back."""
        self._waiting_batches[games.start] = batch
        while not self.is_done and (due := self._waiting_batches.pop(self.result.games, None)):
            if isinstance(due, UsageError):
                self.load_error = due
                self.result = self.result._replace(error=str(due))
                if self.is_loaded:
                    self._stop(Problem("bench.stopped_loading"))
            else:
                self._count(due)

    def against(self, other: "Scorecard") -> Difference:
        """Return the comparison with `other`, over the games that both have played."""
        both = zip(self._game_ends, other._game_ends, strict=False)
        wins = Counter((ours == GameEnd.WON, theirs == GameEnd.WON) for ours, theirs in both)
        names = self.entrant.name, other.entrant.name
        return Difference(names, wins.total(), wins[True, False], wins[False, True])

    def _count(self, batch: Batch) -> None:
        so_far, ends = self.result, Counter(batch.game_ends)
        self.is_loaded = True
        self.borrowed = self.borrowed or batch.borrowed
        self.moves_hash ^= batch.moves_hash
        self.seconds_left -= batch.seconds
        self._game_ends += batch.game_ends
        self._has_answered_in_time |= ends[GameEnd.TIME_OUT] < ends.total()
        self._resize(batch)
        self.result = so_far._replace(
            games=len(self._game_ends),
            wins=so_far.wins + ends[GameEnd.WON],
            faults=so_far.faults + ends[GameEnd.FAULT] + ends[GameEnd.TIME_OUT],
            cpu_seconds=so_far.cpu_seconds + batch.cpu_seconds,
            first_fault=so_far.first_fault or batch.first_fault,
            lost_games=(*so_far.lost_games, *batch.lost_games[: self.losses_wanted]),
        )
        if self.result.games >= _HOPELESS_AFTER and not self._has_answered_in_time:
            self._stop(Problem("bench.stopped_hung", games=_HOPELESS_AFTER))
        elif self.seconds_left <= 0:
            self._stop(Problem("bench.stopped_slow", seconds=self._contest.seconds_for_each))

    def _resize(self, batch: Batch) -> None:
        # A bot is loaded anew for each batch, so one that is slow to load gets longer ones.
        wanted = max(_BATCH_SECONDS, 5 * batch.startup_seconds)
        games = len(batch.game_ends)
        seconds = batch.seconds + 1e-6
        self._size = 1 + int(games * min(wanted / seconds, _MOST_GROWTH))
        self._games_per_load = int(games * batch.startup_seconds / seconds)

    def _stop(self, why: Problem) -> None:
        if rest := self._contest.games - self.result.games:
            why.facts["rest"] = rest
            self.why_stopped, self.result = why, self.result._replace(forfeits=rest)


def own_remarks(card: Scorecard) -> list[str]:
    """The remarks that a student may read, which name nobody else."""
    remarks = [str(card.why_stopped)] if card.why_stopped else []
    if len(card.entrant.found) > 1:
        taken, *others = card.entrant.found
        remarks.append(tr("bench.took", bot=taken, others=short_list(others)))
    return remarks


def remarks_on(card: Scorecard, cards: list[Scorecard]) -> str:
    """Return all the remarks on one of `cards`, as a text that may be empty."""
    remarks = own_remarks(card)
    if card.borrowed:
        remarks.append(tr("bench.borrows", modules=card.borrowed))
    if card.moves_hash and not isinstance(card.entrant.bot, BuiltIn):
        alike = (other for other in cards if other.moves_hash == card.moves_hash)
        if names := [other.entrant.name for other in alike if other is not card]:
            remarks.append(tr("bench.same_moves", players=short_list(names)))
    return "; ".join(remarks)
