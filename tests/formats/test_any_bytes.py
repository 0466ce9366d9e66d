"""Whatever the bytes, a reader gives a value that survives a round trip, or our own error."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campo_minado import i18n
from campo_minado.board import Rules
from campo_minado.errors import InputError
from campo_minado.formats import registry
from campo_minado.formats.registry import BOARD_FORMATS, REPLAY_FORMATS
from campo_minado.formats.sharing import puzzle_of, share_id
from campo_minado.game.record import Puzzle, Record
from campo_minado.storage.toollib.reader import binary_kind
from support.formats import won_game

GAME = won_game(Rules(3, 4, 2))
FILES = (
    {name: BOARD_FORMATS[name](puzzle_of(GAME)) for name in BOARD_FORMATS}
    | {name: REPLAY_FORMATS[name](GAME) for name in REPLAY_FORMATS}
    | {"mine": b"3x2x2\n1HF\nHHH\n", "id": share_id(GAME).encode()}
    | {
        "sheet": b"3x2x2,,\n,1,H\n,2,H\n",
        "spaces": b"111 \n1*1 \n111 \n",
        "contest": b"2 2\n*.\n..\n0 0\n",
        "line mode": b"Mines left: 1.\n  1 2\n1 F #\n2 # #\n",
        "board": b"rows: 1\ncolumns: 2\n[real]\n*1\n[view]\n#1\n",
        "analysis": b"?analysis=adacaaacb2Sblb",
    }
)
SCRAPS = st.binary(max_size=3) | st.sampled_from(
    [
        text.encode()
        for text in ("-", "9" * 5000, "\n", "٣", "²", "\x1b", "null", "[]", "1e999", "İ")
    ]
)


def check(data, mines=None):
    binary_kind(data)
    try:
        content = registry.read(data, mines=mines)
    except InputError as error:
        content = error
    if isinstance(content, InputError):
        for language in i18n.LANGUAGES:
            i18n.set_language(language)
            assert str(content).isprintable()
    elif isinstance(content, Record):
        assert registry.read(REPLAY_FORMATS["json"](content)) == content
    elif isinstance(content, Puzzle):
        assert registry.read(BOARD_FORMATS["tatham"](content)) == content
    else:
        assert registry.read(content.to_text().encode()) == content


@settings(max_examples=200)
@given(st.binary(max_size=40) | st.text("01*.xX:,mu#?b=&Hf \n{", max_size=30).map(str.encode))
def test_arbitrary_bytes(data):
    check(data)


@settings(max_examples=200)
@given(st.text("012*.xHFO ,\t\n\n", max_size=16), st.none() | st.integers(0, 3))
def test_arbitrary_cells(text, mines):
    check(text.encode(), mines)


@pytest.mark.parametrize("name", FILES)
def test_every_truncation(name):
    for length in range(len(FILES[name]) + 1):
        check(FILES[name][:length])


@pytest.mark.parametrize("name", FILES)
@given(choices=st.data())
def test_damage(name, choices):
    data = bytearray(FILES[name])
    for _ in range(choices.draw(st.integers(1, 3))):
        at = choices.draw(st.integers(0, len(data)))
        data[at : at + choices.draw(st.integers(0, 3))] = choices.draw(SCRAPS)
    check(bytes(data))
