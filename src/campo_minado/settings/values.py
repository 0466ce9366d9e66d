"""What can be set, the values that each setting takes, and how the rules among them combine."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from campo_minado.board import DIFFICULTIES, FIRST_CLICKS, LEVELS, WINS, Rules
from campo_minado.board.rules import Win
from campo_minado.errors import InputError
from campo_minado.i18n import LANGUAGES, meaning
from campo_minado.position.grid import MAX_SIDE
from campo_minado.position.view import FirstClick
from campo_minado.settings.bindings import MODES, NAMED_KEYS

THEMES = ("dark", "light", "classic", "colorblind", "mono")
TILES = ("text", "pictures")
RULE_NAMES = ("first_click", "win", "no_guess", "difficulty", "fair")
"""The rules that can be set, beside the size."""

BOARD_KINDS = {
    "ordinary": {"fair": False, "no_guess": False},
    "fair": {"fair": True, "no_guess": False},
    "no_guess": {"fair": False, "no_guess": True},
}
"""The settings that each kind of board stands for."""

ANY_DIFFICULTY = "any"


def resolve_rules(base: Rules, **choices: Any) -> Rules:
    """`base` with the `choices` that are not None, and with what those imply."""
    given = {name: value for name, value in choices.items() if value is not None}
    if given.get("fair"):
        given.setdefault("no_guess", False)
    _let_difficulty_imply_no_guess(given)
    rules = base._replace(**given)
    has_difficulty = rules.no_guess and rules.difficulty != ANY_DIFFICULTY
    return rules._replace(
        fair=rules.fair and not rules.no_guess,
        difficulty=rules.difficulty if has_difficulty else None,
    )


def board_kind(rules: Rules) -> str:
    """Which of `BOARD_KINDS` the rules are."""
    if rules.no_guess:
        return "no_guess"
    return "fair" if rules.fair else "ordinary"


def complete_configured(values: dict[str, Any]) -> None:
    """Add what the settings of a file imply. Raises `InputError` if they contradict each other."""
    _let_difficulty_imply_no_guess(values)
    if values.get("fair") and values.get("no_guess"):
        raise InputError("core.fair_and_no_guess")


def drop_overruled(choices: dict[str, Any], configured: Mapping[str, Any]) -> None:
    """Forget the menu's kind of board if the file has since turned the other kind on."""
    for newer, older in (("fair", "no_guess"), ("no_guess", "fair")):
        if configured.get(newer) and newer not in choices:
            choices.pop(older, None)


def _let_difficulty_imply_no_guess(values: dict[str, Any]) -> None:
    if values.get("difficulty", ANY_DIFFICULTY) != ANY_DIFFICULTY and not values.get("fair"):
        values.setdefault("no_guess", True)


class Settings(NamedTuple):
    """None leaves the choice to the terminal or the system."""

    level: str = "beginner"
    rows: int = 20  # these three are the custom level
    cols: int = 30
    mines: int = 110
    first_click: FirstClick = "opening"
    win: Win = "reveal"
    no_guess: bool = False
    difficulty: str = ANY_DIFFICULTY
    fair: bool = False
    theme: str | None = None
    ascii: str | bool = False  # "never" forces symbols on a terminal that seems to lack them
    tiles: str = "text"
    tile_size: str | int = "auto"
    dim: bool = False
    language: str | None = None
    mouse: str = "release"
    hover: bool = True
    coach: bool = True
    print_board: bool = True  # in line mode, after each move
    keys: Mapping[str, tuple[str, ...]] = {}

    def rules(self, level: str | None = None) -> Rules:
        """The rules of a new game of that level, or else of the level that is set."""
        size = LEVELS.get(level or self.level) or Rules(self.rows, self.cols, self.mines)
        return self.applied_to(size)

    def applied_to(self, rules: Rules) -> Rules:
        """A game of the same size, with the rules that are set here."""
        return resolve_rules(rules, **{name: getattr(self, name) for name in RULE_NAMES})

    @property
    def standard_level(self) -> str:
        """The level that is set, unless that is the custom one."""
        return self.level if self.level in LEVELS else "beginner"


CHOICES: dict[str, tuple[str | int, ...]] = {
    "level": (*LEVELS, "custom"),
    "first_click": FIRST_CLICKS,
    "win": WINS,
    "no_guess": (False, True),
    "difficulty": (ANY_DIFFICULTY, *DIFFICULTIES),
    "fair": (False, True),
    "theme": THEMES,
    "ascii": (False, True, "never"),
    "tiles": TILES,
    "tile_size": ("auto", 1, 2, 3, 4, 5, 6),
    "dim": (False, True),
    "language": tuple(LANGUAGES),
    "mouse": ("release", "press"),
    "hover": (False, True),
    "coach": (False, True),
    "print_board": (False, True),
}
_RANGES = {"rows": (1, MAX_SIDE), "cols": (1, MAX_SIDE), "mines": (0, MAX_SIDE**2 - 1)}


def checked(name: str, value: object) -> Any:
    """The setting's value in its usual form. Raises `InputError` naming what is allowed."""
    if name == "keys":
        return _key_bindings(value)
    text = str(value).strip().lower()
    if name in _RANGES:
        low, high = _RANGES[name]
        if text.isdecimal() and len(text) < 10 and low <= int(text) <= high:
            return int(text)
        raise InputError("settings.not_in_range", name=name, low=low, high=high, value=value)
    if name not in CHOICES:
        raise InputError("settings.unknown", name=name, allowed=", ".join(Settings._fields))
    text = meaning("spellings", text) or text
    if name == "language":
        text = text.replace("_", "-").partition("-")[0]
    spellings = {str(choice).lower(): choice for choice in CHOICES[name]}
    if text not in spellings:
        raise InputError(
            "settings.not_one_of", name=name, allowed=", ".join(spellings), value=value
        )
    return spellings[text]


def plain_name(name: str) -> str:
    """A setting's name as the code spells it."""
    return name.strip().lower().replace("-", "_")


def _key_bindings(table: object) -> dict[str, tuple[str, ...]]:
    if not isinstance(table, dict):
        raise InputError("settings.keys_not_table")
    bindings = {}
    owners: dict[tuple[str, str], str] = {}
    for name, value in table.items():
        command = plain_name(name)
        if command in CHOICES or command in _RANGES:
            raise InputError("settings.below_keys", name=name)
        if command not in MODES:
            raise InputError("settings.unknown", name=f"keys.{name}", allowed=", ".join(MODES))
        typed = value if isinstance(value, list) else [value]
        bindings[command] = tuple(_key(command, str(key)) for key in typed)
        for key in bindings[command]:
            for mode in MODES[command]:
                if (other := owners.setdefault((mode, key), command)) != command:
                    raise InputError("settings.key_twice", key=key, first=other, second=command)
    return bindings


def _key(command: str, text: str) -> str:
    if text == "G":  # the one capital that differs from its small letter
        return text
    key = {" ": "space", "escape": "esc", "return": "enter"}.get(text.lower(), text.lower())
    if key in NAMED_KEYS or (len(key) == 1 and key.isprintable()):
        return key
    raise InputError("settings.bad_key", name=command, allowed=", ".join(NAMED_KEYS), value=text)
