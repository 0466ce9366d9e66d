"""The options: each line steps through the values of one setting."""

from collections.abc import Sequence

from campo_minado import i18n
from campo_minado.i18n import tr
from campo_minado.settings.rules import BOARD_KINDS, board_kind
from campo_minado.settings.values import CHOICES
from campo_minado.tui.frame import Frame
from campo_minado.tui.screens.list_screen import Item, ListScreen, next_choice
from campo_minado.tui.ui import Ui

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
_SAMPLE = "##F.12345678abc*X!#"


def setting_item(ui: Ui, name: str) -> Item:
    in_force = {"theme": ui.theme_name, "language": i18n.language()}
    value = in_force.get(name, getattr(ui.preferences.current, name))

    def adjust(direction: int) -> None:
        chosen = next_choice(CHOICES[name], value, direction)
        ui.preferences.choose(**{name: chosen})
        if name == "language":
            i18n.set_language(str(chosen))
        ui.restyle()

    shown = i18n.LANGUAGES[value] if name == "language" else tr(f"menu.value_{value}".lower())
    return Item(
        tr(f"menu.setting_{name}"),
        shown,
        adjust=adjust,
        note=tr(f"menu.about_{name}"),
        has_arrows=True,
    )


def board_items(ui: Ui) -> list[Item]:
    """One choice among the kinds of board and, for no-guess ones, their difficulty."""
    rules = ui.preferences.current.rules()
    kind = board_kind(rules)

    def adjust(direction: int) -> None:
        chosen = next_choice(list(BOARD_KINDS), kind, direction)
        ui.preferences.choose(**BOARD_KINDS[chosen])

    value, note = tr(f"menu.value_{kind}"), tr(f"menu.about_{kind}")
    choice = Item(tr("menu.boards"), value, adjust=adjust, note=note, has_arrows=True)
    return [choice, setting_item(ui, "difficulty")] if rules.no_guess else [choice]


class OptionsScreen(ListScreen):
    def heading(self) -> Frame:
        return [
            *self.title(tr("menu.options")),
            *self.ui.small_tiles.row(_SAMPLE, (), None, 0),
            (),
        ]

    def items(self) -> Sequence[Item]:
        settings = (setting_item(self.ui, name) for name in _SETTINGS)
        return [*settings, Item(), Item(tr("menu.back"), choose=self.ui.back)]
