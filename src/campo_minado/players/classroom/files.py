"""The files that a student wrote, apart from what their tools left, and out of their zip files."""

import os
from functools import partial
from pathlib import Path
from typing import NoReturn
from zipfile import ZipFile

from campo_minado.errors import UsageError

_CLUTTER_NAMES = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "venv"}
_CLUTTER_NAMES |= {"desktop.ini", "Thumbs.db"}
_ENVIRONMENT_FOLDERS = {"bin", "conda-meta", "include", "lib", "lib64", "scripts", "share"}
_MOST_FILES = 100_000
_ZIP_ENTRY = b"PK\1\2"
_LONGEST_NAME = 255  # bytes


def is_clutter(path: Path) -> bool:
    """Whether a file or folder is no work of a student's, such as `.git` or `venv`."""
    return path.name.startswith(".") or path.name in _CLUTTER_NAMES


def own_files(folder: Path) -> list[Path]:
    """Return the student's files under `folder`, the shallowest first. Raises `OSError`."""
    files: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=_raise):
        # A project may be a virtual environment too, or hold a copy of this program.
        if "pyvenv.cfg" in names or "conda-meta" in folders:
            folders[:] = [name for name in folders if name.lower() not in _ENVIRONMENT_FOLDERS]
        paths = {
            name: Path(parent, name) for name in (*folders, *names) if not is_clutter(Path(name))
        }
        folders[:] = [
            name
            for name in folders
            if name in paths and not os.path.exists(paths[name] / "players/built_in.py")
        ]
        files += filter(os.path.isfile, paths.values())
    return sorted(files, key=lambda path: (len(path.parts), path))


def unzip(archive: Path, target: Path, most_megabytes: int = 500) -> None:
    """Extract `archive` into the folder `target`. Raises `UsageError`."""
    too_large = UsageError(
        "players.zip_too_large", path=archive.name, most=most_megabytes, files=_MOST_FILES
    )
    try:
        with open(archive, "rb") as file:  # opening it as a zip would hold its whole index
            blocks = iter(partial(file.read, 2**20), b"")
            if (
                archive.stat().st_size > most_megabytes * 10**6
                or sum(block.count(_ZIP_ENTRY) for block in blocks) > _MOST_FILES
            ):
                raise too_large
        with ZipFile(archive) as zipped:
            for member in zipped.infolist():
                member.filename = member.filename.replace("\\", "/")  # as Windows may write them
            members = [m for m in zipped.infolist() if "/site-packages/" not in m.filename]
            if sum(member.file_size for member in members) > most_megabytes * 10**6:
                raise too_large
            for member in members:
                if max(map(len, member.filename.encode().split(b"/"))) <= _LONGEST_NAME:
                    path = zipped.extract(member, target)  # which never writes outside `target`
                    if member.external_attr >> 16 & 0o100:  # zipfile forgets what may be executed
                        os.chmod(path, 0o700)
    except UsageError:
        raise
    except Exception:  # each kind of damage, compression and encryption has its own
        raise UsageError("players.bad_zip", path=archive.name) from None


def _raise(error: OSError) -> NoReturn:
    raise error
