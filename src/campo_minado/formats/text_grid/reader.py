"""The one reader of boards and positions that are written as rows of symbols."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, NoReturn

from campo_minado.errors import InputError
from campo_minado.formats.text_grid.cells import BLANK, with_and_without_margins, with_blanks
from campo_minado.formats.text_grid.headers import Header, split_header
from campo_minado.formats.text_grid.lines import (
    GridError,
    Line,
    check_one_board,
    check_shape,
    parse_lines,
    symbols_in,
    with_mines_as_stars,
    without_frame,
)
from campo_minado.formats.text_grid.readings import (
    READINGS,
    Kind,
    Reading,
    check_symbols,
    layout_of,
    solved_layout,
    touch,
    view_of,
)
from campo_minado.game.record import Puzzle
from campo_minado.position.view import View

_KNOWN_SYMBOLS = set[str]().union(*(reading.symbols for reading in READINGS))


class _Candidate(NamedTuple):
    rank: tuple[int, ...]  # a board first; then by the way to split the rows, kind, and oddness
    content: Puzzle | View
    rows: list[Line]


def read_grid(text: str, mines: int | None = None) -> Puzzle | View:
    """Return the board or position in a grid. `mines` is the total of one that states none."""
    unframed = without_frame(framed := parse_lines(text))
    header, lines = split_header(with_mines_as_stars(unframed))
    rows = [line for line in lines if line.cells]
    check_symbols(rows, _KNOWN_SYMBOLS)
    total = mines if header.mines is None else header.mines
    if header.mines_left is not None:
        total = header.mines_left + sum(row.cells.count(flag) for row in rows for flag in "F!")
        if total < 0:
            raise GridError("formats.too_many_flags")
    candidates = sorted(_candidates(lines, header, total), key=lambda each: each.rank)
    chosen = _choose(candidates, total) if candidates else None
    if chosen is None and rows and symbols_in(rows) <= set("12345678*F!"):
        rows = with_blanks(lines) or rows  # for an error, blanks must be cells
    if header.size is None and len(unframed) == len(framed):
        check_one_board(chosen.rows if chosen else rows)
    if chosen is None:
        _refuse(rows, header, total)
    content = chosen.content
    if isinstance(content, Puzzle) and header.mines not in (None, content.layout.mines):
        raise InputError("formats.mine_count", said=header.mines, found=content.layout.mines)
    return content


def _candidates(lines: list[Line], header: Header, total: int | None) -> Iterator[_Candidate]:
    """Yield what each reading makes of each way to split the rows, where it has a meaning."""
    plain = [line for line in lines if line.cells]
    blanks = with_blanks(lines) if plain else []
    zeros = list(with_and_without_margins(blanks)) if blanks else []
    for place, rows in enumerate([blanks, *zeros, plain]):
        symbols = symbols_in(rows)
        for reading in READINGS:
            has_blank_zeros = BLANK in reading.zero and reading.kind != Kind.LAYOUT
            suits_rows = rows is plain or (BLANK in symbols and has_blank_zeros == (place > 0))
            if suits_rows and reading.has(symbols):
                with suppress(InputError):
                    check_shape(rows, header.size)
                    if content := _apply(reading, rows, symbols, header, total):
                        # A dash may be a zero or covered, and then neither kind comes first.
                        kind = (
                            Kind.POSITION
                            if "-" in symbols and reading.kind == Kind.SOLVED
                            else reading.kind
                        )
                        way = place if place > 1 else 0  # blanks as they stand come first
                        rank = min(kind, Kind.OURS), way, kind, _looks_odd(reading, rows, symbols)
                        yield _Candidate(rank, content, rows)


def _apply(
    reading: Reading, rows: list[Line], symbols: set[str], header: Header, total: int | None
) -> Puzzle | View | None:
    """Return what the rows show by `reading`, or None if nobody would write it so."""
    if reading.kind == Kind.LAYOUT:
        is_bare = total is not None and (BLANK in symbols or "1" not in symbols)
        if "*" not in symbols and (is_bare or "-" in symbols or header.names_a_position):
            return None  # it is a position with few numbers, or none
        return Puzzle(layout_of(rows, reading.mine))
    if reading.kind == Kind.SOLVED:
        layout = solved_layout(rows)
        is_rather_a_position = total not in (None, layout.mines) and symbols & set(".-")
        return Puzzle(layout) if layout.mines and not is_rather_a_position else None
    is_ours = header.is_numbered if reading.covered else header.names_a_position
    is_a_layout = "*" in symbols and "*" in reading.mine and symbols <= set("*.-")
    if total is None or is_a_layout or (reading.kind == Kind.OURS and not is_ours):
        return None
    # A zero opens all its neighbours. That tells it from a margin, and a star from a mine.
    is_doubtful = BLANK in reading.zero or reading.covered == "*"
    if is_doubtful and touch(rows, reading.zero, reading.covered + reading.mine):
        return None
    return view_of(rows, reading, total)


def _looks_odd(reading: Reading, rows: list[Line], symbols: set[str]) -> bool:
    """Whether play would hardly lead to it. A layout that fits `-` as zero fits it as covered."""
    if not symbols >= set("-?"):
        return False
    if reading.zero == "-":
        return touch(rows, "-", "?!")
    return not touch(rows, "?", "12345678", all_of_them=True)


def _choose(candidates: list[_Candidate], total: int | None) -> _Candidate:
    """Return the first that fits, or if none does the first, whose fault then shows."""
    if all(each.content == candidates[0].content for each in candidates):
        return candidates[0]
    fitting = (each for each in candidates if _fits(each.content, total))
    first = next(fitting, candidates[0])
    if any(each.rank == first.rank and each.content != first.content for each in fitting):
        letter_o = next((row.number for row in first.rows if "O" in row.cells), None)
        if letter_o:
            raise InputError("formats.letter_o", line=letter_o)
        if "-" not in symbols_in(first.rows):
            raise InputError("formats.star")
        raise InputError(
            "formats.dash" if isinstance(first.content, View) else "formats.dash_or_solved"
        )
    return first


def _fits(content: Puzzle | View, total: int | None) -> bool:
    from campo_minado import solver

    if isinstance(content, Puzzle):
        return total in (None, content.layout.mines)
    with suppress(solver.ImpossiblePosition):
        return bool(solver.analyze(content))
    return False


def _refuse(rows: list[Line], header: Header, total: int | None) -> NoReturn:
    """Raise the likeliest reason why no reading has a meaning for the rows."""
    symbols = symbols_in(rows) - {BLANK}
    check_shape(rows, header.size)
    nearest = min(READINGS, key=lambda each: (len(symbols - each.symbols), -each.kind))
    check_symbols(rows, nearest.symbols | {BLANK})
    if "*" in symbols and symbols <= set("*O012345678"):
        solved_layout(rows)
    raise GridError("formats.no_total" if total is None else "formats.no_reading")
