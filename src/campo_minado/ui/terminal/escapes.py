"""Turning the bytes that a terminal sends into events.

ncurses can do this too, but it keeps only the last eight mouse events of a burst, hands them over
backwards, and under some terminfo entries cannot name a column past 223.
"""

import re

from campo_minado.ui.inputs import Click, Input, Key, typed

# Report presses, in the form that has no limit on columns, and mark pasted text.
MODES_ON = b"\x1b[?1000h\x1b[?1006h\x1b[?2004h"
MODES_OFF = b"\x1b[?2004l\x1b[?1006l\x1b[?1000l"

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_BY_LETTER = {
    b"A": "up",
    b"B": "down",
    b"C": "right",
    b"D": "left",
    b"H": "home",
    b"F": "end",
    b"Z": "shift-tab",
    b"M": "enter",  # on the keypad
}
_BY_NUMBER = dict(
    enumerate(("home", "insert", "delete", "end", "pgup", "pgdn", "home", "end"), start=1)
)
_BUTTONS = {0: "left", 1: "middle", 2: "right"}
_WHEEL = {64: "up", 65: "down", 66: "left", 67: "right"}
_MODIFIERS = 4 | 8 | 16

# Left for `re` to compile at the first key, which is after the first frame.
_TOKEN = rb"""(?sx)
    \x1b\[M(?P<old_mouse>...)
    | (?P<unfinished>\x1b(?:\[M.{0,2}|\[\[|\[[0-?]{0,32}|O)?|[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?)\Z
    | \x1b\[<(?P<mouse>\d{1,5};\d{1,5};\d{1,5})M
    | \x1b\[\[.  # a function key of the Linux console
    | \x1b[\[O](?P<numbers>[0-?]{0,32})(?P<final>[@-~$])
    | (?P<char>[\xc2-\xf4][\x80-\xbf]{1,3}|.)"""


class Decoder:
    def __init__(self) -> None:
        self.pending = b""  # the start of a sequence whose end has not come yet
        self.is_in_paste = False

    def feed(self, data: bytes) -> list[Input]:
        data, self.pending = self.pending + data, b""
        events = []
        for token in re.finditer(_TOKEN, data):
            if token["unfinished"]:
                self.pending = token[0]
            elif token[0] in (_PASTE_START, _PASTE_END):
                self.is_in_paste = token[0] == _PASTE_START
            # Text pasted by accident must not play the game.
            elif not self.is_in_paste and (event := _event(token)) is not None:
                events.append(event)
        return events

    def give_up(self) -> list[Input]:
        """No more is coming: a lone escape was the Esc key, and anything else is dropped."""
        was_esc = self.pending == b"\x1b" and not self.is_in_paste
        self.pending, self.is_in_paste = b"", False
        return [Key("esc")] if was_esc else []


def _event(token: re.Match[bytes]) -> Input | None:
    if token["char"]:
        char = token["char"].decode(errors="ignore")
        return typed(char) if char else None
    if token["mouse"]:
        return _mouse(*map(int, token["mouse"].split(b";")))
    if token["old_mouse"]:
        return _mouse(*(byte - 32 for byte in token["old_mouse"]))
    numbers = token["numbers"] or b""
    if token["final"] == b"~":
        first = numbers.partition(b";")[0]
        name = _BY_NUMBER.get(int(first)) if first.isdigit() else None
    else:
        name = None if numbers.startswith(b"<") else _BY_LETTER.get(token["final"])
    return Key(name) if name else None


def _mouse(code: int, x: int, y: int) -> Input | None:
    code &= ~_MODIFIERS
    if code in _WHEEL:
        return Key(_WHEEL[code])
    return Click(_BUTTONS[code], x - 1, y - 1) if code in _BUTTONS else None
