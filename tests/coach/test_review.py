import json
import re
import textwrap
from collections import Counter
from random import Random

import pytest

from campo_minado import View, i18n
from campo_minado.board import Action, Board, Move, Rules
from campo_minado.coach.judge import Verdict, judge
from campo_minado.coach.review import Review, review_game
from campo_minado.game.record import Event, Help, MinesPlaced, Origin, Record
from campo_minado.game.task import finish
from campo_minado.play.session import Session
from campo_minado.solver import analyze
from campo_minado.solver.fifty import sealed_cells
from campo_minado.text.proofs import pattern_name
from campo_minado.text.result import loss_sentence
from campo_minado.text.review import (
    loss_verdict,
    moment_label,
    moment_text,
    move_verdict,
    review_lines,
    review_summary,
)
from support import PARTLY_PROVABLE, SAMPLES, layout_of, needs_samples, run
from support.coach import all_layouts, around, assert_says
from support.proofs import check_proof

ACTIONS = {"o": Action.OPEN, "c": Action.CHORD, "f": Action.FLAG}
ONE_TWO_ONE = "*.* ... ..."
COIN_TOSS = "...* ...."


def review(record):
    return finish(review_game(record))


def record_of(picture, script, origin=Origin.DEALT):
    """A record from words like `o21` (open row 2, column 1), `c`, `f`, `undo` and `redo`."""
    layout = layout_of(picture)
    acts = [
        Move(ACTIONS[word[0]], (int(word[1]), int(word[2]))) if word[1].isdigit() else Help(word)
        for word in script.split()
    ]
    events = [Event(100 * place, act) for place, act in enumerate(acts)]
    return Record(layout.rules(), layout, events, origin=origin)


def verdicts(result):
    return [move.verdict for move in result.moves]


def random_game(seed):
    """A careless game, with the view before each opening move and the cells that it opened."""
    rng = Random(seed)
    rules = Rules(4, 4, 3 + seed % 2, "safe")
    board, events, before = Board(rules, seed), [], []
    while not board.is_over:
        cell = rng.randrange(4), rng.randrange(4)
        is_mine = board.layout and board.layout.is_mine(*cell)
        flags = rng.random() < (0.8 if is_mine else 0.15)
        move = Move(Action.FLAG, cell) if flags else board.open_or_chord(cell)
        if targets := board.targets(move):
            before.append((len(events), board.view(), targets))
        board.apply(move)
        events.append(Event(len(events), move))
    return Record(rules, board.layout, events), before


@pytest.fixture(scope="module")
def judged():
    """(judgement, view, targets) for each move after the first, in many games."""
    found = []
    for seed in range(150):
        record, before = random_game(seed)
        moves = review(record).moves
        assert [move.event for move in moves] == [event for event, _, _ in before]
        found += [(move, *rest) for move, (_, *rest) in zip(moves[1:], before[1:], strict=True)]
    return found


def test_verdicts_and_risks_match_a_count_of_all_layouts(judged):
    for move, view, targets in judged:
        layouts = all_layouts(view)
        risk = sum(not mines.isdisjoint(targets) for mines in layouts) / len(layouts)
        risks = {c: sum(c in mines for mines in layouts) / len(layouts) for c in view.covered()}
        assert move.exact
        assert move.risk == pytest.approx(risk)
        useful = {
            cell: chance
            for cell, chance in risks.items()
            if chance or len({len(mines & around(cell, 4, 4)) for mines in layouts}) > 1
        }
        is_guess = 0 < risk < 1
        assert move.lowest_risk == pytest.approx(min((useful if is_guess else risks).values()))
        assert (move.safe_cell is None) == (min(risks.values()) > 0)
        assert move.safe_cell is None or risks[move.safe_cell] == 0
        if risk in (0, 1):
            assert move.verdict == ("blunder" if risk else "safe")
        elif min(useful.values()) > 0:
            assert move.verdict == "forced_guess"
        else:
            assert move.verdict == "needless_guess" or move.is_unavoidable
            assert move.safe_cell in useful
    seen = Counter((move.verdict, move.is_chord) for move, _, _ in judged)
    assert len(seen) == 2 * len(Verdict)


