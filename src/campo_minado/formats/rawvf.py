"""RAWVF, the community's replay in text: `Key: value` lines, the board, then mouse events."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from campo_minado import __version__
from campo_minado.board import Action, Board, Cover, Layout, Move
from campo_minado.errors import InputError
from campo_minado.formats import mouse, text_layout
from campo_minado.formats.text import (
    MAX_LINES,
    check_decoded,
    clean_player_name,
    decode_player_name,
    find_undecoded,
    numbered_lines,
)
from campo_minado.game.record import Game, Help, Outcome, Puzzle, Record
from campo_minado.position.grid import MAX_SIDE

_Lines = Iterator[tuple[int, str]]


_CELL_PIXELS = 16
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


class _Header:
    """The `Key: value` lines above the board. Keys may be in any case.

    Real files hold names and countries in GBK or Latin-1, so a value is checked for undecoded
    bytes only when it is asked for.
    """

    def __init__(self) -> None:
        self._fields: dict[str, tuple[int, str]] = {}  # each key's line number and value

    def __contains__(self, key: str) -> bool:
        return key.lower() in self._fields

    def add(self, line_number: int, key: str, value: str) -> None:
        self._fields[key.lower()] = (line_number, value)

    def text(self, key: str) -> str:
        """Return the key's value, or an empty string if the file lacks the key."""
        line_number, value = self._fields.get(key.lower(), (0, ""))
        check_decoded(value, line_number)
        return value

    def word(self, key: str) -> str:
        """Return the value's first word in lower case. A remark may follow it: `Cheat (hinted)`."""
        return re.split(r"\W", self.text(key).lower(), maxsplit=1)[0]

    def is_on(self, key: str) -> bool:
        return self.word(key) in ("on", "true", "yes", "1")

    def number(self, key: str, low: int, high: int) -> int:
        """Return the key's value, which must be a whole number from `low` to `high`."""
        value = self.text(key)
        if not (re.fullmatch("[0-9]{1,9}", value) and low <= int(value) <= high):
            raise InputError("formats.rawvf_number", key=key, low=low, high=high, value=value[:20])
        return int(value)

    def player(self) -> str:
        _, name = self._fields.get("player", (0, ""))
        if find_undecoded(name):
            return decode_player_name(name.encode(errors="surrogateescape"))
        return name


def read(text: str) -> Record | Puzzle:
    """Return the game, or the board alone if no events follow it."""
    remaining = numbered_lines(text)
    header = _read_header(remaining)
    remaining = _checked_lines(remaining)
    layout = _read_board(header, remaining)
    following = next(remaining, None)
    if following is None:
        return Puzzle(layout)
    if not following[1].strip("*0 "):
        raise InputError("core.position_extra_row", line=following[0], rows=layout.rows)
    cell_pixels = _CELL_PIXELS
    if header.text("SquareSize"):
        cell_pixels = header.number("SquareSize", 1, 10_000)
    events, ending = _read_events(chain([following], remaining), cell_pixels)
    ending = ending or _ENDINGS.get(header.word("Status"))

    conventions = mouse.Conventions(
        marks=header.is_on("Marks") or header.is_on("QuestionMarks"),
        left_chords=header.is_on("SuperClick"),
    )
    player = header.player()
    assisted = header.word("Mode") in _ASSISTED_MODES
    game = mouse.play_mouse_events(layout, events, conventions, player, assisted)
    if ending not in (None, game.outcome) and "SuperClick" not in header:
        # Recorders of web games may leave out that a left click chords there.
        chording = conventions._replace(left_chords=True)
        other = mouse.play_mouse_events(layout, events, chording, player, assisted)
        if other.outcome == ending:
            game = other
    if ending == "won" and game.outcome != Outcome.WON:
        raise InputError("formats.not_won")
    game.record.may_have_moved = header.is_on("MinesMoved")
    return game.record


