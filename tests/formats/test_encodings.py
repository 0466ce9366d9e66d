"""A file in any encoding gives the right value, or a refusal that says how to mend it."""

import pytest

from campo_minado.formats import registry
from campo_minado.game.record import Game
from campo_minado.position.view import View
from support.formats import LEGACY_NAMES, refusal

UNICODE = ["utf-8", "utf-8-sig"] + [
    f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")
]
GAME = "Width: 3\nHeight: 1\nBoard:\n*00\nEvents:\n0.0 lc (24 8)\n0.1 lr (24 8)\n"


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_with_a_mark_or_without(encoding):
    position = "3×2×2\n1\xa0H\xa0F\nH\xa0H\xa0H\n"
    assert registry.read(position.encode(encoding)) == View.from_text("3x2x2\n1HF\nHHH\n")
    assert registry.read(f"Player: Íñigo 张三\n{GAME}".encode(encoding)).player == "Íñigo 张三"


@pytest.mark.parametrize(("name", "encoding"), LEGACY_NAMES)
def test_a_name_in_an_older_encoding(name, encoding):
    header = f"Player: {name}\nCountry: {name}\nMode: Cheat\n"
    record = registry.read((header + GAME).encode(encoding))
    assert record.player == name
    assert Game.replayed(record).assisted


def test_a_name_in_an_older_encoding_cannot_command_the_terminal():
    assert registry.read(f"Player: João\x1b[2J\n{GAME}".encode("latin-1")).player == "João?[2J"


@pytest.mark.parametrize(
    ("text", "line", "byte"),
    [
        ("*\xa0.\n.\xa0.\n", 1, "A0"),
        ("*..\n…\n", 2, "85"),
        ("3×2×2\n1HF\nHHH\n", 1, "D7"),
        ("Mines left: 0\xa01.\n  1 2\n1 1 #\n2 # #\n", 1, "A0"),
        ("“4x3:u820”", 1, "93"),
        ("rows: 1\ncolumns: 2\nmines\xa0: 2\n[real]\n*1\n", 3, "A0"),
        ("[real]\n# difícil\n*1\n", 2, "ED"),
        ('{"format": "campo-minado replay",\n"player": "João"}', 2, "E3"),
        (f"Mode:\xa0Cheat\n{GAME}", 1, "A0"),
        (f"Player: Ana\nMarks\xa0: On\n{GAME}", 2, "A0"),
        (GAME.replace("*00", "*00\xa0"), 4, "A0"),
        (GAME.replace("0.1 lr", "0.1\xa0lr"), 7, "A0"),
    ],
)
def test_an_older_encoding_is_refused_where_it_could_change_the_meaning(text, line, byte):
    message = refusal(registry.read, text.encode("cp1252"))
    for part in (f"line {line}:", f"0x{byte}", "as UTF-8"):
        assert part in message


def test_utf_16_that_is_cut_short_is_refused():
    assert "UTF-16" in refusal(registry.read, "*.\n..\n".encode("utf-16")[:-1])
