"""Hints for a teacher: which bot was taken, what it borrows, and who plays just like it."""

from collections import defaultdict

from campo_minado.arena.scorecard import Scorecard
from campo_minado.i18n import tr
from campo_minado.players.classroom.submissions import short_list
from campo_minado.players.specs import is_built_in


def remarks_on(cards: list[Scorecard]) -> list[str]:
    """Return the remarks on each player, as one text that may be empty."""
    by_moves: defaultdict[int | None, list[Scorecard]] = defaultdict(list)
    for card in cards:
        by_moves[card.moves_hash].append(card)
    by_moves.pop(None, None)
    return [_remarks(card, by_moves[card.moves_hash]) for card in cards]


def _remarks(card: Scorecard, alike: list[Scorecard]) -> str:
    entrant = card.entrant
    if isinstance(entrant.player, str) and is_built_in(entrant.player):
        return ""
    remarks = []
    if len(entrant.bots) > 1:
        taken, *others = entrant.bots
        remarks.append(tr("bench.took", bot=taken, others=short_list(others)))
    if card.borrowed_modules:
        remarks.append(tr("bench.borrows", modules=", ".join(card.borrowed_modules)))
    if names := [other.entrant.name for other in alike if other is not card]:
        remarks.append(tr("bench.same_moves", players=short_list(names)))
    return "; ".join(remarks)
