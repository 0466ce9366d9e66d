"""An automatic player's guesses in words."""

from campo_minado.i18n import tr
from campo_minado.play.autoplay import Autoplay, Pick
from campo_minado.text.odds import percent


def guess(pick: Pick) -> str:
    row, col = pick.cell
    return tr("watch.guess", row=row + 1, col=col + 1, risk=percent(pick.risk, pick.exact))


def luck(autoplay: Autoplay, player: str) -> str:
    key = "watch.luck" if autoplay.guesses else "watch.no_guesses"
    return tr(
        key, player=player, guesses=len(autoplay.guesses), survival=percent(autoplay.survival)
    )
