"""The bots in a folder, such as a class's homework."""

import ast
import os
import sys
import warnings
from contextlib import suppress
from pathlib import Path

from campo_minado.errors import UsageError, reason

_PYTHONS_OWN = ("__init__.py", "__pycache__")


def bot_files(folder: str) -> list[str]:
    """A spec for each Python file that lies directly in `folder`, in alphabetical order."""
    paths = list(filter(_may_hold_a_bot, _visible_entries(folder)))
    if not paths:
        raise UsageError("players.empty_folder", folder=folder)
    # A file's name must not read as another kind of spec.
    specs = map(str, paths)
    return [os.path.join(".", spec) if spec.startswith(("exec:", "~")) else spec for spec in specs]


def non_bot_names(folder: str) -> list[str]:
    """Return the names of what in `folder` is no bot, such as `bot.py.txt` or a subfolder."""
    others = (path for path in _visible_entries(folder) if not _may_hold_a_bot(path))
    return [path.name + os.sep if os.path.isdir(path) else path.name for path in others]


def imported_files(files: list[str]) -> set[str]:
    """Those of `files` that another of them imports."""
    names = {name for file in files for name in _imports(Path(file)) - {Path(file).stem}}
    return {file for file in files if Path(file).stem in names - sys.stdlib_module_names}


def _visible_entries(folder: str) -> list[Path]:
    try:
        paths = list(Path(os.path.expanduser(folder)).iterdir())
    except OSError as error:
        raise UsageError("players.unreadable", path=folder, reason=reason(error)) from None
    visible = (p for p in paths if not p.name.startswith(".") and p.name not in _PYTHONS_OWN)
    return sorted(visible, key=lambda path: (path.name.lower(), path))


def _may_hold_a_bot(path: Path) -> bool:
    return path.name.lower().endswith(".py") and not os.path.isdir(path)


def _imports(path: Path) -> set[str]:
    """Return the names of the modules that the file at `path` imports."""
    names: set[str] = set()
    # What is wrong with the file is reported when it is loaded.
    broken = (OSError, SyntaxError, ValueError, RecursionError, MemoryError)
    with suppress(*broken), warnings.catch_warnings(action="ignore"):
        for node in ast.walk(ast.parse(path.read_bytes() if path.is_file() else "")):
            if isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
            elif isinstance(node, ast.Import | ast.ImportFrom):
                names.update(alias.name for alias in node.names)
    return names
