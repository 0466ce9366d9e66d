"""Finished games as a table, for the statistics screen and for `stats`."""

from collections.abc import Sequence
from time import localtime, strftime
from typing import NamedTuple

from campo_minado.game.record import Outcome
from campo_minado.i18n import number, tr
from campo_minado.storage.game_lists import Figure, FinishedGame, Order
from campo_minado.text.charts import format_date
from campo_minado.text.columns import Column, fit_columns, format_row, table_width
from campo_minado.text.game import exact_time

UNKNOWN = "–"

_WIN_FIGURES = (Figure.TIME, Figure.BBBV, Figure.SPEED, Figure.EFFICIENCY)
HISTORY = (Figure.NUMBER, Figure.DATE, Figure.RESULT, Figure.DONE, *_WIN_FIGURES, Figure.RANK)
BEST_TIMES = (Figure.RANK, *_WIN_FIGURES, Figure.FLAGS, Figure.DATE, Figure.NUMBER)

# The minimum widths hold the usual values, so that the columns stay put while a list scrolls.
_COLUMNS = {
    Figure.NUMBER: Column("right", 5, gap=1),
    Figure.DATE: Column("left", 16),
    Figure.RESULT: Column("left", 14),
    Figure.DONE: Column("right", 4, gap=1),
    Figure.TIME: Column("right", 8, gap=1),
    Figure.BBBV: Column("right", 3),
    Figure.SPEED: Column("right", 5),
    Figure.EFFICIENCY: Column("right", 4, gap=1),
    Figure.RANK: Column("right", 8, gap=1),
    Figure.FLAGS: Column("left", 3),
}
_ROOMY_GAPS = (3, 2)
_ROOMY_WIDTH = 92  # from which the history has room for "Efficiency" in full


class GameTable(NamedTuple):
    """A table's lines, and the place of each figure's column in them."""

    heading: str
    rows: list[str]
    places: dict[Figure, range]
    sorted_title: str = ""  # the part of the heading that names the order, with its arrow


def game_table(
    games: Sequence[FinishedGame], figures: Sequence[Figure], width: int, order: Order | None = None
) -> GameTable:
    """Return those figures of the games, laid out for `width`. An arrow marks the `order`."""
    is_tight = Figure.RESULT in figures and width < _ROOMY_WIDTH
    titles = [_title(figure, is_tight) for figure in figures]
    cells = [[_cell(game, figure) for figure in figures] for game in games]
    columns = _fitted_columns([titles, *cells], figures, width)

    places = {}
    start = 0
    for index, figure in enumerate(figures):
        stop = table_width(columns[: index + 1])
        places[figure] = range(start, stop)
        start = stop

    heading = format_row(titles, columns)
    sorted_title = ""
    if order:
        title = titles[figures.index(order.figure)]
        after_title = heading.index(title, places[order.figure].start) + len(title)
        arrow = "▼" if order.is_descending else "▲"
        heading = heading[:after_title] + arrow + heading[after_title + 1 :]
        sorted_title = title + arrow
    return GameTable(heading, [format_row(row, columns) for row in cells], places, sorted_title)


def format_figure(value: float | None, spec: str) -> str:
    """Return `value` in the format `spec`, or a dash for None."""
    return UNKNOWN if value is None else number(value, spec)


def _fitted_columns(rows: list[list[str]], figures: Sequence[Figure], width: int) -> list[Column]:
    """Return columns that hold the rows: spread out if `width` allows, and packed if it must be."""
    columns = fit_columns(rows, [_COLUMNS[figure] for figure in figures])
    for gap in _ROOMY_GAPS:
        spread = [column._replace(gap=gap) for column in columns]
        if table_width(spread) <= width:
            return spread
    if table_width(columns) <= width:
        return columns
    return fit_columns(rows, [column._replace(min_width=0, gap=1) for column in columns])


def _title(figure: Figure, is_tight: bool) -> str:
    if figure is Figure.EFFICIENCY and is_tight:
        return tr("stats.short_efficiency")
    return tr(f"stats.column_{figure}")


def _cell(game: FinishedGame, figure: Figure) -> str:
    match figure:
        case Figure.NUMBER:
            return str(game.number)
        case Figure.DATE:
            return format_date(game.finished_at) + strftime(" %H:%M", localtime(game.finished_at))
        case Figure.RESULT:
            outcome = game.loss if game.loss and game.outcome == Outcome.LOST else game.outcome
            return tr(f"stats.outcome_{outcome}")
        case Figure.DONE:
            return _share_done(game)
        case Figure.TIME:
            return exact_time(game.ms)
        case Figure.BBBV:
            return format_figure(game.bbbv or None, "d")
        case Figure.SPEED:
            return format_figure(game.speed, ".2f")
        case Figure.EFFICIENCY:
            return format_figure(game.efficiency, ".0%")
        case Figure.RANK:
            if game.imported:
                return tr("stats.imported")
            return tr("stats.assisted") if game.assisted else str(game.rank or "")
        case Figure.FLAGS:
            return tr("stats.flags_none" if game.no_flags else "stats.flags_used")


def _share_done(game: FinishedGame) -> str:
    """Return the share of its 3BV that a game had solved, rounded down, or nothing for a win."""
    if game.outcome == Outcome.WON:
        return ""
    return f"{100 * game.solved_bbbv // game.bbbv}%" if game.bbbv else UNKNOWN
