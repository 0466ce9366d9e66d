"""What there is to learn from the stored games, and how practice has gone."""

import time
from collections.abc import Callable, Iterator, Sequence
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
from campo_minado.storage import answers, reviews
from campo_minado.storage.answers import AnswerRow, Mistake, Skill
from campo_minado.storage.pattern_times import add_drill
from campo_minado.storage.reviews import Findings, Loss, MistakeRow, Unreviewed

_PAGE = 200  # games looked up at a time
_LARGE_BOARD = 1000  # cells, about twice Expert's


class Lessons:
    """Reviews and answers. Nothing here raises, and an answer that waits for the disk counts."""

    def __init__(self, context: Context) -> None:
        self.reviewed = 0  # games, by the latest `review_games` so far
        self._context = context
        self._answers: list[tuple[Callable[[], object], AnswerRow]] = []  # each with its write

    def review_games(self, most: int | None = None) -> Task[int]:
        """Review the finished games that lack it, while the disk takes them. Returns how many.

        Each is kept as soon as it is done, so the task may be cancelled at any step.
        """
        self.reviewed = 0
        for game in islice(self._unreviewed(), most):
            yield 0.0
            record = self._context.read(None, reviews.record_of, game)
            findings = (yield from _findings(record)) if record else Findings()
            if not self._context.write_if_possible(reviews.add, game.bookmark, findings):
                break
            self.reviewed += 1
        return self.reviewed

    def _unreviewed(self) -> Iterator[Unreviewed]:
        """The latest first, but the large ones after the others."""
        large: list[Unreviewed] = []
        before = None
        while page := self._context.read((), reviews.unreviewed, before, _PAGE):
            large += (game for game in page if game.cells > _LARGE_BOARD)
            yield from (game for game in page if game.cells <= _LARGE_BOARD)
            before = page[-1].position
        yield from large

    def mistakes(self, most: int = 50, pattern: str | None = None) -> list[Mistake]:
        """The unsolved mistakes and pauses: up to `most` that were failed, then as many untried.

        Of the first the longest waiting comes first, and of the others the latest.
        """
        mistakes = list(self._context.read((), answers.unsolved, most, pattern))
        for answer in self._unsaved():
            mistakes = [left for mistake in mistakes if (left := mistake.after(answer))]
        return mistakes

    def skills(self, lessons: Sequence[str] = PATTERNS) -> dict[str, Skill]:
        """How the player does at each of those, in their order."""
        skills = self._context.read(dict.fromkeys(lessons, Skill()), answers.skills, lessons)
        for answer in self._unsaved():
            if answer.pattern in skills:
                skills[answer.pattern] = skills[answer.pattern].after(answer)
        return skills

    def uses_flags(self) -> bool:
        """False for a player whose latest games have hardly a flag in them."""
        return self._context.read(True, answers.uses_flags)

    def add_drill_time(self, pattern: str, ms: int) -> None:
        """Keep the time of a drill that was solved without help."""
        self._context.outbox.put(partial(self._context.store.write, add_drill, pattern, ms))

    def add_answer(self, pattern: str, is_right: bool, mistake: Mistake | None = None) -> None:
        source = (mistake.game, mistake.event) if mistake else (None, None)
        answer = AnswerRow(time.time(), pattern, is_right, *source)
        write = partial(self._context.store.write, answers.add, answer)
        self._answers.append((write, answer))
        self._context.outbox.put(write)

    def _unsaved(self) -> list[AnswerRow]:
        return [answer for write, answer in self._answers if write in self._context.outbox.waiting]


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
