"""Choosing the game to play: a new one, an unfinished one, or today's."""

import time
from typing import NamedTuple

from campo_minado.errors import Problem
from campo_minado.game.daily_board import daily, daily_rules, daily_seed
from campo_minado.game.record import Origin
from campo_minado.game.task import Task
from campo_minado.i18n import tr
from campo_minado.play.game import GameController
from campo_minado.play.session import Session
from campo_minado.storage.dailies import Attempt
from campo_minado.storage.games import Unfinished

_MOST_OFFERED = 3  # unfinished games


class Today(NamedTuple):
    attempts: "dict[str, Attempt]"  # the first at each level's board
    run: int  # of days


class GamePicker:
    """Each way in says whether it led to a game. If not, the controller's news says why."""

    def __init__(self, game: GameController) -> None:
        self._game = game
        self._saver = game.saver

    def start(self, level: str) -> bool:
        preferences = self._game.preferences
        if level != preferences.current.level:
            preferences.choose(level=level)
        if session := self._game.fresh_session(preferences.current.rules()):
            self._game.begin(session)
        return session is not None

    def can_go_on(self) -> bool:
        """With the game in hand, which another window may have taken over or given up."""
        if not self._game.session.has_own_moves or self._game.board.is_over:
            return False
        with self._saver.forgiving():
            return not self._saver.bookmark or self._saver.store.is_unchanged(self._saver.bookmark)
        return True

    def unfinished(self) -> "list[Unfinished]":
        """The games to offer: the one in hand, which may not be stored, and then the latest."""
        found, session = self._saver.unfinished(_MOST_OFFERED), self._game.session
        if self.can_go_on():
            own = Unfinished(self._number_in_hand(), session.record.rules, session.clock.ms)
            found = [own, *(other for other in found if other.number != own.number)]
        return found[:_MOST_OFFERED]

    def resume(self, number: int | None) -> Task[bool]:
        if number == self._number_in_hand() and self.can_go_on():
            return True
        try:
            self._game.begin(*(yield from self._saver.resume(number or 0)))
        except Problem as problem:
            self._game.tell(problem.as_sentence())
            return False
        self._saver.save(self._game.session)  # another window may have it open
        return True

    def resume_latest(self) -> Task[bool]:
        if latest := self.unfinished():
            return (yield from self.resume(latest[0].number))
        if not self._game.news:
            self._game.tell(tr("game.nothing_to_resume"))
        return False

    def today(self) -> Today:
        day = _local_date()
        with self._saver.forgiving():
            return Today(self._saver.store.attempts(day), self._saver.store.run_of_days(day))
        return Today({}, 0)

    def play_daily(self, level: str) -> Task[bool]:
        """The first attempt is the one that counts. Any later one is on a known board."""
        day, attempt = _local_date(), self.today().attempts.get(level)
        if attempt and attempt.outcome is None:
            return (yield from self.resume(attempt.number))
        session = Session.given(daily(level, day), daily_rules(level))
        if attempt is None and (day, level) not in self._game.dailies_begun:
            self._game.dailies_begun.add((day, level))
            record = session.record
            record.origin, record.seed, record.daily = Origin.DEALT, daily_seed(level, day), day
        self._game.begin(session)
        self._game.earlier_attempt = attempt
        return True

    def _number_in_hand(self) -> int | None:
        return self._saver.bookmark.number if self._saver.bookmark else None


def _local_date() -> str:
    return time.strftime("%Y-%m-%d")
