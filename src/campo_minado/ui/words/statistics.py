"""Records and history in words."""

import time

from campo_minado.i18n import number, tr
from campo_minado.storage import FinishedGame, Summary
from campo_minado.ui.output import wrapped
from campo_minado.ui.words.game import exact_time, kind

_BARS = "▁▂▃▄▅▆▇█"
LOSS = "×"
_LATEST_SHOWN = 5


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


def game_line(game: FinishedGame) -> str:
    """One game, in columns that line up from game to game."""
    date = time.strftime(tr("stats.date_format"), time.localtime(game.finished_at))
    return (
        f"{tr('stats.game', number=game.number):<13} {tr(f'stats.outcome_{game.outcome}'):<10}"
        f" {exact_time(game.ms):>9}  {tr('game.assisted') if game.assisted else '':<9}"
        f" {number(game.speed, '.2f'):>6} 3BV/s  {date}"
    )


def statistics_report(summaries: list[Summary]) -> str:
    last_words = tr("stats.how_to_replay" if summaries else "stats.empty")
    return "\n\n".join([*map(_section, summaries), wrapped(last_words)])


def _section(summary: Summary) -> str:
    lines = [kind(summary.rules), f"  {totals(summary)}", f"  {tr('stats.form')} {form(summary)}"]
    latest = summary.recent[:_LATEST_SHOWN]
    for title, games in (("stats.best_times", summary.best_times), ("stats.recent", latest)):
        if games:
            lines += [f"  {tr(title)}", *(f"    {game_line(game)}".rstrip() for game in games)]
    return "\n".join(lines)
