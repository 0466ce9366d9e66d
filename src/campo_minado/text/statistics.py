"""Records, history and progress in words, for the statistics screen and for `stats`."""

from collections.abc import Iterable, Mapping, Sequence

from campo_minado.i18n import number, tr
from campo_minado.storage.answers import Skill
from campo_minado.storage.series import Series
from campo_minado.storage.statistics import FinishedGame, Summary
from campo_minado.text.charts import Trend, chart, date
from campo_minado.text.game import exact_time, kind
from campo_minado.text.output import wrapped
from campo_minado.text.proofs import pattern_name

_UNKNOWN = "–"
_CHART = (64, 8)  # columns and lines, in the report
_LONGEST_BAR = 14


def totals(summary: Summary) -> str:
    return tr(
        "stats.totals",
        games=summary.games,
        wins=summary.wins,
        rate=summary.wins / summary.games,
        streak=summary.streak,
        best=summary.best_streak,
    )


def win_figures(summary: Summary) -> list[str]:
    """A table, with its heading first."""

    def row(key: str, series: Series, best: float | None, spec: str) -> str:
        return _figures(tr(key), _figure(best, spec), _figure(series.median, spec))

    seconds, speeds, efficiencies = summary.seconds, summary.speeds, summary.efficiencies
    return [
        _figures(tr("stats.own_wins"), tr("stats.best"), tr("stats.median")),
        row("stats.seconds", seconds, min(seconds.values, default=None), ".2f"),
        row("stats.speed", speeds, max(speeds.values, default=None), ".2f"),
        row("stats.efficiency", efficiencies, max(efficiencies.values, default=None), ".0%"),
    ]


def loss_figures(summary: Summary, reviewed: Series) -> list[str]:
    """Likewise."""
    count, mistakes = len(reviewed.values), reviewed.values.count(1)
    if not count:
        return [tr("stats.none_reviewed" if summary.losses else "stats.no_loss", n=summary.losses)]
    heading = "stats.some_reviewed" if count < summary.losses else "stats.losses"
    percent = round(100 * mistakes / count)
    return [
        tr(heading, reviewed=count, n=summary.losses),
        _figures(tr("stats.by_mistake"), str(mistakes), f"{percent}%"),
        _figures(tr("stats.by_luck"), str(count - mistakes), f"{100 - percent}%"),
    ]


def trends(summary: Summary, reviewed: Series) -> list[Trend]:
    """The most telling first."""
    return [
        Trend(tr("stats.median_speed"), summary.speeds, "wins", ".2f"),
        Trend(tr("stats.median_seconds"), summary.seconds, "wins", ".1f"),
        Trend(tr("stats.win_rate"), summary.outcomes, "games"),
        Trend(tr("stats.mistake_rate"), reviewed, "losses"),
    ]


def main_trend(summary: Summary, reviewed: Series) -> Trend:
    """A player with hardly a win yet has progress to see too."""
    speed, _, win_rate, mistakes = trends(summary, reviewed)
    return next((trend for trend in (speed, mistakes, win_rate) if trend.can_be_drawn), speed)


def game_heading() -> str:
    keys = ("stats.game_number", "stats.date", "stats.result", "stats.time", "stats.speed")
    return _game_columns([*map(tr, keys), tr("stats.efficiency")])


def game_line(game: FinishedGame) -> str:
    """One game, in the columns of `game_heading`."""
    ending = game.loss if game.loss and game.outcome == "lost" else game.outcome
    cells = (str(game.number), date(game.finished_at), tr(f"stats.outcome_{ending}"))
    figures = (exact_time(game.ms), _figure(game.speed, ".2f"), _figure(game.efficiency, ".0%"))
    return _game_columns([*cells, *figures], tr("game.assisted") if game.assisted else "")


def pattern_table(skills: Mapping[str, Skill], has_blocks: bool) -> list[str]:
    """With its heading first."""
    most = max(skill.missed for skill in skills.values()) or 1
    keys = ("stats.pattern", "stats.missed", "stats.solved", "stats.latest")
    lines = [_pattern_columns(*map(tr, keys))]
    for pattern, skill in skills.items():
        bar = ("━" if has_blocks else "#") * -(-_LONGEST_BAR * skill.missed // most)
        missed = f"{skill.missed:>{len(str(most))}} {bar}"
        solved = tr("stats.solved_of", solved=skill.solved, n=skill.tried)
        latest = "".join("✓" if is_right else "×" for is_right in skill.recent)
        name = pattern_name(pattern).capitalize()
        lines.append(_pattern_columns(name, missed, solved if skill.tried else _UNKNOWN, latest))
    return lines


def statistics_report(
    summaries: list[Summary],
    losses: Mapping[int, Series],
    skills: Mapping[str, Skill],
    has_blocks: bool,
) -> str:
    parts = [_section(each, losses.get(each.kind, Series()), has_blocks) for each in summaries]
    if met := {name: skill for name, skill in skills.items() if skill.missed or skill.tried}:
        parts.append("\n".join(pattern_table(met, has_blocks)))
    return "\n\n".join([*parts, wrapped(tr("stats.how_to_replay" if summaries else "stats.empty"))])


def _section(summary: Summary, reviewed: Series, has_blocks: bool) -> str:
    blocks = [[totals(summary)], win_figures(summary), loss_figures(summary, reviewed)]
    if (trend := main_trend(summary, reviewed)).can_be_drawn:
        heading, lines = chart(trend, *_CHART, has_blocks)
        blocks.append([heading, *map("".join, lines)])
    for title, games in (
        ("stats.best_times", summary.best_times),
        ("stats.recent", summary.recent),
    ):
        if games:
            blocks.append([tr(title), game_heading(), *map(game_line, games)])
    return kind(summary.rules) + "\n" + "\n\n".join(map(_indented, blocks))


def _indented(lines: Iterable[str]) -> str:
    return "\n".join(f"  {line}".rstrip() for line in lines)


def _figure(value: float | None, spec: str) -> str:
    return _UNKNOWN if value is None else number(value, spec)


def _figures(name: str, first: str, second: str) -> str:
    return f"{name:<19}{first:>7} {second:>8}"


def _game_columns(cells: Sequence[str], remark: str = "") -> str:
    return "{:>7}  {:<10}  {:<14}{:>10} {:>6} {:>11} {}".format(*cells, remark).rstrip()


def _pattern_columns(name: str, missed: str, solved: str, latest: str) -> str:
    return f"{name:<26}{missed:<21}{solved:>15}  {latest}".rstrip()
