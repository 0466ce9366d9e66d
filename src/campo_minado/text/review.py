"""The verdicts on moves, a game's review and where its time went, in sentences."""

from collections.abc import Iterator
from itertools import groupby

from campo_minado.coach.judge import Cause, Judgement, Verdict
from campo_minado.coach.proof import PATTERNS
from campo_minado.coach.review import Moment, Review
from campo_minado.coach.timing import GUESS
from campo_minado.i18n import row_and_col, tr
from campo_minado.position.grid import Cell
from campo_minado.text.columns import display_width, wrap
from campo_minado.text.game import clock
from campo_minado.text.odds import percent
from campo_minado.text.output import WIDTH
from campo_minado.text.proofs import cell_name, fits_two_lines, pattern_name, the_pattern


def loss_verdict(move: Judgement) -> str:
    """Return whether the losing move was a mistake, a poor guess or bad luck, and why."""
    if move.is_poor:
        lead = tr("review.poor_guess")
    elif move.is_mistake:
        lead = tr("review.mistake")
    else:
        lead = tr("review.bad_luck")
    return _verdict(lead, move)


def move_verdict(move: Judgement) -> str:
    """Return the verdict on a move, and what could have been known before it."""
    return _verdict(_verdict_name(move), move)


def _verdict_name(move: Judgement) -> str:
    return tr("review.poor_guess" if move.is_poor else f"review.verdict_{move.verdict}")


def _verdict(lead: str, move: Judgement) -> str:
    """Return `lead` with its reason, which names the missed pattern if there is room for it."""
    reason = _with_wrong_flag if move.wrong_flags else _what_was_knowable
    text = f"{lead}: {reason(move)}"
    return text if fits_two_lines(text) else f"{lead}: {reason(move._replace(missed=None))}"


def _pattern_about(move: Judgement, cell: Cell) -> str:
    """Return the name of the missed pattern if its proof is about `cell`, or else nothing."""
    proof = move.missed
    return the_pattern(proof.pattern) if proof and proof.cell == cell else ""


def _with_wrong_flag(move: Judgement) -> str:
    flag = next((flag for flag in move.wrong_flags if _pattern_about(move, flag)), None)
    if flag:
        return tr("review.flag_disproved", cell=cell_name(flag), pattern=_pattern_about(move, flag))
    fault = tr("review.wrong_flag", cell=cell_name(move.wrong_flags[0]))
    risk = percent(move.risk, move.exact)
    lowest = percent(move.lowest_risk, move.exact)
    verdict = "poor_guess" if move.is_poor else move.verdict
    return tr(f"review.flag_{verdict}", fault=fault, risk=risk, lowest=lowest)


def _what_was_knowable(move: Judgement) -> str:
    if move.verdict is Verdict.SAFE:
        return tr("review.no_risk")
    if move.verdict == Verdict.BLUNDER:
        return _blunder(move)
    risk = percent(move.risk, move.exact)
    if cell := move.better_cell:
        pattern = _pattern_about(move, cell)
        key = "review.needless_by_pattern" if pattern else "review.needless"
        return tr(key, risk=risk, cell=cell_name(cell), pattern=pattern)
    if move.is_unavoidable:
        return tr("review.coin_toss") if move.risk == 0.5 else tr("review.sealed", risk=risk)
    lowest = percent(move.lowest_risk, move.exact)
    if move.is_poor:
        key = "review.poor"
    elif risk == lowest:
        key = "review.forced_lowest"
    else:
        key = "review.forced"
    stuck = tr("review.stuck" if move.exact else "review.stuck_estimate")
    if move.safe_cell:
        stuck = tr("review.nothing_to_learn")
    return tr(key, stuck=stuck, risk=risk, lowest=lowest)


def _blunder(move: Judgement) -> str:
    if move.had_only_mines_left:
        return tr("review.only_mines")
    if move.is_chord:
        return tr("review.sure_chord")
    pattern = _pattern_about(move, move.cell)
    return tr("review.mine_by_pattern" if pattern else "review.sure_mine", pattern=pattern)


def moment_label(moment: Moment, room: int = WIDTH) -> str:
    """Return a moment's entry in a list: its time, and as many words as fit in `room` columns."""
    short = tr(f"review.short_{moment.kind}")
    if not (move := moment.move):
        seconds = moment.pause_ms / 1000
        name = tr("review.pause", seconds=seconds)
        figure = tr("review.seconds", seconds=seconds)
        labels = [name, f"{short} {figure}"]
    elif move.verdict == Verdict.BLUNDER:
        labels = [_verdict_name(move)]
    else:
        name = tr("review.rescue") if move.rescued else _verdict_name(move)
        risk = percent(move.risk, decimals=0)
        labels = [f"{name}, {risk}", name, f"{short} {risk}"]
    *longer, shortest = (f"{clock(moment.ms)} {label}" for label in (*labels, short))
    return next((label for label in longer if display_width(label) <= room), shortest)


