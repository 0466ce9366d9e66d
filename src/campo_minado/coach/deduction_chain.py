"""Deductions made one after another, and those of them that a conclusion really needs."""

from collections.abc import Callable, Iterable
from functools import partial

from campo_minado.coach.deductions import Deductions
from campo_minado.coach.patterns import Clues, Finding
from campo_minado.coach.proof import Stage
from campo_minado.coach.steps import pattern_stage


class DeductionChain:
    """The cells settled so far, in order, each with the stage that settles it."""

    def __init__(self, deductions: Deductions) -> None:
        self.deductions = deductions
        # For each cell, in the order settled. Most stages are never needed, so they wait unmade.
        self._stages: dict[int, Callable[[], Stage]] = {}

    def follow(self, findings: Iterable[Finding], clues: Clues) -> None:
        """Settle the cells of `findings`, which must come from the current deductions."""
        deductions = self.deductions
        safe: set[int] = set()
        mines: set[int] = set()
        for finding in findings:
            safe |= finding.safe
            mines |= finding.mines
            for cell in sorted(finding.cells - self._stages.keys()):
                self._stages[cell] = partial(pattern_stage, finding, cell, deductions, clues)
        self.deductions = deductions.plus(safe, mines)

    def add(self, stage: Stage, cell: int, is_mine: bool) -> None:
        """Settle one cell by a stage that is already made."""
        self._stages[cell] = lambda: stage
        self.deductions = (
            self.deductions.plus(mines=[cell]) if is_mine else self.deductions.plus(safe=[cell])
        )

    def __contains__(self, cell: int) -> bool:
        return cell in self._stages

    def leading_to(self, cells: Iterable[int]) -> list[Stage]:
        """The stages that settle `cells`, after those that they rely on."""
        wanted = set(cells)
        needed = []
        for cell, make in reversed(self._stages.items()):
            if cell in wanted:
                stage = make()
                needed.append(stage)
                wanted |= self.premises(stage)
        stages = list(dict.fromkeys(reversed(needed)))
        # Where a pair is wanted for its mines and for its safe cells, the longer stage has both.
        return [stage for stage in stages if not any(_extends(other, stage) for other in stages)]

    def premises(self, stage: Stage) -> set[int]:
        """Return the cells that `stage` takes as already settled."""
        index = self.deductions.view.grid.index
        return {index(cell) for step in stage.steps for cell in step.known_safe | step.known_mines}


def _extends(longer: Stage, stage: Stage) -> bool:
    return longer is not stage and longer.steps[: len(stage.steps)] == stage.steps
