"""The results of `bench` for people."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from campo_minado.arena.games import Contest
from campo_minado.arena.results import Difference, Result
from campo_minado.arena.tournament import Tournament
from campo_minado.board import State
from campo_minado.coach.judge import judge
from campo_minado.game.record import Game, Record
from campo_minado.i18n import number, printable, row_and_col, tr
from campo_minado.text.columns import (
    Column,
    display_width,
    fit_columns,
    format_row,
    table_width,
    wrap,
)
from campo_minado.text.output import WIDTH, say

_FIGURE_COUNT = 5
_COLUMNS = [Column("right"), Column("left")] + [Column("right")] * _FIGURE_COUNT
_INDENT = " " * 6


def print_report(tournament: Tournament, with_losses: bool) -> None:
    """Print the ranking, how neighbours in it compare and, if asked, why games were lost."""
    results = sorted(tournament.results(), key=lambda result: result.rank)
    names = short_names([result.player for result in results])
    games = (
        max((result.games + result.forfeits for result in results), default=0)
        or tournament.contest.games
    )
    say(title(tournament.contest, games))
    print()
    _print_table(results, names, games)
    _print_paragraph(list(_comparisons(tournament.differences(), names)))
    if with_losses:
        losers = [result for result in results if result.lost_games]
        _print_paragraph([losses_in_words(result, names[result.player]) for result in losers])


def title(contest: Contest, games: int) -> str:
    rules = contest.rules
    key = "bench.title_no_guess" if rules.no_guess else "bench.title"
    parts = [tr(key, games=games, seed=str(contest.seed), **rules._asdict())]
    if rules.difficulty:
        parts.append(tr("bench.title_difficulty", difficulty=rules.difficulty))
    if contest.start:
        parts.append(tr("bench.title_start", **row_and_col(contest.start)))
    return ", ".join(parts)


def _print_table(results: list[Result], names: dict[str, str], games: int) -> None:
    """Print the ranking. A name that is too long for its column gets a line of its own."""
    rows = [tr("bench.columns").split("|")]
    notes: list[list[str]] = [[]]
    for result in results:
        rows.append([str(result.rank), names[result.player], *_figures(result, games)])
        notes.append(list(filter(None, (result.error, result.remarks))))

    fitted = fit_columns(rows, _COLUMNS)
    rank_column, name_column, *figure_columns = fitted
    excess = max(table_width(fitted) - WIDTH, 0)
    name_column = name_column._replace(min_width=name_column.min_width - excess)
    columns = [rank_column, name_column, *figure_columns]

    for (rank, name, *figures), row_notes in zip(rows, notes, strict=True):
        if display_width(name) > name_column.min_width:
            print(format_row([rank, name], [rank_column, name_column]))
            print(format_row(["", "", *figures], columns))
        else:
            print(format_row([rank, name, *figures], columns))
        for note in row_notes:
            print(_wrap_with_indent(_INDENT + printable(note)))


def _figures(result: Result, games: int) -> list[str]:
    if not result.games:
        return ["-"] * _FIGURE_COUNT
    low, high = (number(100 * bound, ".2f") for bound in result.ci95)
    out_of = "" if result.games == games else "/" + number(result.games, ",")  # a run cut short
    return [
        number(result.wins, ",") + out_of,
        number(result.win_rate, ".2%"),
        f"{low}-{high}%",
        number(result.cpu_ms_per_game, ".2f"),
        number(result.faults, ","),
    ]


def _comparisons(pairs: list[Difference], names: dict[str, str]) -> Iterator[str]:
    """Yield a sentence for each pair of neighbours, but only one for a run of tied players."""
    for are_tied, group in groupby(pairs, key=_is_tie):
        run = list(group)
        if are_tied:
            others = ", ".join(names[pair.players[0]] for pair in run)
            yield tr("bench.level", first=others, second=names[run[-1].players[1]])
        else:
            yield from (_gap_in_words(pair, names) for pair in run)


def _is_tie(pair: Difference) -> bool:
    return not pair.only_first_won and not pair.only_second_won


def _gap_in_words(pair: Difference, names: dict[str, str]) -> str:
    first, second = (names[player] for player in pair.players)
    low, high = (100 * bound for bound in pair.ci95)
    key = "bench.differ" if low > 0 else "bench.too_close"
    return tr(key, first=first, second=second, points=100 * pair.difference, low=low, high=high)


def losses_in_words(result: Result, name: str) -> str:
    found = [
        tr(f"bench.cause_{cause}", games=n) for cause, n in count_loss_causes(result).items() if n
    ]
    sample = len(result.lost_games)
    key = "bench.all_losses" if sample == result.games - result.wins else "bench.first_losses"
    seeds = " ".join(map(str, result.lost_seeds))
    return tr(key, player=name, games=sample, causes=", ".join(found), seeds=seeds)


def _print_paragraph(sentences: list[str]) -> None:
    if sentences:
        print("", *map(_wrap_with_indent, sentences), sep="\n")


def _wrap_with_indent(text: str) -> str:
    return "\n".join(wrap(text, WIDTH, indent=_INDENT, break_long_words=False))


def count_loss_causes(result: Result) -> dict[str, int]:
    """Return how many of the recorded losses came from a mistake, bad luck or a fault."""
    found = list(map(_loss_cause, result.lost_games))
    return {cause: found.count(cause) for cause in ("mistake", "bad_luck", "fault")}


def _loss_cause(record: Record) -> str:
    """Return what `review` says of a loss. Only the last move is judged, to save time."""
    game = Game.replayed(record)
    if game.board.state is not State.LOST:
        return "fault"
    cell = game.done[-1].cell
    game.board.undo()
    return judge(game.board.view(), cell, [cell]).loss


def short_names(players: list[str]) -> dict[str, str]:
    """Return the name to show for each player.

    A file goes without its folder, unless that is what tells it from another.
    """
    short = {player: _without_folder(player) for player in players}
    uses = Counter(short.values())
    return {player: _escaped(name if uses[name] == 1 else player) for player, name in short.items()}


def _without_folder(player: str) -> str:
    return player if player.startswith("exec:") else os.path.basename(player)


def _escaped(name: str) -> str:
    """Return `name` with each unprintable character written as an escape."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in name)