def moment_text(moment: Moment) -> str:
    """Return what happened at a moment: the verdict on its move, or what its pause was about."""
    if move := moment.move:
        return _verdict(tr("review.rescue"), move) if move.rescued else move_verdict(move)
    seconds = moment.pause_ms / 1000
    if not (proof := moment.proof):
        return tr("review.pause_stuck", seconds=seconds)
    key = "review.pause_mine" if proof.is_mine else "review.pause_safe"
    return tr(key, seconds=seconds, cell=cell_name(proof.cell), pattern=the_pattern(proof.pattern))


def review_summary(review: Review) -> list[str]:
    """Return the review's closing sentences: the outcome with the counts, then the luck."""
    outcome = tr(f"review.outcome_{_outcome_name(review)}", moves=len(review.moves))
    counts = [tr(f"review.count_{verdict}", n=n) for verdict, n in review.counts.items() if n]
    lines = [f"{outcome}: {', '.join(counts)}." if counts else f"{outcome}."]
    exact = all(move.exact for move in review.moves)
    if review.may_have_moved:
        lines.append(tr("review.may_have_moved"))
    elif review.rescues:
        lines.append(tr("review.rescues", n=review.rescues))
    elif guesses := review.counts[Verdict.FORCED_GUESS] + review.counts[Verdict.NEEDLESS_GUESS]:
        key = "review.survival_one" if guesses == 1 else "review.survival"
        lines.append(tr(key, guesses=guesses, chance=percent(review.survival, exact)))
    if not exact:
        lines.append(tr("review.estimates"))
    return lines


def review_waste(review: Review) -> str:
    """Return the sentences about wasted clicks and unused flags, of those that there are."""
    counts = {
        "review.wasted_clicks": review.wasted_clicks,
        "review.unused_flags": review.unused_flags,
    }
    return " ".join(tr(key, n=n) for key, n in counts.items() if n)


def review_lines(review: Review) -> list[str]:
    """Return the whole report as wrapped lines: the moves, the pauses, the summary and the time."""
    texts = list(_move_texts(review.moves))
    texts += [f"{clock(pause.ms)}. {moment_text(pause)}" for pause in review.pauses]
    if texts:
        texts.append("")
    texts += review_summary(review)
    if waste := review_waste(review):
        texts.append(waste)
    if review.has_time_to_tell:
        texts += ["", time_spent(review), time_advice(review)]
    lines = []
    for text in texts:
        lines += wrap(text, WIDTH, indent="  ", break_on_hyphens=True)
    return lines


def _outcome_name(review: Review) -> str:
    if review.fatal and review.fatal.is_poor:
        return "poor_guess"
    if review.loss is Cause.BAD_LUCK and review.may_have_moved:
        return Verdict.FORCED_GUESS
    return review.loss or review.outcome


def _move_texts(moves: list[Judgement]) -> Iterator[str]:
    """Yield a text for each move, but only one for a run of safe moves."""
    for is_safe, run in groupby(
        enumerate(moves, 1), key=lambda item: item[1].verdict is Verdict.SAFE
    ):
        numbered = list(run)
        if is_safe:
            first, last = numbered[0][0], numbered[-1][0]
            yield tr("review.safe_one" if first == last else "review.safe", first=first, last=last)
            continue
        for number, move in numbered:
            if move.rescued:
                key = "review.rescued_move"
            elif move.fatal:
                key = "review.fatal_move"
            else:
                key = "review.move"
            yield tr(key, n=number, verdict=move_verdict(move), **row_and_col(move.cell))


def time_spent(review: Review, in_two_lines: bool = False) -> str:
    """Return the seconds of each kind of move, the most first. Two lines may lump the last ones."""
    spent = [(name, seconds) for name, seconds in review.time_by_pattern.items() if seconds >= 0.05]
    spent.sort(key=lambda item: item[1], reverse=True)
    while True:
        parts = (tr("review.time_part", on=_spent_on(n, review), seconds=s) for n, s in spent)
        text = tr("review.time_spent", parts=", ".join(parts))
        if not in_two_lines or fits_two_lines(text):
            return text
        spent[-2:] = [("rest", spent[-2][1] + spent[-1][1])]


def time_advice(review: Review) -> str:
    """Return what would save the most time, and the move that shows it."""
    if (saving := review.saving) is None:
        return tr("review.save_nothing")
    seconds, key, pattern = saving.ms / 1000, f"review.save_{saving.cause}", ""
    if saving.cause in PATTERNS:
        is_in_flags = seconds > review.time_by_pattern.get(saving.cause, 0)
        key = "review.save_pattern_in_flags" if is_in_flags else "review.save_pattern"
        pattern = the_pattern(saving.cause)
    move = min(1 + sum(move.event < saving.event for move in review.moves), len(review.moves))
    return f"{tr(key, pattern=pattern, seconds=seconds)} {tr('review.see_move', n=move)}"


def _spent_on(name: str, review: Review) -> str:
    if name == GUESS and review.counts[Verdict.BLUNDER]:
        return tr("review.time_on_mistakes")
    return pattern_name(name) if name in PATTERNS else tr(f"review.time_on_{name}")
