"""Reading with a limit on size, and writing that is whole or not at all."""

import os
import sys
from contextlib import suppress
from typing import BinaryIO

from campo_minado.errors import InputError, Problem, reason


def read_file(path: str, max_bytes: int) -> bytes:
    """Return the bytes of a file, or of standard input for `-`. Errors do not name the file."""
    try:
        if path == "-":
            return _read_bounded(sys.stdin.buffer, max_bytes) if sys.stdin else b""
        with open(path, "rb") as file:
            _check_size(os.fstat(file.fileno()).st_size, max_bytes)
            return _read_bounded(file, max_bytes)
    except OSError as error:
        raise InputError("formats.cannot_read", reason=reason(error)) from None


def write_file(path: str, data: bytes, *, force: bool = False) -> None:
    """Write atomically. A file that exists is replaced only with `force`."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:  # a pipe or a device is written to, never replaced
                device.write(data)
        else:
            _write_atomically(os.path.realpath(path) if force else path, data, force)
    except FileExistsError:
        raise Problem("formats.exists", path=path) from None
    except OSError as error:
        raise Problem("formats.cannot_write", path=path, reason=reason(error)) from None


def _read_bounded(file: BinaryIO, max_bytes: int) -> bytes:
    """Return the file's bytes, stopping at the size limit, since a pipe tells no size."""
    data = file.read(max_bytes + 1)
    _check_size(len(data), max_bytes)
    return data


def _check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise InputError("formats.too_large", limit=max_bytes // 2**20)


def _write_atomically(path: str, data: bytes, force: bool) -> None:
    temporary = os.path.join(os.path.dirname(path), f".campo-minado-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if force:
            with suppress(OSError):  # there may be no old file whose permissions to keep
                os.chmod(temporary, os.stat(path).st_mode)
            os.replace(temporary, path)
        else:
            _move_to_new_name(temporary, path)
    finally:
        with suppress(OSError):
            os.remove(temporary)


def _move_to_new_name(temporary: str, path: str) -> None:
    """Rename the file, or raise `FileExistsError` if `path` is taken."""
    try:
        os.link(temporary, path)  # unlike a rename, it fails if the name is taken
    except OSError:
        # Some disks, such as FAT ones, have no links.
        if os.path.lexists(path):
            raise FileExistsError from None
        os.rename(temporary, path)
