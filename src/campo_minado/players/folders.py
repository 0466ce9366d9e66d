"""The bots in a folder, such as a class's homework."""

import os
import sys
from pathlib import Path

from campo_minado.errors import UsageError, reason
from campo_minado.players.imports import imported_modules

_PYTHONS_OWN = ("__init__.py", "__pycache__")


def bot_files(folder: str) -> list[str]:
    """A spec for each Python file that lies directly in `folder`, in alphabetical order."""
    paths = list(filter(_may_hold_a_bot, visible_entries(folder)))
    if not paths:
        raise UsageError("players.empty_folder", folder=folder)
    # A file's name must not read as another kind of spec.
    specs = map(str, paths)
    return [os.path.join(".", spec) if spec.startswith(("exec:", "~")) else spec for spec in specs]


def non_bot_names(folder: str) -> list[str]:
    """Return the names of what in `folder` is no bot, such as `bot.py.txt` or a subfolder."""
    others = (path for path in visible_entries(folder) if not _may_hold_a_bot(path))
    return [path.name + os.sep if os.path.isdir(path) else path.name for path in others]


def imported_files(files: list[str]) -> set[str]:
    """Those of `files` that another of them imports."""
    names = {name for file in files for name in imported_modules(Path(file)) - {Path(file).stem}}
    return {file for file in files if Path(file).stem in names - sys.stdlib_module_names}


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
