"""The one bot that plays for a student, or the reason why there is none.

This chooses a file, and loading it then finds the class. `docs/teaching.md` states the order.
"""

import json
import os
import re
from itertools import takewhile
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from campo_minado.errors import UsageError, reason
from campo_minado.players.bots import Program
from campo_minado.players.classroom.files import own_files, unzip
from campo_minado.players.entrants import Entrant, imported_names, source_of
from campo_minado.players.loading import PythonBot
from campo_minado.players.specs import BUILT_IN

COMMAND_FILE = "command.txt"

_OTHER_LANGUAGES = (".c", ".cc", ".cpp", ".cs", ".go", ".jar", ".java", ".js", ".kt", ".rs")
_PYTHON_CHOICE = re.compile(r"(?P<file>.+\.py)(:(?P<class_name>\w+))?")
_CLASS = re.compile(r"^[ \t]*class[ \t]+(\w+)[ \t]*(?:\(([^)]{0,200}))?", re.MULTILINE)
_RENAMING = re.compile(r"\b(\w{1,99}) as (\w+)")
_TEST_FILE = re.compile(r"(^|/)(tests/|(test_[^/]*|[^/]*_test|conftest)\.py$)")
_DRAFT_WORDS = {"old", "backup", "copy", "example", "examples", "test", "tests"}
_DRAFT_WORDS |= {"antigo", "velho", "copia", "cópia", "exemplo", "exemplos", "teste", "testes"}
_OUR_CLASSES = {f"{name.title()}Player" for name in BUILT_IN}
_MOST_LISTED = 5
_LONGEST_COMMAND = 4096  # bytes


class _File(NamedTuple):
    name: Path  # within the submission, where a zip file counts as a folder
    root: Path  # the student's folder, or where its zip file was extracted
    path: Path

    @property
    def is_command(self) -> bool:
        return self.name.name.lower() == COMMAND_FILE

    @property
    def is_bot_py(self) -> bool:
        return self.name.name.lower() == "bot.py"

    @property
    def is_draft(self) -> bool:
        return bool(_DRAFT_WORDS.intersection(re.findall(r"[^\W\d_]+", str(self.name).lower())))


def read_submission(student: str, folder: Path, scratch: str) -> Entrant:
    """Return the entrant in a student's `folder`. Zip files are extracted under `scratch`."""
    try:
        files, bad_zip = _all_files(folder, scratch)
        found = _possible_bots(files)
        programs = [
            file.path.name for file in files if file.path.suffix.lower() in _OTHER_LANGUAGES
        ]
        if not found or (found[0].is_draft and (programs or bad_zip)):
            raise bad_zip or _why_no_bot(files, programs)
        if found[0].is_command:
            bot, spec = _from_command(found[0], files)
            found = [file for file in found if file.is_command]
        else:
            bot, spec = _python_bot(found[0])
        names = tuple(file.name.as_posix() for file in found)
        return Entrant(student, bot, spec, in_folder=True, found=names, is_student=True)
    except OSError as error:
        problem = UsageError(
            "players.unreadable", path=Path(error.filename or folder).name, reason=reason(error)
        )
    except UsageError as error:
        problem = error
    return Entrant(student, problem, in_folder=True, is_student=True)


def short_list(names: list[str]) -> str:
    """Return the first few of `names`, with commas between them."""
    return ", ".join(names if len(names) <= _MOST_LISTED else [*names[:_MOST_LISTED], "..."])


def _all_files(folder: Path, scratch: str) -> tuple[list[_File], UsageError | None]:
    """The files, with what each zip file holds in its place, and why one could not be opened."""
    files, bad_zip = [], None
    for path in own_files(folder):
        name = path.relative_to(folder)
        if path.suffix.lower() != ".zip":
            files.append(_File(name, folder, path))
            continue
        try:
            unzip(path, root := Path(mkdtemp(dir=scratch)))
            files += [_File(name / each.relative_to(root), root, each) for each in own_files(root)]
        except UsageError as problem:
            bad_zip = problem
    return files, bad_zip


