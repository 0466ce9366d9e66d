"""An automatic player's guesses in words."""

from campo_minado.autoplay import Autoplay, Pick
from campo_minado.i18n import tr


def guess(pick: Pick) -> str:
    key = "watch.guess" if pick.exact else "watch.guess_estimate"
    return tr(key, row=pick.cell[0] + 1, col=pick.cell[1] + 1, risk=pick.risk)


def luck(autoplay: Autoplay, player: str) -> str:
    key = "watch.luck" if autoplay.guesses else "watch.no_guesses"
    return tr(key, player=player, guesses=len(autoplay.guesses), survival=autoplay.survival)
