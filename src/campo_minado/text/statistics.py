"""Records, history and progress in words, for the statistics screen and for `stats`."""

from collections.abc import Iterable, Mapping
from math import ceil

from campo_minado.i18n import number, tr
from campo_minado.storage.answers import Skill
from campo_minado.storage.series import Series
from campo_minado.storage.statistics import FinishedGame, Summary
from campo_minado.text.charts import Trend, chart, format_date
from campo_minado.text.game import exact_time, kind
from campo_minado.text.output import wrapped
from campo_minado.text.proofs import pattern_name
from campo_minado.text.table import Column, format_row

_UNKNOWN = "–"
_REPORT_CHART_WIDTH = 64
_REPORT_CHART_HEIGHT = 8
_LONGEST_BAR = 14

# The widths are fixed, since the statistics screen formats only the rows in view.
_FIGURE_COLUMNS = (
    Column("left", 19),  # the figure's name
    Column("right", 7, gap=0),  # the best, or a count
    Column("right", 8, gap=1),  # the median, or a share
)
_GAME_COLUMNS = (
    Column("right", 7),  # number
    Column("left", 10),  # date
    Column("left", 14),  # result
    Column("right", 10, gap=0),  # time
    Column("right", 6, gap=1),  # speed
    Column("right", 11, gap=1),  # efficiency
    Column("left", gap=1),  # whether it was assisted
)
_PATTERN_COLUMNS = (
    Column("left", 26),  # name
    Column("left", 21, gap=0),  # missed in games
    Column("right", 15, gap=0),  # drills solved
    Column("left"),  # the latest answers
)


def totals(summary: Summary) -> str:
    """Return the sentence with the games, wins and streaks of one kind of board."""
    return tr(
        "stats.totals",
        games=summary.games,
        wins=summary.wins,
        rate=summary.wins / summary.games,
        streak=summary.streak,
        best=summary.best_streak,
    )


def win_table(summary: Summary) -> list[str]:
    """Return the table of the bests and medians of unassisted wins, with its heading first."""

    def row(key: str, series: Series, best: float | None, spec: str) -> str:
        return _figure_row(tr(key), _format_figure(best, spec), _format_figure(series.median, spec))

    seconds, speeds, efficiencies = summary.seconds, summary.speeds, summary.efficiencies
    return [
        _figure_row(tr("stats.own_wins"), tr("stats.best"), tr("stats.median")),
        row("stats.seconds", seconds, min(seconds.values, default=None), ".2f"),
        row("stats.speed", speeds, max(speeds.values, default=None), ".2f"),
        row("stats.efficiency", efficiencies, max(efficiencies.values, default=None), ".0%"),
    ]


def loss_table(summary: Summary, reviewed: Series) -> list[str]:
    """Return the table of losses by mistake and by bad luck, with its heading first.

    `reviewed` holds 1 for each loss by mistake and 0 for each by bad luck.
    """
    count = len(reviewed.values)
    mistakes = reviewed.values.count(1)
    if not count:
        return [tr("stats.none_reviewed" if summary.losses else "stats.no_loss", n=summary.losses)]
    heading = "stats.some_reviewed" if count < summary.losses else "stats.losses"
    percent = round(100 * mistakes / count)
    return [
        tr(heading, reviewed=count, n=summary.losses),
        _figure_row(tr("stats.by_mistake"), str(mistakes), f"{percent}%"),
        _figure_row(tr("stats.by_luck"), str(count - mistakes), f"{100 - percent}%"),
    ]


def trends(summary: Summary, reviewed: Series) -> list[Trend]:
    """Return the trends of speed, time, win rate and losses by mistake, in that order."""
    return [
        Trend(tr("stats.median_speed"), summary.speeds, "wins", ".2f"),
        Trend(tr("stats.median_seconds"), summary.seconds, "wins", ".1f"),
        Trend(tr("stats.win_rate"), summary.outcomes, "games"),
        Trend(tr("stats.mistake_rate"), reviewed, "losses"),
    ]


