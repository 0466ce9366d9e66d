"""Boards, positions and replays: bytes in and values out, a module per format.

A format's module has `read` and `write`. `detect` picks the reader, and `writing` the writer.
"""

from typing import TYPE_CHECKING

from campo_minado import _on_first_use

if TYPE_CHECKING:
    from campo_minado.formats.binary import binary_kind, has_marks
    from campo_minado.formats.detect import Content, id_reader, read, read_text
    from campo_minado.formats.limits import MAX_BYTES, MAX_EVENTS
    from campo_minado.formats.mouse import Conventions, MouseEvent, play_mouse
    from campo_minado.formats.sharing import puzzle_of, share_id
    from campo_minado.formats.text import decode, with_line_feeds
    from campo_minado.formats.text_grid import GridError
    from campo_minado.formats.writing import BINARY_FORMATS, BOARD_FORMATS, REPLAY_FORMATS
else:
    __getattr__ = _on_first_use(
        __name__,
        binary="binary_kind has_marks",
        detect="Content id_reader read read_text",
        limits="MAX_BYTES MAX_EVENTS",
        mouse="Conventions MouseEvent play_mouse",
        sharing="puzzle_of share_id",
        text="decode with_line_feeds",
        text_grid="GridError",
        writing="BINARY_FORMATS BOARD_FORMATS REPLAY_FORMATS",
    )