@pytest.mark.parametrize("language", ["en", "pt"])
def test_every_verdict_fits_two_lines(judged, language):
    i18n.set_language(language)
    for move, _, _ in judged:
        far = move._replace(safe_cell=move.safe_cell and (999, 999), exact=False)
        for text in (loss_verdict(far), move_verdict(far), move_verdict(move)):
            assert len(textwrap.wrap(text, 78)) <= 2, text
    everything = Review("lost", [move._replace(exact=False) for move, _, _ in judged])
    assert max(map(len, review_lines(everything))) < 80
    assert len(textwrap.wrap(" ".join(review_summary(everything)), 78)) <= 4


def test_a_blunder_speaks_only_of_its_own_cell():
    result = review(record_of(ONE_TWO_ONE, "o21 o00"))
    assert (result.outcome, result.loss, result.survival) == ("lost", "mistake", 1)
    assert (
        loss_verdict(result.fatal) == "A mistake: the 1-2-1 pattern proved that cell to be a mine."
    )


def test_a_verdict_names_at_most_one_cell_and_only_the_pattern_that_proves_it(judged):
    for move, _, _ in judged:
        text = move_verdict(move)
        named = [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"row (\d+), column (\d+)", text)]
        assert len(named) <= 1
        if move.missed and pattern_name(move.pattern) in text:
            assert [move.missed.cell] == (named or [move.cell])
        if move.verdict == "blunder":
            assert "guess" not in text


def test_a_loss_after_the_last_safe_cell_needed_no_guess():
    record = record_of(ONE_TWO_ONE, "o21 o01 o11 o00")
    record.rules = record.rules._replace(win="flag")
    record.events[-2:] = [Event(9000, act) for _, act in record.events[-2:]]
    result = review(record)
    assert_says(loss_verdict(result.fatal), "every safe cell was open", "flags were missing")
    assert "only mines were left" in loss_sentence(result.fatal, "o", "!")
    assert not re.search("100%|provably safe|[Gg]uess ", " ".join(review_lines(result)))


def test_a_lost_coin_toss_is_bad_luck():
    result = review(record_of(COIN_TOSS, "o00 o03"))
    assert (result.outcome, result.loss, result.survival) == ("lost", "bad_luck", 0.5)
    text = "\n".join(review_lines(result))
    assert_says(
        text, "Move 1", "safe", "Move 2", "row 1, column 4", "Forced guess", "50%", "lowest"
    )
    assert_says(text, "bad luck", "2 moves", "1 safe", "1 forced guess", "surviving", "50%")


def test_a_50_50_that_nothing_can_resolve_is_forced_even_with_safe_cells_left():
    view = View.from_text("6x2x1\n#0001#\n00001#")
    move = judge(view, (0, 5), [(0, 5)])
    assert (move.verdict, move.risk, move.safe_cell) == ("forced_guess", 0.5, (0, 0))
    assert "nothing could ever resolve" in loss_verdict(move)


def test_a_50_50_that_a_safe_cell_could_resolve_is_needless():
    view = View.from_text("3x3x1\n000\n11#\n###")
    move = judge(view, (2, 0), [(2, 0)])
    assert (move.verdict, move.risk, move.lowest_risk) == ("needless_guess", 0.5, 0)


def test_a_chord_is_judged_by_the_numbers_and_not_by_its_flags():
    assert verdicts(review(record_of(ONE_TWO_ONE, "o21 f00 c10"))) == ["safe", "safe"]
    assert verdicts(review(record_of(ONE_TWO_ONE, "o21 f01 c10"))) == ["safe", "blunder"]
    lucky = review(record_of(COIN_TOSS, "o00 f03 c02"))
    assert (lucky.outcome, lucky.loss, verdicts(lucky)) == ("won", None, ["safe", "forced_guess"])


def test_an_undone_loss_is_still_the_loss():
    result = review(record_of(COIN_TOSS, "o00 o03 undo redo undo hint o13"))
    assert (result.outcome, result.loss) == ("lost", "bad_luck")
    assert [(move.event, move.fatal) for move in result.moves] == [
        (0, False),
        (1, True),
        (6, False),
    ]


def test_the_first_move_is_safe_only_where_the_rules_made_it_so():
    given = review(record_of(COIN_TOSS, "o00", Origin.GIVEN))
    assert (given.outcome, given.moves[0].verdict) == ("unfinished", "forced_guess")
    assert given.moves[0].risk == 1 / 8
    again = review(record_of(COIN_TOSS, "o00 undo o00 undo o10"))
    assert verdicts(again) == ["safe", "safe", "forced_guess"]


