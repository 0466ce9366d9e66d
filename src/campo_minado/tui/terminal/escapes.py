"""Turning the bytes that a terminal sends into inputs.

ncurses can do this too, but it keeps only the last eight mouse events of a burst, hands them over
backwards, and under some terminfo entries cannot name a column past 223. Some macOS builds also
lack its `get_wch`.
"""

import re
import time
from binascii import b2a_base64

from campo_minado.tui.input.events import Input, Key, Mouse, Paste, Redraw, Wheel, typed

# Report buttons and drags, in the form that has no limit on columns, and the window's focus.
MOUSE_ON = b"\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?1004h"
MOUSE_OFF = b"\x1b[?1004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l"
MARK_PASTES, STOP_MARKING_PASTES = b"\x1b[?2004h", b"\x1b[?2004l"
MOTION_ON, MOTION_OFF = b"\x1b[?1003h", b"\x1b[?1003l\x1b[?1002h"
ASK_BACKGROUND = b"\x1b]11;?\x1b\\"
# Print a character of ambiguous width at the start of line 2, and ask where that left the cursor.
PROBED_LINE = 1
ASK_WIDTH = "\x1b7\x1b[2;1H─\x1b[6n\x1b8".encode()
ASK_STATUS, _STATUS = b"\x1b[5n", b"\x1b[0n"

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_FOCUS_IN, _FOCUS_OUT = b"\x1b[I", b"\x1b[O"
_ARROWS = {b"A": "up", b"B": "down", b"C": "right", b"D": "left"}
_BY_LETTER = (
    _ARROWS
    | {letter.lower(): f"shift-{name}" for letter, name in _ARROWS.items()}  # rxvt's
    | {b"H": "home", b"F": "end", b"Z": "shift-tab", b"M": "enter"}  # the last is the keypad's
)
_BY_NUMBER = dict(
    enumerate(("home", "insert", "delete", "end", "pgup", "pgdn", "home", "end"), start=1)
)
# Whole sequences, so that one with a modifier is no key: Shift+F3 looks like a cursor report.
_FUNCTION_KEY_FORMS = (
    ("\x1bO{}", "PQRS"),  # vt100 and xterm
    ("\x1b[[{}", "ABCDE"),  # the Linux console
    ("\x1b[{}~", (11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24)),  # rxvt, and the rest of those
)
_FUNCTION_KEYS = {
    form.format(code).encode(): f"f{number}"
    for form, codes in _FUNCTION_KEY_FORMS
    for number, code in enumerate(codes, start=1)
}
_BUTTONS = ("left", "middle", "right", "")
_WHEEL = {64: "up", 65: "down", 66: "left", 67: "right"}
_WHEEL_WITH_SHIFT = _WHEEL | {64: "left", 65: "right"}
_FOCUS_CLICK = 0.15  # seconds after the focus comes, within which a press is the one that gave it
_LONGEST_PASTE = 5000  # bytes; the rest is dropped
_SHIFT, _ALT, _CTRL, _MOTION = 4, 8, 16, 32

# Left for `re` to compile at the first input, which is after the first frame.
_TOKEN = rb"""(?sx)
    \x1b\[M(?P<old_mouse>...)
    | (?P<unfinished>
        \x1b(?:\[M.{0,2}|\[\[|\[[0-?]{0,96}|O|[\]_](?:[\dG][ -~]{0,128}\x1b?)?)?
        | \x1b?(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?)
    )\Z
    | \x1b\[<(?P<mouse>\d{1,5};-?\d{1,5};-?\d{1,5})(?P<edge>[Mm])
    | \x1b[\]_](?P<reply>[\dG][ -~]{0,128})(?:\x07|\x1b\\)
    | \x1b\[\[.  # a function key of the Linux console
    | \x1b(?=\x1b[\[O])  # rxvt's Alt before an arrow
    | \x1b[\[O](?P<numbers>[0-?]{0,96})(?P<final>[@-~$])
    | (?P<alt>\x1b(?=[^\x00-\x08\n-\x1f]))?(?P<char>[\xc2-\xf4][\x80-\xbf]{1,3}|.)"""


def set_clipboard(text: str) -> bytes:
    return b"\x1b]52;c;%s\x07" % b2a_base64(text.encode(), newline=False)


