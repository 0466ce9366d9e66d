"""What there is to learn from the stored games, and how practice has gone."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import islice

from campo_minado.coach.drills.cutting import drills_from
from campo_minado.coach.proof import PATTERNS
from campo_minado.coach.review import review_game
from campo_minado.coach.timing import usual_ms_by_pattern
from campo_minado.errors import Problem
from campo_minado.game.record import Record
from campo_minado.game.task import Task
from campo_minado.play.context import Context
from campo_minado.play.outbox import WriteKind
from campo_minado.storage.answers import AnswerRow, Mistake, Skill
from campo_minado.storage.pattern_times import PatternTimes
from campo_minado.storage.reviews import Findings, Loss, Losses, MistakeRow, Unreviewed
from campo_minado.storage.store import Store

_PAGE = 200  # games looked up at a time
_LARGE_BOARD = 1000  # cells, about twice Expert's


class Lessons:
    """Reviews and answers. Nothing here raises, and what cannot be stored yet counts as well."""

    def __init__(self, context: Context) -> None:
        self.reviewed = 0  # games, by the latest `review_games` so far
        self._outbox = context.outbox
        self._in_review: Unreviewed | None = None

    def review_games(self, most: int | None = None, skips_slow: bool = False) -> Task[int]:
        """Review the finished games that still lack it. Returns how many.

        Each is kept as soon as it is done, so the task may be cancelled at any step.
        """
        self.reviewed = 0
        with self._outbox.ignoring_store_errors():
            for game in islice(self._unreviewed(skips_slow), most):
                self._in_review = game
                yield 0.0
                record = self._outbox.preview.record_to_review(game)
                findings = (yield from _findings(record)) if record else Findings()
                write = partial(Store.add_review, bookmark=game.bookmark, findings=findings)
                self._outbox.put(write, WriteKind.DERIVED)
                self.reviewed += 1
        return self.reviewed

    def mark_review_slow(self) -> None:
        """Have the game that is being reviewed wait for all the others from now on."""
        if self._in_review:
            write = partial(Store.mark_review_slow, bookmark=self._in_review.bookmark)
            self._outbox.put(write, WriteKind.DERIVED)

    def _unreviewed(self, skips_slow: bool) -> Iterator[Unreviewed]:
        """The latest first, but the large ones after the others, and the slow ones last."""
        large, slow, before = [], [], None
        while page := self._outbox.preview.unreviewed(before, _PAGE):
            for game in page:
                if game.is_slow:
                    slow.append(game)
                elif game.cells > _LARGE_BOARD:
                    large.append(game)
                else:
                    yield game
            before = page[-1].position
        yield from large
        if not skips_slow:
            yield from slow

    def mistakes(self, most: int = 50, pattern: str | None = None) -> list[Mistake]:
        """The unsolved mistakes and pauses: up to `most` that were failed, then as many untried.

        Of the first the longest waiting comes first, and of the others the latest.
        """
        with self._outbox.ignoring_store_errors():
            return self._outbox.preview.mistakes(most, pattern)
        return []

    def skills(self) -> dict[str, Skill]:
        """How the player does at every pattern, the easiest first."""
        with self._outbox.ignoring_store_errors():
            return self._outbox.preview.skills(PATTERNS)
        return dict.fromkeys(PATTERNS, Skill())

    def pattern_times(self) -> dict[str, PatternTimes]:
        """How quick the player is at every pattern."""
        with self._outbox.ignoring_store_errors():
            return self._outbox.preview.pattern_times(PATTERNS)
        return dict.fromkeys(PATTERNS, PatternTimes())

    def add_drill_time(self, pattern: str, ms: int) -> None:
        """Keep the time of a drill that was solved without help."""
        self._outbox.put(partial(Store.add_drill_time, pattern=pattern, ms=ms), WriteKind.ANSWER)

    def losses(self) -> dict[int, Losses]:
        """The losses that have a verdict, by kind of board."""
        with self._outbox.ignoring_store_errors():
            return self._outbox.preview.losses()
        return {}

    def add_answer(self, pattern: str, is_right: bool, mistake: Mistake | None = None) -> None:
        source = (mistake.game, mistake.event) if mistake else (None, None)
        answer = AnswerRow(time.time(), pattern, is_right, *source)
        self._outbox.put(partial(Store.add_answer, answer=answer), WriteKind.ANSWER)


def _findings(record: Record) -> Task[Findings]:
    try:
        review = yield from review_game(record)
        drills = yield from drills_from(record, review)
    except (Problem, ValueError):  # its rows were edited into a game that cannot have been played
        return Findings()
    texts = {event: drill.view.to_text() for event, drill in drills.items()}
    mistakes = {
        move.event: MistakeRow(move.event, move.pattern, texts.get(move.event))
        for move in review.moves
        if move.is_mistake
    }
    pauses = (
        MistakeRow(pause.event, pause.proof.pattern, texts.get(pause.event))
        for pause in review.pauses
        if pause.proof and pause.event not in mistakes
    )
    loss = Loss(fatal.loss, fatal.is_poor) if (fatal := review.fatal) else None
    usual_ms = usual_ms_by_pattern(review.timed_moves)
    return Findings(loss, tuple(mistakes.values()), tuple(pauses), usual_ms)
