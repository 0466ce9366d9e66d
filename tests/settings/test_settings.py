import pytest

from campo_minado.board import Rules
from campo_minado.settings.bindings import DEFAULTS, Keymap
from campo_minado.settings.preferences import Preferences
from support import run

CLEAN = 'level = "expert"\ntheme = "light"\nno_guess = true\nlanguage = "pt"\n[keys]\nflag = "x"\n'


@pytest.fixture
def configure(home):
    home.mkdir()

    def write(text):
        (home / "config.toml").write_bytes(text if isinstance(text, bytes) else text.encode())

    return write


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        *(CLEAN.encode(f"utf-{bits}{order}") for bits in (16, 32) for order in ("", "-le", "-be")),
        ("# configuração\n" + CLEAN.replace('"x"', '"x"  # à mão')).encode("cp1252"),
        CLEAN.upper(),
        CLEAN.replace('"', "").replace("no_guess", "no-guess"),
        CLEAN.replace("expert", "Especialista").replace('"pt"', '"pt_BR"').replace('"x"', '["x"]'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(configure, text):
    configure(CLEAN)
    clean = Preferences().current
    assert (clean.level, clean.no_guess, clean.keys) == ("expert", True, {"flag": ("x",)})
    configure(text)
    assert Preferences().current == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            'theme = "pink"',
            "theme must be one of dark, light, classic, colorblind, mono, not 'pink'",
        ),
        ("no_guess = 3", "no_guess must be one of false, true"),
        ('colour = "dark"', "'colour' is no setting; use one of level, "),
        ("rows = 0", "rows must be a whole number from 1 to 1000"),
        ("rows = 5", "all three of rows, cols and mines"),
        ("rows = 2\ncols = 2\nmines = 4", "mines must be a whole number from 0 to 3"),
        ('[keys]\nfly = "x"', "'keys.fly' is no setting; use one of up, "),
        ('[keys]\nflag = "ctrl"', "keys.flag must be one character or one of up, "),
        ('[keys]\nflag = "x"\nopen = "X"', "keys.flag and keys.open both use 'x'"),
        ('[keys]\ntheme = "dark"', "move the line that sets theme above"),
        ("keys = 1", "keys must be a table"),
        ('ascii = true\ntheme = "dark', "line 2 is not TOML"),
        ("#" * 200_000, "larger than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_the_key_and_what_is_allowed(configure, text, message):
    configure(text)
    assert "config.toml: " in str(Preferences().mistake)
    assert message in str(Preferences().mistake)


@pytest.mark.parametrize(
    "text", ['\nlevel = "intermediário"', '[keys]\nflag = ["#", "ç"]', "\nascii =\xa0true"]
)
def test_a_setting_in_an_older_encoding_is_refused(configure, text):
    configure(text.encode("cp1252"))
    assert "line 2:" in str(Preferences().mistake)
    assert "as UTF-8" in str(Preferences().mistake)


def test_a_mistake_stops_a_game_but_not_the_help(configure):
    configure('theme = 1\nlanguage = "pt"')
    assert "deve ser um destes" in " ".join(run("--plain").stderr.split())
    assert (run("--plain").returncode, run("--help").returncode) == (1, 0)


def test_flags_override_the_file(configure):
    configure(CLEAN)
    assert "Especialista, sem chutes\n" in run("--plain").stdout
    assert "Beginner\n" in run("--plain", "--lang=en", "--level=beginner", "--allow-guess").stdout


def test_a_size_in_the_file_is_the_default_level(configure):
    configure("rows = 5\ncols = 6\nmines = 7")
    assert Preferences().current.rules() == Rules(5, 6, 7)


def test_the_latest_of_menu_and_file_wins_and_the_file_is_never_written(configure, home):
    configure(CLEAN)
    Preferences().choose(theme="mono", win="flag")
    assert (Preferences().current.theme, (home / "config.toml").read_text()) == ("mono", CLEAN)
    configure(CLEAN.replace("light", "dark"))
    assert (Preferences().current.theme, Preferences().current.win) == ("dark", "flag")
    configure('win = "reveal"')  # the default, but now said
    assert Preferences().current.win == "reveal"


def test_menu_choices_do_not_change_what_flags_deal():
    Preferences().choose(no_guess=True, level="expert")
    assert "\nExpert, no guessing\n" in run("--plain").stdout
    assert "\nBeginner\n" in run("--plain", "--seed", 1).stdout


@pytest.mark.parametrize(
    "text", ["", "[]", '{"theme": 1}', '{"rows": {"chosen": 1, "configured": null}}']
)
def test_damaged_choices_are_forgotten(home, text):
    home.mkdir()
    (home / "choices.json").write_text(text)
    assert Preferences().current == Preferences().configured


def test_no_default_key_has_two_meanings_and_a_rebound_key_has_one():
    defaults = Keymap({})
    for command, keys, modes in DEFAULTS:
        assert {defaults.command(mode, key) for mode in modes for key in keys} <= {command}
    rebound = Keymap({"flag": ("d",)})
    assert rebound.keys("playing", "right") == ["right", "l"]
    assert [rebound.command("playing", key) for key in "dDf"] == ["flag", "flag", None]
