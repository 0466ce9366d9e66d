"""Errors meant for a person. Each holds a catalogue key and its facts, never a sentence."""

import errno

from campo_minado.i18n import tr


class Problem(Exception):
    """Something failed for a reason that the user can mend. `str()` says it in their language."""

    exit_status = 1

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts

    def __str__(self) -> str:
        return tr(self.key, **self.facts)

    def as_sentence(self) -> str:
        """For a screen: a message starts small, to follow the program's name."""
        text = str(self)
        return text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".")


class InputError(Problem, ValueError):
    """A file, text or value that cannot be what it claims to be."""


class UsageError(Problem, ValueError):
    """A wrong flag or setting."""

    exit_status = 2


class StoreUnavailable(Problem):
    """The database cannot be used just now."""


class StoreLocked(StoreUnavailable):
    """Another program has the database locked."""


class DatabaseCorrupt(StoreUnavailable):
    """The file was damaged and a new one has taken its place."""


class Interrupted(Exception):
    """The input has ended, or a signal has come. The program exits with `status`."""

    def __init__(self, status: int) -> None:
        self.status = status


def reason(error: OSError) -> str:
    """Why the system refused, in the user's language where it is a common cause."""
    known = {
        errno.ENOENT: "core.os_missing",
        errno.EACCES: "core.os_denied",
        errno.EPERM: "core.os_denied",
        errno.EISDIR: "core.os_is_folder",
        errno.ENOTDIR: "core.os_not_folder",
        errno.EEXIST: "core.os_exists",
        errno.ENOSPC: "core.os_disk_full",
        errno.EROFS: "core.os_read_only",
        errno.ENAMETOOLONG: "core.os_name_too_long",
    }
    key = known.get(error.errno or 0)
    return tr(key) if key else error.strerror or str(error)
