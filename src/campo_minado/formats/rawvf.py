"""RAWVF, the community's replay in text: `Key: value` lines, the board, then mouse events."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from campo_minado import __version__
from campo_minado.board import Action, Board, Cover, Layout, Move
from campo_minado.errors import InputError
from campo_minado.formats import mouse, text_layout
from campo_minado.formats.limits import MAX_EVENTS
from campo_minado.formats.text import lines, plain_name
from campo_minado.game.record import Game, Help, Puzzle, Record
from campo_minado.position.grid import MAX_SIDE

_Lines = Iterator[tuple[int, str]]

_SQUARE = 16
_MOUSE_EVENT = re.compile(
    r"(?P<seconds>-?\d{1,9}(?:[.,]\d{1,18})?)\s+(?P<kind>[lrm][cr]|mv|mt|sc)\b"
    r"(?:(?:\s+-?\d+){0,2}\s*\(\s*(?P<x>-?\d{1,10})(?:\.\d+)?[\s,]+(?P<y>-?\d{1,10})(?:\.\d+)?\s*\))?"
)
_OTHER_EVENT = re.compile(
    r"[a-z]|[-\d.,]+\s+(?P<word>start|won|boom|blast|lost|nonstandard|solved|sx|sy)\b"
)
_ENDINGS = {"won": "won", "win": "won"} | dict.fromkeys(("lost", "loss", "boom", "blast"), "lost")
_CHEATS = ("Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")
_ASSISTED_MODES = ("upk", "cheat")  # UPK: the board was known
_BUTTONS = {Action.OPEN: "l", Action.FLAG: "r", Action.CHORD: "m"}


def read(text: str) -> Record | Puzzle:
    """The game; or the board alone, if nothing follows it."""
    remaining = lines(text)
    header = _read_header(remaining)
    mines = _read_board(header, remaining)
    following = next(remaining, None)
    if following is None:
        return Puzzle(mines)
    if not following[1].strip("*0 "):
        raise InputError("core.position_extra_row", line=following[0], rows=mines.rows)
    square = _number(header, "SquareSize", 1, 10_000) if header.get("squaresize") else _SQUARE
    events, ending = _read_events(chain([following], remaining), square)
    ending = ending or _ENDINGS.get(header.get("status", "").lower())

    conventions = mouse.Conventions(
        marks=_is_on(header, "Marks") or _is_on(header, "QuestionMarks"),
        left_chords=_is_on(header, "SuperClick"),
    )
    player = header.get("player", "")
    assisted = header.get("mode", "").lower() in _ASSISTED_MODES
    game = mouse.play_mouse(mines, events, conventions, player, assisted)
    if ending not in (None, game.outcome) and "superclick" not in header:
        # Recorders of web games may leave out that a left click chords there.
        chording = conventions._replace(left_chords=True)
        other = mouse.play_mouse(mines, events, chording, player, assisted)
        game = other if other.outcome == ending else game
    if ending == "won" != game.outcome:
        raise InputError("formats.not_won")
    game.record.may_have_moved = _is_on(header, "MinesMoved")
    return game.record


def write(record: Record) -> bytes:
    """The moves that stand after every undo. Question marks are left out."""
    if (layout := record.layout) is None:
        raise InputError("formats.never_dealt")
    played, moves = _standing_moves(record)
    board = Board(layout.rules())  # elsewhere, opening every safe cell always wins
    board.lay(layout)
    events, ms = [], 0
    for time, move in moves:
        if not board.is_over:
            ms = time
            for click in _clicks(move, board):
                events += _press_and_release(ms, click)
    if record.end_ms > ms and not board.is_over:
        ms = record.end_ms
        events.append(f"{_seconds(ms)} mv 1 1 (0 0)")
    is_classic = not (played.assisted or record.rules.fair or record.mines_moved)
    header = {
        "RawVF_Version": "Rev6.1",
        "Program": "campo-minado",
        "Version": __version__,
        "Player": plain_name(record.player),
        "Level": (record.rules.level or "custom").title(),
        "Width": record.rules.cols,
        "Height": record.rules.rows,
        "Mines": record.rules.mines,
        "Highlights": "Off",
        "Time": _seconds(ms),
        "Status": board.state if board.is_over else "",
        "Mode": "Classic" if is_classic else "UPK",  # flop-player refuses `Cheat`
        "MinesMoved": "On" if record.mines_moved else "",
    }
    document = [
        *(f"{key}: {value}" for key, value in header.items() if value != ""),
        "Board:",
        *(row.replace(".", "0") for row in text_layout.to_rows(layout)),
        "Events:",
        *events,
    ]
    if len(document) > MAX_EVENTS:
        raise InputError("formats.too_many_lines", limit=MAX_EVENTS)
    return "".join(f"{line}\n" for line in document).encode()


def _read_header(remaining: _Lines) -> dict[str, str]:
    header: dict[str, str] = {}
    for _, line in remaining:
        key, _, value = (part.strip() for part in line.partition(":"))
        if key.lower() == "board":
            break
        header[key.lower()] = value
    else:
        raise InputError("formats.rawvf_no_board")
    if header.get("level", "").lower() == "marathon":
        raise InputError("formats.other_rules", rule="Marathon")
    for cheat in _CHEATS:
        if _is_on(header, cheat):
            raise InputError("formats.other_rules", rule=cheat)
    return header


def _is_on(header: dict[str, str], key: str) -> bool:
    return header.get(key.lower(), "").lower() in ("on", "true", "yes", "1")


def _number(header: dict[str, str], key: str, low: int, high: int) -> int:
    value = header.get(key.lower(), "")
    if not (re.fullmatch("[0-9]{1,9}", value) and low <= int(value) <= high):
        raise InputError("formats.rawvf_number", key=key, low=low, high=high, value=value[:20])
    return int(value)


def _read_board(header: dict[str, str], remaining: _Lines) -> Layout:
    rows, cols = _number(header, "Height", 1, MAX_SIDE), _number(header, "Width", 1, MAX_SIDE)
    found = [row for row in islice(remaining, rows) if not re.search(r"[:(]", row[1])]
    if len(found) < rows:
        raise InputError("core.position_height", found=len(found), rows=rows)
    mines = text_layout.from_rows(found)
    if (mines.rows, mines.cols) != (rows, cols):
        raise InputError("core.position_width", line=found[0][0], found=mines.cols, cols=cols)
    if header.get("mines") and (said := _number(header, "Mines", 0, rows * cols)) != mines.mines:
        raise InputError("formats.mine_count", said=said, found=mines.mines)
    return mines


def _read_events(remaining: _Lines, square: int) -> tuple[list[mouse.MouseEvent], str | None]:
    """The mouse events, and how the file says that the game ended."""
    events: list[mouse.MouseEvent] = []
    ending = None
    for number, line in remaining:
        match = _MOUSE_EVENT.match(line.lower())
        if match and (match["x"] or match["kind"] == "mt"):
            ms = round(float(match["seconds"].replace(",", ".")) * 1000)
            # The pixels, since programs disagree on whether columns count from 0 or from 1.
            cell = int(match["y"] or 0) // square, int(match["x"] or 0) // square
            if events and events[-1].kind == "mv":
                events.pop()  # only a recording's last movement matters, for its time
            events.append(mouse.MouseEvent(ms, match["kind"], cell))
        elif match := _OTHER_EVENT.match(line.lower()):
            ending = ending or _ENDINGS.get(match["word"])
        else:
            raise InputError("formats.rawvf_event", line=number, text=line[:30])
    return events, ending


def _standing_moves(record: Record) -> tuple[Game, list[tuple[int, Move]]]:
    game = Game(record)
    moves: list[tuple[int, Move]] = []
    effective: list[int] = []  # where in `moves` each one that changed the board is
    for event in record.events:
        changed = game.apply(event)
        if changed and event.act is Help.UNDO:
            del moves[effective.pop() :]
        elif changed:
            effective.append(len(moves))
            moves.append((event.ms, game.done[-1]))
        elif isinstance(event.act, Move):
            moves.append((event.ms, event.act))
    return game, moves


def _clicks(move: Move, board: Board) -> list[Move]:
    """Make the move, and give the clicks that do the same in any program.

    Programs differ on a chord on a zero, so that becomes a click on each cell that it opens.
    """
    if move.action is not Action.CHORD or board.tile(*move.cell) != ".":
        click = _without_marks(move, board)
        board.apply(move)
        return [click]
    around = board.grid.neighbours(move.cell)
    is_blocked = any(board.cover(cell) is Cover.FLAG for cell in around)
    opens = [] if is_blocked else [Move(Action.OPEN, cell) for cell in around]
    return list(filter(board.apply, opens)) or [Move(Action.OPEN, move.cell)]


def _without_marks(move: Move, board: Board) -> Move:
    """Marking a flag takes the flag off. Any other marking is a click that does nothing."""
    if move.action is not Action.MARK:
        return move
    return move._replace(action=Action.CHORD if board.can_open(move.cell) else Action.FLAG)


def _press_and_release(ms: int, move: Move) -> list[str]:
    row, col = move.cell
    x, y = col * _SQUARE + _SQUARE // 2, row * _SQUARE + _SQUARE // 2
    button = _BUTTONS[move.action]
    return [f"{_seconds(ms)} {button}{step} {col + 1} {row + 1} ({x} {y})" for step in "cr"]


def _seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000:03}"
