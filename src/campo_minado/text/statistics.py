"""Records, history and progress in words, for the statistics screen and for `stats`."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from campo_minado.board import LEVELS
from campo_minado.i18n import tr
from campo_minado.storage.answers import Skill
from campo_minado.storage.game_lists import FinishedGame
from campo_minado.storage.pattern_times import PatternTimes
from campo_minado.storage.reviews import Losses
from campo_minado.storage.statistics import Series, Summary
from campo_minado.text.charts import Trend, chart
from campo_minado.text.columns import Column, center, format_row, format_table
from campo_minado.text.game import exact_time, kind, tags
from campo_minado.text.game_table import BEST_TIMES, HISTORY, UNKNOWN, format_figure, game_table
from campo_minado.text.output import WIDTH, wrapped
from campo_minado.text.proofs import pattern_name

_INDENT = "  "
_REPORT_CHART_WIDTH = 64
_REPORT_CHART_HEIGHT = 8

_RECORD_TITLES = (
    "menu.best_time",
    "stats.column_speed",
    "stats.column_games",
    "stats.column_won",
    "stats.column_streak",
)
_FIGURE_COLUMNS = (
    Column("left", 19),  # the figure's name
    Column("right", 7, gap=0),  # the best, or a count
    Column("right", 8, gap=1),  # the median, or a share
)
_PATTERN_COLUMNS = (
    Column("left", 24),  # name
    Column("right", 6, gap=1),  # in games: missed,
    Column("right", 6, gap=1),  # paused over,
    Column("right", 7, gap=1),  # and the usual time
    Column("right", 9, gap=1),  # in drills: solved,
    Column("right", 6, gap=1),  # the usual time,
    Column("left"),  # and the latest answers
)


class KindReport(NamedTuple):
    """What `stats` prints of one kind of board."""

    summary: Summary
    reviewed_losses: Losses
    best_times: list[FinishedGame]
    best_without_flags: list[FinishedGame]
    recent: list[FinishedGame]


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


def records_table(summaries: list[Summary]) -> list[str]:
    """Return the table of the three levels, with its heading first: a row for each set of rules."""
    rows = [["", *map(tr, _RECORD_TITLES)]]
    for rules in LEVELS.values():
        played = [summary for summary in summaries if summary.rules.level == rules.level]
        for summary in sorted(played, key=lambda summary: (len(tags(summary.rules)), summary.kind)):
            rows.append(
                [
                    kind(summary.rules),
                    exact_time(summary.best_times[0].ms) if summary.best_times else UNKNOWN,
                    format_figure(max(summary.speeds.values, default=None), ".2f"),
                    str(summary.games),
                    format_figure(summary.wins / summary.games, ".0%"),
                    str(summary.best_streak),
                ]
            )
        if not played:
            rows.append([kind(rules), UNKNOWN, UNKNOWN, "0", UNKNOWN, UNKNOWN])
    return format_table(rows, [Column("left"), *[Column("right")] * len(_RECORD_TITLES)])


def win_table(summary: Summary) -> list[str]:
    """Return the table of the bests and medians of unassisted wins, with its heading first."""

    def row(key: str, series: Series, best: float | None, spec: str) -> str:
        return _figure_row(tr(key), format_figure(best, spec), format_figure(series.median, spec))

    seconds, speeds, efficiencies = summary.seconds, summary.speeds, summary.efficiencies
    return [
        _figure_row(tr("stats.own_wins"), tr("stats.best"), tr("stats.median")),
        row("stats.seconds", seconds, min(seconds.values, default=None), ".2f"),
        row("stats.column_speed", speeds, max(speeds.values, default=None), ".2f"),
        row("stats.column_efficiency", efficiencies, max(efficiencies.values, default=None), ".0%"),
    ]


def loss_table(summary: Summary, reviewed: Losses) -> list[str]:
    """Return the table of the losses by their cause, with its heading first."""
    count = len(reviewed.values)
    if not count:
        return [tr("stats.none_reviewed" if summary.losses else "stats.no_loss", n=summary.losses)]

    def row(key: str, losses: int) -> str:
        return _figure_row(tr(key), str(losses), format_figure(losses / count, ".0%"))

    heading = "stats.some_reviewed" if count < summary.losses else "stats.losses"
    mistakes, poor_guesses = reviewed.values.count(1), reviewed.poor_guesses
    return [
        tr(heading, reviewed=count, n=summary.losses),
        row("stats.by_mistake", mistakes),
        *([row("stats.by_poor_guess", poor_guesses)] if poor_guesses else []),
        row("stats.by_luck", count - mistakes - poor_guesses),
    ]


def trends(summary: Summary, reviewed: Series) -> list[Trend]:
    """Return the trends of speed, time, win rate and losses by mistake, in that order."""
    return [
        Trend(tr("stats.median_speed"), summary.pace, "paced_games", ".2f"),
        Trend(tr("stats.median_seconds"), summary.seconds, "wins", ".1f"),
        Trend(tr("stats.win_rate"), summary.outcomes, "games"),
        Trend(tr("stats.mistake_rate"), reviewed, "losses"),
    ]


def main_trend(summary: Summary, reviewed: Series) -> Trend:
    """Return the one trend to show: speed, or another for a player with too few games."""
    speed, _, win_rate, mistakes = trends(summary, reviewed)
    return next((trend for trend in (speed, mistakes, win_rate) if trend.can_be_drawn), speed)


def pattern_groups() -> str:
    """Return the line above the pattern table's heading, which tells games from drills."""
    games, drills = (f" {tr(key)} " for key in ("stats.in_games", "stats.in_drills"))
    return f"{'':25}{center(games, 21, '─')}   {center(drills, 26, '─')}"


