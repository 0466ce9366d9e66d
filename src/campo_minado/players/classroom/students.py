"""The students in a class's folder, under names that a teacher can read."""

import os
import re
import unicodedata
from collections import Counter
from pathlib import Path

from campo_minado.errors import UsageError
from campo_minado.players.classroom.files import has_clutter_name
from campo_minado.players.folders import visible_entries

_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_(?P<kind>[a-z]+)_?")


def student_folders(folder: str) -> dict[str, Path]:
    """Return each student's subfolder by the student's name, in alphabetical order."""
    if os.path.isfile(folder):
        raise UsageError("players.class_is_file", folder=folder)
    paths = [path for path in _entries(folder) if os.path.isdir(path)]
    if not paths:
        raise UsageError("players.no_students", folder=folder)
    paths = _one_for_each_student(paths)
    prefix = _assignment_prefix(paths)
    names = {path: _readable_name(path.name, prefix) for path in paths}
    uses = Counter(names.values())
    students = {
        name if uses[name] == 1 else f"{name} ({_identifier(path)})": path
        for path, name in names.items()
    }
    return dict(sorted(students.items(), key=lambda student: _sort_key(student[0])))


def loose_files(folder: str) -> list[str]:
    """Return the names of the files in a class's folder that are in no student's subfolder."""
    return [path.name for path in _entries(folder) if not os.path.isdir(path)]


def _entries(folder: str) -> list[Path]:
    # By name alone: a student's folder may itself look like a virtual environment.
    paths = (path for path in visible_entries(folder) if not has_clutter_name(path))
    return [Path(os.path.abspath(path)) for path in paths]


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
    """Return the "assignment-" that GitHub Classroom puts before each user's name, or ""."""
    download = paths[0].parent.name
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
