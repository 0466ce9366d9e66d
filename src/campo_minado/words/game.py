"""A game's kind, clock and result, in words."""

from campo_minado.board import Rules, State
from campo_minado.i18n import tr
from campo_minado.session import Session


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


def remark(session: Session) -> str:
    """What there is to say about how a finished game ended."""
    if session.fatal_move:
        from campo_minado.words.coach import loss_verdict

        return loss_verdict(session.fatal_move)
    if session.game.ever_lost:
        return tr("game.counts_as_loss")
    if session.game.assisted:
        return tr("game.no_record")
    if not session.is_personal_best:
        return ""
    if session.beaten_ms is None:
        return tr("game.first_best")
    return tr("game.new_best", previous=exact_time(session.beaten_ms))


def invitation(session: Session) -> str:
    """How a friend plays the same board, where there is a short way."""
    from campo_minado.formats import share_id

    game_id = share_id(session.record, session.game.first_cell)
    return tr("game.share", id=game_id) if game_id else ""
