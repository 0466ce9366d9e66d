"""The commands, and the keys that give them."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

NAMED_KEYS = (
    *("up", "down", "left", "right", "home", "end", "pgup", "pgdn"),
    *("space", "enter", "tab", "shift-tab", "esc", "backspace", "delete", "insert"),
    *("shift-up", "shift-down", "shift-left", "shift-right"),
    *(f"f{number}" for number in range(1, 13)),
)


class Command(StrEnum):
    """The values are the names that `[keys]` in `config.toml` takes, and so are public."""

    # Moving the cursor
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    UP_LEFT = auto()
    UP_RIGHT = auto()
    DOWN_LEFT = auto()
    DOWN_RIGHT = auto()
    JUMP_UP = auto()
    JUMP_DOWN = auto()
    JUMP_LEFT = auto()
    JUMP_RIGHT = auto()
    NEXT_CELL = auto()
    PREVIOUS_CELL = auto()
    LEFT_EDGE = auto()
    RIGHT_EDGE = auto()
    TOP = auto()
    BOTTOM = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()

    # Playing
    OPEN = auto()
    CHORD = auto()  # by the mouse alone
    FLAG = auto()
    FLAG_MODE = auto()
    MARK = auto()
    PAUSE = auto()
    NEW = auto()
    RESTART = auto()  # a new game, without asking
    NEXT_GAME = auto()
    RETRY = auto()
    HINT = auto()
    ODDS = auto()
    UNDO = auto()
    REDO = auto()
    EXPORT = auto()
    SHARE = auto()

    # Looking back, and watching
    REVIEW = auto()
    PROOF = auto()
    LAST_ODDS = auto()
    PLAY_PAUSE = auto()
    STEP = auto()
    STEP_BACK = auto()
    FASTER = auto()
    SLOWER = auto()
    TO_START = auto()
    TO_END = auto()
    NEXT_DOUBT = auto()
    NEXT_MOMENT = auto()
    PREVIOUS_MOMENT = auto()
    PLAY_FROM_HERE = auto()
    NEXT_PLAYER = auto()

    # Everywhere
    CHOOSE = auto()
    HELP = auto()
    BACK = auto()
    QUIT = auto()

    # In the statistics
    SORT = auto()
    REVERSE = auto()
    FILTER = auto()

    # In line mode alone
    LOOK = auto()
    BOARD = auto()
    FROM = auto()


class Binding(NamedTuple):
    command: Command
    keys: tuple[str, ...]
    modes: tuple[str, ...]  # where it works


def _bind(command: Command, keys: str, modes: str) -> Binding:
    return Binding(command, tuple(keys.split()), tuple(modes.split()))


_EVERYWHERE = "menu playing ended replay review watch"
DEFAULTS = (
    _bind(Command.UP, "up k w", "menu playing ended"),
    _bind(Command.DOWN, "down j s", "menu playing ended"),
    _bind(Command.LEFT, "left h a", "menu playing ended"),
    _bind(Command.RIGHT, "right l d", "menu playing ended"),
    _bind(Command.CHOOSE, "enter space", "menu"),
    _bind(Command.OPEN, "space enter", "playing"),
    _bind(Command.FLAG, "f", "playing"),
    _bind(Command.FLAG_MODE, "x", "playing"),
    _bind(Command.MARK, "m", "playing"),
    _bind(Command.NEXT_CELL, "tab", "menu playing"),
    _bind(Command.PREVIOUS_CELL, "shift-tab", "menu playing"),
    _bind(Command.JUMP_UP, "shift-up {", "playing"),
    _bind(Command.JUMP_DOWN, "shift-down }", "playing"),
    _bind(Command.JUMP_LEFT, "shift-left [", "playing"),
    _bind(Command.JUMP_RIGHT, "shift-right ]", "playing"),
    _bind(Command.UP_LEFT, "", "playing"),
    _bind(Command.UP_RIGHT, "", "playing"),
    _bind(Command.DOWN_LEFT, "", "playing"),
    _bind(Command.DOWN_RIGHT, "", "playing"),
    _bind(Command.LEFT_EDGE, "home 0", "playing ended"),
    _bind(Command.RIGHT_EDGE, "end $", "playing ended"),
    _bind(Command.TOP, "g", "menu playing ended"),
    _bind(Command.BOTTOM, "G", "menu playing ended"),
    _bind(Command.PAGE_UP, "pgup", "menu playing ended"),
    _bind(Command.PAGE_DOWN, "pgdn", "menu playing ended"),
    _bind(Command.NEXT_GAME, "enter space", "ended"),
    _bind(Command.RESTART, "f2", "playing ended"),
    _bind(Command.NEW, "n", "playing ended watch"),
    _bind(Command.RETRY, "r", "playing ended"),
    _bind(Command.PAUSE, "p", "playing"),
    _bind(Command.HINT, "t", "playing"),
    _bind(Command.PROOF, "t", "ended replay review"),
    _bind(Command.LAST_ODDS, "o", "ended"),
    _bind(Command.ODDS, "o", "playing replay review watch"),
    _bind(Command.UNDO, "u", "playing ended"),
    _bind(Command.REDO, "y", "playing"),
    _bind(Command.REVIEW, "v", "playing ended replay review"),
    _bind(Command.PLAY_PAUSE, "space p", "replay review watch"),
    _bind(Command.STEP, "right l d .", "replay review watch"),
    _bind(Command.STEP_BACK, "left h a ,", "replay review"),
    _bind(Command.FASTER, "+ up =", "replay watch"),
    _bind(Command.SLOWER, "- down", "replay watch"),
    _bind(Command.TO_START, "home 0 g", "replay review"),
    _bind(Command.TO_END, "end $ G", "replay review"),
    _bind(Command.NEXT_DOUBT, "n tab", "replay review"),
    _bind(Command.NEXT_MOMENT, "down j s", "review"),
    _bind(Command.PREVIOUS_MOMENT, "up k w shift-tab", "review"),
    _bind(Command.PLAY_FROM_HERE, "c", "review"),
    _bind(Command.NEXT_PLAYER, "tab", "watch"),
    _bind(Command.EXPORT, "e", "playing ended replay review watch"),
    _bind(Command.SHARE, "i", "ended"),
    _bind(Command.HELP, "? f1", _EVERYWHERE),
    _bind(Command.SORT, "o", "menu"),
    _bind(Command.REVERSE, "r", "menu"),
    _bind(Command.FILTER, "f", "menu"),
    _bind(Command.BACK, "esc", _EVERYWHERE),
    _bind(Command.QUIT, "q", _EVERYWHERE),
)
MODES: dict[str, tuple[str, ...]] = {binding.command: binding.modes for binding in DEFAULTS}

# Not in the table, since on a board these keys go sideways, and a command has one set of keys.
_KEYS_OF_LISTS = {"home": Command.TOP, "end": Command.BOTTOM}


class Keymap:
    """The table with the user's changes. A key that they bind is taken from its old command."""

    def __init__(self, changes: Mapping[str, tuple[str, ...]]) -> None:
        self._commands: dict[str, dict[str, Command]] = {mode: {} for mode in _EVERYWHERE.split()}
        self._commands["menu"].update(_KEYS_OF_LISTS)
        kept = [(command, keys) for command, keys, _ in DEFAULTS if command not in changes]
        changed = [(Command(name), keys) for name, keys in changes.items()]
        for command, keys in kept + changed:
            for mode in MODES[command]:
                self._commands[mode].update(dict.fromkeys(keys, command))

    def command(self, mode: str, key: str) -> Command | None:
        """What `key` means on the screens of that mode."""
        commands = self._commands[mode]
        return commands.get(key) or commands.get(key.lower())  # Caps Lock

    def keys(self, mode: str, command: Command) -> list[str]:
        return [key for key, bound in self._commands[mode].items() if bound == command]
