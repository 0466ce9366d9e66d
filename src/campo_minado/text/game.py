"""A game's kind, clock and result, in words."""

from functools import lru_cache
from typing import TYPE_CHECKING

from campo_minado.board import Rules, State
from campo_minado.game.record import Game, Origin
from campo_minado.i18n import language, tr
from campo_minado.text.odds import percent

if TYPE_CHECKING:
    from campo_minado.storage.dailies import Attempt


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def exact_time(ms: int) -> str:
    return tr("game.seconds", seconds=ms / 1000)


def size(rules: Rules) -> str:
    return tr("game.size", rows=rules.rows, cols=rules.cols, mines=rules.mines)


def name(rules: Rules) -> str:
    """The level, or else the size."""
    return tr(f"game.level_{rules.level}") if rules.level else size(rules)


def tags(rules: Rules) -> tuple[str, ...]:
    """Each rule that is not the usual one, the weightiest first, and then the level or size."""
    return _tags(rules, language())


@lru_cache(maxsize=8)  # every frame asks
def _tags(rules: Rules, _language: str) -> tuple[str, ...]:
    unusual = {
        "game.rule_no_guess": rules.no_guess,
        f"menu.value_{rules.difficulty}": bool(rules.difficulty),
        "game.rule_fair": rules.fair,
        "game.rule_safe": rules.first_click == "safe",
        "game.rule_flag": rules.win == "flag",
    }
    return *(tr(key) for key, applies in unusual.items() if applies), name(rules)


def kind(rules: Rules) -> str:
    """The level or size, and each rule that is not the usual one."""
    *unusual, level = tags(rules)
    return ", ".join([level, *unusual])


def assistance(game: Game) -> str:
    """Why the game can set no record, if it cannot."""
    if game.had_help or game.record.origin is Origin.SEEN:
        return tr("game.assisted")
    return tr("game.known_board") if game.assisted else ""


def daily_line(attempt: "Attempt", run_of_days: int = 0) -> str:
    """A daily result to paste to a friend, who learns nothing of the board from it."""
    done = percent(attempt.done, decimals=0)
    parts = [tr(f"game.daily_{attempt.outcome}", time=exact_time(attempt.ms), done=done)]
    if attempt.assisted:
        parts.append(tr("game.assisted"))
    if run_of_days > 1:
        parts.append(tr("game.days_in_a_row", n=run_of_days))
    return f"campo-minado {attempt.day} {tr(f'game.level_{attempt.level}')}: {', '.join(parts)}"


def state(state: State) -> str:
    return tr("game.state_won" if state is State.WON else "game.state_lost")
