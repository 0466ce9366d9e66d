import errno
import os

import pytest

from campo_minado.errors import Problem
from campo_minado.formats.text import MAX_BYTES
from campo_minado.storage.files import read_file, write_file
from support import posix_only
from support.formats import refusal


def failing(code):
    def fail(*args):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize("has_links", [True, False])
def test_a_file_is_replaced_only_by_force(tmp_path, monkeypatch, has_links):
    if not has_links:
        monkeypatch.setattr(os, "link", failing(errno.EPERM))
    path = tmp_path / "board"
    write_file(str(path), b"old")
    with pytest.raises(Problem, match=r"already exists.*--force"):
        write_file(str(path), b"new")
    assert path.read_bytes() == b"old"
    write_file(str(path), b"new", force=True)
    assert path.read_bytes() == b"new"
    assert list(tmp_path.iterdir()) == [path]


def test_a_write_that_fails_loses_nothing(tmp_path, monkeypatch):
    path = tmp_path / "board"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(Problem, match="the disk is full"):
        write_file(str(path), b"new", force=True)
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(Problem, match=r"absent.board: no such file or folder"):
        write_file(str(tmp_path / "absent" / "board"), b"")


@posix_only
def test_force_keeps_a_link_and_the_permissions(tmp_path):
    path, link = tmp_path / "board", tmp_path / "link"
    path.touch(mode=0o600)
    link.symlink_to(path)
    write_file(str(link), b"new", force=True)
    assert (link.is_symlink(), path.read_bytes()) == (True, b"new")
    assert path.stat().st_mode & 0o777 == 0o600


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(str(pipe), b"board", force=True)
        assert reader.read() == b"board"


def test_a_file_past_the_limit_is_refused(tmp_path):
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "larger than 32 MiB" in refusal(read_file, file.name, MAX_BYTES)


@posix_only
def test_an_endless_file_is_refused():
    assert "larger than 32 MiB" in refusal(read_file, "/dev/zero", MAX_BYTES)
