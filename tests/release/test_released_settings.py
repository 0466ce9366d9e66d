"""The settings and the menu's choices of a release still take effect."""

import re

import pytest
from released import assert_kept, query

from support import posix_only

V1_FILE, V2_FILE = ["config-v1.toml"], ["config-v2.toml"]
V1_MENU, V2_MENU = [*V1_FILE, "choices-v1.json"], [*V2_FILE, "choices-v2.json"]
RULES = "rows, cols, mines, first_click, win, no_guess, fair, difficulty"


@pytest.mark.parametrize(
    ("stored", "flags", "rules"),
    [
        (V1_FILE, "", (6, 7, 8, "safe", "flag", 0, 0, "")),
        (V1_MENU, "", (16, 30, 99, "opening", "reveal", 1, 0, "")),
        (V1_MENU, "--seed 1", (6, 7, 8, "safe", "flag", 0, 0, "")),
        (V2_FILE, "", (16, 16, 40, "safe", "flag", 0, 1, "")),
        (V2_MENU, "", (11, 12, 20, "opening", "reveal", 1, 0, "medium")),
        (V2_MENU, "--seed 1", (16, 16, 40, "safe", "flag", 0, 1, "")),
    ],
)
def test_the_rules(stored, flags, rules, home, install, command):
    install(*stored)
    status, _, errors = command(f"--plain {flags}", "3 3")
    assert (status, query(home, f"SELECT {RULES} FROM kinds")) == (0, [rules]), errors


def test_the_custom_size_and_difficulty_configured_in_version_2(home, install, printed):
    install(*V2_FILE)
    config = home / "config.toml"
    text = config.read_text().replace('"intermediate"', '"custom"')
    config.write_text(text.replace("fair = true\nno_guess = false", "no_guess = true"))
    printed("--plain --seed 1", "3 3")
    assert query(home, f"SELECT {RULES} FROM kinds") == [(6, 7, 8, "safe", "flag", 1, 0, "hard")]


def test_the_custom_size_chosen_in_version_1(home, install, printed, document):
    install(*V1_MENU)
    choices = home / "choices.json"
    choices.write_text(choices.read_text().replace('"expert"', '"custom"'))
    printed("--plain", "3 3")
    assert_kept(document("info last --json"), {"rows": 11, "cols": 12, "mines": 13})


@pytest.mark.parametrize(
    ("stored", "flag", "opposite"),
    [
        (V1_FILE, "--lang en", "--lang pt"),
        (V1_MENU, "--lang pt", "--lang en"),
        (V2_FILE, "--lang pt", "--lang en"),
        (V2_MENU, "--lang en", "--lang pt"),
    ],
)
def test_the_language(stored, flag, opposite, install, printed):
    install(*stored)
    assert printed("--help") == printed(f"--help {flag}") != printed(f"--help {opposite}")


@pytest.mark.parametrize(("stored", "hints"), [(V2_FILE, 0), (V2_MENU, 1)])
def test_the_coach(stored, hints, home, install, printed):
    install(*stored)
    printed("--plain --board layout.txt", "3 1", "hint")
    assert query(home, "SELECT count(*) FROM events WHERE action = 'hint'") == [(hints,)]


def drawn(keys, *flags):
    """What a game writes to a real terminal. The last of `keys` must quit."""
    from support.terminal import RealTerminal

    with RealTerminal("--board", "4x3:0,2,u820", *flags) as terminal:
        terminal.wait_until(lambda: terminal.text().strip())
        terminal.press(*keys)
        assert terminal.wait_for_exit() == 0
        return terminal.output.decode()


def looks(output):
    """Its colours, and its characters beyond ASCII."""
    return set(re.findall(r"[34]8;5;\d+|[^\x00-\x7f]", output))


@posix_only
@pytest.mark.parametrize(
    ("stored", "keys", "theme"),
    [(V1_FILE, "aagh9", "colorblind"), (V2_MENU, ["up", "up", *"gbz"], "mono")],
)
def test_the_keys_and_the_looks(stored, keys, theme, home, install):
    install(*stored)
    output = drawn(keys)
    moves = query(home, "SELECT action, row, col FROM events ORDER BY number")
    assert moves == [("open", 2, 0), ("flag", 0, 0), ("mark", 0, 0)]
    assert looks(output) == looks(drawn(keys, "--theme", theme, "--ascii"))
