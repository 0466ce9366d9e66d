"""The students in a class's download, under names that a teacher can read."""

import os
import re
import shutil
import unicodedata
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from campo_minado.errors import UsageError
from campo_minado.players.classroom.files import is_clutter, unzip
from campo_minado.players.entrants import visible_entries

_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_(?P<kind>[a-z]+)_?(?P<file>.*)")
_CANVAS = re.compile(r"(?P<name>.+?)(_LATE)?_(?P<id>\d+)_(\d+_|(?=(text|link)\.html))(?P<file>.+)")
_SENT_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas turns a second bot.py into bot-1.py
_MOST_MEGABYTES = 2000  # of a download, unzipped


def student_folders(download: str, scratch: str) -> tuple[dict[str, Path], list[str]]:
    """Return each student's folder by name, in alphabetical order, and the files that are nobody's.

    A zip file is extracted under `scratch`, and a flat download is sorted into folders there.
    """
    folder = _unzipped(download, scratch) if os.path.isfile(download) else download
    entries = _entries(folder)
    loose = [path for path in entries if not os.path.isdir(path) and not _sender(path)]
    paths = _one_for_each_student(list(filter(os.path.isdir, entries)))
    prefix = _assignment_prefix(paths)
    paths += _sort_into_folders([path for path in entries if os.path.isfile(path)], scratch)
    if not paths:
        raise UsageError("players.no_students", folder=download)
    names = {path: _readable_name(path.name, prefix) for path in paths}
    uses = Counter(names.values())
    students = {
        name if uses[name] == 1 else f"{name} ({_identifier(path)})": path
        for path, name in names.items()
    }
    in_order = sorted(students.items(), key=lambda student: _sort_key(student[0]))
    return dict(in_order), [path.name for path in loose]


def _unzipped(archive: str, scratch: str) -> str:
    unzip(Path(archive), Path(folder := mkdtemp(dir=scratch)), _MOST_MEGABYTES)
    match _entries(folder):
        case [only] if only.is_dir() and not _sender(only):  # the class's folder was zipped
            inside = _entries(str(only))
            if any(map(_sender, inside)) or sum(map(Path.is_dir, inside)) > len(inside) / 2:
                return str(only)
    return folder


def _entries(folder: str) -> list[Path]:
    return [Path(os.path.abspath(p)) for p in visible_entries(folder) if not is_clutter(p)]


def _sender(path: Path) -> re.Match[str] | None:
    return _MOODLE.fullmatch(path.name) or _CANVAS.fullmatch(path.name)


def _sort_into_folders(files: list[Path], scratch: str) -> list[Path]:
    """Copy the files that name their student, into a folder each as Moodle would have made it."""
    folders: dict[str, Path] = {}
    parent = Path(mkdtemp(dir=scratch))
    commanding = {who["id"] for who in map(_sender, files) if who and "command" in who["file"]}
    for file in sorted(files, key=lambda file: (len(file.name), file)):  # the last sent wins
        if sender := _sender(file):
            name = f"{sender['name']}_{sender['id']}_assignsubmission_file"
            folder = folders.setdefault(sender["id"], parent / name)
            first_name = _SENT_AGAIN.sub("", sender["file"])
            # The -1 may be the student's own, in a name that the bot or a command gives.
            may_be_named = file.suffix.lower() not in (".py", ".zip") or sender["id"] in commanding
            with suppress(OSError):  # what is missing then shows in that student's row
                folder.mkdir(exist_ok=True)
                for name in {first_name, sender["file"] if may_be_named else first_name}:
                    shutil.copy(file, folder / name)
    return list(folders.values())


def _one_for_each_student(paths: list[Path]) -> list[Path]:
    """Drop the second folder that Moodle makes for a student who also typed a text."""
    chosen: dict[object, Path] = {}
    for path in paths:
        moodle = _MOODLE.fullmatch(path.name)
        student = moodle.group("name", "id") if moodle else path
        if student not in chosen or (moodle and moodle["kind"] == "file"):
            chosen[student] = path
    return list(chosen.values())


def _assignment_prefix(paths: list[Path]) -> str:
    """Return the "assignment-" before the user's name in each cloned repository, or ""."""
    download = paths[0].parent.name if paths else ""
    if download.endswith("-submissions"):
        return download.removesuffix("submissions")
    clones = [path.name for path in paths if os.path.exists(path / ".git")]
    if len(clones) < 2:
        return ""
    shared = os.path.commonprefix(clones)  # noqa: RUF071 - they are names, not paths
    return shared[: shared.rfind("-") + 1]


def _readable_name(folder_name: str, prefix: str) -> str:
    moodle = _MOODLE.fullmatch(folder_name)
    name = moodle["name"] if moodle else folder_name.removeprefix(prefix) or folder_name
    return unicodedata.normalize("NFC", name)  # macOS writes an accent apart from its letter


def _identifier(path: Path) -> str:
    """Return what tells a student from a namesake."""
    moodle = _MOODLE.fullmatch(path.name)
    return moodle["id"] if moodle else path.name


def _sort_key(name: str) -> str:
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
