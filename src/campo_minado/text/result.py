"""How a game went, in words: the player's own, or one that was watched."""

from campo_minado.coach.judge import Judgement, Verdict
from campo_minado.formats.sharing import share_id
from campo_minado.i18n import join_with_and, row_and_col, tr
from campo_minado.play.result import GameResult
from campo_minado.play.session import Session
from campo_minado.play.watch import PlannedMove, WatchController
from campo_minado.text.figures import Figure
from campo_minado.text.game import daily_line, exact_time
from campo_minado.text.odds import percent


def win_sentence(session: Session, result: GameResult, figures: list[Figure]) -> str:
    """The time, and the best thing that can be said of it. It names only `figures` in view."""
    time, standing = exact_time(session.clock.ms), result.standing
    if session.game.ever_lost:
        return tr("result.won_after_undo", time=time)
    if session.game.assisted:
        return tr("result.won_assisted", time=time)
    if standing is None:
        return tr("result.won", time=time)
    if standing.best_other_ms is None:
        return tr("result.first_best", time=time)
    if standing.rank == 1:
        gain = exact_time(standing.best_other_ms - session.clock.ms)
        return tr("result.new_best", time=time, gain=gain)
    bests = [tr("result.without_flags")] if standing.is_best_without_flags else []
    bests += [_in_a_sentence(figure.label) for figure in figures if figure.is_best]
    if bests:
        return tr("result.other_best", time=time, bests=join_with_and(bests))
    if standing.streak > 1:
        return tr("result.won_streak", time=time, streak=standing.streak)
    return tr("result.won", time=time)


def loss_sentence(move: Judgement, safe_sign: str, wrong_flag_sign: str) -> str:
    """Why the game was lost. It names cells by the signs that the board has on them."""
    if move.wrong_flags:
        key = "result.wrong_flag" if move.is_mistake else "result.guessed_flag"
        return f"{tr(key, sign=wrong_flag_sign)} {tr('result.about_chord')}"
    if move.had_only_mines_left:
        return tr("result.only_mines")
    if move.verdict == Verdict.BLUNDER:
        return tr("result.sure_mine")
    risk = percent(move.risk, move.exact, decimals=0)
    if move.is_mistake:
        key = "result.needless" if move.safe_cell else "result.needless_unmarked"
        return tr(key, sign=safe_sign)
    if move.is_unavoidable:
        return tr("result.coin_toss") if move.risk == 0.5 else tr("result.sealed", risk=risk)
    if move.is_poor:
        lowest = percent(move.lowest_risk, move.exact, decimals=0)
        return tr("result.poor_guess", risk=risk, lowest=lowest)
    return tr("result.bad_luck" if move.exact else "result.bad_luck_estimate", risk=risk)


def shared_text(session: Session, result: GameResult) -> tuple[str, str] | None:
    """A word on sharing the board, and what to paste. None if the board has no short ID."""
    if result.attempt and result.attempt.outcome:
        return tr("result.share_daily"), daily_line(result.attempt, result.run_of_days)
    game_id = share_id(session.record, session.game.first_cell)
    if game_id is None:
        return None
    flags = f"--fair --board {game_id}" if session.board.rules.fair else f"--board {game_id}"
    return tr("result.share"), flags


def _in_a_sentence(label: str) -> str:
    return label[0].lower() + label[1:]


def guess_text(move: PlannedMove) -> str:
    return tr("watch.guess", risk=percent(move.risk, move.exact), **row_and_col(move.cell))


def luck_text(watch: WatchController) -> str:
    """How many guesses the player has made, and its chance of surviving them all."""
    key = "watch.luck" if watch.guesses else "watch.no_guesses"
    return tr(
        key, player=watch.player, guesses=len(watch.guesses), survival=percent(watch.survival)
    )
