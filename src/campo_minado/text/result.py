"""The end screen: first what happened, in plain words, and then the figures."""

from typing import NamedTuple

from campo_minado.board import State
from campo_minado.formats.sharing import share_id
from campo_minado.i18n import tr
from campo_minado.play.result import GameResult
from campo_minado.play.session import Session
from campo_minado.text.game import daily_line, exact_time, kind
from campo_minado.text.odds import percent
from campo_minado.text.review import loss_verdict

_LEAST_FOR_A_PACE = 0.1  # of the board; less says nothing about the time


class ResultText(NamedTuple):
    headline: str
    remark: str  # may be empty
    figures: str
    invitation: str  # how to share the board, if one can


def describe_result(session: Session, result: GameResult) -> ResultText:
    is_won = session.board.state is State.WON
    return ResultText(
        _win(session, result) if is_won else _loss(session, result),
        _remark(session, result),
        " · ".join(_figures(session, result)),
        _invitation(session, result),
    )


def _win(session: Session, result: GameResult) -> str:
    ms, standing = session.clock.ms, result.standing
    parts = []
    if standing and standing.best_other_ms is not None:
        parts.append(tr("game.rank", rank=standing.rank, count=standing.count))
        parts.append(tr("game.gap", seconds=(ms - standing.best_other_ms) / 1000))
    if standing and standing.streak > 1:
        parts.append(tr("game.streak", streak=standing.streak))
    if session.game.rescues:
        parts.append(tr("game.rescues", n=session.game.rescues))
    won = tr("game.won_in", time=exact_time(ms))
    return f"{won}: {', '.join(parts)}" if parts else f"{won}."


def _loss(session: Session, result: GameResult) -> str:
    done, ms = result.measures.solved_bbbv / result.measures.bbbv, session.clock.ms
    share = percent(done, decimals=0)
    parts = [tr("game.lost_at", done=share)]
    if done >= _LEAST_FOR_A_PACE and ms:
        parts.append(tr("game.pace", seconds=ms / done / 1000))
    if session.game.rescues:
        parts.append(tr("game.rescues", n=session.game.rescues))
    return f"{', '.join(parts)}."


def _remark(session: Session, result: GameResult) -> str:
    if result.verdict:
        verdict = loss_verdict(result.verdict)
        is_unrescued = session.board.rules.fair and result.verdict.verdict != "forced_guess"
        return f"{tr('game.not_forced')} {verdict}" if is_unrescued else verdict
    if session.game.ever_lost:
        return tr("game.counts_as_loss")
    if session.game.assisted:
        return tr("game.no_record")
    if result.standing and result.standing.rank == 1:
        key = "game.first_best" if result.standing.best_other_ms is None else "game.new_best"
        return tr(key, kind=kind(session.board.rules))
    return ""


def _figures(session: Session, result: GameResult) -> list[str]:
    bbbv, _, solved = result.measures
    ms, clicks = session.clock.ms, session.game.clicks
    return [
        f"3BV {bbbv}" if solved == bbbv else f"3BV {solved}/{bbbv}",
        *([tr("game.speed", speed=1000 * solved / ms)] if ms else []),
        tr("game.clicks", clicks=clicks),
        tr("game.efficiency", efficiency=solved / clicks),
    ]


def _invitation(session: Session, result: GameResult) -> str:
    if result.attempt and result.attempt.outcome:
        return daily_line(result.attempt, result.run_of_days)
    game_id = share_id(session.record, session.game.first_cell)
    flags = f"--fair --board {game_id}" if session.board.rules.fair else f"--board {game_id}"
    return tr("game.share", flags=flags) if game_id else ""
