"""An automatic player's guesses in words."""

from campo_minado.i18n import row_and_col, tr
from campo_minado.play.watch import PlannedMove, WatchController
from campo_minado.text.odds import percent


def guess_text(move: PlannedMove) -> str:
    return tr("watch.guess", risk=percent(move.risk, move.exact), **row_and_col(move.cell))


def luck_text(watch: WatchController) -> str:
    """How many guesses the player has made, and its chance of surviving them all."""
    key = "watch.luck" if watch.guesses else "watch.no_guesses"
    return tr(
        key, player=watch.player, guesses=len(watch.guesses), survival=percent(watch.survival)
    )
