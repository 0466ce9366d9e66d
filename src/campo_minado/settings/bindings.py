"""The one table of keys. It drives the keyboard, the help and the footer."""

from collections.abc import Mapping
from typing import NamedTuple

NAMED_KEYS = (
    *("up", "down", "left", "right", "home", "end", "pgup", "pgdn"),
    *("space", "enter", "tab", "shift-tab", "esc", "backspace", "delete", "insert"),
    *("shift-up", "shift-down", "shift-left", "shift-right"),
)


class Binding(NamedTuple):
    command: str
    keys: tuple[str, ...]
    modes: tuple[str, ...]  # where it works


def _bind(command: str, keys: str, modes: str) -> Binding:
    return Binding(command, tuple(keys.split()), tuple(modes.split()))


_EVERYWHERE = "menu playing ended replay review watch"
DEFAULTS = (
    _bind("up", "up k w", "menu playing ended"),
    _bind("down", "down j s", "menu playing ended"),
    _bind("left", "left h a", "menu playing ended"),
    _bind("right", "right l d", "menu playing ended"),
    _bind("choose", "enter space", "menu"),
    _bind("open", "space enter", "playing"),
    _bind("flag", "f", "playing"),
    _bind("mark", "m", "playing"),
    _bind("next_cell", "tab", "menu playing"),
    _bind("previous_cell", "shift-tab", "menu playing"),
    *(_bind(f"jump_{way}", f"shift-{way}", "playing") for way in ("up", "down", "left", "right")),
    *(_bind(way, "", "playing") for way in ("up_left", "up_right", "down_left", "down_right")),
    _bind("left_edge", "home 0", "playing ended"),
    _bind("right_edge", "end $", "playing ended"),
    _bind("top", "g", "menu playing ended"),
    _bind("bottom", "G", "menu playing ended"),
    _bind("page_up", "pgup", "menu playing ended"),
    _bind("page_down", "pgdn", "menu playing ended"),
    _bind("next_game", "enter", "ended"),
    _bind("new", "n", "playing ended watch"),
    _bind("retry", "r", "playing ended"),
    _bind("pause", "p", "playing"),
    _bind("hint", "t", "playing"),
    _bind("proof", "t", "ended replay review"),
    _bind("last_odds", "o", "ended"),
    _bind("odds", "o", "playing replay review watch"),
    _bind("undo", "u", "playing ended"),
    _bind("redo", "y", "playing"),
    _bind("review", "v", "playing ended replay review"),
    _bind("play_pause", "space p", "replay review watch"),
    _bind("step", "right l d .", "replay review watch"),
    _bind("step_back", "left h a ,", "replay review"),
    _bind("faster", "+ up =", "replay watch"),
    _bind("slower", "- down", "replay watch"),
    _bind("to_start", "home 0 g", "replay review"),
    _bind("to_end", "end $ G", "replay review"),
    _bind("next_doubt", "n tab", "replay review"),
    _bind("next_moment", "down j s", "review"),
    _bind("previous_moment", "up k w shift-tab", "review"),
    _bind("play_from_here", "c", "review"),
    _bind("next_player", "tab", "watch"),
    _bind("export", "e", "playing ended replay review watch"),
    _bind("help", "?", _EVERYWHERE),
    _bind("back", "esc", _EVERYWHERE),
    _bind("quit", "q", _EVERYWHERE),
)
MODES = {binding.command: binding.modes for binding in DEFAULTS}


class Keymap:
    """The table with the user's changes. A key that they bind is taken from its old command."""

    def __init__(self, changes: Mapping[str, tuple[str, ...]]) -> None:
        self._commands: dict[str, dict[str, str]] = {mode: {} for mode in _EVERYWHERE.split()}
        kept = {command: keys for command, keys, _ in DEFAULTS if command not in changes}
        for command, keys in (kept | dict(changes)).items():
            for mode in MODES[command]:
                self._commands[mode].update(dict.fromkeys(keys, command))

    def command(self, mode: str, key: str) -> str | None:
        commands = self._commands[mode]
        return commands.get(key) or commands.get(key.lower())  # Caps Lock

    def keys(self, mode: str, command: str) -> list[str]:
        return [key for key, bound in self._commands[mode].items() if bound == command]
