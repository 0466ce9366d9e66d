"""The options: each line steps through the values of one setting."""

from collections.abc import Sequence

from campo_minado import i18n
from campo_minado.i18n import tr
from campo_minado.settings.values import CHOICES
from campo_minado.tui.frame import Frame
from campo_minado.tui.screens.list_screen import ListScreen, next_choice
from campo_minado.tui.ui import Ui
from campo_minado.tui.widgets.list_items import Item

_SETTINGS = (
    "theme",
    "tiles",
    "tile_size",
    "dim",
    "ascii",
    "language",
    "first_click",
    "win",
    "mouse",
    "hover",
    "coach",
)
_SAMPLE = "##F.12345678123*X!#"
_DIMMED_SAMPLE = "##F.12345678abc*X!#"


def setting_item(ui: Ui, name: str) -> Item:
    """The line that shows a setting, and steps through its values."""
    settings = ui.preferences.current
    in_force = {"theme": ui.theme_name, "language": i18n.language()}
    value = in_force.get(name, getattr(settings, name))

    def adjust(direction: int) -> None:
        chosen = next_choice(CHOICES[name], value, direction)
        ui.preferences.choose(**{name: chosen})
        if name == "language":
            i18n.set_language(str(chosen))
        ui.restyle()

    return Item(
        tr(f"menu.setting_{name}"),
        value_name(name, value),
        adjust=adjust,
        note=tr(f"menu.about_{name}"),
        has_arrows=True,
    )


def value_name(setting: str, value: object) -> str:
    """A value of a setting, in words."""
    if setting == "language":
        return i18n.LANGUAGES[str(value)]
    if setting == "tile_size" and value != "auto":
        return tr("menu.lines", n=value)
    return tr(f"menu.value_{value}".lower())


class OptionsScreen(ListScreen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        # So that they can be turned off from a terminal that cannot show them.
        self._had_pictures = ui.preferences.current.tiles == "pictures"

    def heading(self) -> Frame:
        sample = _DIMMED_SAMPLE if self.ui.preferences.current.dim else _SAMPLE
        return [
            *self.title(tr("menu.options")),
            *self.ui.small_tiles.row(sample),
            (),
        ]

    def items(self) -> Sequence[Item]:
        has_tiles = self.ui.detect_pictures() or self._had_pictures
        names = (name for name in _SETTINGS if name != "tiles" or has_tiles)
        settings = (setting_item(self.ui, name) for name in names)
        return [*settings, Item(), Item(tr("menu.back"), choose=self.ui.back)]
