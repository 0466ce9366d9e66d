"""Reading with a limit on size, and writing that is whole or not at all."""

import os
import sys
from contextlib import suppress
from typing import BinaryIO

from campo_minado.errors import InputError, Problem, reason
from campo_minado.formats.limits import MAX_BYTES


def read_file(path: str) -> bytes:
    """The bytes of a file, or of standard input for `-`. Errors leave it to the caller to name."""
    try:
        if path == "-":
            return _read_bounded(sys.stdin.buffer) if sys.stdin else b""
        with open(path, "rb") as file:
            _check_size(os.fstat(file.fileno()).st_size)
            return _read_bounded(file)
    except OSError as error:
        raise InputError("formats.cannot_read", reason=reason(error)) from None


def write_file(path: str, data: bytes, *, force: bool = False) -> None:
    """Write atomically. A file that exists is replaced only with `force`."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:  # a pipe or a device is written to, never replaced
                device.write(data)
        else:
            _write_beside_and_move(os.path.realpath(path) if force else path, data, force)
    except FileExistsError:
        raise Problem("formats.exists", path=path) from None
    except OSError as error:
        raise Problem("formats.cannot_write", path=path, reason=reason(error)) from None


def _read_bounded(file: BinaryIO) -> bytes:
    """A pipe or a device tells no size, so the limit is kept while reading."""
    data = file.read(MAX_BYTES + 1)
    _check_size(len(data))
    return data


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("formats.too_large", limit=MAX_BYTES // 2**20)


def _write_beside_and_move(path: str, data: bytes, force: bool) -> None:
    draft = os.path.join(os.path.dirname(path), f".campo-minado-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if force:
            with suppress(OSError):  # there may be no old file whose permissions to keep
                os.chmod(draft, os.stat(path).st_mode)
            os.replace(draft, path)
        else:
            _move_to_new_name(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)


def _move_to_new_name(draft: str, path: str) -> None:
    try:
        os.link(draft, path)  # unlike a rename, it fails if the name is taken
    except OSError:
        # Some disks, such as FAT ones, have no links.
        if os.path.lexists(path):
            raise FileExistsError from None
        os.rename(draft, path)
