"""The verdicts on moves, and a game's review, in sentences."""

import textwrap
from collections.abc import Iterator
from itertools import groupby

from campo_minado.coach.judge import Judgement
from campo_minado.coach.review import Moment, Review
from campo_minado.i18n import tr
from campo_minado.text.game import clock
from campo_minado.text.odds import percent
from campo_minado.text.output import WIDTH
from campo_minado.text.proofs import fits, pattern_name, place


def loss_verdict(move: Judgement) -> str:
    """Mistake or bad luck?"""
    lead = "review.mistake" if move.is_mistake else "review.bad_luck"
    return _verdict(tr("review.poor_guess" if move.is_poor else lead), move)


def move_verdict(move: Judgement) -> str:
    """The verdict, and what could have been known."""
    return _verdict(_verdict_name(move), move)


def _verdict_name(move: Judgement) -> str:
    return tr("review.poor_guess" if move.is_poor else f"review.verdict_{move.verdict}")


def _verdict(lead: str, move: Judgement) -> str:
    text = f"{lead}: {_with_wrong_flag(move) if move.wrong_flags else _knowable(move)}"
    if move.pattern:
        longer = f"{text} {tr('review.missed', pattern=pattern_name(move.pattern))}"
        return longer if fits(longer) else text
    return text


def _with_wrong_flag(move: Judgement) -> str:
    flag, others = place(move.wrong_flags[0]), len(move.wrong_flags) - 1
    fault = tr("review.wrong_flags" if others else "review.wrong_flag", cell=flag, others=others)
    risk, lowest = percent(move.risk, move.exact), percent(move.lowest_risk, move.exact)
    verdict = "poor_guess" if move.is_poor else move.verdict
    return tr(f"review.flag_{verdict}", fault=fault, risk=risk, lowest=lowest)


def _knowable(move: Judgement) -> str:
    if move.verdict == "safe":
        return tr("review.no_risk")
    what = tr("review.chord" if move.is_chord else "review.cell")
    risk, lowest = percent(move.risk, move.exact), percent(move.lowest_risk, move.exact)
    if move.verdict == "forced_guess":
        if move.is_coin_toss:
            return tr("review.coin_toss")
        key = "review.forced_lowest" if risk == lowest else "review.forced"
        stuck = tr("review.stuck" if move.exact else "review.stuck_estimate")
        key = "review.poor" if move.is_poor else key
        return tr(key, stuck=stuck, what=what, risk=risk, lowest=lowest)

    if move.verdict == "blunder":
        fault = tr("review.sure_chord" if move.is_chord else "review.sure_mine")
    else:
        fault = tr("review.risked", what=what, risk=risk)
    if move.safe_cell:
        key = "review.was_safe" if move.verdict == "blunder" else "review.needless"
        return tr(key, fault=fault, cell=place(move.safe_cell))
    return tr("review.was_safer", fault=fault, lowest=lowest)


def moment_label(moment: Moment, room: int = WIDTH) -> str:
    """For a list: the time, and as many words as fit."""
    short = tr(f"review.short_{moment.kind}")
    if not (move := moment.move):
        seconds = moment.pause_ms / 1000
        name, figure = tr("review.pause", seconds=seconds), tr("review.seconds", seconds=seconds)
        labels = [name, f"{short} {figure}"]
    elif move.verdict == "blunder":
        labels = [_verdict_name(move)]
    else:
        name = tr("review.rescue") if move.rescued else _verdict_name(move)
        risk = percent(move.risk, decimals=0)
        labels = [f"{name}, {risk}", name, f"{short} {risk}"]
    *longer, shortest = (f"{clock(moment.ms)} {label}" for label in (*labels, short))
    return next((label for label in longer if len(label) <= room), shortest)


def moment_text(moment: Moment) -> str:
    """What happened then."""
    if move := moment.move:
        return _verdict(tr("review.rescue"), move) if move.rescued else move_verdict(move)
    seconds = moment.pause_ms / 1000
    if not (proof := moment.proof):
        return tr("review.pause_stuck", seconds=seconds)
    key = "review.pause_mine" if proof.is_mine else "review.pause_safe"
    return tr(key, seconds=seconds, cell=place(proof.cell), pattern=pattern_name(proof.pattern))


def review_summary(review: Review) -> list[str]:
    """The outcome with the counts, then the luck."""
    outcome = tr(f"review.outcome_{_ending(review)}", moves=len(review.moves))
    counts = [tr(f"review.count_{verdict}", n=n) for verdict, n in review.counts.items() if n]
    lines = [f"{outcome}: {', '.join(counts)}." if counts else f"{outcome}."]
    exact = all(move.exact for move in review.moves)
    if review.may_have_moved:
        lines.append(tr("review.may_have_moved"))
    elif review.rescues:
        lines.append(tr("review.rescues", n=review.rescues))
    elif guesses := review.counts["forced_guess"] + review.counts["needless_guess"]:
        key = "review.survival_one" if guesses == 1 else "review.survival"
        lines.append(tr(key, guesses=guesses, chance=percent(review.survival, exact)))
    if not exact:
        lines.append(tr("review.estimates"))
    return lines


def review_waste(review: Review) -> str:
    return tr("review.waste", clicks=review.wasted_clicks, flags=review.unused_flags)


def review_lines(review: Review) -> list[str]:
    """The whole report: every move, with runs of safe ones together, the pauses and the summary."""
    texts = [*_move_texts(review.moves)]
    texts += [f"{clock(m.ms)}. {moment_text(m)}" for m in review.moments if m.kind == "pause"]
    texts += [*([""] if texts else []), *review_summary(review)]
    if review.wasted_clicks or review.unused_flags:
        texts.append(review_waste(review))
    return [
        line
        for text in texts
        for line in textwrap.wrap(text, WIDTH, subsequent_indent="  ") or [""]
    ]


def _ending(review: Review) -> str:
    if review.fatal and review.fatal.is_poor:
        return "poor_guess"
    if review.loss == "bad_luck" and review.may_have_moved:
        return "forced_guess"
    return review.loss or review.outcome


def _move_texts(moves: list[Judgement]) -> Iterator[str]:
    for is_safe, run in groupby(enumerate(moves, 1), key=lambda item: item[1].verdict == "safe"):
        numbered = list(run)
        if is_safe:
            first, last = numbered[0][0], numbered[-1][0]
            yield tr("review.safe_one" if first == last else "review.safe", first=first, last=last)
            continue
        for number, move in numbered:
            key = "review.fatal_move" if move.fatal else "review.move"
            key = "review.rescued_move" if move.rescued else key
            row, col = move.cell
            yield tr(key, n=number, row=row + 1, col=col + 1, verdict=move_verdict(move))
