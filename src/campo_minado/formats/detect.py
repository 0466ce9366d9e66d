"""Which format some bytes are in. Content decides; the extension only explains a damaged file."""

import re
from collections.abc import Callable

from campo_minado.errors import InputError
from campo_minado.formats import (
    link,
    mbf,
    mbf_hex,
    rawvf,
    replay_json,
    seed_id,
    tatham,
    text_layout,
)
from campo_minado.formats.limits import MAX_EVENTS
from campo_minado.formats.text import decode
from campo_minado.game import Puzzle, Record
from campo_minado.position import View

Content = Puzzle | View | Record

_HEAD = 10_000  # characters, within which every format shows what it is
_RAWVF_KEY = r"(?im)^[ \t]*(?:rawvf_version|width|height|board)[ \t]*:"
_CONTROL = r"[\0-\x08\x0e-\x1a\x1c-\x1f]"
_POSITION_HEADER = r'[\s"]*[0-9]+ *[xX×] *[0-9]+ *[xX×]'
_POSITION_WITHOUT_HEADER = r"(?i)[\s0-9x×.,f]*+h[\s0-8.,fh]*$"


def read(data: bytes, extension: str = "") -> Content:
    """Anything but the binary replays, which `binary_kind` knows and ms-toollib reads."""
    if mbf.matches(data):
        return mbf.read(data)
    text = decode(data)
    if not re.search(_CONTROL, text[:_HEAD]) or re.search(_RAWVF_KEY, text[:_HEAD]):
        return read_text(text)
    if extension in (".mbf", ".abf"):
        return mbf.read(data)
    if extension == ".mvf":
        raise InputError("formats.mvf_version")
    if extension in (".avf", ".rmv", ".evf"):
        raise InputError("formats.binary_damaged", kind=extension[1:].upper())
    raise InputError("formats.unknown")


def read_text(text: str) -> Content:
    head = text.lstrip()[:_HEAD]
    if not head:
        raise InputError("formats.empty")
    if head.startswith("{"):
        return replay_json.read(text)
    if text.count("\n") > MAX_EVENTS:
        raise InputError("formats.too_many_lines", limit=MAX_EVENTS)
    if re.search(_RAWVF_KEY, head):
        return rawvf.read(text)
    if re.match(_POSITION_HEADER, head) or re.match(_POSITION_WITHOUT_HEADER, head):
        return View.from_text(text)
    return (id_reader(text) or text_layout.read)(text)


def id_reader(text: str) -> Callable[[str], Puzzle] | None:
    """The reader of a board that people paste, if `text` looks like one."""
    formats = (seed_id, tatham, link, mbf_hex)
    return next((module.read for module in formats if module.matches(text)), None)
