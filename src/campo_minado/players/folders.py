"""The bots in a folder, such as a class's homework."""

import ast
import os
import sys
import warnings
from contextlib import suppress
from pathlib import Path

from campo_minado.errors import UsageError, reason


def bot_files(folder: str) -> list[str]:
    """A spec for each Python file that lies directly in `folder`, in alphabetical order."""
    home = Path(os.path.expanduser(folder))
    try:
        paths = sorted(filter(_may_hold_a_bot, home.iterdir()), key=lambda p: (p.name.lower(), p))
    except OSError as error:
        raise UsageError("players.unreadable", path=folder, reason=reason(error)) from None
    if not paths:
        raise UsageError("players.empty_folder", folder=folder)
    # A file's name must not read as another kind of spec.
    specs = map(str, paths)
    return [os.path.join(".", spec) if spec.startswith(("exec:", "~")) else spec for spec in specs]


def imported_files(files: list[str]) -> set[str]:
    """Those of `files` that another of them imports."""
    names = {name for file in files for name in _imports(Path(file)) - {Path(file).stem}}
    return {file for file in files if Path(file).stem in names - sys.stdlib_module_names}


def _may_hold_a_bot(path: Path) -> bool:
    is_hidden = path.name.startswith(".") or path.name == "__init__.py"
    return path.name.lower().endswith(".py") and not is_hidden and not path.is_dir()


def _imports(path: Path) -> set[str]:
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
