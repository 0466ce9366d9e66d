"""How a player did, and whether it really did better than another."""

from math import sqrt
from typing import NamedTuple

from campo_minado.game.record import Record

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


class FirstFault(NamedTuple):
    """The first game in which a bot broke the rules, and what it did."""

    game: int  # counted from 0
    seed: int
    message: str
    traceback: str = ""
    printed: str = ""  # the end of the bot's output in that game, if it was kept


class Result(NamedTuple):
    """One player's totals over the games that it has played."""

    player: str
    games: int = 0
    wins: int = 0
    faults: int = 0
    cpu_seconds: float = 0.0
    first_fault: FirstFault | None = None
    rank: int = 1
    error: str | None = None  # why it did not load
    forfeits: int = 0  # games that it did not play, because it was stopped
    lost_games: tuple[Record, ...] = ()  # the first few, as they were played
    remarks: str = ""  # hints for a teacher

    def __repr__(self) -> str:
        """Return the fields, with the lost games shortened to their seeds."""
        fields = self._asdict() | {"lost_seeds": self.lost_seeds}
        del fields["lost_games"]
        return f"Result({', '.join(f'{name}={value!r}' for name, value in fields.items())})"

    @property
    def win_rate(self) -> float:
        return self.wins / max(self.games, 1)

    @property
    def ci95(self) -> tuple[float, float]:
        """The win rate's 95% interval, by Wilson's method, which suits few games or no wins."""
        wins = self.wins
        games = self.games
        centre = (wins + _Z**2 / 2) / (games + _Z**2)
        margin = _Z * sqrt(self.win_rate * (games - wins) + _Z**2 / 4) / (games + _Z**2)
        low = centre - margin if wins else 0.0
        high = centre + margin if wins < games else 1.0
        return low, high

    @property
    def cpu_ms_per_game(self) -> float:
        return 1000 * self.cpu_seconds / max(self.games, 1)

    @property
    def lost_seeds(self) -> list[int | None]:
        return [record.seed for record in self.lost_games]


class Difference(NamedTuple):
    """Two players on the same seeds. Only the games that just one of them won tell them apart."""

    players: tuple[str, str]
    games: int
    only_first_won: int
    only_second_won: int

    @property
    def difference(self) -> float:
        """The first player's win rate less the second's."""
        return (self.only_first_won - self.only_second_won) / self.games

    @property
    def ci95(self) -> tuple[float, float]:
        """The difference's 95% interval, by Bonett and Price's method for paired proportions."""
        games = self.games + 2
        first = (self.only_first_won + 1) / games
        second = (self.only_second_won + 1) / games
        centre = first - second
        margin = _Z * sqrt((first + second - centre**2) / games)
        return max(centre - margin, -1.0), min(centre + margin, 1.0)


def ranked(results: list[Result]) -> list[Result]:
    """Return `results` with their ranks. Equals share one, and those with no games come last."""
    scores = [(result.games > 0, result.win_rate) for result in results]
    return [
        result._replace(rank=1 + sum(other > score for other in scores))
        for result, score in zip(results, scores, strict=True)
    ]
