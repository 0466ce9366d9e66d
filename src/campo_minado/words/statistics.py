"""Records and history in words."""

import time

from campo_minado.i18n import number, tr
from campo_minado.storage.statistics import Result, Summary
from campo_minado.words.game import exact_time

_BARS = "▁▂▃▄▅▆▇█"
LOSS = "×"


def totals(summary: Summary) -> str:
    return tr(
        "stats.totals",
        games=summary.games,
        wins=summary.wins,
        rate=summary.wins / summary.games,
        streak=summary.streak,
        best=summary.best_streak,
    )


def form(summary: Summary) -> str:
    """A character per recent game: a cross for a loss, and for a win a bar as tall as its speed."""
    fastest = max((game.speed for game in summary.recent if game.outcome == "won"), default=0)
    return "".join(
        _BARS[round(game.speed / (fastest or 1) * (len(_BARS) - 1))]
        if game.outcome == "won"
        else LOSS
        for game in reversed(summary.recent)
    )


def game_line(game: Result) -> str:
    """One game, in columns that line up from game to game."""
    date = time.strftime(tr("stats.date_format"), time.localtime(game.finished_at))
    return (
        f"{tr('stats.game', number=game.number):<13} {tr(f'stats.outcome_{game.outcome}'):<10}"
        f" {exact_time(game.ms):>9}  {tr('game.assisted') if game.assisted else '':<9}"
        f" {number(game.speed, '.2f'):>6} 3BV/s  {date}"
    )