class Decoder:
    def __init__(self) -> None:
        self.pending = b""  # the start of a sequence whose end has not come yet
        self.is_in_paste = False
        # The terminal's answers, once they have come.
        self.is_light: bool | None = None
        self.is_wide = False
        self.has_kitty_graphics = False
        self.attributes: list[int] | None = None  # what it says that it can do
        self.character_size: tuple[int, int] | None = None  # its width and height in pixels
        self.status_answers = 0
        self._last_pressed = "left"
        self._held: set[str] = set()  # buttons
        self._has_focus = True
        self._focused_at = 0.0
        self._focus_button: str | None = None  # of the click that gave the focus, until it is over
        self.redraws_on_focus = False
        self._pasted = b""

    def feed(self, data: bytes, is_late: bool = False) -> list[Input]:
        """After an escape, what `is_late` is a key of its own, unless it can finish a sequence."""
        is_apart = is_late and self.pending == b"\x1b" and data[:1] not in b"[O]"
        events = self.give_up() if is_apart and not self.is_in_paste else []
        data, self.pending = self.pending + data, b""
        for token in re.finditer(_TOKEN, data):
            if token["unfinished"]:
                self.pending = token[0]
            elif token[0] in (_PASTE_START, _PASTE_END):
                if self.is_in_paste and token[0] == _PASTE_END:
                    events.append(Paste(self._pasted.decode(errors="replace")))
                self.is_in_paste, self._pasted = token[0] == _PASTE_START, b""
            elif self.is_in_paste:  # it is no keys, or an accident would play the game
                self._pasted += token[0] * (len(self._pasted) < _LONGEST_PASTE)
            elif (event := self._event(token)) is not None and not self._gives_focus(event):
                if events and _is_motion(event) and _is_motion(events[-1]):
                    events.pop()  # of a run of motions, only the last is worth drawing
                events.append(event)
        return events

    def give_up(self) -> list[Input]:
        """No more is coming: a lone escape was the Esc key, and anything else is dropped."""
        was_esc = self.pending == b"\x1b" and not self.is_in_paste
        self.pending, self.is_in_paste = b"", False
        return [Key("esc")] if was_esc else []

    def _event(self, token: re.Match[bytes]) -> Input | None:
        if token[0] in _FUNCTION_KEYS:
            return Key(_FUNCTION_KEYS[token[0]])
        if token[0] in (_FOCUS_IN, _FOCUS_OUT):
            had_focus, self._has_focus = self._has_focus, token[0] == _FOCUS_IN
            self._focused_at = time.monotonic()
            has_returned = self._has_focus and not had_focus
            return Redraw() if has_returned and self.redraws_on_focus else None
        if token["alt"]:  # no command takes Alt, but the Linux console sends Shift+Tab this way
            return Key("shift-tab") if token["char"] == b"\t" else None
        if token["char"]:
            char = token["char"].decode(errors="ignore")
            return typed(char) if char else None
        if token["mouse"]:
            code, x, y = map(int, token["mouse"].split(b";"))
            return self._mouse(code, x, y, is_release=token["edge"] == b"m", is_old=False)
        if token["old_mouse"]:
            code, x, y = (byte - 32 for byte in token["old_mouse"])
            return self._mouse(code, x, y, is_release=False, is_old=True)
        self._note_answer(token[0])
        return _key(token["numbers"], token["final"]) if token["final"] else None

    def _gives_focus(self, event: Input) -> bool:
        """Whether this is part of the click that gave the window its focus.

        That is reported just before the press, or in some systems after it.
        """
        if not isinstance(event, Mouse) or not event.button:
            return False
        if event.action == "down":
            is_first = not self._has_focus or time.monotonic() < self._focused_at + _FOCUS_CLICK
            self._focus_button = event.button if is_first else None
            self._has_focus, self._focused_at = True, 0.0
        is_part = event.button == self._focus_button
        if is_part and event.action == "up":
            self._focus_button = None
        return is_part

    def _mouse(self, code: int, x: int, y: int, is_release: bool, is_old: bool) -> Input | None:
        has_ctrl, is_motion = bool(code & _CTRL), code & _MOTION
        wheel = _WHEEL_WITH_SHIFT if code & _SHIFT else _WHEEL
        code &= ~(_SHIFT | _ALT | _CTRL | _MOTION)
        if code in wheel and not is_release and not is_motion:
            return Wheel(wheel[code])
        if not 0 <= code < len(_BUTTONS):
            return None
        button = _BUTTONS[code]
        if not button and not is_motion:
            if not is_old and not is_release:  # urxvt's pointer, before any click
                return Mouse("move", "", x - 1, y - 1, False)
            button, is_release = self._last_pressed, True  # it does not say which was released
        action = "move" if is_motion else "up" if is_release else "down"
        if action == "down":
            self._last_pressed = button
            self._held.add(button)
        elif action == "up":
            self._held.discard(button)
        elif not self._held:  # urxvt goes on naming the last button
            button = ""
        return Mouse(action, button, x - 1, y - 1, has_ctrl)

    def _note_answer(self, answer: bytes) -> None:
        if answer == b"\x1b[2;3R":
            self.is_wide = True
        elif answer == _STATUS:
            self.status_answers += 1
        elif answer.startswith(b"\x1b_G"):
            self.has_kitty_graphics = b";OK" in answer
        elif found := re.fullmatch(rb"\x1b\[\?\d+([\d;]*)c", answer):
            self.attributes = [int(number) for number in found[1].split(b";") if number]
        elif found := re.fullmatch(rb"\x1b\[6;(\d+);(\d+)t", answer):
            self.character_size = int(found[2]), int(found[1])
        elif found := re.match(rb"(?i)\x1b]11;rgba?:([0-9a-f]+)/([0-9a-f]+)/([0-9a-f]+)", answer):
            red, green, blue = (int(part, 16) / 16 ** len(part) for part in found.groups())
            self.is_light = 0.3 * red + 0.6 * green + 0.1 * blue > 0.5


def _key(numbers: bytes, final: bytes) -> Key | None:
    first, _, modifier = numbers.partition(b";")
    if final == b"~":
        name = _BY_NUMBER.get(int(first)) if first.isdigit() else None
    elif modifier == b"2" and final in _ARROWS:
        name = f"shift-{_ARROWS[final]}"
    else:
        name = _BY_LETTER.get(final) if first.isdigit() or not first else None
    return Key(name) if name else None


def _is_motion(event: Input) -> bool:
    return isinstance(event, Mouse) and event.action == "move"
