"""A review worked out a slice at a time, so that a long game does not block the keyboard."""

import time

from campo_minado import coach
from campo_minado.playback import Playback
from campo_minado.words.coach import review_summary

_SLICE = 0.03  # seconds


class GradualReview:
    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._pending = coach.judge_moves(playback.record)
        self.moves: list[coach.Judgement] = []
        # These two are empty until the work is done.
        self.summary = ""
        self.doubts: dict[int, coach.Judgement] = {}  # by the playback's position before the move

    def work(self) -> None:
        deadline = time.monotonic() + _SLICE
        for move in self._pending:
            self.moves.append(move)
            if time.monotonic() > deadline:
                return
        playback = self._playback
        positions = {step.event: position for position, step in enumerate(playback.steps)}
        self.doubts = {positions[move.event]: move for move in self.moves if move.verdict != "safe"}
        self.summary = " ".join(review_summary(coach.summarize(playback.outcome, self.moves)))
