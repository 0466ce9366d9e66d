import os
import sys
from pathlib import Path

import platformdirs
import pytest

from campo_minado.storage import folders

LIBRARY = "Library/Application Support/campo-minado"
XDG = "xdg/campo-minado"


@pytest.fixture
def mac(tmp_path, monkeypatch):
    """Makes the given files on a Mac that has both XDG variables set."""
    monkeypatch.delenv("CAMPO_MINADO_HOME")
    monkeypatch.setattr(sys, "platform", "darwin")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "xdg"))

    def make(*names):
        for name in names:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).touch()

    return make


@pytest.mark.parametrize(
    ("files", "left"),
    [
        ([f"{LIBRARY}/{name}" for name in ("games.sqlite3", "choices.json", "config.toml")], []),
        ([f"{LIBRARY}/games.sqlite3", f"{XDG}/games.sqlite3"], ["games.sqlite3"]),
    ],
)
def test_on_a_mac_the_files_follow_the_variables_and_replace_none(mac, tmp_path, files, left):
    mac(*files)
    assert Path(folders.data_folder()) == Path(folders.config_folder()) == tmp_path / XDG
    assert sorted(os.listdir(tmp_path / XDG)) == sorted({Path(file).name for file in files})
    assert os.listdir(tmp_path / LIBRARY) == left


@pytest.mark.parametrize("value", ["", "/somewhere"])
def test_the_folders_are_those_of_platformdirs(monkeypatch, value):
    monkeypatch.delenv("CAMPO_MINADO_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", value)
    monkeypatch.setenv("XDG_CONFIG_HOME", value and value + "/else")
    assert folders.data_folder() == platformdirs.user_data_dir("campo-minado", False)
    assert folders.config_folder() == platformdirs.user_config_dir("campo-minado", False)
