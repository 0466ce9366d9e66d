"""How choices of rules, from the file, the menu or flags, combine.

A game is ordinary, fair or no-guess, never two of them, and only a no-guess board has a difficulty.
"""

from collections.abc import Mapping
from typing import Any

from campo_minado.board import Rules
from campo_minado.errors import InputError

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
