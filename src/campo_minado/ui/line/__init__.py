"""Line mode: the game as plain lines of text, for screen readers, pipes and bare terminals."""

from campo_minado.ui.line.game import play_lines
from campo_minado.ui.line.spectate import print_autoplay, print_replay
