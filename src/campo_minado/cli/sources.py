"""The boards, positions and games that a command is given: its arguments, and reading them."""

import os
import re
from argparse import ArgumentParser
from collections.abc import Callable
from typing import TypeVar

from campo_minado.board import Board, State
from campo_minado.cli.history import open_store
from campo_minado.cli.parser import whole_number
from campo_minado.errors import InputError, Problem, StoreLocked, StoreUnavailable
from campo_minado.formats.registry import Content, find_id_reader, find_refusal, read, read_text
from campo_minado.formats.sharing import puzzle_of
from campo_minado.formats.text import MAX_BYTES, normalize_newlines
from campo_minado.formats.text_grid.lines import GridError
from campo_minado.game.record import Game, Puzzle, Record
from campo_minado.i18n import meaning, printable, tr
from campo_minado.position.grid import MAX_SIDE
from campo_minado.position.view import COVERED, MINE, View
from campo_minado.storage import games
from campo_minado.storage.files import read_file
from campo_minado.storage.toollib.reader import binary_kind, read_replay
from campo_minado.text.output import warn

_Wanted = TypeVar("_Wanted")

_LONGEST_NAME_SHOWN = 64
_HOW_BOARD = "formats.how_board"
_HOW_POSITION = "formats.how_position"
_WITHOUT_FLAGS = bytes.maketrans(bytes([MINE]), bytes([COVERED]))


def add_source_arguments(parser: ArgumentParser) -> None:
    """Add the SOURCE argument and `--mines`."""
    parser.add_argument("source", metavar=tr("formats.source"), help=tr("formats.source_help"))
    add_mines_argument(parser)


def add_mines_argument(parser: ArgumentParser) -> None:
    """Add `--mines`, the total for a source that does not state one."""
    total = whole_number(0, MAX_SIDE**2)
    parser.add_argument("-m", "--mines", type=total, metavar="N", help=tr("formats.mines_help"))


class _SourceError(InputError):
    """A problem, told after the name of the source that has it, and before any `advice`."""

    def __init__(self, source: str, cause: Problem, advice: tuple[str, ...]) -> None:
        super().__init__(cause.key, **cause.facts)
        self.source = source
        self.advice = advice

    def __str__(self) -> str:
        name = tr("formats.standard_input") if self.source == "-" else " ".join(self.source.split())
        if len(name) > _LONGEST_NAME_SHOWN:
            name = f"{name[:15]}...{name[18 - _LONGEST_NAME_SHOWN :]}"
        return "\n".join([f"{printable(name)}: {super().__str__()}", *map(tr, self.advice)])


def load(source: str, mines: int | None = None) -> Content:
    """Return the board, position or game that the source holds. Errors name the source.

    `mines` is the total of a position that states none. Any other source must agree with it.
    """
    return _load_as(source, lambda content: content, mines, _HOW_BOARD, _HOW_POSITION)


def load_puzzle(source: str, mines: int | None = None) -> Puzzle:
    """Return the source's board: from a replay, its mines and its first cell."""
    return _load_as(source, _as_puzzle, mines, _HOW_BOARD)


def load_final_puzzle(source: str, mines: int | None = None) -> tuple[Puzzle, bool]:
    """Return the source's board, and whether it comes from a game in which the mines moved."""

    def convert(content: Content) -> tuple[Puzzle, bool]:
        return _as_puzzle(content), isinstance(content, Record) and content.mines_moved

    return _load_as(source, convert, mines, _HOW_BOARD)


def load_position(source: str, ignore_flags: bool = False, mines: int | None = None) -> View:
    """Return the source's position: a replay's last, or a board's after its start cell."""
    view = _load_as(source, _as_position, mines, _HOW_POSITION)
    if ignore_flags:
        return View(view.grid, view.mines, view.cells.translate(_WITHOUT_FLAGS), view.first_click)
    return view


def load_record(source: str, mines: int | None = None) -> Record:
    """Return the source's game. A board or a position is refused."""
    return _load_as(source, as_record, mines)


def _load_as(
    source: str, convert: Callable[[Content], _Wanted], mines: int | None, *advice: str
) -> _Wanted:
    """Return the source's content, passed through `convert`.

    `advice` has the keys of messages on how to write a grid, shown if the text is not one.
    """
    try:
        content = _read_source(source, mines, as_position=convert is _as_position)
        if mines is not None and mines != (found := _mine_total(content)):
            raise InputError("formats.other_total", given=mines, found=found)
        return convert(content)
    except Problem as cause:
        if not isinstance(cause, GridError):
            advice = ()
        raise _SourceError(source, cause, advice) from None


def _mine_total(content: Content) -> int:
    if isinstance(content, Record):
        return content.rules.mines
    return content.mines if isinstance(content, View) else content.layout.mines


def stored_game(source: str) -> games.Saved | None:
    """Return the game that `last` or a number names, and None for any other source."""
    number = re.fullmatch("#?([0-9]{1,9})", source.strip())
    if os.path.isfile(source) or not (number or meaning("spellings", source) == "last"):
        return None
    with open_store() as store:
        return store.read(games.load, int(number[1]) if number else None)


def _mark_seen(saved: games.Saved) -> None:
    """Make a game that could still set a record assisted, since its mines are about to be read.

    A lock passes, so it is a fault. From a read-only or full disk, the game is read all the same.
    """
    if saved.can_set_record:
        try:
            with open_store() as store:
                store.write(games.mark_seen, saved.bookmark)
            warn(tr("storage.now_assisted", number=saved.bookmark.number))
        except StoreUnavailable as fault:
            if isinstance(fault, StoreLocked):
                raise


def _read_source(source: str, mines: int | None, as_position: bool) -> Content:
    """Return the content of a file, stored game or pasted text. A file of that name wins."""
    if saved := stored_game(source):
        _mark_seen(saved)
        return saved.record
    is_text = "\n" in source or find_id_reader(source) or find_refusal(source)
    if is_text and not os.path.isfile(source):
        return read_text(normalize_newlines(source), mines, as_position)
    return read_path(source, mines, as_position)


def read_path(source: str, mines: int | None = None, as_position: bool = False) -> Content:
    """Return the content of a file, or of standard input for `-`."""
    data = read_file(source, MAX_BYTES)
    if kind := binary_kind(data):
        return read_replay(kind, data)
    return read(data, os.path.splitext(source)[1].lower(), mines, as_position)


def _as_puzzle(content: Content) -> Puzzle:
    if isinstance(content, View):
        raise InputError("formats.position_is_no_board")
    puzzle = puzzle_of(content) if isinstance(content, Record) else content
    if puzzle is None:
        raise InputError("formats.never_dealt")
    return puzzle


def _as_position(content: Content) -> View:
    """Return the content as a position, without a game's flags, which may be wrong."""
    if isinstance(content, View):
        return content
    if isinstance(content, Record):
        board = Game.replayed(content).board
        if board.state is State.LOST:
            board.undo()
        return board.view()
    board = Board(content.layout.rules()._replace(first_click="safe"))
    board.lay(content.layout)
    if content.start:
        board.open(*content.start)
    else:
        warn(tr("analyze.all_covered"))
    return board.view()


def as_record(content: Content) -> Record:
    if isinstance(content, Record):
        return content
    is_position = isinstance(content, View)
    raise InputError("formats.position_is_no_game" if is_position else "formats.board_is_no_game")
