"""The players of a tournament, and those in a folder of bots."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from campo_minado.errors import UsageError, reason
from campo_minado.players.loading import PythonBot
from campo_minado.players.specs import Bot, is_folder, parse_player

_PYTHONS_OWN = ("__init__.py", "__pycache__")
_IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t](.{0,200})", re.MULTILINE)
_MOST_READ = 10_000_000  # bytes of a source file


class Entrant(NamedTuple):
    """One player in a tournament, with the name that the results show."""

    name: str
    bot: Bot | UsageError  # or why there is none
    spec: str = ""  # as its author would give it to --player
    in_folder: bool = False  # of bots, or of students
    is_helper: bool = False  # another file of a folder of bots imports it
    found: tuple[str, ...] = ()  # a student's files that could be the bot, the one taken first
    is_student: bool = False

    def with_classes(self, names: list[str]) -> list["Entrant"]:
        """An entrant for each class of its file, or for a student only the last."""
        assert isinstance(self.bot, PythonBot)
        home = self.spec if self.bot.path else self.bot.home
        each = [
            self._replace(bot=self.bot._replace(class_name=name), spec=f"{home}:{name}")
            for name in names
        ]
        if self.is_student:
            found = (*(f"{self.bot.home}:{name}" for name in reversed(names)), *self.found[1:])
            return [each[-1]._replace(found=found)]
        return [entrant._replace(name=entrant.spec) for entrant in each]


def entrants_of(player: str | type | Entrant) -> list[Entrant]:
    """Return the entrants that `player` stands for: itself, or each Python file of a folder."""
    if isinstance(player, Entrant):
        return [player]
    if not isinstance(player, str):
        return [Entrant(getattr(player, "__name__", repr(player)), player)]
    if not is_folder(player):
        return [Entrant(player, parse_player(player), player)]
    files = list(filter(_may_hold_a_bot, visible_entries(player)))
    if not files:
        raise UsageError("players.empty_folder", folder=player)
    imported = {name for file in files for name in imported_names(source_of(file)) - {file.stem}}
    return [
        Entrant(str(file), PythonBot.at(str(file)), str(file), True, file.stem in imported)
        for file in files
    ]


def source_of(file: Path) -> str:
    """A file's text, to be searched. It is never parsed here: that can take any time and memory."""
    with suppress(OSError):
        if file.is_file():
            with open(file, "rb") as opened:
                return opened.read(_MOST_READ).replace(b"\0", b"").decode("utf-8-sig", "ignore")
    return ""


def imported_names(source: str) -> set[str]:
    """The words in a file's import statements, but for the standard library's."""
    return set(re.findall(r"\w+", " ".join(_IMPORT.findall(source)))) - sys.stdlib_module_names


def non_bot_names(folder: str) -> list[str]:
    """Return the names of what in `folder` is no bot, such as `bot.py.txt` or a subfolder."""
    others = (path for path in visible_entries(folder) if not _may_hold_a_bot(path))
    return [path.name + os.sep if os.path.isdir(path) else path.name for path in others]


def visible_entries(folder: str) -> list[Path]:
    """Return what lies directly in `folder`, in alphabetical order. Raises `UsageError`."""
    try:
        paths = list(Path(os.path.expanduser(folder)).iterdir())
    except OSError as error:
        raise UsageError("players.unreadable", path=folder, reason=reason(error)) from None
    visible = (p for p in paths if not p.name.startswith(".") and p.name not in _PYTHONS_OWN)
    return sorted(visible, key=lambda path: (path.name.lower(), path))


def _may_hold_a_bot(path: Path) -> bool:
    return path.name.lower().endswith(".py") and not os.path.isdir(path)
