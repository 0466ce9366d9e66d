"""Which format some bytes are in. Content decides; the extension only explains a damaged file."""

import re
from collections.abc import Callable

from campo_minado.errors import InputError
from campo_minado.formats import (
    analysis_link,
    link,
    mbf,
    mbf_hex,
    metasweeper,
    rawvf,
    replay_json,
    seed_id,
    tatham,
    text_grid,
)
from campo_minado.formats.limits import MAX_EVENTS
from campo_minado.formats.text import decode, unfenced
from campo_minado.game.record import Puzzle, Record
from campo_minado.position.view import View

Content = Puzzle | View | Record

_HEAD = 10_000  # characters, within which every format shows what it is
_RAWVF_KEY = r"(?im)^[ \t]*(?:rawvf_version|width|height|board)[ \t]*:"
_CONTROL = r"[\0-\x08\x0e-\x1a\x1c-\x1f]"


def read(
    data: bytes, extension: str = "", mines: int | None = None, as_position: bool = False
) -> Content:
    """Anything but the binary replays, which `binary_kind` knows and ms-toollib reads.

    `mines` is the total of a position that states none. `as_position` chooses the position from a
    file that holds its board too.
    """
    if mbf.matches(data):
        return mbf.read(data)
    text = decode(data)
    if not re.search(_CONTROL, text[:_HEAD]) or re.search(_RAWVF_KEY, text[:_HEAD]):
        return read_text(text, mines, as_position)
    if extension in (".mbf", ".abf"):
        return mbf.read(data)
    if extension == ".mvf":
        raise InputError("formats.mvf_version")
    if extension in (".avf", ".rmv", ".evf"):
        raise InputError("formats.binary_damaged", kind=extension[1:].upper())
    raise InputError("formats.unknown")


def read_text(text: str, mines: int | None = None, as_position: bool = False) -> Content:
    text = unfenced(text)
    head = text.lstrip()[:_HEAD]
    if not head:
        raise InputError("formats.empty")
    if head.startswith("{"):
        return replay_json.read(text)
    if text.count("\n") > MAX_EVENTS:
        raise InputError("formats.too_many_lines", limit=MAX_EVENTS)
    if metasweeper.matches(head):
        return metasweeper.read(text, mines, as_position)
    if re.search(_RAWVF_KEY, head):
        return rawvf.read(text)
    read_id = id_reader(text)
    return read_id(text) if read_id else text_grid.read(text, mines)


def id_reader(text: str) -> Callable[[str], Puzzle | View] | None:
    """The reader of an ID or link that people paste, if `text` looks like one."""
    formats = (analysis_link, seed_id, tatham, link, mbf_hex)
    return next((module.read for module in formats if module.matches(text)), None)
