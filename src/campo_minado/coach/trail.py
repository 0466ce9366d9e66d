"""Deductions made one after another, and those of them that a conclusion really needs."""

from collections.abc import Callable, Iterable
from functools import partial

from campo_minado.coach.notes import Notes
from campo_minado.coach.patterns import Clues, Finding
from campo_minado.coach.proof import Stage
from campo_minado.coach.steps import stage_of


class Trail:
    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        # For each cell, in the order settled. Most stages are never needed, so they wait unmade.
        self._stages: dict[int, Callable[[], Stage]] = {}

    def follow(self, findings: Iterable[Finding], clues: Clues) -> None:
        """Pencil in `findings`, which come from the notes as they stand."""
        notes = self.notes
        safe: set[int] = set()
        mines: set[int] = set()
        for finding in findings:
            safe |= finding.safe
            mines |= finding.mines
            for cell in sorted(finding.cells - self._stages.keys()):
                self._stages[cell] = partial(stage_of, finding, cell, notes, clues)
        self.notes = notes.plus(safe, mines)

    def add(self, stage: Stage, cell: int, is_mine: bool) -> None:
        self._stages[cell] = lambda: stage
        self.notes = self.notes.plus(mines=[cell]) if is_mine else self.notes.plus(safe=[cell])

    def __contains__(self, cell: int) -> bool:
        return cell in self._stages

    def leading_to(self, cells: Iterable[int]) -> list[Stage]:
        """The stages that settle `cells`, after those that they lean on."""
        wanted, needed = set(cells), []
        for cell, make in reversed(self._stages.items()):
            if cell in wanted:
                needed.append(stage := make())
                wanted |= self.leaned_on(stage)
        stages = list(dict.fromkeys(reversed(needed)))
        # Where a pair is wanted for its mines and for its safe cells, the longer telling has both.
        return [stage for stage in stages if not any(_extends(other, stage) for other in stages)]

    def leaned_on(self, stage: Stage) -> set[int]:
        index = self.notes.view.grid.index
        return {index(cell) for step in stage.steps for cell in step.known_safe | step.known_mines}


def _extends(longer: Stage, stage: Stage) -> bool:
    return longer is not stage and longer.steps[: len(stage.steps)] == stage.steps
