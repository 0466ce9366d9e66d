"""Why a player lost its first games."""

from campo_minado.arena import Result
from campo_minado.board import State
from campo_minado.coach.judge import judge
from campo_minado.game.record import Game, Record


def count_loss_causes(result: Result) -> dict[str, int]:
    """Return how many of the recorded losses came from a mistake, bad luck or a fault."""
    found = list(map(_loss_cause, result.lost_games))
    return {cause: found.count(cause) for cause in ("mistake", "bad_luck", "fault")}


def _loss_cause(record: Record) -> str:
    """Return what `review` says of a loss. Only the last move is judged, to save time."""
    game = Game.replayed(record)
    if game.board.state is not State.LOST:
        return "fault"
    cell = game.done[-1].cell
    game.board.undo()
    return judge(game.board.view(), cell, [cell]).loss
