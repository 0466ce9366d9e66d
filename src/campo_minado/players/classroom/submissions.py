"""The one bot that plays for a student, or the reason why there is none."""

import ast
import re
from itertools import takewhile
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from campo_minado.errors import UsageError, reason
from campo_minado.players.classroom.candidates import Candidate, find_candidates
from campo_minado.players.classroom.files import own_files, unzip
from campo_minado.players.imports import parse

COMMAND_FILE = "command.txt"

_OTHER_LANGUAGES = (".c", ".cc", ".cpp", ".cs", ".go", ".jar", ".java", ".js", ".kt", ".rs")
_PYTHON_CHOICE = re.compile(r"(?P<file>(?!\./\S+\.py$)\S+\.py)(:(?P<class_name>\w+))?")
_MOST_LISTED = 5


class Submission(NamedTuple):
    """What one student handed in."""

    student: str
    spec: str = ""
    folders: tuple[str, ...] = ()  # the bot runs in the first, and imports from all
    bots: tuple[str, ...] = ()  # all that fit, with the one that was taken first
    problem: UsageError | None = None  # why there is nothing to run


def read_submission(student: str, folder: Path, scratch: str) -> Submission:
    """Return the submission in a student's `folder`. Zip files are extracted under `scratch`."""
    try:
        files = own_files(folder)
        command_file = next(iter(_command_files(files)), None)
        found = _find_bot(student, folder, files, command_file)
        archives = [file for file in files if file.suffix.lower() == ".zip"]
        if archives and not (found and found.bots):
            unzipped = Path(mkdtemp(dir=scratch))
            for archive in archives:
                unzip(archive, unzipped / archive.relative_to(folder))
            inside = own_files(unzipped)
            found = _find_bot(student, unzipped, inside, command_file) or found
            files = inside + [file for file in files if file not in archives]
        return found or Submission(student, problem=_why_no_bot(files))
    except UsageError as problem:
        return Submission(student, problem=problem)


def short_list(names: list[str]) -> str:
    """Return the first few of `names`, with commas between them."""
    return ", ".join(names if len(names) <= _MOST_LISTED else [*names[:_MOST_LISTED], "..."])


def _find_bot(
    student: str, folder: Path, files: list[Path], command_file: Path | None
) -> Submission | None:
    """Return the bot that `command_file` or one among `files` names, or else the likeliest."""
    command_files = _command_files(files)
    if command_file := command_file or next(iter(command_files), None):
        command = _read_command(command_file)
        if choice := _PYTHON_CHOICE.fullmatch(command):
            return _chosen_bot(student, folder, files, choice)
        labels = tuple(file.relative_to(folder).as_posix() for file in command_files)
        spec = "exec:" + command.removeprefix("exec:")
        return Submission(student, spec, (str(command_file.parent),), labels)

    candidates = find_candidates(folder, [file for file in files if file.suffix.lower() == ".py"])
    if not candidates:
        return None
    taken = candidates[0]
    if _programs(files) and (taken.is_draft or not taken.is_meant):
        return None  # the bot is more likely the program
    meant = [one for one in candidates if one.fits or (one is taken and one.is_meant)]
    return _python_bot(student, folder, taken, meant)


def _chosen_bot(
    student: str, folder: Path, files: list[Path], choice: re.Match[str]
) -> Submission | None:
    wanted = Path(choice["file"]).parts
    file = next((file for file in files if file.parts[-len(wanted) :] == wanted), None)
    if file is None:
        return None
    bot = Candidate(file.relative_to(folder), choice["class_name"] or "")
    return _python_bot(student, folder, bot, [bot])


def _python_bot(student: str, folder: Path, bot: Candidate, meant: list[Candidate]) -> Submission:
    folders = tuple(str(folder / parent) for parent in bot.file.parents)
    labels = tuple(candidate.label for candidate in meant)
    return Submission(student, _python_spec(folder, bot), folders, labels)


def _command_files(files: list[Path]) -> list[Path]:
    return [file for file in files if file.name.lower() == COMMAND_FILE]


def _programs(files: list[Path]) -> list[str]:
    """Return the names of the files that are in another language."""
    return [file.name for file in files if file.suffix.lower() in _OTHER_LANGUAGES]


def _read_command(file: Path) -> str:
    try:
        text = file.read_text(encoding="utf-8-sig").strip()
    except OSError as error:
        raise UsageError("players.unreadable", path=file.name, reason=reason(error)) from None
    except UnicodeError:
        text = ""
    if len(text.splitlines()) != 1 or "\0" in text:
        raise UsageError("players.bad_command_file", file=file.name)
    return text


def _python_spec(folder: Path, bot: Candidate) -> str:
    """Return the bot's spec, as seen from its own folder."""
    tree = parse(folder / bot.file)
    if tree and any(isinstance(node, ast.ImportFrom) and node.level for node in ast.walk(tree)):
        # `from . import helper` works only in a module that is imported with its package.
        names = list(takewhile(str.isidentifier, reversed(bot.file.with_suffix("").parts)))
        if len(names) > 1:
            return f"{'.'.join(reversed(names))}:{bot.class_name}"
    name = f"./{bot.file.name}" if bot.file.name.startswith(("exec:", "~")) else bot.file.name
    return f"{name}:{bot.class_name}".removesuffix(":")


def _why_no_bot(files: list[Path]) -> UsageError:
    if not files:
        return UsageError("players.nothing_handed_in")
    if command_files := _command_files(files):
        named = _read_command(command_files[0])
        return UsageError("players.choice_not_found", file=COMMAND_FILE, named=named)
    if programs := _programs(files):
        return UsageError("players.needs_command", names=short_list(programs), file=COMMAND_FILE)
    return UsageError("players.no_bot_handed_in", names=short_list([file.name for file in files]))