def test_a_mistake_and_nothing_else_has_a_missed_proof(judged):
    for move, view, _ in judged:
        assert bool(move.missed) == move.is_mistake
        if move.missed:
            counter = [step for step in move.missed.steps if step.rule in ("counter", "unproven")]
            check_proof(view, move.missed, move.missed.known.union(*(s.first for s in counter)))


def test_the_wrong_flag_behind_a_fatal_chord_is_named():
    result = review(record_of(ONE_TWO_ONE, "o21 f01 c10"))
    assert result.fatal.wrong_flags == ((0, 1),)
    assert_says(loss_verdict(result.fatal), "mistake", "flag on row 1, column 2", "wrong", "chord")
    assert review(record_of(COIN_TOSS, "o00 f03 c02")).moves[-1].wrong_flags == ()


def test_a_needless_guess_says_why_it_was_not_forced():
    move = judge(View.from_text("3x3x1\n000\n11#\n###"), (2, 0), [(2, 0)])
    assert "while row 3, column 3 was provably safe" in loss_verdict(move)


def test_a_forced_guess_far_worse_than_the_best_is_poor():
    result = review(record_of("***..... *.*....* **......", "o11 o00"))
    move = result.fatal
    assert (move.verdict, result.loss, move.is_poor) == ("forced_guess", "bad_luck", True)
    assert move.safest_cell[1] > 2
    assert_says(loss_verdict(move), "Poor guess", "87.5%", "safest", "6.7%")
    assert "luck" not in " ".join(review_lines(result))


def test_a_safe_cell_that_tells_nothing_excuses_no_poor_guess():
    before, after = (
        review(record_of("..... ....* ..... *.**. .*..*", script)).fatal
        for script in ("o00 o14", "o00 o24 o14")
    )
    assert (before.is_poor, before.lowest_risk) == (True, after.lowest_risk)


def test_a_50_50_that_had_to_be_taken_is_not_a_poor_guess():
    move = judge(View.from_text("9x2x3\n#101#####\n#101#####"), (0, 0), [(0, 0)])
    assert (move.verdict, move.lowest_risk, move.is_poor) == ("forced_guess", 1 / 8, False)


def test_the_moments_are_the_doubtful_moves_and_the_longest_pauses():
    record = record_of("*.*. .... ....", "o20 o20 f00 f02 c10 o03")
    times = [0, 0, 100, 200, 9200, 9300, 12_300]
    record.events = [Event(ms, act) for ms, (_, act) in zip(times, record.events, strict=True)]
    result = review(record)
    assert [(m.kind, m.event, m.pause_ms) for m in result.moments] == [
        ("pause", 3, 9000),
        ("pause", 5, 3000),
    ]
    assert moment_label(result.moments[0]) == "0:09 Pause of 9 s"
    assert "proved that row 1, column 3 was a mine" in moment_text(result.moments[0])
    assert (result.wasted_clicks, result.unused_flags) == (1, 1)

    [moment] = review(record_of(ONE_TWO_ONE, "o21 o00")).moments
    assert (moment.kind, moment.event, moment.proof.pattern) == ("mistake", 1, "1-2-1")


def test_a_rescued_move_is_marked():
    record = record_of(COIN_TOSS, "o00 o03")
    record.events.insert(-1, Event(100, MinesPlaced(layout_of(".... ...*"))))
    result = review(record)
    assert (result.outcome, result.mines_moved) == ("won", True)
    assert [(move.event, move.rescued) for move in result.moves] == [(0, False), (1, True)]
    report = " ".join(review_lines(result))
    assert "column 4, was rescued" in report
    assert "to rescue 1 guess." in report


@pytest.mark.parametrize(("language", "luck"), [("en", "luck|Chance"), ("pt", "azar|Chance")])
def test_luck_is_not_judged_where_mines_may_have_moved(language, luck):
    i18n.set_language(language)
    record = record_of(COIN_TOSS, "o00 o03")
    assert re.search(luck, " ".join(review_lines(review(record))))
    record.may_have_moved = True
    assert review(record).mines_moved
    assert not re.search(luck, " ".join(review_lines(review(record))))


def test_safe_moves_are_judged_without_a_view_of_the_whole_board(monkeypatch):
    monkeypatch.delattr(Board, "view")
    assert verdicts(review(record_of(ONE_TWO_ONE, "o21 o01"))) == ["safe", "safe"]


