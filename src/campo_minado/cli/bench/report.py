"""The results of `bench` for people."""

import textwrap
from collections.abc import Iterator
from itertools import groupby

from campo_minado.arena import FORFEIT_AFTER, Contest, Difference, Result, Tournament
from campo_minado.cli.bench.losses import causes
from campo_minado.cli.bench.names import columns, short_names
from campo_minado.i18n import number, printable, tr
from campo_minado.text.output import WIDTH, say

_GAP = "  "
_INDENT = " " * 6


def print_report(tournament: Tournament, with_losses: bool) -> None:
    results = sorted(tournament.results(), key=lambda result: result.rank)
    names = short_names([result.player for result in results])
    games = max((result.games for result in results), default=0) or tournament.contest.games
    say(_title(tournament.contest, games))
    print()
    _print_table(results, names, games)
    _print_paragraph(list(_comparisons(tournament.differences(), names)))
    if with_losses:
        losers = [result for result in results if result.lost_games]
        _print_paragraph([_losses(result, names[result.player]) for result in losers])


def _title(contest: Contest, games: int) -> str:
    rules = contest.rules
    key = "bench.title_no_guess" if rules.no_guess else "bench.title"
    parts = [tr(key, games=games, seed=str(contest.seed), **rules._asdict())]
    if rules.difficulty:
        parts.append(tr("bench.title_difficulty", difficulty=rules.difficulty))
    if contest.start:
        parts.append(tr("bench.title_start", row=contest.start[0] + 1, col=contest.start[1] + 1))
    return ", ".join(parts)


def _print_table(results: list[Result], names: dict[str, str], games: int) -> None:
    """A name that is too long for its column gets a line of its own."""
    rows = [tr("bench.columns").split("|")]
    rows += ([str(r.rank), names[r.player], *_figures(r, games)] for r in results)
    rank_width, name_width, *widths = (
        max(map(columns, cells)) for cells in zip(*rows, strict=True)
    )
    name_width = min(name_width, WIDTH - rank_width - sum(widths) - len(_GAP) * (len(widths) + 1))
    for (rank, name, *figures), remark in zip(rows, ["", *map(_remark, results)], strict=True):
        if columns(name) > name_width:
            print(rank.rjust(rank_width) + _GAP + name)
            rank = name = ""
        cells = map(str.rjust, figures, widths)
        padding = " " * (name_width - columns(name))
        print(_GAP.join([rank.rjust(rank_width), name + padding, *cells]))
        if remark:
            print(_hanging(_INDENT + remark))


def _figures(result: Result, games: int) -> list[str]:
    if not result.games:
        return ["-"] * 5
    low, high = (number(100 * bound, ".2f") for bound in result.ci95)
    out_of = "" if result.games == games else "/" + number(result.games, ",")  # a run cut short
    return [
        number(result.wins, ",") + out_of,
        number(result.win_rate, ".2%"),
        f"{low}-{high}%",
        number(result.cpu_ms_per_game, ".2f"),
        number(result.faults, ","),
    ]


def _remark(result: Result) -> str:
    if result.error:
        return printable(result.error)
    if result.forfeits:
        return tr("bench.forfeited", games=result.forfeits, time_outs=FORFEIT_AFTER)
    return ""


def _comparisons(pairs: list[Difference], names: dict[str, str]) -> Iterator[str]:
    """A sentence for each pair of neighbours, but only one for a run of level players."""
    for are_level, group in groupby(pairs, key=_is_level):
        run = list(group)
        if are_level:
            others = ", ".join(names[pair.players[0]] for pair in run)
            yield tr("bench.level", first=others, second=names[run[-1].players[1]])
        else:
            yield from (_gap_in_words(pair, names) for pair in run)


def _is_level(pair: Difference) -> bool:
    return not pair.only_first_won and not pair.only_second_won


def _gap_in_words(pair: Difference, names: dict[str, str]) -> str:
    first, second = (names[player] for player in pair.players)
    low, high = (100 * bound for bound in pair.ci95)
    key = "bench.differ" if low > 0 else "bench.too_close"
    return tr(key, first=first, second=second, points=100 * pair.difference, low=low, high=high)


def _losses(result: Result, name: str) -> str:
    found = [tr(f"bench.cause_{cause}", games=n) for cause, n in causes(result).items() if n]
    sample = len(result.lost_games)
    key = "bench.all_losses" if sample == result.games - result.wins else "bench.first_losses"
    seeds = " ".join(map(str, result.lost_seeds))
    return tr(key, player=name, games=sample, causes=", ".join(found), seeds=seeds)


def _print_paragraph(sentences: list[str]) -> None:
    if sentences:
        print("", *map(_hanging, sentences), sep="\n")


def _hanging(text: str) -> str:
    return textwrap.fill(
        text, WIDTH, subsequent_indent=_INDENT, break_long_words=False, break_on_hyphens=False
    )