def write(record: Record) -> bytes:
    """Return the game as RAWVF, without the moves that were undone and without question marks."""
    if (layout := record.layout) is None:
        raise InputError("formats.never_dealt")
    played, moves = _moves_after_undos(record)
    board = Board(layout.rules())  # elsewhere, opening every safe cell always wins
    board.lay(layout)
    events = []
    ms = 0
    for time, move in moves:
        if not board.is_over:
            ms = time
            for click in _apply_as_clicks(move, board):
                events += _press_and_release(ms, click)
    if (board.state if board.is_over else "unfinished") != played.outcome:
        raise InputError("formats.rawvf_other_result")
    if record.end_ms > ms and not board.is_over:
        ms = record.end_ms
        events.append(f"{_format_seconds(ms)} mv 1 1 (0 0)")
    is_classic = not (Game.replayed(record).assisted or record.rules.fair or record.mines_moved)
    header = {
        "RawVF_Version": "Rev6.1",
        "Program": "campo-minado",
        "Version": __version__,
        "Player": clean_player_name(record.player),
        "Level": (record.rules.level or "custom").title(),
        "Width": record.rules.cols,
        "Height": record.rules.rows,
        "Mines": record.rules.mines,
        "Marks": "Off",
        "Time": _format_seconds(ms),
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
    if len(document) > MAX_LINES:
        raise InputError("formats.too_many_lines", limit=MAX_LINES)
    return "".join(f"{line}\n" for line in document).encode()


def _read_header(remaining: _Lines) -> _Header:
    """Return the header, taking the lines up to and including `Board:`."""
    header = _Header()
    for line_number, line in remaining:
        key, _, value = (part.strip() for part in line.partition(":"))
        check_decoded(key, line_number)
        if key.lower() == "board":
            break
        header.add(line_number, key, value)
    else:
        raise InputError("formats.rawvf_no_board")
    if header.text("Level").lower() == "marathon":
        raise InputError("formats.other_rules", rule="Marathon")
    for cheat in _CHEATS:
        if header.is_on(cheat):
            raise InputError("formats.other_rules", rule=cheat)
    return header


def _checked_lines(remaining: _Lines) -> _Lines:
    """Yield the lines, and refuse the first that holds an undecoded byte."""
    for line_number, line in remaining:
        check_decoded(line, line_number)
        yield line_number, line


def _read_board(header: _Header, remaining: _Lines) -> Layout:
    rows = header.number("Height", 1, MAX_SIDE)
    cols = header.number("Width", 1, MAX_SIDE)
    found = [row for row in islice(remaining, rows) if not re.search(r"[:(]", row[1])]
    if len(found) < rows:
        raise InputError("core.position_height", found=len(found), rows=rows)
    layout = text_layout.from_rows(found)
    if (layout.rows, layout.cols) != (rows, cols):
        raise InputError("core.position_width", line=found[0][0], found=layout.cols, cols=cols)
    if header.text("Mines"):
        said = header.number("Mines", 0, rows * cols)
        if said != layout.mines:
            raise InputError("formats.mine_count", said=said, found=layout.mines)
    return layout


def _read_events(remaining: _Lines, cell_pixels: int) -> tuple[list[mouse.MouseEvent], str | None]:
    """Return the mouse events, and how the file says that the game ended."""
    events: list[mouse.MouseEvent] = []
    ending = None
    for number, line in remaining:
        match = _MOUSE_EVENT.match(line.lower())
        if match and (match["x"] or match["kind"] == "mt"):
            ms = round(float(match["seconds"].replace(",", ".")) * 1000)
            # The pixels, since programs disagree on whether columns count from 0 or from 1.
            cell = int(match["y"] or 0) // cell_pixels, int(match["x"] or 0) // cell_pixels
            if events and events[-1].kind == "mv":
                events.pop()  # only a recording's last movement matters, for its time
            events.append(mouse.MouseEvent(ms, match["kind"], cell))
        elif match := _OTHER_EVENT.match(line.lower()):
            ending = ending or _ENDINGS.get(match["word"])
        else:
            raise InputError("formats.rawvf_event", line=number, text=line[:30])
    return events, ending


def _moves_after_undos(record: Record) -> tuple[Game, list[tuple[int, Move]]]:
    """Return the game at its first ending, and each move that was not undone with its time."""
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
        if game.board.is_over:  # a loss that was undone is still a loss
            break
    return game, moves


def _apply_as_clicks(move: Move, board: Board) -> list[Move]:
    """Make the move on `board`, and return the clicks that do the same in any program.

    Programs differ on a chord on a zero, so that becomes a click on each cell that it opens.
    """
    if move.action is not Action.CHORD or board.tile(*move.cell) != ".":
        click = _without_marks(move, board)
        board.apply(move)
        return [click]
    around = board.grid.neighbours(move.cell)
    is_blocked = any(board.cover(cell) is Cover.FLAG for cell in around)
    clicks = []
    if not is_blocked:
        for cell in around:
            click = Move(Action.OPEN, cell)
            if board.apply(click):
                clicks.append(click)
    return clicks or [Move(Action.OPEN, move.cell)]


def _without_marks(move: Move, board: Board) -> Move:
    """Return the click that has the move's effect in a game without question marks.

    Marking a flag takes the flag off. Any other marking is a click that does nothing.
    """
    if move.action is not Action.MARK:
        return move
    return move._replace(action=Action.CHORD if board.can_open(move.cell) else Action.FLAG)


def _press_and_release(ms: int, move: Move) -> list[str]:
    row, col = move.cell
    x = col * _CELL_PIXELS + _CELL_PIXELS // 2
    y = row * _CELL_PIXELS + _CELL_PIXELS // 2
    button = _BUTTONS[move.action]
    return [f"{_format_seconds(ms)} {button}{step} {col + 1} {row + 1} ({x} {y})" for step in "cr"]


def _format_seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000:03}"
