"""AVF, RMV, EVF and MVF replays, read by ms-toollib.

On a damaged file it aborts the whole interpreter, so it runs in a child process. We read only
what it does not tell: which format a file is in, and whether question marks were on.
"""

import json
import re
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Any

from campo_minado.board import Layout
from campo_minado.errors import InputError, Problem, reason
from campo_minado.formats import mbf
from campo_minado.formats.mouse import Conventions, MouseEvent, play_mouse_events
from campo_minado.formats.replay_json import MAX_EVENTS
from campo_minado.formats.text import decode_player_name
from campo_minado.game.record import Outcome, Record
from campo_minado.storage.toollib import child

TIME_LIMIT = 20  # seconds
MAX_BYTES = 8 * 2**20

# ms-toollib numbers every format's modes as EVF does.
_ASSISTED_MODES = (1, 2)  # a known board, and cheats
_MOVING_MODES = range(6, 11)  # a guess is made safe, or a needless one fatal
_FIRST_RECURSIVE_MODE = 11  # from this mode on, one chord or flag sets off others

_RMV = b"*rmv"
_MVF = b"\x11\x4d"
_MVF_YEAR, _MVF_MARKS = 27, 96
_CLONE_097_YEAR = ord("5")  # the last digit of 2005
_AVF_LEVEL = 5
_AVF_SUMMARY = rb"(?s)(.).\[[0-3]\|"  # its first byte is the question-mark setting
_AVF_MARKS_ON = b"\x11"
_LAST_EVF = 4


def binary_kind(data: bytes) -> str | None:
    """Return "AVF", "RMV", "EVF" or "MVF" if the bytes begin like that format, else None."""
    if data.startswith(_RMV):
        return "RMV"
    if len(data) < 16 or mbf.matches(data):
        return None
    if data.startswith(_MVF) and data[_MVF_YEAR : _MVF_YEAR + 1].isdigit():
        return "MVF"
    if 3 <= data[_AVF_LEVEL] <= 6 and re.search(_AVF_SUMMARY, data):
        return "AVF"
    return "EVF" if _has_evf_header(data) else None


def read_replay(kind: str, data: bytes) -> Record:
    """Return the game in `data`, whose `kind` is what `binary_kind` returned."""
    if len(data) > MAX_BYTES:
        raise InputError("formats.too_large", limit=MAX_BYTES // 2**20)
    if kind == "MVF" and data[_MVF_YEAR] != _CLONE_097_YEAR:
        raise InputError("formats.mvf_version")  # installing ms-toollib would not help
    video = _parse_in_child(kind, data)
    if video["event_count"] > MAX_EVENTS:
        raise InputError("formats.too_many_events", limit=MAX_EVENTS)
    if video["mode"] >= _FIRST_RECURSIVE_MODE:
        raise InputError("formats.other_rules", rule=f"{kind} mode {video['mode']}")
    layout = Layout(video["rows"], video["cols"], bytes(video["bitmap"]))
    if layout.mines != video["mines"]:
        raise InputError("formats.mine_count", said=video["mines"], found=layout.mines)

    events = (MouseEvent(ms, code, (row, col)) for ms, code, row, col in video["events"])
    conventions = Conventions(marks=has_marks(kind, data), counts_misses=True)
    mode = video["mode"]
    player = _player_name(video["player"], data)
    game = play_mouse_events(layout, events, conventions, player, mode in _ASSISTED_MODES)
    game.record.may_have_moved = mode in _MOVING_MODES
    if video["won"] and game.outcome != Outcome.WON:
        raise InputError("formats.not_won")
    return game.record


def _player_name(guess: str, data: bytes) -> str:
    """Return the player's name, given ms-toollib's reading of it and the file's bytes.

    ms-toollib takes a name for GBK whenever it can, so that `Müller` becomes `M黮ler`, and it does
    not offer the name's bytes. Encoding its guess again gives them back.
    """
    original = guess.encode("gb18030", "replace")
    if guess.isascii() or original not in data:
        return guess
    return decode_player_name(original)


def _parse_in_child(kind: str, data: bytes) -> Any:
    """Return what the child process found in the replay: the fields of `child._facts`."""
    # -P keeps the script's folder, and so any file that shadows a library, off the import path.
    command = [sys.executable, "-P", child.__file__, kind]
    try:
        # Before it aborts, the library writes a crash.log into the working folder.
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            result = subprocess.run(
                command, input=data, capture_output=True, cwd=folder, timeout=TIME_LIMIT
            )
    except subprocess.TimeoutExpired:
        raise InputError("formats.binary_slow", kind=kind, seconds=TIME_LIMIT) from None
    except OSError as error:
        raise Problem("formats.cannot_read", reason=reason(error)) from None
    if result.returncode == child.NOT_INSTALLED:
        raise Problem("formats.needs_toollib", kind=kind)
    if result.returncode != 0:
        key = "formats.mvf_version" if kind == "MVF" else "formats.binary_damaged"
        raise InputError(key, kind=kind)
    return json.loads(result.stdout.splitlines()[-1])  # the library may print before it


def has_marks(kind: str, data: bytes) -> bool:
    """Return whether a valid file was played with question marks. EVF's own game has none."""
    if kind == "AVF":
        summary = re.search(_AVF_SUMMARY, data)
        return summary is not None and summary[1] == _AVF_MARKS_ON
    if kind == "EVF":
        return False
    offset = _MVF_MARKS if kind == "MVF" else _rmv_properties_offset(data)
    return any(data[offset : offset + 1])


def _has_evf_header(data: bytes) -> bool:
    version = data[0]
    rows, cols, mines_high, mines_low, square = data[3:8] if version >= 3 else data[2:7]
    return version <= _LAST_EVF and mines_high * 256 + mines_low < rows * cols and square >= 5


def _rmv_properties_offset(data: bytes) -> int:
    """Return where the properties start: after the header and the sections that it lists."""
    first_size, header = (10, 28) if data[5] == 1 else (12, 30)
    return header + sum(int.from_bytes(data[at : at + 2]) for at in range(first_size, 20, 2))
