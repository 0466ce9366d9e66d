"""Line mode: the game as plain lines of text, for screen readers, pipes and bare terminals."""

from typing import TYPE_CHECKING

from campo_minado import _on_first_use
from campo_minado.ui.line.game import play_lines
from campo_minado.ui.line.spectate import print_autoplay, print_replay

if TYPE_CHECKING:
    from campo_minado.ui.line.practice import practise_lines
else:
    __getattr__ = _on_first_use(__name__, practice="practise_lines")
