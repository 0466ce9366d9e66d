"""Does any cell beat the score's choice in the positions that games most often begin with?"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from campo_minado.position.grid import Cell
from campo_minado.position.view import View
from tuning.measuring import Mean
from tuning.trials import Trial

FEWEST_TRIALS = 30


class Challenge(NamedTuple):
    view: View
    trials: int
    chosen: Cell
    rival: Cell
    gain: Mean


def challenges(trials: list[Trial]) -> Iterator[Challenge]:
    """Each rival of each position that came up often enough, the commonest position first."""
    by_position = defaultdict(list)
    for trial in trials:
        by_position[trial.position].append(trial)
    for alike in sorted(by_position.values(), key=len, reverse=True):
        if len(alike) >= FEWEST_TRIALS:
            view = View.from_text(alike[0].position)
            chosen, *rivals = map(view.grid.cell, alike[0].cells)
            for place, rival in enumerate(rivals, 1):
                gain = Mean.of([trial.values[place] - trial.values[0] for trial in alike])
                yield Challenge(view, len(alike), chosen, rival, gain)
