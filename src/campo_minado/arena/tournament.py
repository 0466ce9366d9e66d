"""Shares the workers among the players, so that a broken or hung one holds up no other."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from campo_minado.arena.games import Contest, Entrant, play_batch, try_loading
from campo_minado.arena.remarks import remarks_on
from campo_minado.arena.results import Difference, Result, ranked
from campo_minado.arena.scorecard import Scorecard
from campo_minado.errors import UsageError
from campo_minado.players.classroom.submissions import Submission
from campo_minado.players.folders import bot_files, imported_files
from campo_minado.players.loading import NoBot, SeveralBots
from campo_minado.players.specs import check_spec, is_folder


class _Assignment(NamedTuple):
    card: Scorecard
    games: range | None  # None to load the player only


class Tournament:
    """Plays several players on the same seeds. Results can be read at any time, as after Ctrl-C."""

    def __init__(self, players: Iterable[str | type | Submission], contest: Contest) -> None:
        grid = contest.rules.grid()  # refuses impossible rules
        if contest.start:
            grid.index(contest.start)  # and a cell off the board
        if contest.rules.fair:
            raise UsageError("bench.not_fair")
        self.contest = contest
        self._cards = [
            Scorecard(entrant, contest.games) for player in players for entrant in _entrants(player)
        ]

    def results(self) -> list[Result]:
        """Return each player's result so far, in the order in which the players were given."""
        remarks = zip(self._cards, remarks_on(self._cards), strict=True)
        return ranked([card.result._replace(remarks=text) for card, text in remarks])

    def differences(self) -> list[Difference]:
        """Return the comparison of each player that played with the next in rank."""
        played = [card for card in self._cards if card.result.games]
        played.sort(key=lambda card: -card.result.win_rate)
        return [card.against(following) for card, following in pairwise(played)]

    def run(self, executor: Executor | None, jobs: int) -> Iterator[float]:
        """Play every game. Yields the fraction done after each batch."""
        workers = jobs if executor else 1
        # A call in reserve for each worker keeps it busy.
        most_pending = 2 * jobs if executor else 1
        pending: dict[Future[Any], _Assignment] = {}
        try:
            while not all(card.is_done for card in self._cards):
                while len(pending) < most_pending and (card := self._next_card()):
                    assignment, call = self._assign(card, workers)
                    if executor:
                        pending[executor.submit(call)] = assignment
                    else:
                        pending[_completed_future(call())] = assignment
                # With no timeout, Windows would not let Ctrl-C through.
                for future in wait(pending, timeout=0.5, return_when=FIRST_COMPLETED).done:
                    card, games = pending.pop(future)
                    card.running_calls -= 1
                    if games is None:
                        self._on_loaded(card, future.result())
                    else:
                        card.add(games, future.result())
                        yield self._fraction_done()
        finally:
            for future in pending:
                future.cancel()
        self._check_that_someone_played()

    def _next_card(self) -> Scorecard | None:
        """The player who is furthest behind."""
        ready = (card for card in self._cards if card.wants_a_worker)
        return min(ready, key=lambda card: card.games_assigned, default=None)

    def _assign(self, card: Scorecard, workers: int) -> tuple[_Assignment, Callable[[], object]]:
        card.running_calls += 1
        if not card.is_loaded:
            return _Assignment(card, None), partial(try_loading, self.contest, card.entrant)
        # Batches shrink towards the end, so that all the workers finish together.
        left = sum(other.games_unassigned for other in self._cards)
        games = card.next_games(most=left // (2 * workers - 1) + 1)
        call = partial(play_batch, self.contest, card.entrant, games, card.losses_wanted)
        return _Assignment(card, games), call

    def _on_loaded(self, card: Scorecard, problem: UsageError | None) -> None:
        """Act on an attempt to load a player. A folder's file may hold no bot, or several."""
        entrant = card.entrant
        place = self._cards.index(card)
        if problem is None:
            card.is_loaded = True
        elif isinstance(problem, NoBot) and entrant.is_imported:  # a module that bots share
            del self._cards[place]
        elif isinstance(problem, SeveralBots) and entrant.in_folder and not entrant.folders:
            self._cards[place : place + 1] = [
                Scorecard(Entrant(spec, spec, in_folder=True), self.contest.games)
                for spec in problem.specs
            ]
        else:
            card.set_load_error(problem)

    def _fraction_done(self) -> float:
        playing = [card for card in self._cards if not card.load_error]
        played = sum(card.result.games for card in playing)
        return played / (len(playing) * self.contest.games) if playing else 1.0

    def _check_that_someone_played(self) -> None:
        """Raise the first load error if no player loaded, unless they came from a folder."""
        is_worth_a_table = any(card.is_loaded or card.entrant.in_folder for card in self._cards)
        load_errors = [card.load_error for card in self._cards if card.load_error]
        if load_errors and not is_worth_a_table:
            raise load_errors[0]


def _entrants(player: str | type | Submission) -> list[Entrant]:
    """Return the entrants that `player` stands for: itself, or each file of a folder."""
    if isinstance(player, Submission):
        student, spec, folders, bots, problem = player
        return [Entrant(student, spec, in_folder=True, folders=folders, bots=bots, problem=problem)]
    if not isinstance(player, str):
        return [Entrant(getattr(player, "__name__", repr(player)), player)]
    if not is_folder(player):
        check_spec(player)
        return [Entrant(player, player)]
    files = bot_files(player)
    imported = imported_files(files)
    return [Entrant(file, file, in_folder=True, is_imported=file in imported) for file in files]


def _completed_future(value: object) -> Future[Any]:
    future: Future[Any] = Future()
    future.set_result(value)
    return future
