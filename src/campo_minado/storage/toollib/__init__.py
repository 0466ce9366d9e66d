"""AVF, RMV, EVF and MVF replays, read by ms-toollib.

On a damaged file it aborts the whole interpreter, so it runs in a child process.
"""

import json
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Any

from campo_minado.board import Layout
from campo_minado.errors import InputError, Problem, reason
from campo_minado.formats.binary import has_marks
from campo_minado.formats.limits import MAX_EVENTS
from campo_minado.formats.mouse import Conventions, MouseEvent, play_mouse
from campo_minado.formats.text import decode
from campo_minado.game.record import Record
from campo_minado.storage.toollib import child

TIME_LIMIT = 20  # seconds
MAX_BYTES = 8 * 2**20

# ms-toollib numbers every format's modes as EVF does.
_ASSISTED_MODES = (1, 2)  # a known board, and cheats
_MOVING_MODES = range(6, 11)  # a guess is made safe, or a needless one fatal
_FIRST_RECURSIVE_MODE = 11  # from this mode on, one chord or flag sets off others


def read(kind: str, data: bytes) -> Record:
    """The game in `data`, whose `kind` is what `binary_kind` says."""
    if len(data) > MAX_BYTES:
        raise InputError("formats.too_large", limit=MAX_BYTES // 2**20)
    video = _parse(kind, data)
    if video["event_count"] > MAX_EVENTS:
        raise InputError("formats.too_many_events", limit=MAX_EVENTS)
    if video["mode"] >= _FIRST_RECURSIVE_MODE:
        raise InputError("formats.other_rules", rule=f"{kind} mode {video['mode']}")
    layout = Layout(video["rows"], video["cols"], bytes(video["bitmap"]))
    if layout.mines != video["mines"]:
        raise InputError("formats.mine_count", said=video["mines"], found=layout.mines)

    events = (MouseEvent(ms, code, (row, col)) for ms, code, row, col in video["events"])
    conventions = Conventions(marks=has_marks(kind, data), counts_misses=True)
    mode, player = video["mode"], _name(video["player"], data)
    game = play_mouse(layout, events, conventions, player, mode in _ASSISTED_MODES)
    game.record.may_have_moved = mode in _MOVING_MODES
    if video["won"] and game.outcome != "won":
        raise InputError("formats.not_won")
    return game.record


def _name(guess: str, data: bytes) -> str:
    """ms-toollib takes a name for GBK whenever it can, which garbles accents. Decode it again."""
    original = guess.encode("gb18030", "replace")
    return decode(original) if original in data else guess


def _parse(kind: str, data: bytes) -> Any:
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
