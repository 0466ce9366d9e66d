"""What the network sees of a guess: 17 features of the cell, and 23 of each number it could show.

The *next cells* are those that would be opened after the guess: the cells that it proves safe, or
else the safest ones. A cell is *untouched* if it would still touch no number. Counts go in as
logarithms, since one more matters most when there are few.
"""

from math import log, log1p
from typing import NamedTuple

from campo_minado.position.view import WALL
from campo_minado.solver.outcomes import Outcome
from campo_minado.solver.scoring import LookAhead

_RISKS = 6
_RARE = 0.003  # a number that is less likely than this is not worth looking at
_CHANCE_FLOOR = 0.002  # keeps the logarithm of a small chance in bounds
_FAR = 15  # steps from the frontier, beyond which distance makes no difference
_MOST_VARIANCE = 2.0  # of eight neighbours, each a coin toss
_MOST_UNTOUCHED = 6


class CellFeatures(NamedTuple):
    """What holds for a guess whichever number it shows."""

    # Its risk, of which the score may make too much or too little.
    log_forgiven: float  # the ceiling over the safety: the risk that a 50/50 would cost anyway
    log_relative_safety: float  # its safety over that of the safest cell

    # The position. These are alike for all its cells, and say when the other features matter.
    log_unknown: float  # unknown cells: how far the end is
    density: float  # mines per unknown cell: how dear later guesses will be
    log_log_layouts: float  # how much is yet to be learnt
    interior_share: float  # of the unknown cells: without an interior, the mine total tells more
    lowest_risk: float  # how dear this guess is at best
    log_frontier: float  # frontier cells: how many other places there are to go on from

    # Its place. A number with few unknown neighbours is likelier to settle them.
    unknown_neighbours: int
    interior_neighbours: int
    is_interior: bool
    is_on_edge: bool
    is_in_corner: bool
    log_distance: float  # to the frontier: a number far from the others cannot join with them

    # Its pocket: the unknown cells that are connected to it. No number elsewhere helps there.
    log_pocket_share: float  # of all the unknown cells
    inverse_pocket_size: float  # large for the small pockets, where 50/50s are
    pocket_is_frontier: bool  # it has no interior cell, and so little is left to learn about it


class OutcomeFeatures(NamedTuple):
    """What holds after the guess has shown one number."""

    # The risks of the safest useful cells, from the safest on: what going on will cost.
    risk_1: float
    risk_2: float
    risk_3: float
    risk_4: float
    risk_5: float
    risk_6: float
    interior_risk_change: float  # what the number does to the price of a blind guess

    # What the number proves.
    log_chance: float  # of this number: an unlikely one tells more
    is_stuck: bool  # no cell is safe, so another guess follows at once
    has_one_safe: bool  # one or two safe cells often lead nowhere
    has_two_safe: bool
    log_safe: float  # safe cells that can tell something
    log_useless_safe: float  # safe cells that cannot
    log_mines: float  # proven mines, which may wall cells in

    # What the safe cells could tell in turn. A number *settles* its undecided neighbours if it
    # shows that all are safe, or that all are mines.
    exposure: float  # untouched neighbours, over the square of the safe cells' count
    none_settles: float  # the chance that none of them does
    best_settles: float  # the chance of the one that is likeliest to
    least_variance: float  # of one's number: the lower, the easier it is to read
    fewest_untouched: int  # beside one of them: untouched cells blur a number
    log_neighbours: float  # undecided cells beside any of them: how much they could tell about
    log_untouched: float  # the untouched ones among those

    # The same for the safest cells, if none is safe: how good the next guess will be.
    guess_settles: float
    guess_fewest_untouched: int


class _Prospects(NamedTuple):
    """What the numbers of the next cells could tell. The fields are as in `OutcomeFeatures`."""

    none_settles: float = 1.0
    best_settles: float = 0.0
    least_variance: float = 0.0
    fewest_untouched: int = 0
    neighbours: int = 0
    untouched: int = 0


