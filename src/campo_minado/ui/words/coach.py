"""The coach's hints and verdicts, in sentences."""

import textwrap
from collections.abc import Iterator
from itertools import groupby

from campo_minado.coach import Hint, Judgement, Review
from campo_minado.i18n import tr
from campo_minado.position import Cell
from campo_minado.ui.output import WIDTH
from campo_minado.ui.words.odds import percent

_MOST_NAMED = 20


def hint_nudge(hint: Hint, coordinates: bool = False) -> str:
    """Where to look. With `coordinates`, numbers are named instead of taken as highlighted."""
    if hint.kind == "start":
        return tr("hint.start")
    if hint.kind == "guess":
        return tr("hint.stuck" if hint.exact else "hint.stuck_estimate")
    if not hint.numbers:
        look = tr("hint.look_total")
    else:
        key = "hint.look_with_total" if hint.uses_total else "hint.look"
        look = tr(key, numbers=_all_numbers(hint, coordinates))
    return f"{tr('hint.some_flag')} {look}" if hint.kind == "wrong_flag" else look


def hint_reason(hint: Hint, coordinates: bool = False) -> str:
    """Why, and what to do."""
    cell = _place(hint.cell) if coordinates else tr("hint.marked")
    if hint.kind in ("start", "guess"):
        risk = percent(hint.risk, hint.exact)
        sentences = [hint_nudge(hint), tr(f"hint.do_{hint.kind}", cell=cell, risk=risk)]
        if hint.is_flagged:
            sentences.append(tr("hint.unflag"))
    else:
        why = _why(hint, coordinates)
        sentences = [why[0].upper() + why[1:], tr(f"hint.do_{hint.kind}", cell=cell)]
        if len(hint.numbers) > (0 if hint.uses_total else 2):
            sentences.reverse()  # these reasons call the cell "there", so it is named first
    return " ".join(sentences)


def _why(hint: Hint, coordinates: bool) -> str:
    claim = "mine" if hint.kind == "mine" else "safe"
    if hint.uses_total and not hint.numbers:
        return tr(f"hint.total_{claim}", mines=hint.mines)
    if hint.uses_total:
        numbers = _all_numbers(hint, coordinates)
        return tr(f"hint.count_{claim}", mines=hint.mines, numbers=numbers)
    if len(hint.numbers) > 2:
        return tr(f"hint.group_{claim}", numbers=_all_numbers(hint, coordinates))
    if len(hint.numbers) == 2:
        first, second = _named(hint) if coordinates else _told_apart(hint)
        return tr(f"hint.pair_{claim}", first=first, second=second, mines=hint.mines)

    [shown] = hint.shown
    name = _named(hint)[0] if coordinates else tr("hint.this", shown=shown)
    if shown == 0:
        return tr("hint.zero", number=name if coordinates else tr("hint.this_zero"))
    count = tr("hint.counts").split()[shown - 1]
    if claim == "safe":
        return tr("hint.single_safe", number=name, shown=shown, count=count)
    so = tr("hint.so_one" if shown == 1 else "hint.so_both" if shown == 2 else "hint.so_all")
    flags = tr("hint.flags_included") if hint.proven else ""
    return tr("hint.single_mine", number=name, shown=shown, count=count, flags=flags, so=so)


def _named(hint: Hint) -> list[str]:
    return [
        tr("hint.number_at", shown=shown, row=row + 1, col=col + 1)
        for shown, (row, col) in zip(hint.shown, hint.numbers, strict=True)
    ]


def _told_apart(hint: Hint) -> list[str]:
    if hint.shown[0] != hint.shown[1]:
        return [tr("hint.the", shown=shown) for shown in hint.shown]
    first, second = hint.numbers
    keys = ["hint.left", "hint.right"] if first[0] == second[0] else ["hint.upper", "hint.lower"]
    return [tr(key, shown=hint.shown[0]) for key in (keys if first < second else keys[::-1])]


def _all_numbers(hint: Hint, coordinates: bool) -> str:
    if len(hint.numbers) > _MOST_NAMED and coordinates:
        return tr("hint.border", count=len(hint.numbers))
    if not coordinates:
        key = "hint.highlighted_one" if len(hint.numbers) == 1 else "hint.highlighted"
        return tr(key, count=len(hint.numbers))
    *others, last = _named(hint)
    return tr("hint.and", others=", ".join(others), last=last) if others else last


def loss_verdict(move: Judgement) -> str:
    """Mistake or bad luck?"""
    lead = tr("review.bad_luck" if move.verdict == "forced_guess" else "review.mistake")
    return f"{lead}: {_knowable(move)}"


def move_verdict(move: Judgement) -> str:
    """The verdict, and what could have been known."""
    return f"{tr(f'review.verdict_{move.verdict}')}: {_knowable(move)}"


def _knowable(move: Judgement) -> str:
    if move.verdict == "safe":
        return tr("review.no_risk")
    what = tr("review.chord" if move.is_chord else "review.cell")
    risk, lowest = percent(move.risk, move.exact), percent(move.lowest_risk, move.exact)
    if move.verdict == "forced_guess":
        if move.safe_cell:
            return tr("review.coin_toss")
        key = "review.forced_lowest" if risk == lowest else "review.forced"
        stuck = tr("review.stuck" if move.exact else "review.stuck_estimate")
        return tr(key, stuck=stuck, what=what, risk=risk, lowest=lowest)

    if move.verdict == "blunder":
        fault = tr("review.sure_chord" if move.is_chord else "review.sure_mine")
    else:
        fault = tr("review.risked", what=what, risk=risk)
    if move.safe_cell:
        return tr("review.was_safe", fault=fault, cell=_place(move.safe_cell))
    return tr("review.was_safer", fault=fault, lowest=lowest)


def review_summary(review: Review) -> list[str]:
    """The outcome with the counts, then the luck."""
    ending = review.loss or review.outcome
    if ending == "bad_luck" and review.may_have_moved:
        ending = "forced_guess"
    outcome = tr(f"review.outcome_{ending}", moves=len(review.moves))
    counts = (tr(f"review.count_{verdict}", n=n) for verdict, n in review.counts.items())
    lines = [f"{outcome} {', '.join(counts)}."]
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


def review_lines(review: Review) -> list[str]:
    """The whole report: every move, with runs of safe ones together, and then the summary."""
    moves = [*_move_texts(review.moves), ""] if review.moves else []
    return [
        line
        for text in (*moves, *review_summary(review))
        for line in textwrap.wrap(text, WIDTH, subsequent_indent="  ") or [""]
    ]


def _move_texts(moves: list[Judgement]) -> Iterator[str]:
    for is_safe, run in groupby(enumerate(moves, 1), key=lambda item: item[1].verdict == "safe"):
        numbered = list(run)
        if is_safe:
            first, last = numbered[0][0], numbered[-1][0]
            yield tr("review.safe_one" if first == last else "review.safe", first=first, last=last)
            continue
        for place, move in numbered:
            key = "review.fatal_move" if move.fatal else "review.move"
            key = "review.rescued_move" if move.rescued else key
            row, col = move.cell
            yield tr(key, n=place, row=row + 1, col=col + 1, verdict=move_verdict(move))


def _place(cell: Cell) -> str:
    return tr("hint.place", row=cell[0] + 1, col=cell[1] + 1)
