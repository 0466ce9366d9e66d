"""The last line of every screen: keys and what they do. A click on one gives its command."""

from collections.abc import Sequence
from typing import NamedTuple

from campo_minado.i18n import tr
from campo_minado.settings.bindings import Command
from campo_minado.tui.frame import Line, centred, length
from campo_minado.tui.ui import Ui


class FooterItem(NamedTuple):
    """An entry that is not simply one command under its own name."""

    name: str  # its words are "keys.short_NAME" in the catalogues
    command: Command
    keys_of: tuple[Command, ...] = ()  # the commands whose keys it shows, if not its own
    mode: str = ""  # in which those are looked up, if not the screen's


MOVE = FooterItem("move", Command.HELP, (Command.LEFT, Command.UP, Command.DOWN, Command.RIGHT))
MENU = FooterItem("menu", Command.BACK)

_DROPPED_FIRST = ("undo", "odds", "move", "new", "retry", "share")


def footer_line(ui: Ui, mode: str, entries: Sequence[Command | FooterItem], width: int) -> Line:
    """As many of the entries as fit. The last two are the last to be dropped."""
    items = [FooterItem(e.value, e) if isinstance(e, Command) else e for e in entries]
    drawn = {item.name: line for item in items if (line := _draw(ui, mode, item))}
    names = list(drawn)
    spare = width - sum(map(length, drawn.values()))
    for name in (*_DROPPED_FIRST, *reversed(names[:-2]), *names[-2:-1]):
        if spare < 0 and name in drawn and name != names[-1]:
            spare += length(drawn.pop(name))
    return centred(tuple(span for line in drawn.values() for span in line), width)


def _draw(ui: Ui, mode: str, item: FooterItem) -> Line:
    """Empty if the command has no key."""
    keys = ui.keys_label(item.mode or mode, *item.keys_of or (item.command,))
    if not keys:
        return ()
    return (
        (f" {keys}", ui.theme.accent._replace(command=item.command)),
        (f" {tr(f'keys.short_{item.name}')} ", ui.theme.dim._replace(command=item.command)),
    )