def main_trend(summary: Summary, reviewed: Series) -> Trend:
    """Return the one trend to show: speed, or another for a player with too few wins."""
    speed, _, win_rate, mistakes = trends(summary, reviewed)
    return next((trend for trend in (speed, mistakes, win_rate) if trend.can_be_drawn), speed)


def game_heading() -> str:
    """Return the heading of a table of games."""
    titles = [
        tr("stats.game_number"),
        tr("stats.date"),
        tr("stats.result"),
        tr("stats.time"),
        tr("stats.speed"),
        tr("stats.efficiency"),
    ]
    return format_row([*titles, ""], _GAME_COLUMNS)


def game_row(game: FinishedGame) -> str:
    """Return one game's row, in the columns of `game_heading`."""
    outcome = game.loss if game.loss and game.outcome == "lost" else game.outcome
    cells = [
        str(game.number),
        format_date(game.finished_at),
        tr(f"stats.outcome_{outcome}"),
        exact_time(game.ms),
        _format_figure(game.speed, ".2f"),
        _format_figure(game.efficiency, ".0%"),
        tr("game.assisted") if game.assisted else "",
    ]
    return format_row(cells, _GAME_COLUMNS)


def pattern_table(skills: Mapping[str, Skill], has_blocks: bool) -> list[str]:
    """Return the table of how the player does at each pattern, with its heading first."""
    most_missed = max(skill.missed for skill in skills.values()) or 1
    digits = len(str(most_missed))
    bar_glyph = "━" if has_blocks else "#"
    rows = [[tr("stats.pattern"), tr("stats.missed"), tr("stats.solved"), tr("stats.latest")]]
    for pattern, skill in skills.items():
        name = pattern_name(pattern).capitalize()
        bar = bar_glyph * ceil(_LONGEST_BAR * skill.missed / most_missed)
        missed = f"{skill.missed:>{digits}} {bar}"
        solved = _UNKNOWN
        if skill.tried:
            solved = tr("stats.solved_of", solved=skill.solved, n=skill.tried)
        latest = "".join("✓" if is_right else "×" for is_right in skill.recent)
        rows.append([name, missed, solved, latest])
    return [format_row(row, _PATTERN_COLUMNS) for row in rows]


def statistics_report(
    summaries: list[Summary],
    losses: Mapping[int, Series],
    skills: Mapping[str, Skill],
    has_blocks: bool,
) -> str:
    """Return all that `stats` prints: a section for each kind of board, then the patterns."""
    parts = [_kind_report(each, losses.get(each.kind, Series()), has_blocks) for each in summaries]
    seen = {name: skill for name, skill in skills.items() if skill.missed or skill.tried}
    if seen:
        parts.append("\n".join(pattern_table(seen, has_blocks)))
    parts.append(wrapped(tr("stats.how_to_replay" if summaries else "stats.empty")))
    return "\n\n".join(parts)


def _kind_report(summary: Summary, reviewed: Series, has_blocks: bool) -> str:
    blocks = [[totals(summary)], win_table(summary), loss_table(summary, reviewed)]
    if (trend := main_trend(summary, reviewed)).can_be_drawn:
        heading, lines = chart(trend, _REPORT_CHART_WIDTH, _REPORT_CHART_HEIGHT, has_blocks)
        blocks.append([heading, *(axis + bars for axis, bars in lines)])
    for title, games in (
        ("stats.best_times", summary.best_times),
        ("stats.recent", summary.recent),
    ):
        if games:
            blocks.append([tr(title), game_heading(), *map(game_row, games)])
    return kind(summary.rules) + "\n" + "\n\n".join(map(_indented, blocks))


def _indented(lines: Iterable[str]) -> str:
    return "\n".join(f"  {line}".rstrip() for line in lines)


def _format_figure(value: float | None, spec: str) -> str:
    return _UNKNOWN if value is None else number(value, spec)


def _figure_row(name: str, first: str, second: str) -> str:
    return format_row([name, first, second], _FIGURE_COLUMNS)