def _possible_bots(files: list[_File]) -> list[_File]:
    """The command files, and those with a class that has or inherits `choose`, the best first."""
    found = [file for file in files if file.is_command]
    classes: dict[_File, set[str]] = {}
    bases: dict[_File, set[str]] = {}
    seem_helpers, imported_by_bot_py = set(), set()
    for file in files:
        if file.path.suffix.lower() == ".py" and not _TEST_FILE.search(file.name.as_posix()):
            source = source_of(file.path)
            heads = _CLASS.findall(source)
            renamed = {new: old for old, new in _RENAMING.findall(source)}
            listed = re.findall(r"\w+", " ".join(parents for _, parents in heads))
            classes[file], bases[file] = (
                {name for name, _ in heads},
                {renamed.get(w, w) for w in listed},
            )
            has_choose = re.search(r"def\s+choose\b", source)
            if (heads or has_choose) if file.is_bot_py else (heads and has_choose):
                found.append(file)
            if file.is_bot_py and not file.is_draft:
                imported_by_bot_py |= imported_names(source)
            if not (listed or "__init__" in source or "dataclass" in source):  # it takes no rng
                seem_helpers.add(file)
    found += [file for file in bases if bases[file] & _OUR_CLASSES and file not in found]
    for parent in found:  # which grows meanwhile
        heirs = [
            file for file in bases if (bases[file] - classes[file]) & classes.get(parent, set())
        ]
        found += [file for file in heirs if file not in found]
        seem_helpers |= {parent} if heirs else set()

    def order(file: _File) -> tuple[int, ...]:
        if file.is_command or file.is_bot_py:
            return file.is_draft, file.is_bot_py, len(file.name.parts)
        is_unused = file.path.stem not in imported_by_bot_py
        return file.is_draft, 2, is_unused, file in seem_helpers, -file.path.stat().st_size

    return sorted(found, key=order)


def _from_command(file: _File, files: list[_File]) -> tuple[PythonBot | Program, str]:
    """The bot that a command file names, and its spec."""
    with open(file.path, "rb") as opened:
        data = opened.read(_LONGEST_COMMAND)
    command = data.decode(json.detect_encoding(data), "replace").strip()
    if len(command.splitlines()) != 1 or "\0" in command or "\ufffd" in command:
        raise UsageError("players.bad_command_file", file=file.path.name)
    if os.name != "nt":  # a backslash is then a path written on Windows, unless it escapes
        command = re.sub(r"""\\(?![ "'])""", "/", command)
    if choice := _PYTHON_CHOICE.fullmatch(command):
        wanted = Path(choice["file"]).parts
        below = (each for each in files if file.name.parent in each.name.parents)
        fitting = (each for each in below if each.name.parts[-len(wanted) :] == wanted)
        named = min(fitting, key=lambda each: len(each.name.parts), default=None)
        if named and not (command.startswith("./") and source_of(named.path).startswith("#!")):
            return _python_bot(named, choice["class_name"] or "")
        if not named and " " not in command and not command.startswith("exec:"):
            raise UsageError("players.choice_not_found", file=COMMAND_FILE, named=command)
    command = command.removeprefix("exec:")
    return Program(command, str(file.path.parent)), f"exec:{command}"


def _python_bot(file: _File, class_name: str = "") -> tuple[PythonBot, str]:
    """The bot in a file, and its spec."""
    inside = file.path.relative_to(file.root)
    folders = tuple(str(file.root / parent) for parent in inside.parents)
    bot, spec = PythonBot(file.path.name, str(file.path), class_name, folders), inside.as_posix()
    package = list(takewhile(str.isidentifier, reversed(inside.with_suffix("").parts)))
    # `from . import helper` works only in a module that is imported with its package.
    if len(package) > 1 and re.search(r"(?m)^[ \t]*from[ \t]+\.", source := source_of(file.path)):
        spec = ".".join(reversed(package))
        bot = bot._replace(home=spec, path="")
        class_name = class_name or next((name for name, _ in _CLASS.findall(source)[::-1]), "")
    return bot, f"{spec}:{class_name}".removesuffix(":")


def _why_no_bot(files: list[_File], programs: list[str]) -> UsageError:
    if programs:
        return UsageError("players.needs_command", names=short_list(programs), file=COMMAND_FILE)
    if not files:
        return UsageError("players.nothing_handed_in")
    return UsageError("players.no_bot_handed_in", names=short_list([f.path.name for f in files]))
