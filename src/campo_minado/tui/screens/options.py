"""The options: each line steps through the values of one setting."""

from collections.abc import Sequence

from campo_minado import i18n
from campo_minado.i18n import tr
from campo_minado.settings.values import CHOICES
from campo_minado.tui.desk import Desk
from campo_minado.tui.frame import Frame
from campo_minado.tui.screens.base import next_choice
from campo_minado.tui.screens.lists import Item, ListScreen

_SETTINGS = (
    "theme",
    "large_tiles",
    "ascii",
    "language",
    "first_click",
    "win",
    "mouse",
    "hover",
    "coach",
)
_BOARDS = ("ordinary", "fair", "no_guess")
_SAMPLE = "##F.12345678abc*X!#"


def setting_item(desk: Desk, name: str) -> Item:
    in_force = {"theme": desk.theme_name, "language": i18n.language()}
    value = in_force.get(name, getattr(desk.preferences.current, name))

    def adjust(direction: int) -> None:
        chosen = next_choice(CHOICES[name], value, direction)
        desk.preferences.choose(**{name: chosen})
        if name == "language":
            i18n.set_language(str(chosen))
        desk.restyle()

    shown = i18n.LANGUAGES[value] if name == "language" else tr(f"menu.value_{value}".lower())
    return Item(
        tr(f"menu.setting_{name}"),
        shown,
        adjust=adjust,
        note=tr(f"menu.about_{name}"),
        has_arrows=True,
    )


def board_items(desk: Desk) -> list[Item]:
    """One choice among the kinds of board and, for no-guess ones, their difficulty."""
    rules = desk.preferences.current.rules()
    kind = "no_guess" if rules.no_guess else "fair" if rules.fair else "ordinary"

    def adjust(direction: int) -> None:
        chosen = next_choice(_BOARDS, kind, direction)
        desk.preferences.choose(fair=chosen == "fair", no_guess=chosen == "no_guess")

    value, note = tr(f"menu.value_{kind}"), tr(f"menu.about_{kind}")
    choice = Item(tr("menu.boards"), value, adjust=adjust, note=note, has_arrows=True)
    return [choice, setting_item(desk, "difficulty")] if rules.no_guess else [choice]


class OptionsScreen(ListScreen):
    def heading(self) -> Frame:
        return [
            *self.title(tr("menu.options")),
            *self.desk.small_tiles.row(_SAMPLE, (), None, 0),
            (),
        ]

    def items(self) -> Sequence[Item]:
        settings = (setting_item(self.desk, name) for name in _SETTINGS)
        return [*settings, Item(), Item(tr("menu.back"), choose=self.on_back)]
