"""All the formats: which reader takes some bytes, and which writer a name stands for.

Content decides the reader. A file's extension only explains a damaged file.
"""

import re
from collections.abc import Callable

from campo_minado.errors import InputError
from campo_minado.formats import (
    analysis_link,
    link,
    mbf,
    metasweeper,
    rawvf,
    replay_json,
    seed_id,
    tatham,
    text_layout,
)
from campo_minado.formats.text import MAX_LINES, check_decoded, decode, strip_code_fence
from campo_minado.formats.text_grid.reader import read_grid
from campo_minado.game.record import Puzzle, Record
from campo_minado.position.view import View

Content = Puzzle | View | Record

# Each format's writer, by name. One raises `InputError` for what its format cannot hold.
BOARD_FORMATS = {
    "text": text_layout.write,
    "mbf": mbf.write,
    "hex": mbf.write_hex,
    "tatham": tatham.write,
    "link": link.write,
}
REPLAY_FORMATS = {"json": replay_json.write, "rawvf": rawvf.write}
BINARY_FORMATS = ("mbf",)  # the others are text that ends with a newline

# What people paste: a test of whether a text is in the format, and its reader. The first wins.
_ID_FORMATS = (
    (analysis_link.matches, analysis_link.read),
    (seed_id.matches, seed_id.read),
    (tatham.matches, tatham.read),
    (link.matches, link.read),
    (mbf.matches_hex, mbf.read_hex),
)

_HEAD_LENGTH = 10_000  # characters, within which every format shows what it is
_RAWVF_KEY = r"(?im)^[ \t]*(?:rawvf_version|width|height|board)[ \t]*:"
_BINARY_EXTENSIONS = (".mbf", ".abf", ".mvf", ".avf", ".rmv", ".evf")
_CONTROL_CHARACTER = r"[\0-\x08\x0e-\x1a\x1c-\x1f]"
# How each one begins, and the key of its message.
_BEGINNINGS = {
    r"(?i)SAVEFILE *:[0-9]+:Simon Tatham": "formats.tatham_save",
    r"(?i)(?:\w+ *= *)?(?:[a-z.]*array\()?[\[{(]\s*[\[{(]\s*['\"]?\S['\"]?[0-9.]*[\s,\]})]": (
        "formats.nested_list"
    ),
}


def find_refusal(text: str) -> str | None:
    """Return the key of the message that refuses `text`, or None if it is none of these."""
    text = text.lstrip().lstrip('"')
    return next((key for start, key in _BEGINNINGS.items() if re.match(start, text)), None)


def read(
    data: bytes, extension: str = "", mines: int | None = None, as_position: bool = False
) -> Content:
    """Return the board, position or game in a file's bytes.

    Binary replays are left to `storage.toollib`. `mines` is the total of a position that states
    none. `as_position` chooses the position from a file that holds its board too.
    """
    if mbf.matches(data):
        return mbf.read(data)
    try:
        text = decode(data)
    except InputError:
        if extension not in _BINARY_EXTENSIONS:
            raise
    else:
        if not re.search(_CONTROL_CHARACTER, text[:_HEAD_LENGTH]) or re.search(
            _RAWVF_KEY, text[:_HEAD_LENGTH]
        ):
            return read_text(text, mines, as_position)
    if extension in (".mbf", ".abf"):
        return mbf.read(data)
    if extension == ".mvf":
        raise InputError("formats.mvf_version")
    if extension in _BINARY_EXTENSIONS:
        raise InputError("formats.binary_damaged", kind=extension[1:].upper())
    raise InputError("formats.unknown")


def read_text(text: str, mines: int | None = None, as_position: bool = False) -> Content:
    """Return the board, position or game in a text. The options are those of `read`."""
    text = strip_code_fence(text)
    head = text.lstrip()[:_HEAD_LENGTH]
    if not head:
        raise InputError("formats.empty")
    if refusal := find_refusal(head):
        raise InputError(refusal)
    if head.startswith("{"):
        check_decoded(text)
        return replay_json.read(text)
    if text.count("\n") > MAX_LINES:
        raise InputError("formats.too_many_lines", limit=MAX_LINES)
    is_metasweeper = metasweeper.matches(head)
    if not is_metasweeper and re.search(_RAWVF_KEY, head):
        return rawvf.read(text)  # the one format whose real files hold other encodings
    check_decoded(text)
    if is_metasweeper:
        return metasweeper.read(text, mines, as_position)
    read_id = find_id_reader(text)
    return read_id(text) if read_id else read_grid(text, mines)


def find_id_reader(text: str) -> Callable[[str], Puzzle | View] | None:
    """Return the reader of the pasted ID, link or hex that `text` looks like, or None."""
    for matches, read_id in _ID_FORMATS:
        if matches(text):
            return read_id
    return None
