"""Players' names for people: short, and never the same for two players."""

import os
from collections import Counter
from unicodedata import combining, east_asian_width


def short_names(players: list[str]) -> dict[str, str]:
    """A file goes without its folder, unless that is what tells it from another."""
    short = {p: p if p.startswith("exec:") else os.path.basename(p) for p in players}
    uses = Counter(short.values())
    return {player: _visible(name if uses[name] == 1 else player) for player, name in short.items()}


def columns(name: str) -> int:
    """Its width on a terminal. macOS keeps an accent as a character of its own."""
    return sum(1 + (east_asian_width(char) in "WF") for char in name if not combining(char))


def _visible(name: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in name)
