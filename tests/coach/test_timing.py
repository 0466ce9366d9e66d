from itertools import accumulate, product

import pytest

from campo_minado import i18n
from campo_minado.board import LEVELS, Action, Move
from campo_minado.coach.area import window_of
from campo_minado.coach.explain import explain
from campo_minado.coach.move_pattern import easiest_pattern
from campo_minado.coach.proof import DIFFICULTY, PATTERNS
from campo_minado.coach.review import Review, review_game
from campo_minado.coach.timing import TimedMove, best_saving, usual_ms_by_pattern
from campo_minado.game.record import Event, Record
from campo_minado.game.task import finish
from campo_minado.solver import analyze
from campo_minado.text.proofs import fits_two_lines
from campo_minado.text.review import review_lines, time_advice, time_spent
from support import layout_of
from support.coach import assert_says, hinted_positions

ACTIONS = {"o": Action.OPEN, "c": Action.CHORD, "f": Action.FLAG}
ONE_TWO_ONE = "*.* ... ..."
QUICK = [TimedMove(500, "b2")] * 9


def reviewed(picture, **ms_before):
    """The review of moves like `o21=300`: open row 2, column 1, after 300 ms."""
    layout = layout_of(picture)
    moves = [Move(ACTIONS[word[0]], (int(word[1]), int(word[2]))) for word in ms_before]
    events = list(map(Event, accumulate(ms_before.values()), moves))
    return finish(review_game(Record(layout.rules(), layout, events)))


def test_a_move_gets_the_time_since_the_last_one_that_changed_something():
    review = reviewed(ONE_TWO_ONE, o21=0, c11=1000, o01=4000)
    assert review.time_by_pattern == {"1-2-1": 5, "guess": 0, "flags": 0}


def test_a_flag_takes_the_thinking_and_makes_the_chord_simple():
    review = reviewed(ONE_TWO_ONE, o21=0, f00=6000, c10=300)
    assert review.time_by_pattern == {"b2": 0.3, "guess": 0, "flags": 6}
    assert usual_ms_by_pattern(review.timed_moves) == {"1-2-1": 6000, "b2": 300}
    assert_says(
        " ".join(review_lines(review)), "flags (6.0 s)", "1-2-1 pattern sooner when you flag"
    )


def test_a_guessed_flag_proves_nothing():
    review = reviewed("...* ....", o00=0, f03=1000, c02=2000)
    assert review.time_by_pattern == {"guess": 2, "flags": 1}


def test_a_move_that_only_the_mine_total_proves_is_a_count():
    assert reviewed("..*..", o00=0, o04=700).time_by_pattern["count"] == 0.7


def test_the_pattern_is_true_and_as_easy_as_a_proof_for_a_player_without_flags():
    seen = set()
    for view, _, hint in hinted_positions(LEVELS["beginner"]._replace(mines=16), range(12)):
        analysis = analyze(view)
        cells = [hint.cell, *sorted(hint.proof.steps[0].mines)[:1]] if hint.proof else [hint.cell]
        for cell, as_mine in product(cells, (False, True)):
            pattern = easiest_pattern(view.grid, window_of(view), [cell], set(), as_mine)
            if pattern:
                assert cell in (analysis.mines if as_mine else analysis.safe)
                both = pattern, explain(view, cell).pattern
                # Two routes by pairs are as long, but one may use a pair that has no name.
                assert DIFFICULTY[both[0]] == DIFFICULTY[both[1]] or "several" in both
                seen.add(pattern)
    assert {"b1", "b2", "1-1", "1-2"} <= seen


@pytest.mark.parametrize(
    ("slow", "saving"),
    [
        ([], None),
        ([TimedMove(4500, "1-2")] * 2 + [TimedMove(6000, None)], ("1-2", 8000)),
        ([TimedMove(3000, "b1", True), TimedMove(3000, "b2")], ("simple_moves", 5000)),
        ([TimedMove(6000, None)], ("guess", 5500)),
        ([TimedMove(6000, None, is_mistake=True)], ("mistakes", 5500)),
        ([TimedMove(6000, None, True)], ("flags", 5500)),
        ([TimedMove(400, "b1", True, True)] * 5, ("unused_flags", 2000)),
    ],
)
def test_what_would_save_most(slow, saving):
    found = best_saving(QUICK + slow)
    assert (found and found[:2]) == saving
    advice = time_advice(Review("won", [], timed_moves=tuple(QUICK + slow)))
    assert ("would save most" in advice) == bool(saving)


@pytest.mark.parametrize(("language", "rest"), [("en", "the rest"), ("pt", "o restante")])
def test_two_lines_lump_the_smallest_parts(language, rest):
    i18n.set_language(language)
    review = Review("won", [], timed_moves=tuple(TimedMove(10_000, name) for name in PATTERNS))
    assert rest not in time_spent(review)
    text = time_spent(review, in_two_lines=True)
    assert fits_two_lines(text)
    assert f"{rest} ({10 * (len(PATTERNS) - text.count(', '))}" in text
