"""Choosing the game to play: a new one, an unfinished one, or today's."""

import time
from typing import TYPE_CHECKING

from campo_minado.board import LEVELS
from campo_minado.errors import InputError, Problem
from campo_minado.game.record import Origin, Puzzle
from campo_minado.game.task import Task, in_thread
from campo_minado.i18n import tr
from campo_minado.play.autosave import Autosave
from campo_minado.play.context import Context
from campo_minado.play.game import GameController, new_session
from campo_minado.play.session import Session

if TYPE_CHECKING:
    from campo_minado.storage.dailies import DailyProgress
    from campo_minado.storage.games import Unfinished

_MOST_OFFERED = 3  # unfinished games


class GamePicker:
    """Holds the game in hand, once there is one.

    Each way to a game returns whether it led to one. If it did not, a message says why.
    """

    def __init__(self, context: Context) -> None:
        self.controller: GameController | None = None
        self._context = context
        self._dailies_begun: set[tuple[str, str]] = set()  # which a failing store would not know

    def play(self, session: Session) -> GameController:
        """Turn to a game that is not stored yet."""
        return self._turn_to(Autosave(self._context, session))

    def start(self, level: str) -> bool:
        preferences = self._context.preferences
        if level != preferences.current.level:
            preferences.choose(level=level)
        if session := new_session(self._context, preferences.current.rules()):
            self.play(session)
        return session is not None

    def play_shared(self, text: str) -> Task[bool]:
        """Play the board of an ID or a link, which may come with the flags that were shared."""
        from campo_minado.formats.registry import find_id_reader

        before, _, board_id = text.rpartition("--board")
        board_id, rules = board_id.strip(" ="), self._context.preferences.current.rules()
        try:
            read = find_id_reader(board_id)
            puzzle = (yield from in_thread(lambda: read(board_id))) if read else None
            if not isinstance(puzzle, Puzzle):
                raise InputError("menu.not_an_id")
        except Problem as problem:
            self._context.messages.notify(problem.as_sentence())
            return False
        self.play(Session.shared(puzzle, rules._replace(fair=rules.fair or "--fair" in before)))
        return True

    def best_times(self) -> dict[str, int]:
        """The best time in ms of each level that has one, under the rules that `start` plays."""
        from campo_minado.storage.statistics import TrackRecord, track_record

        context, rules = self._context, self._context.preferences.current.rules
        records = {name: context.read(TrackRecord(), track_record, rules(name)) for name in LEVELS}
        return {name: each.best_ms for name, each in records.items() if each.best_ms is not None}

    def can_go_on(self) -> bool:
        """Whether the game in hand is unfinished, and no other window has taken it over."""
        if self.controller is None:
            return False
        session, bookmark = self.controller.session, self.controller.autosave.bookmark
        if not session.has_own_moves or session.board.is_over:
            return False
        from campo_minado.storage import games

        return not (bookmark and self._context.read(False, games.is_overtaken, bookmark))

    def unfinished(self) -> "list[Unfinished]":
        """The games to offer: the one in hand, which may not be stored, and then the latest."""
        from campo_minado.storage import games

        self._context.outbox.retry()
        ended = [number for number, game in self._unsaved().items() if game.session.has_ended]
        latest = self._context.read((), games.unfinished, _MOST_OFFERED + len(ended))
        stored = {game.number: game for game in latest if game.number not in ended}
        in_hand = []
        if self.controller and self.can_go_on():
            session, number = self.controller.session, self._number_in_hand()
            played_at = stored.pop(number).played_at if number in stored else time.time()
            rules, day = session.record.rules, session.record.daily
            in_hand.append(games.Unfinished(number, rules, session.clock.ms, played_at, day))
        return [*in_hand, *stored.values()][:_MOST_OFFERED]

    def resume(self, number: int | None) -> Task[bool]:
        """Go on with one of the `unfinished` games."""
        if number in (None, self._number_in_hand()) and self.can_go_on():
            return True
        try:
            autosave = yield from self._load(number or 0)
        except Problem as problem:
            self._context.messages.notify(problem.as_sentence())
            return False
        self._turn_to(autosave).save()  # another window may have it open
        return True

    def resume_latest(self) -> Task[bool]:
        if latest := self.unfinished():
            return (yield from self.resume(latest[0].number))
        if not self._context.messages.waiting:
            self._context.messages.notify(tr("game.nothing_to_resume"))
        return False

    def daily_progress(self) -> "DailyProgress":
        from campo_minado.storage import dailies

        return self._context.read(dailies.DailyProgress({}, 0), dailies.progress, _local_date())

    def play_daily(self, level: str) -> Task[bool]:
        """Play today's board. The first attempt counts; any later one is on a known board."""
        from campo_minado.game.daily_board import daily, daily_rules, daily_seed

        day, attempt = _local_date(), self.daily_progress().attempts.get(level)
        if attempt and attempt.outcome is None:
            return (yield from self.resume(attempt.number))
        session = Session.given(daily(level, day), daily_rules(level))
        if attempt is None and (day, level) not in self._dailies_begun:
            self._dailies_begun.add((day, level))
            session.record.origin = Origin.DEALT
            session.record.seed = daily_seed(level, day)
            session.record.daily = day
        self.play(session).earlier_attempt = attempt
        return True

    def close(self) -> None:
        if self.controller:
            self.controller.close()

    def _turn_to(self, autosave: Autosave) -> GameController:
        if self.controller is None:
            self.controller = GameController(self._context, autosave)
        else:
            self.controller.begin(autosave)
        return self.controller

    def _load(self, number: int) -> Task[Autosave]:
        """The game as this sitting has it, or else as it is stored. Raises a `Problem`."""
        unsaved = self._unsaved().get(number)
        if unsaved and not unsaved.is_open:
            if unsaved.session.has_ended:
                raise InputError("storage.ended_elsewhere")
            return unsaved
        from campo_minado.storage import games

        try:
            saved = self._context.store.read(games.load, number)
        except InputError:  # it stays, but no longer stands before the older games
            self._context.write_if_possible(games.close, number)
            raise
        if not saved.can_continue:
            raise InputError("storage.ended_elsewhere")
        session = yield from in_thread(lambda: Session(saved.record, saved.ms))
        session.is_changed = False
        if self.controller and number == self._number_in_hand():
            self.controller.close()  # or our own lock would look like another window's
        return Autosave(self._context, session, saved.bookmark)

    def _unsaved(self) -> dict[int, Autosave]:
        """By number, the stored games whose latest changes wait in the outbox."""
        games = self.controller.unsaved_games() if self.controller else []
        return {game.bookmark.number: game for game in games if game.bookmark}

    def _number_in_hand(self) -> int | None:
        bookmark = self.controller and self.controller.autosave.bookmark
        return bookmark.number if bookmark else None


def _local_date() -> str:
    return time.strftime("%Y-%m-%d")
