"""Which format some bytes are in. Content decides; the extension only explains a damaged file."""

import re
from collections.abc import Callable

from campo_minado.errors import InputError
from campo_minado.formats import Content, layout, link, mbf, mbf_hex, seed_id, tatham
from campo_minado.formats.text import decode
from campo_minado.record import Puzzle
from campo_minado.view import View

_POSITION_HEADER = r"[\s\"]*[0-9]+\s*[xX×]"


def read(data: bytes, extension: str = "") -> Content:
    if mbf.matches(data):
        return mbf.read(data)
    text = decode(data)
    if reader := id_reader(text):
        return reader(text)
    if re.match(_POSITION_HEADER, text):
        return View.from_text(text)
    if not text.strip():
        raise InputError("formats.empty")
    return layout.read(text)


def id_reader(text: str) -> Callable[[str], Puzzle] | None:
    """The reader of a board that people paste, if `text` looks like one."""
    formats = (seed_id, tatham, link, mbf_hex)
    return next((module.read for module in formats if module.matches(text)), None)
