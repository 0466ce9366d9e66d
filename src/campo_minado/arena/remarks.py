"""Hints for a teacher: why a bot was stopped, which was taken, and whose play it may have used."""

from campo_minado.arena.scorecard import Scorecard
from campo_minado.i18n import tr
from campo_minado.players.classroom.submissions import short_list
from campo_minado.players.specs import BuiltIn


def own_remarks(card: Scorecard) -> list[str]:
    """The remarks that a student may read, which name nobody else."""
    remarks = [str(card.why_stopped)] if card.why_stopped else []
    if len(card.entrant.found) > 1:
        taken, *others = card.entrant.found
        remarks.append(tr("bench.took", bot=taken, others=short_list(others)))
    return remarks


def remarks_on(card: Scorecard, cards: list[Scorecard]) -> str:
    """Return all the remarks on one of `cards`, as a text that may be empty."""
    remarks = own_remarks(card)
    if card.borrowed:
        remarks.append(tr("bench.borrows", modules=card.borrowed))
    if card.moves_hash and not isinstance(card.entrant.bot, BuiltIn):
        alike = (other for other in cards if other.moves_hash == card.moves_hash)
        if names := [other.entrant.name for other in alike if other is not card]:
            remarks.append(tr("bench.same_moves", players=short_list(names)))
    return "; ".join(remarks)
