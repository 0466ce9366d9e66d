"""The two interfaces, full screen and line mode, and the words that they and the commands share."""

from typing import TYPE_CHECKING

from campo_minado import _on_first_use
from campo_minado.ui.output import WIDTH, print_json, print_table, say, warn, wrapped

if TYPE_CHECKING:
    from campo_minado.ui.app import App
    from campo_minado.ui.line import play_lines, practise_lines, print_autoplay, print_replay
    from campo_minado.ui.terminal import NoScreen, open_terminal
    from campo_minado.ui.words import (
        percent,
        proof_text,
        review_lines,
        short_percent,
        statistics_report,
    )
else:
    __getattr__ = _on_first_use(
        __name__,
        app="App",
        line="play_lines practise_lines print_autoplay print_replay",
        terminal="NoScreen open_terminal",
        words="percent proof_text review_lines short_percent statistics_report",
    )
