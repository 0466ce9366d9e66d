"""The first games that each player lost: why, and as replays."""

import os
import re

from campo_minado.arena import Result
from campo_minado.board import State
from campo_minado.cli.bench.names import short_names
from campo_minado.coach.judge import judge
from campo_minado.errors import Problem, reason
from campo_minado.formats.registry import REPLAY_FORMATS
from campo_minado.game.record import Game, Record
from campo_minado.i18n import tr
from campo_minado.storage.files import write_file
from campo_minado.text.output import warn

_LONGEST_STEM = 50  # characters, each up to four bytes of a file name's 255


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


def make_folder(folder: str) -> None:
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise Problem("formats.cannot_write", path=folder, reason=reason(error)) from None


def save_losses(results: list[Result], folder: str) -> None:
    """Write each recorded loss to `folder` as `PLAYER-SEED.json`.

    A bot that failed before its first move leaves nothing to see, and gets no file.
    """
    names = short_names([result.player for result in results])
    taken: set[str] = set()
    saved = 0
    for result in results:
        stem = _unique_file_stem(names[result.player], taken)
        for record in result.lost_games:
            if record.actions:
                path = os.path.join(folder, f"{stem}-{record.seed}.json")
                write_file(path, REPLAY_FORMATS["json"](record), force=True)
                saved += 1
    warn(tr("bench.saved", games=saved, folder=folder))


def _unique_file_stem(name: str, taken: set[str]) -> str:
    """Return a name that is safe in any file system and shell, and add it to `taken`."""
    words = re.findall(r"\w+", re.sub(r"(?i)^exec:|\.py\b", "", name))
    wanted = stem = "_".join(words)[:_LONGEST_STEM] or "bot"
    number = 1
    while stem.casefold() in taken:
        number += 1
        stem = f"{wanted}.{number}"
    taken.add(stem.casefold())
    return stem
