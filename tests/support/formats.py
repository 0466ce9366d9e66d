"""Boards, games and other programs' files, made for the tests of the formats."""

import codecs
import math
from random import Random

import pytest
from hypothesis import strategies as st

from campo_minado.board import Action, Layout, Move, Rules, deal
from campo_minado.board.measures import measure
from campo_minado.errors import InputError
from campo_minado.game.record import Event, Game, Help, Origin, Puzzle, Record

SQUARE = 16
_EVF_CODES = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]

LEGACY_NAMES = [
    *((name, "latin-1") for name in ("Íñigo", "João", "José", "Conceição", "Müller", "Ibáñez")),
    ("Miloš", "cp1252"),
    *((name, "gbk") for name in ("张三", "陈", "Tom王")),
]

WAYS_TO_SAVE = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16-be without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32 without a mark": lambda text: text.encode("utf-32-le"),
    "utf-32-be without a mark": lambda text: text.encode("utf-32-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "upper case": lambda text: text.upper().encode(),
    "blank lines and spaces": lambda text: ("\n " + text.replace("\n", " \t\n\n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "dos end of file": lambda text: text.encode() + b"\x1a",
}


def refusal(function, *args):
    """The message of the `InputError` that a call must raise."""
    with pytest.raises(InputError) as caught:
        function(*args)
    return str(caught.value)


def figures(record):
    game = Game.replayed(record)
    return game.outcome, game.ms, game.clicks, measure(record.layout, game.board).solved_bbbv


@st.composite
def puzzles(draw, longest_side=24):
    rows, cols = draw(st.integers(1, longest_side)), draw(st.integers(1, longest_side))
    rules = Rules(rows, cols, draw(st.integers(0, rows * cols - 1)), "safe")
    first = draw(st.integers(0, rows - 1)), draw(st.integers(0, cols - 1))
    layout = deal(rules, first, Random(draw(st.integers(0, 2**32))))
    return Puzzle(layout, draw(st.sampled_from([first, None])))


@st.composite
def records(draw, helps=tuple(Help)):
    """A small game of any moves, which stops where it ends."""
    layout, start = draw(puzzles(longest_side=5))
    record = Record(
        layout.rules()._replace(first_click="safe", no_guess=draw(st.booleans())),
        layout,
        origin=draw(st.sampled_from(Origin)),
        seed=draw(st.none() | st.integers(0, 2**63 - 1)),
        start=start,
        player=draw(st.sampled_from(["", "João", "张三", 'a "b": [c]'])),
    )
    cells = st.tuples(st.integers(0, layout.rows - 1), st.integers(0, layout.cols - 1))
    acts = st.builds(Move, st.sampled_from(Action), cells)
    game = Game.replayed(record)
    for act in draw(st.lists(acts | st.sampled_from(helps) if helps else acts, max_size=25)):
        if game.board.is_over and act is not Help.UNDO:
            continue
        pause = draw(st.integers(0, 3000)) if game.first_cell else 0
        record.events.append(Event(game.ms + pause, act))
        game.apply(record.events[-1])
    return record


def won_game(rules, seed=1):
    """A game that flags every mine and then opens the other cells one by one."""
    layout = deal(rules, (0, 0), Random(seed))
    record = Record(rules, layout, seed=seed)
    game = Game.replayed(record)
    cells = [(row, col) for row in range(rules.rows) for col in range(rules.cols)]
    for cell in [(0, 0), *layout.mine_cells(), *cells]:
        if game.board.tile(*cell) == "#":
            action = Action.FLAG if layout.is_mine(*cell) else Action.OPEN
            record.events.append(Event(100 * len(record.events), Move(action, cell)))
            game.apply(record.events[-1])
    return record


def evf(layout: Layout, events, *, won=False, mode=0, player=b"Ana"):
    """A file of EVF version 3. `events` are (ms, code, (row, col))."""
    bits = "".join(map(str, layout.bitmap))
    bits += "0" * (-len(bits) % 8)
    header = bytes([3, 0x80 * won, 0, layout.rows, layout.cols, *layout.mines.to_bytes(2), SQUARE])
    score = mode.to_bytes(2) + bytes(2) + events[-1][0].to_bytes(3)
    texts = b"\0".join([b"test", player, b"", b"", b"1", b"2", b"BR", b"0", b""])
    mouse = b"".join(
        bytes([_EVF_CODES.index(code) + 1])
        + ms.to_bytes(3)
        + (col * SQUARE).to_bytes(2)
        + (row * SQUARE).to_bytes(2)
        for ms, code, (row, col) in events
    )
    return header + score + texts + int(bits, 2).to_bytes(len(bits) // 8) + mouse + b"\xff"


def mvf(layout: Layout, states, *, year=b"5", marks=False):
    """A file of Clone 0.97. `states` are (ms, the buttons held, (row, col))."""
    last = states[-1][0]
    head = (b"\x11\x4d".ljust(27) + year).ljust(74) + bytes([1, 1, 7, 213, 0, 0, 0, 1, 1])
    bbbv = measure(layout).bbbv.to_bytes(2)  # of which none is said to be solved
    score = (last // 1000).to_bytes(2) + bytes([last % 1000 // 10, *bbbv, *bytes(8), marks])
    mines = bytes(number + 1 for row, col in layout.mine_cells() for number in (col, row))
    board = bytes([layout.cols, layout.rows]) + layout.mines.to_bytes(2) + mines

    # The bits of each event are shuffled by a key, here 0.
    root = math.sqrt(1000)
    waves = [math.cos(root + 1000), math.sin(math.sqrt(root)), math.cos(root)]
    waves += [math.sin(1000), math.cos(math.sqrt(root + 1000))]
    digits = "".join(f"{round(abs(wave) * 10**8):08}" for wave in waves)
    places = sorted(range(40), key=digits.__getitem__)
    mouse = b""
    for ms, held, (row, col) in states:
        plain = sum(1 << bit for bit, button in enumerate("rml") if button in held)
        plain |= row * SQUARE << 3 | col * SQUARE << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        shuffled = sum((plain >> bit & 1) << place for bit, place in enumerate(places))
        mouse += shuffled.to_bytes(5, "little")
    return head + score + board + b"\3Ana" + bytes(2) + len(states).to_bytes(3) + mouse
