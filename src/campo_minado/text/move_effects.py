"""What a move did, in sentences. `before` is the board's view with flags, taken before the move."""

from campo_minado.board import Action, Board, Cover, Move, State
from campo_minado.i18n import row_and_col, tr
from campo_minado.position.grid import Cell, both, selector
from campo_minado.position.view import COVERED, MINE, View
from campo_minado.text.board_words import NUMBERS, OPEN, cell_list, cell_sentence, number_lines

_NOT_OPEN = selector(COVERED, MINE)
_FLAGGED = selector(MINE)


def move_effect(before: View, board: Board, move: Move, *, with_numbers: bool = False) -> str:
    """Return what `move` changed; `with_numbers`, also each number that it uncovered."""
    if move.action is Action.FLAG:
        return _flag_effect(before, board, move.cell)
    if move.action is Action.MARK:
        return cell_sentence(board, move.cell)
    if board.state is State.LOST:
        reach = [move.cell, *board.grid.neighbours(move.cell)]
        mines = [cell for cell in reach if board.tile(*cell) == "X"]
        return tr("words.exploded", n=len(mines), cells=cell_list(mines))

    after = board.view().cells
    opened = both(before.cells.translate(_NOT_OPEN), after.translate(OPEN))
    count = opened.count(1)
    if move.action is Action.OPEN and count == 1:
        return cell_sentence(board, move.cell)
    key = "words.chord" if move.action is Action.CHORD else "words.flood"
    text = tr(key, n=count, **row_and_col(move.cell))
    if not with_numbers or board.is_over:
        return text
    numbers = both(opened, after.translate(NUMBERS))
    if 1 not in numbers:
        return f"{text} {tr('words.no_numbers')}"
    return f"{text}\n{number_lines(board, numbers, move.cell)}"


def undo_effect(before: View, board: Board, move: Move) -> str:
    """Return what changed as `move` was taken back."""
    if move.action in (Action.FLAG, Action.MARK):
        return move_effect(before, board, move)
    covered = both(before.cells.translate(OPEN), board.view().cells.translate(_NOT_OPEN))
    count = covered.count(1)
    return tr("words.covered_again", n=count) if count else tr("words.game_goes_on")


def why_no_chord(board: Board, cell: Cell) -> str:
    """Return why opening an open `cell` opened nothing around it."""
    around = board.grid.neighbours(cell)
    if not any(map(board.can_open, around)):
        return tr("words.nothing_around", **row_and_col(cell))
    flags = [board.tile(*near) for near in around].count("F")
    key = "words.flags_differ" if flags else "words.no_flags"
    return tr(key, number=board.number(cell), flags=flags, **row_and_col(cell))


def why_no_flags(board: Board, cell: Cell) -> str:
    """Return why flagging an open `cell` put no flags around it."""
    around = board.grid.neighbours(cell)
    if not any(map(board.can_open, around)):
        return tr("words.nothing_to_flag", **row_and_col(cell))
    covered = sum(board.cover(near) is not Cover.NONE for near in around)
    return tr("words.too_many_covered", number=board.number(cell), n=covered, **row_and_col(cell))


def _flag_effect(before: View, board: Board, cell: Cell) -> str:
    """One command on a number can put several flags around it."""
    after = board.view(with_flags=True).cells
    added = both(before.cells.translate(selector(COVERED)), after.translate(_FLAGGED))
    if cells := board.grid.find(added, 1):
        text = tr("words.flagged", n=len(cells), cells=cell_list(cells))
    else:
        text = tr("words.unflagged", **row_and_col(cell))
    return f"{text} {tr('words.flag_count', flags=board.flags, mines=board.rules.mines)}"