def pattern_table(skills: Mapping[str, Skill], times: Mapping[str, PatternTimes]) -> list[str]:
    """Return the table of how the player does at each pattern, with its heading first."""
    usual = tr("stats.usual_time")
    in_games = [tr("stats.missed"), tr("stats.pauses"), usual]
    rows = [[tr("stats.pattern"), *in_games, tr("stats.solved"), usual, tr("stats.latest")]]
    for pattern, skill in skills.items():
        pauses, game_ms, drill_ms = times[pattern]
        solved = UNKNOWN
        if skill.tried:
            solved = tr("stats.solved_of", solved=skill.solved, n=skill.tried)
        latest = "".join("✓" if is_right else "×" for is_right in skill.recent)
        in_games = [str(skill.missed), str(pauses), _usual_time(game_ms)]
        name = pattern_name(pattern).capitalize()
        rows.append([name, *in_games, solved, _usual_time(drill_ms), latest])
    return [format_row(row, _PATTERN_COLUMNS) for row in rows]


def _usual_time(ms: float | None) -> str:
    return UNKNOWN if ms is None else tr("stats.usual_seconds", seconds=ms / 1000)


def statistics_report(
    kinds: list[KindReport],
    skills: Mapping[str, Skill],
    times: Mapping[str, PatternTimes],
    has_blocks: bool,
) -> str:
    """Return all that `stats` prints: a section for each kind of board, then the patterns."""
    parts = [_kind_section(report, has_blocks) for report in kinds]
    if any(report.summary.rules.level for report in kinds):
        parts.insert(0, "\n".join(records_table([report.summary for report in kinds])))
    seen = {name: skill for name, skill in skills.items() if skill != Skill() or any(times[name])}
    if seen:
        parts.append("\n".join([pattern_groups(), *pattern_table(seen, times)]))
    if kinds:
        parts.append(wrapped(f"{tr('stats.about_history')}\n{tr('stats.about_terms')}"))
    parts.append(wrapped(tr("stats.how_to_replay" if kinds else "stats.empty")))
    return "\n\n".join(parts)


def _kind_section(report: KindReport, has_blocks: bool) -> str:
    summary = report.summary
    reviewed = report.reviewed_losses
    blocks = [[totals(summary)], win_table(summary), loss_table(summary, reviewed)]
    if (trend := main_trend(summary, reviewed)).can_be_drawn:
        heading, lines = chart(trend, _REPORT_CHART_WIDTH, _REPORT_CHART_HEIGHT, has_blocks)
        blocks.append([heading, *(axis + bars for axis, bars in lines)])
    recent_title = "stats.recent_without_restarts" if summary.quick_restarts else "stats.recent"
    for title, games, figures in (
        ("stats.best_times", report.best_times, BEST_TIMES),
        ("stats.best_without_flags", report.best_without_flags, BEST_TIMES),
        (recent_title, report.recent, HISTORY),
    ):
        if games:
            table = game_table(games, figures, WIDTH - len(_INDENT))
            blocks.append([tr(title), table.heading, *table.rows])
    return kind(summary.rules) + "\n" + "\n\n".join(map(_indented, blocks))


def _indented(lines: Iterable[str]) -> str:
    return "\n".join((_INDENT + line).rstrip() for line in lines)


def _figure_row(name: str, first: str, second: str) -> str:
    return format_row([name, first, second], _FIGURE_COLUMNS)