class Features:
    """The features of the guesses in one position. Their work is charged to its budget."""

    def __init__(self, look_ahead: LookAhead) -> None:
        self._look_ahead = look_ahead
        self._analysis = look_ahead.analysis
        self._odds = odds = look_ahead.odds
        self._known = known = look_ahead.analysis.known
        look_ahead.budget.spend(30 + len(odds.mined))
        self._interior = known.interior()
        self._log_log_layouts = log(log(odds.layouts() + 1))
        interior_risk = odds.interior_risk if odds.interior else 1.0
        self._lowest_risk = min([interior_risk, *odds.frontier_risks.values()])
        self._pockets: list[int] = []

    def of_cell(self, cell: int) -> CellFeatures:
        self._look_ahead.budget.spend(40)
        odds, known = self._odds, self._known
        safety = 1 - self._analysis.risk(cell)
        unknown = known.unknown.bit_count()
        around = self._analysis.around(cell)
        walls = [known.view.cells[cell + step] for step in known.grid.offsets].count(WALL)
        pocket = self._pocket(cell)
        return CellFeatures(
            log_forgiven=log(self._look_ahead.ceiling(cell) / safety),
            log_relative_safety=log(safety / (1 - self._lowest_risk)),
            log_unknown=log(unknown),
            density=odds.mines / unknown,
            log_log_layouts=self._log_log_layouts,
            interior_share=odds.interior / unknown,
            lowest_risk=self._lowest_risk,
            log_frontier=log1p(len(odds.mined)),
            unknown_neighbours=len(around),
            interior_neighbours=len(around.difference(odds.mined)),
            is_interior=cell not in odds.mined,
            is_on_edge=walls == 3,
            is_in_corner=walls == 5,
            log_distance=log1p(self._distance_to_frontier(cell)),
            log_pocket_share=log(pocket.bit_count() / unknown),
            inverse_pocket_size=1 / pocket.bit_count(),
            pocket_is_frontier=not pocket & self._interior,
        )

    def of_outcomes(self, cell: int) -> list[tuple[float, OutcomeFeatures]]:
        """For each number that `cell` is likely to show if safe, its chance and its features."""
        safety = 1 - self._analysis.risk(cell)
        return [
            (chance, self._of_outcome(cell, chance, outcome))
            for outcome in self._look_ahead.outcomes.of(cell, _RISKS)
            if (chance := outcome.chance / safety) > _RARE
        ]

    def _of_outcome(self, cell: int, chance: float, outcome: Outcome) -> OutcomeFeatures:
        total, boxes, inside = outcome.weights
        self._look_ahead.budget.spend(50 + len(boxes))
        interior_risk = inside / total
        changed = {other: weight / total for box, weight in boxes for other in box}
        new_risks = list(changed.values())
        frontier = self._odds.frontier_risks | changed
        frontier[cell] = 0.0

        safe = len(outcome.safe)
        of_safe = of_guess = _Prospects()
        if safe:
            of_safe = self._prospects(outcome.safe, frontier, interior_risk)
        else:
            safest = [other for other, risk in changed.items() if risk == outcome.risks[0] > 0]
            of_guess = self._prospects(safest, frontier, interior_risk)

        risk_1, risk_2, risk_3, risk_4, risk_5, risk_6 = outcome.risks
        interior_change = interior_risk - self._odds.interior_risk
        return OutcomeFeatures(
            risk_1,
            risk_2,
            risk_3,
            risk_4,
            risk_5,
            risk_6,
            interior_risk_change=interior_change if outcome.has_interior else 0.0,
            log_chance=log(chance + _CHANCE_FLOOR),
            is_stuck=risk_1 > 0,
            has_one_safe=safe == 1,
            has_two_safe=safe == 2,
            log_safe=log1p(safe),
            log_useless_safe=log1p(new_risks.count(0.0) - safe),
            log_mines=log1p(new_risks.count(1.0)),
            exposure=of_safe.untouched / safe**2 if safe else 0.0,
            none_settles=of_safe.none_settles,
            best_settles=of_safe.best_settles,
            least_variance=of_safe.least_variance,
            fewest_untouched=of_safe.fewest_untouched,
            log_neighbours=log1p(of_safe.neighbours),
            log_untouched=log1p(of_safe.untouched),
            guess_settles=of_guess.best_settles,
            guess_fewest_untouched=of_guess.fewest_untouched,
        )

    def _prospects(
        self, next_cells: list[int], frontier: dict[int, float], interior_risk: float
    ) -> _Prospects:
        """What `next_cells` could tell, if their neighbours' risks were independent."""
        none_settles, best_settles = 1.0, 0.0
        least_variance, fewest_untouched = _MOST_VARIANCE, _MOST_UNTOUCHED
        neighbours = set()
        for cell in next_cells:
            all_mines = all_safe = 1.0
            variance, untouched = 0.0, 0
            for neighbour in self._analysis.around(cell):
                risk = frontier.get(neighbour, interior_risk)
                if 0.0 < risk < 1.0:
                    all_mines *= risk
                    all_safe *= 1.0 - risk
                    variance += risk * (1.0 - risk)
                    untouched += neighbour not in frontier
                    neighbours.add(neighbour)
            if variance:
                settles = all_mines + all_safe
                none_settles *= 1.0 - settles
                best_settles = max(best_settles, settles)
                least_variance = min(least_variance, variance)
                fewest_untouched = min(fewest_untouched, untouched)
        return _Prospects(
            none_settles,
            best_settles,
            least_variance,
            fewest_untouched,
            neighbours=len(neighbours),
            untouched=len(neighbours.difference(frontier)),
        )

    def _distance_to_frontier(self, cell: int) -> int:
        """In a king's moves, and at most `_FAR`."""
        if cell in self._odds.mined:
            return 0
        stride = self._known.grid.stride
        row, col = divmod(cell, stride)
        places = (divmod(other, stride) for other in self._odds.mined)
        return min([_FAR, *(max(abs(row - r), abs(col - c)) for r, c in places)])

    def _pocket(self, cell: int) -> int:
        """The unknown cells that are connected to `cell`, as lanes."""
        known, pocket = self._known, 1 << 8 * cell
        for found in self._pockets:
            if found & pocket:
                return found
        while (grown := known.with_neighbours(pocket) & known.unknown) != pocket:
            pocket = grown
        self._pockets.append(pocket)
        return pocket
