import sys
from pathlib import Path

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
    ("files", "data", "config"),
    [
        ([], XDG, XDG),
        ([f"{LIBRARY}/games.sqlite3"], LIBRARY, XDG),
        ([f"{LIBRARY}/choices.json"], LIBRARY, XDG),
        ([f"{LIBRARY}/config.toml"], XDG, LIBRARY),
        ([f"{LIBRARY}/games.sqlite3", f"{XDG}/choices.json"], LIBRARY, XDG),
        ([f"{LIBRARY}/games.sqlite3", f"{XDG}/games.sqlite3"], XDG, XDG),
    ],
)
def test_on_a_mac_the_files_are_found_where_they_are(mac, tmp_path, files, data, config):
    mac(*files)
    assert Path(folders.data_folder()) == tmp_path / data
    assert Path(folders.config_folder()) == tmp_path / config


@pytest.mark.parametrize("value", ["", "relative"])
def test_a_mac_without_a_usable_variable_uses_its_library(mac, tmp_path, monkeypatch, value):
    monkeypatch.setenv("XDG_DATA_HOME", value)
    assert Path(folders.data_folder()) == tmp_path / LIBRARY
