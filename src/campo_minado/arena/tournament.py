"""Shares the workers among the players, so that a broken or hung one holds up no other."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from functools import partial
from itertools import pairwise
from typing import Any, cast

from campo_minado.arena.games import Contest, play_batch
from campo_minado.arena.results import Difference, Result, ranked
from campo_minado.arena.scorecard import Scorecard, remarks_on
from campo_minado.errors import UsageError
from campo_minado.players.entrants import Entrant, entrants_of
from campo_minado.players.loading import NoBot, SeveralBots


class Tournament:
    """Plays several players on the same seeds. Results can be read at any time, as after Ctrl-C."""

    def __init__(self, players: Iterable[str | type | Entrant], contest: Contest) -> None:
        if contest.rules.fair:
            raise UsageError("bench.not_fair")
        self.contest = contest
        self.cards = [
            Scorecard(entrant, contest) for player in players for entrant in entrants_of(player)
        ]

    def results(self) -> list[Result]:
        """Return each player's result so far, in the order in which the players were given."""
        cards = self.cards
        return ranked([card.result._replace(remarks=remarks_on(card, cards)) for card in cards])

    def differences(self) -> list[Difference]:
        """Return the comparison of each player that played with the next in rank."""
        played = [card for card in self.cards if card.result.games]
        played.sort(key=lambda card: -card.result.win_rate)
        return [card.against(following) for card, following in pairwise(played)]

    def run(self, executor: Executor | None, jobs: int) -> Iterator[float]:
        """Play every game. Yields the fraction done after each batch."""
        workers = jobs if executor else 1
        # A call in reserve for each worker keeps it busy.
        most_pending = 2 * jobs if executor else 1
        pending: dict[Future[Any], tuple[Scorecard, range]] = {}
        try:
            while not all(card.is_done for card in self.cards):
                while len(pending) < most_pending and (card := self._next_card()):
                    games, call = self._assign(card, workers)
                    future = executor.submit(call) if executor else _completed_future(call())
                    pending[future] = card, games
                # With no timeout, Windows would not let Ctrl-C through.
                for future in wait(pending, timeout=0.5, return_when=FIRST_COMPLETED).done:
                    card, games = pending.pop(future)
                    card.running_calls -= 1
                    card.add(games, future.result())
                    if games:
                        yield self._fraction_done()
                    elif card.load_error:
                        self._settle_class(card)
        finally:
            for future in pending:
                future.cancel()
        self._check_that_someone_played()

    def _next_card(self) -> Scorecard | None:
        """The player who is furthest behind."""
        ready = (card for card in self.cards if card.wants_a_worker)
        return min(ready, key=lambda card: card.games_assigned, default=None)

    def _assign(self, card: Scorecard, workers: int) -> tuple[range, Callable[[], object]]:
        card.running_calls += 1
        # Batches shrink towards the end, so that all the workers finish together.
        left = sum(other.games_unassigned for other in self.cards)
        games = card.next_games(most=left // (2 * workers - 1) + 1)
        limits = card.losses_wanted, card.seconds_left
        return games, partial(play_batch, self.contest, card.entrant, games, *limits)

    def _settle_class(self, card: Scorecard) -> None:
        """Replace a folder's file that turned out to hold no bot, or several."""
        entrant, problem, place = card.entrant, card.load_error, self.cards.index(card)
        if isinstance(problem, NoBot) and entrant.is_helper:
            del self.cards[place]
        elif isinstance(problem, SeveralBots) and entrant.in_folder:
            entrants = entrant.with_classes(cast(list[str], problem.facts["classes"]))
            self.cards[place : place + 1] = [Scorecard(each, self.contest) for each in entrants]

    def _fraction_done(self) -> float:
        playing = [card for card in self.cards if not card.load_error]
        played = sum(card.result.games for card in playing)
        return played / (len(playing) * self.contest.games) if playing else 1.0

    def _check_that_someone_played(self) -> None:
        """Raise the first load error if no player loaded, unless they came from a folder."""
        is_worth_a_table = any(card.is_loaded or card.entrant.in_folder for card in self.cards)
        load_errors = [card.load_error for card in self.cards if card.load_error]
        if load_errors and not is_worth_a_table:
            raise load_errors[0]


def _completed_future(value: object) -> Future[Any]:
    future: Future[Any] = Future()
    future.set_result(value)
    return future