def test_progress_never_goes_back():
    fractions = []
    finish(review_game(record_of(COIN_TOSS, "o00 f13 f13 o03")), fractions.append)
    assert fractions == sorted(set(fractions))
    assert len(fractions) >= 5


def test_a_game_with_no_move():
    assert review_lines(review(Record(Rules(3, 3, 1))))[0].startswith("Unfinished. 0 moves")


def test_an_estimate_says_that_it_is_one():
    board = Board(Rules(120, 120, 5000, "safe"), 1)
    board.open(0, 0)
    for row in range(0, 120, 2):
        for col in range(0, 120, 2):
            if 1 < board.layout.count(row, col) < 7 and not board.layout.is_mine(row, col):
                board.open(row, col)
    move = judge(board.view(), (61, 61), [(61, 61)])
    assert not move.exact
    assert "about" in move_verdict(move)
    assert "estimates" in review_summary(Review("unfinished", [move]))[-1]


@needs_samples
def test_the_command_reviews_a_replay_file():
    replay = SAMPLES / "files" / "raw-rev3-lost.rawvf"
    document = json.loads(run("review", replay, "--json").stdout)
    assert (document["outcome"], document["moves"][-1]["fatal"]) == ("lost", True)
    assert document["loss"] in ("mistake", "bad_luck")
    assert {"cell", "verdict", "risk", "lowest_risk"} <= set(document["moves"][0])
    assert "Você perdeu por" in run("review", replay, "--lang", "pt").stdout


def test_the_command_names_a_missing_game(tmp_path):
    done = run("review", tmp_path / "lost.rawvf")
    assert (done.returncode, done.stdout) == (1, "")
    assert "lost.rawvf" in done.stderr


def test_the_missed_proof_is_a_short_one_where_the_nearest_is_long():
    move = review(record_of(PARTLY_PROVABLE, "o22 o01")).moves[-1]
    assert (move.safe_cell, move.missed.cell, len(move.missed.steps)) == ((1, 0), (1, 0), 6)


def test_a_guess_in_a_sealed_square_is_forced_even_while_a_cell_is_safe():
    move = review(record_of(".***.. *.*.*.", "o13 o04 o01")).fatal
    assert (move.verdict, move.risk, move.safe_cell) == ("forced_guess", 0.5, (0, 5))
    assert "50/50" in loss_verdict(move)
    move = review(record_of(".***.. ..*.*.", "o13 o04 o01")).fatal
    assert (move.verdict, move.risk) == ("forced_guess", 0.25)
    assert "25%, then or later" in loss_verdict(move)


def test_a_part_is_sealed_only_if_nothing_outside_depends_on_how_its_mines_lie():
    sealed = 0
    for seed in range(100):
        rng, board = Random(seed), Board(Rules(2, 8, 6, "safe"), seed)
        board.open(0, 7)
        for cell in rng.sample(board.view().covered(), 6):
            if not board.layout.is_mine(*cell) and cell[1] > 1:
                board.open(*cell)
        view = board.view()
        analysis = analyze(view)
        if not analysis.unknown[index := view.grid.index((0, 0))]:
            continue
        if part := set(map(view.grid.cell, sealed_cells(analysis, index))):
            sealed += 1
            layouts = all_layouts(view)
            inside = {frozenset(mines & part) for mines in layouts}
            assert len(layouts) == len(inside) * len({frozenset(m - part) for m in layouts})
            for cell in set(view.covered()) - part:
                if any(cell not in mines for mines in layouts):
                    seen = {len(mines.intersection(view.neighbours(*cell))) for mines in inside}
                    assert len(seen) == 1
    assert sealed > 10


def test_a_first_click_made_again_after_a_rescue_is_never_both_safe_and_rescued():
    rescued_again = 0
    for seed in range(20):
        session = Session.new(Rules(3, 4, 7, "safe", fair=True), seed)
        for cell in ((0, 0), (2, 3), (0, 0)):
            finish(session.place_mines_for(Move(Action.OPEN, cell)))
            session.log(Move(Action.OPEN, cell))
            session.log(Help.UNDO)
        moves = review(session.record).moves
        assert not any(move.rescued and move.verdict == "safe" for move in moves)
        rescued_again += moves[-1].rescued
    assert rescued_again
