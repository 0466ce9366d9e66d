"""The files that a student wrote, apart from what their tools left, and out of their zip files."""

import os
from pathlib import Path
from typing import NoReturn
from zipfile import ZipFile

from campo_minado.errors import UsageError, reason

_CLUTTER_NAMES = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "venv"}
_CLUTTER_NAMES |= {"desktop.ini", "Thumbs.db"}
# What marks a folder as a virtual environment, or as a copy of this program.
_CLUTTER_MARKS = ("pyvenv.cfg", "conda-meta", "players/built_in.py")
_MOST_MEGABYTES = 500


def is_clutter(path: Path) -> bool:
    """Whether a file or folder is no work of a student's, such as `.git` or `venv`."""
    return has_clutter_name(path) or any(os.path.exists(path / mark) for mark in _CLUTTER_MARKS)


def has_clutter_name(path: Path) -> bool:
    return path.name.startswith(".") or path.name in _CLUTTER_NAMES


def own_files(folder: Path) -> list[Path]:
    """Return the student's files under `folder`, the shallowest first. Raises `UsageError`."""
    files: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=_refuse_unreadable):
        folders[:] = [name for name in folders if not is_clutter(Path(parent, name))]
        paths = (Path(parent, name) for name in names)
        files += [path for path in paths if os.path.isfile(path) and not is_clutter(path)]
    return sorted(files, key=lambda path: (len(path.parts), path))


def unzip(archive: Path, target: Path) -> None:
    """Extract `archive` into the folder `target`. Raises `UsageError`."""
    try:
        with ZipFile(archive) as zipped:
            members = [m for m in zipped.infolist() if "/site-packages/" not in m.filename]
            if sum(member.file_size for member in members) > _MOST_MEGABYTES * 10**6:
                raise UsageError("players.zip_too_large", path=archive.name, most=_MOST_MEGABYTES)
            target.mkdir(parents=True, exist_ok=True)
            for member in members:
                path = zipped.extract(member, target)  # which never writes outside `target`
                if member.external_attr >> 16 & 0o100:  # zipfile forgets what may be executed
                    os.chmod(path, 0o700)
    except UsageError:
        raise
    except Exception:  # each kind of damage, compression and encryption has its own
        raise UsageError("players.bad_zip", path=archive.name) from None


def _refuse_unreadable(error: OSError) -> NoReturn:
    raise UsageError("players.unreadable", path=Path(error.filename).name, reason=reason(error))
