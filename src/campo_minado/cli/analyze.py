"""`campo-minado analyze`: a position's safe cells, mines, odds and best move."""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Iterator
from itertools import islice
from math import ceil

from campo_minado.cli.parser import row_and_column, whole_number
from campo_minado.cli.sources import add_mines_argument, load_position
from campo_minado.coach.explain import explain
from campo_minado.coach.proof import Proof
from campo_minado.errors import UsageError
from campo_minado.i18n import row_and_col, tr
from campo_minado.position.grid import Cell
from campo_minado.position.view import COVERED, MINE, View
from campo_minado.solver import Advice, Analysis, advise, analyze
from campo_minado.text.columns import Column, format_row
from campo_minado.text.odds import percent, short_percent
from campo_minado.text.output import WIDTH, print_json, say, wrapped
from campo_minado.text.proofs import proof_text

_BUDGET = 5_000_000  # nobody is in the middle of a game, so a few seconds may go by
_MOST_LISTED = 60
_CELL_WIDTH = 4


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("position", metavar=tr("analyze.position_name"), help=tr("analyze.position"))
    add_mines_argument(parser)
    add("--ignore-flags", action="store_true", help=tr("analyze.ignore_flags"))
    add(
        "--explain", type=row_and_column, metavar=tr("generate.row_col"), help=tr("analyze.explain")
    )
    steps = whole_number(1000, 10**12)
    add("--budget", type=steps, metavar="N", help=tr("analyze.budget", steps=str(_BUDGET)))
    add("--json", action="store_true", help=tr("cli.json"))
    parser.set_defaults(budget=_BUDGET)
    parser.epilog = wrapped(tr("formats.how_position"))


def run(args: Namespace) -> int:
    view = load_position(args.position, args.ignore_flags, args.mines)
    analysis = analyze(view, args.budget)
    advice = advise(analysis, args.budget)
    if args.explain and args.explain not in view.grid:
        raise UsageError("analyze.explain_outside", rows=view.rows, cols=view.cols)
    is_proven = args.explain in analysis.safe or args.explain in analysis.mines
    proof = explain(view, args.explain) if is_proven else None
    if args.json:
        document = _json_document(view, analysis, advice)
        if args.explain:
            document["explanation"] = proof.to_json() if proof else None
        print_json(document)
    else:
        for line in _odds_map(view, analysis, advice.cell if advice else None):
            print(line)
        say("\n".join(_summary(analysis, advice)))
        if args.explain:
            say("\n" + _explanation(view, analysis, args.explain, proof))
    return 0


def _explanation(view: View, analysis: Analysis, cell: Cell, proof: Proof | None) -> str:
    if proof and proof.pattern == "count":
        flags = view.cells.count(MINE)
        counter = tr("analyze.counter", mines=view.mines, flags=flags, left=view.mines - flags)
        return f"{counter}\n{proof_text(proof)}"
    if proof:
        return proof_text(proof)
    if view.cells[view.grid.index(cell)] != COVERED:
        return tr("analyze.not_covered", **row_and_col(cell))
    risk = percent(analysis.probability(cell), analysis.exact)
    return tr("analyze.unproven", risk=risk, **row_and_col(cell))


def _json_document(view: View, analysis: Analysis, advice: Advice | None) -> dict[str, object]:
    return {
        "exact": analysis.exact,
        "mine_probability": [
            [
                analysis.probability((row, col)) if value == COVERED else None
                for col, value in enumerate(values)
            ]
            for row, values in enumerate(view.grid.split_rows(view.cells))
        ],
        "safe": list(analysis.safe),
        "mines": list(analysis.mines),
        "best": advice.cell if advice else None,
        "risk": advice.risk if advice else None,
        "win_probability": advice.win_probability if advice else 1.0,
    }


def _odds_map(view: View, analysis: Analysis, best: Cell | None) -> Iterator[str]:
    """Yield the lines of the board with its odds, in as many slices as the width demands."""
    margin = len(str(view.rows))
    width = max(_CELL_WIDTH, len(str(view.cols)) + 1)
    slices = ceil(view.cols / ((WIDTH - margin) // width))
    per_slice = ceil(view.cols / slices)
    rows = list(view.grid.split_rows(view.cells))
    for first in range(0, view.cols, per_slice):
        cols = range(first, min(first + per_slice, view.cols))
        columns = [Column("right", margin)] + [Column("right", width, gap=0)] * len(cols)
        yield format_row(["", *(str(col + 1) for col in cols)], columns)
        for row, values in enumerate(rows):
            cells = [str(row + 1)]
            for col in cols:
                tile = _tile(values[col], analysis, (row, col))
                cells.append(f">{tile}" if (row, col) == best else tile)
            yield format_row(cells, columns)
        yield ""


def _tile(value: int, analysis: Analysis, cell: Cell) -> str:
    if value == MINE:
        return "F"
    if value != COVERED:
        return str(value or ".")
    risk = analysis.probability(cell)
    if risk == 0:
        return "S"
    if risk == 1:
        return "*"
    return short_percent(risk).strip()


def _summary(analysis: Analysis, advice: Advice | None) -> Iterator[str]:
    yield tr("analyze.legend")
    if not analysis.exact:
        yield tr("analyze.estimated")
    yield ""
    yield tr("analyze.safe", cells=_cell_list(analysis.safe))
    yield tr("analyze.mines", cells=_cell_list(analysis.mines))
    if advice is None:
        yield tr("analyze.finished")
        return
    if advice.cell in analysis.safe:
        yield tr("analyze.best_safe", **row_and_col(advice.cell))
    else:
        risk = percent(advice.risk, advice.exact, decimals=2)
        yield tr("analyze.best_guess", risk=risk, **row_and_col(advice.cell))
    if advice.win_probability is not None:
        yield tr("analyze.win", chance=percent(advice.win_probability, decimals=2))


def _cell_list(cells: Collection[Cell]) -> str:
    listed = islice(cells, _MOST_LISTED)
    shown = " ".join("{row},{col}".format(**row_and_col(cell)) for cell in listed)
    if len(cells) > _MOST_LISTED:
        return tr("analyze.and_more", cells=shown, more=len(cells) - _MOST_LISTED)
    return shown or tr("analyze.none")
