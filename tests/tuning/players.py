"""The players that the commands work on, named as for `bench --player`."""

from functools import cache
from pathlib import Path
from zlib import crc32

from campo_minado import make_player
from campo_minado.players.built_in import LADDER, BestPlayer, FastPlayer
from campo_minado.players.runner import player_rng
from campo_minado.players.specs import parse_player


@cache
def solver_player(spec: str) -> FastPlayer | None:
    """The player, if it differs from `fast` only in its guesses. Raises `UsageError`."""
    if spec.startswith("exec:"):
        return None
    player = LADDER[spec](player_rng(0)) if spec in LADDER else make_player(spec)
    if isinstance(player, FastPlayer) and type(player).choose is FastPlayer.choose:
        return player
    return None


def scoring_player(spec: str) -> BestPlayer:
    player = solver_player(spec)
    if not isinstance(player, BestPlayer):
        raise ValueError(f"{spec} must be `best` or a subclass that keeps its `choose`")
    return player


def fingerprint(spec: str) -> int:
    """A checksum that changes with the player's name, file, weights and network."""
    facts: list[object] = [spec]
    if (file := Path(getattr(parse_player(spec), "path", ""))).is_file():
        facts.append(file.read_bytes())
    if isinstance(player := solver_player(spec), BestPlayer):
        facts += [player.scoring, player.network and vars(player.network)]
    return crc32(repr(facts).encode())
