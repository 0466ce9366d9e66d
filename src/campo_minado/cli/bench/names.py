"""Players' names for people: short, and never the same for two players."""

import os
from collections import Counter


def short_names(players: list[str]) -> dict[str, str]:
    """Return the name to show for each player.

    A file goes without its folder, unless that is what tells it from another.
    """
    short = {player: _without_folder(player) for player in players}
    uses = Counter(short.values())
    return {player: _escaped(name if uses[name] == 1 else player) for player, name in short.items()}


def _without_folder(player: str) -> str:
    return player if player.startswith("exec:") else os.path.basename(player)


def _escaped(name: str) -> str:
    """Return `name` with each unprintable character written as an escape."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in name)
