"""The classic mouse: what the buttons do over a board, and when the cursor follows the pointer."""

from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command
from campo_minado.tui.input.events import Mouse

# In each state, what an input leads to: the command, if any, and the next state. `spent` is the
# left button still down after a chord. An input that should not come in a state, such as a release
# when idle, means that the terminal lost the one before it, as tmux 3.3 does.
_TRANSITIONS: dict[tuple[str, str, str], tuple[Command | None, str]] = {
    ("idle", "left", "down"): (None, "left"),
    ("idle", "left", "up"): (Command.OPEN, "idle"),
    ("idle", "right", "down"): (Command.FLAG, "right"),
    ("idle", "right", "up"): (Command.FLAG, "idle"),
    ("left", "left", "up"): (Command.OPEN, "idle"),
    ("left", "right", "down"): (None, "both"),
    ("left", "right", "up"): (Command.CHORD, "spent"),
    ("right", "left", "down"): (None, "both"),
    ("right", "left", "up"): (Command.CHORD, "right"),
    ("right", "right", "down"): (Command.FLAG, "right"),
    ("right", "right", "up"): (None, "idle"),
    ("both", "left", "up"): (Command.CHORD, "right"),
    ("both", "right", "up"): (Command.CHORD, "spent"),
    ("spent", "left", "down"): (None, "left"),
    ("spent", "left", "up"): (None, "idle"),
    ("spent", "right", "down"): (None, "both"),
}
_ON_PRESS = {"left": Command.OPEN, "middle": Command.CHORD, "right": Command.FLAG}
_NUDGE = 3  # cells that the pointer must cross to take the cursor back from the keys


class BoardMouse:
    """The state of the buttons, and whether the keys or the pointer have the cursor."""

    def __init__(self, acts_on_press: bool) -> None:
        self._acts_on_press = acts_on_press
        self._state = "idle"
        self._holds_middle = False
        self._forgotten = ""  # a button whose release, if it does come, means nothing
        self._keys_have_cursor = False
        self._resting_at: Cell | None = None
        self.at: Cell | None = None  # its row and column in the view, which may be off the board

    @property
    def is_idle(self) -> bool:
        return self._state == "idle" and not self._holds_middle

    @property
    def reach(self) -> int | None:
        """How far around the pointer the cells sink, if any do."""
        if self._holds_middle or self._state == "both":
            return 1
        return 0 if self._state == "left" else None

    def let_go(self) -> None:
        self._state = "idle"
        self._holds_middle = False

    def doubt_held_button(self) -> None:
        """Take the button that seems held as up: Windows Terminal can lose a release for good."""
        self._forgotten = {"right": "right", "spent": "left"}.get(self._state, "")
        self._state = "idle"

    def yield_to_keys(self) -> None:
        """Leave the cursor to the keys, until the pointer has really moved."""
        self._keys_have_cursor = True
        self._resting_at = self.at

    def point(self, mouse: Mouse, cell: Cell) -> bool:
        """Note where the pointer is. Returns whether the cursor should go there."""
        has_moved = cell != self.at
        self.at = cell
        row, col = self._resting_at = self._resting_at or cell
        if mouse.button or max(abs(cell[0] - row), abs(cell[1] - col)) >= _NUDGE:
            self._keys_have_cursor = False
        return not self._keys_have_cursor and (has_moved or bool(mouse.button))

    def command(self, mouse: Mouse) -> Command | None:
        """`open`, `flag` or `chord`, if this input completes one."""
        if mouse.action == "move":
            if not mouse.button:
                self.let_go()
            return None
        is_down = mouse.action == "down"
        if mouse.button == self._forgotten:
            self._forgotten = ""
            if not is_down:
                return None
        self._holds_middle &= not is_down
        if mouse.has_ctrl and mouse.button == "left" and self._state == "idle":
            self._state = "spent" if is_down and not self._acts_on_press else "idle"
            return Command.FLAG if is_down or not self._acts_on_press else None
        if self._acts_on_press:
            return _ON_PRESS[mouse.button] if is_down else None
        if mouse.button == "middle":
            self._holds_middle = is_down
            return None if is_down else Command.CHORD
        key = (self._state, mouse.button, mouse.action)
        command, self._state = _TRANSITIONS.get(key, (None, self._state))
        return command
