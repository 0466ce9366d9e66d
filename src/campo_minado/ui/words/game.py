"""A game's kind, clock and result, in words."""

from campo_minado import formats
from campo_minado.board import Rules, State
from campo_minado.i18n import tr
from campo_minado.play import Controller, Session


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def exact_time(ms: int) -> str:
    return tr("game.seconds", seconds=ms / 1000)


def size(rules: Rules) -> str:
    return tr("game.size", rows=rules.rows, cols=rules.cols, mines=rules.mines)


def name(rules: Rules) -> str:
    return tr(f"game.level_{rules.level}") if rules.level else size(rules)


def kind(rules: Rules) -> str:
    """The level or size, and each rule that is not the usual one."""
    parts = [name(rules)]
    if rules.no_guess:
        parts.append(tr("game.rule_no_guess"))
    if rules.first_click == "safe":
        parts.append(tr("game.rule_safe"))
    if rules.win == "flag":
        parts.append(tr("game.rule_flag"))
    return ", ".join(parts)


def state(state: State) -> str:
    return tr(f"game.state_{state}")


def figures(session: Session) -> list[str]:
    """Time, 3BV, 3BV/s, clicks and efficiency of a finished game."""
    bbbv, _, solved = session.measures
    ms, clicks = session.clock.ms, session.game.clicks
    return [
        exact_time(ms),
        f"3BV {bbbv}" if solved == bbbv else f"3BV {solved}/{bbbv}",
        tr("game.speed", speed=1000 * solved / ms) if ms else "- 3BV/s",
        tr("game.clicks", clicks=clicks),
        tr("game.efficiency", efficiency=solved / clicks),
    ]


def is_record(game: Controller) -> bool:
    played, best = game.session.game, game.best_before
    is_quickest = best is None or game.session.clock.ms < best
    return played.outcome == "won" and not played.assisted and not game.saver.fault and is_quickest


def invitation(session: Session) -> str:
    """How a friend plays the same board, where there is a short way."""
    game_id = formats.share_id(session.record, session.game.first_cell)
    return tr("game.share", id=game_id) if game_id else ""
