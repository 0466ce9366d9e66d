"""What there is to learn from the stored games, and how practice has gone."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from heapq import merge

from campo_minado.coach.proof import PATTERNS
from campo_minado.game.task import Task
from campo_minado.storage import answers, reviews
from campo_minado.storage.answers import AnswerRow, Mistake, Skill
from campo_minado.storage.database import Database, DatabaseCorrupt, StoreUnavailable
from campo_minado.storage.reviews import Findings, Pending
from campo_minado.storage.series import Series

_PAGE = 200  # games looked up at a time


class Lessons:
    """Nothing here raises. What cannot be stored yet is kept in memory, and counts all the same."""

    def __init__(self, database: Database) -> None:
        self.fault: StoreUnavailable | None = None  # why something was not stored, or not read
        self._unstored_reviews: dict[Pending, Findings] = {}
        self._unstored_answers: list[AnswerRow] = []
        self._database = database

    def reviewing(self, most: int | None = None) -> Task[int]:
        """Review the finished games that still lack it, the latest first. Returns how many.

        Each is kept as soon as it is done, so the work may be dropped at any step.
        """
        count = 0
        for item in self._pending():
            if count == most:
                break
            yield 0.0
            with self._noting_faults():
                with self._database.reading() as db:
                    record = reviews.record_of(db, item)
                findings = (yield from reviews.study(record)) if record else Findings()
                self._unstored_reviews[item] = findings
                count += 1
                self.flush()
                continue
            break  # the file cannot even be read
        return count

    def mistakes(self, most: int = 50, pattern: str | None = None) -> list[Mistake]:
        """The unsolved ones: up to `most` that were failed, then as many that were never tried.

        Of the first the longest waiting comes first, and of the others the latest.
        """
        found = [
            Mistake(item.game.number, *slip)  # type: ignore[arg-type]  # a drill has a pattern
            for item, findings in self._unstored_reviews.items()
            for slip in findings.slips
            if slip.drill and pattern in (None, slip.pattern)
        ]
        with self._noting_faults(), self._database.reading() as db:
            enough = most + len(self._unstored_answers)
            found += answers.failed(db, enough, pattern) + answers.untried(db, enough, pattern)
        for answer in self._unstored_answers:
            found = [later for mistake in found if (later := mistake.after(answer))]
        found.sort(key=lambda m: (m.drills_since, m.game, m.event), reverse=True)
        return [m for m in found if m.tries][:most] + [m for m in found if not m.tries][:most]

    def skills(self) -> dict[str, Skill]:
        """For every pattern, the easiest first."""
        skills = dict.fromkeys(PATTERNS, Skill())
        with self._noting_faults(), self._database.reading() as db:
            skills = {pattern: answers.skill(db, pattern) for pattern in skills}
        for findings in self._unstored_reviews.values():
            for pattern in filter(None, (slip.pattern for slip in findings.slips)):
                skills[pattern] = skills[pattern]._replace(missed=skills[pattern].missed + 1)
        for answer in self._unstored_answers:
            skills[answer.pattern] = skills[answer.pattern].after(answer)
        return skills

    def losses(self) -> dict[int, Series]:
        """By kind, the reviewed ones: 1 for a loss by a mistake, and 0 for one by bad luck."""
        unstored = sorted(
            (item.position, item.kind, item.finished_at, findings.loss == "mistake")
            for item, findings in self._unstored_reviews.items()
            if findings.loss
        )
        by_kind: dict[int, Series] = defaultdict(Series)
        with self._noting_faults(), self._database.reading() as db:
            for _, kind, at, is_mistake in merge(reviews.losses(db), unstored):
                by_kind[kind].extend((is_mistake,), (at,))
        return dict(by_kind)

    def add_result(self, pattern: str, is_right: bool, mistake: Mistake | None = None) -> None:
        source = (mistake.game, mistake.event) if mistake else (None, None)
        self._unstored_answers.append(AnswerRow(time.time(), pattern, is_right, *source))
        self.flush()

    def flush(self) -> None:
        """Store all that is waiting, if the disk allows."""
        if not (self._unstored_reviews or self._unstored_answers):
            return
        with self._noting_faults():
            with self._database.writing() as db:
                for item, findings in self._unstored_reviews.items():
                    reviews.add(db, item.game, findings)
                for answer in self._unstored_answers:
                    answers.add(db, answer)
            self._unstored_reviews.clear()
            self._unstored_answers.clear()
            if not isinstance(self.fault, DatabaseCorrupt):
                self.fault = None

    def _pending(self) -> Iterator[Pending]:
        before = None
        while True:
            page = []
            with self._noting_faults(), self._database.reading() as db:
                page = reviews.pending(db, before, _PAGE)
            yield from (item for item in page if item not in self._unstored_reviews)
            if len(page) < _PAGE:
                return
            before = page[-1].position

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except StoreUnavailable as fault:
            self.fault = fault
