"""Deductions made one after another, and the fewest of them that a conclusion needs."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple, Protocol

from campo_minado.coach.deductions import Deductions
from campo_minado.coach.patterns import Finding, pairs, singles, triples
from campo_minado.coach.proof import Stage
from campo_minado.coach.steps import is_two_two_two, pattern_stage

Goal = Callable[[Deductions], object]
"""Whether some deductions are enough for a conclusion."""


class Argument(Protocol):
    """The reasons for a deduction that no pattern gives."""

    def holds(self, before: Deductions) -> bool: ...

    def stage(self, before: Deductions) -> Stage: ...


class Link(NamedTuple):
    """One deduction, and what was known when it was made."""

    finding: Finding
    before: Deductions
    only: str = ""  # "mines" or "safe", if the finding's other cells are not wanted
    argument: Argument | None = None


class DeductionChain:
    """`deductions` is what is known once all the `links` have been followed from the `start`."""

    def __init__(self, start: Deductions, links: Iterable[Link] = ()) -> None:
        """Make each link's deduction again, as it now stands. It may say less, or nothing."""
        self.start = self.deductions = start
        self.links: list[Link] = []
        for link in links:
            if link.argument is None:
                self._repeat(link)
            elif not any(map(self.deductions.has_settled, link.finding.cells)) and (
                link.argument.holds(self.deductions)
            ):
                self._append(link)

    def follow(self, findings: list[Finding]) -> None:
        """Settle the cells of `findings`, which must all come from the current deductions."""
        self.links += [Link(finding, self.deductions) for finding in findings]
        self.deductions = self.deductions.plus(
            safe=chain.from_iterable(finding.safe for finding in findings),
            mines=chain.from_iterable(finding.mines for finding in findings),
        )

    def add(self, finding: Finding, argument: Argument) -> None:
        """Settle the cells of `finding` by an argument of its own."""
        self._append(Link(finding, self.deductions, argument=argument))

    def shortened(self, cells: Iterable[int], goal: Goal) -> "DeductionChain":
        """Return a chain that reaches `goal`, and would not with any deduction less.

        It must be enough for `goal` to know what this chain knows of `cells`.
        """
        best = DeductionChain(self.start, self._leading_to(cells))
        size = None
        while size != (size := best._size()):
            for place in reversed(range(len(best.links))):
                shorter = (trial for trial in best._with_less_at(place) if goal(trial.deductions))
                best = next(shorter, best)
        return best

    def stages(self) -> list[Stage]:
        """The links as steps. One that concludes nothing is left out where it was said before."""
        said: set[object] = set()
        return [
            argument.stage(before) if argument else pattern_stage(finding, before, said)
            for finding, before, _, argument in self.links
        ]

    def _repeat(self, link: Link) -> None:
        """With more known, one deduction can fall apart into several that cite fewer numbers."""
        while finding := next(_findings_like(link, self.deductions), None):
            self._append(link._replace(finding=finding))
            if len(finding.numbers) == len(link.finding.numbers):
                break

    def _append(self, link: Link) -> None:
        self.links.append(link._replace(before=self.deductions))
        self.deductions = self.deductions.plus(link.finding.safe, link.finding.mines)

    def _leading_to(self, cells: Iterable[int]) -> list[Link]:
        """The links that first settle `cells`, and those that they may rely on."""
        first: dict[int, int] = {}
        for place, link in enumerate(self.links):
            for cell in link.finding.cells:
                first.setdefault(cell, place)
        needed: set[int] = set()
        wanted = set(cells)
        while wanted:
            found = first.get(wanted.pop())
            if found is not None and found not in needed:
                needed.add(found)
                wanted |= _premises(self.links[found])
        return [self.links[place] for place in sorted(needed)]

    def _with_less_at(self, place: int) -> Iterator["DeductionChain"]:
        """Yield the shorter chains that do without one link, or without half of what it finds."""
        if place >= len(self.links):
            return
        link = self.links[place]
        replacements: list[list[Link]] = [[]]
        if link.finding.safe and link.finding.mines:
            replacements += [[link._replace(only="mines")], [link._replace(only="safe")]]
        for replacement in replacements:
            trial = DeductionChain(link.before, replacement + self.links[place + 1 :])
            trial.start, trial.links = self.start, self.links[:place] + trial.links
            if trial._size() < self._size():
                yield trial

    def _size(self) -> tuple[int, int]:
        """The numbers that the links cite, and then the conclusions that they draw."""
        findings = [link.finding for link in self.links]
        return (
            sum(len(finding.numbers) for finding in findings),
            sum(bool(finding.safe) + bool(finding.mines) for finding in findings),
        )


def _findings_like(link: Link, deductions: Deductions) -> Iterator[Finding]:
    """Yield what the link's numbers prove now, the easiest first."""
    clues = deductions.clues(link.finding.numbers)
    if not all(0 <= need <= len(cells) for cells, need in clues.values()):
        return  # under a supposition, which has failed already
    findings = list(singles(clues))
    if len(clues) > 1:
        findings += pairs(clues)
    if len(clues) > 2:
        findings += sorted(triples(clues), key=lambda finding: finding[:2] != link.finding[:2])
    for finding in findings:
        if link.only == "mines":
            finding = finding._replace(safe=frozenset())
        elif link.only == "safe" and is_two_two_two(finding, clues):
            finding = finding._replace(mines=frozenset())  # other patterns need their mines
        if finding.cells:
            yield finding


def _premises(link: Link) -> frozenset[int]:
    """The settled cells that a link may rely on."""
    before = link.before
    if link.argument:
        return before.safe | before.mines
    cells = before.beside(link.finding.numbers)
    safe, mines = cells & before.safe, cells & before.mines
    return {"b1": safe, "b2": mines}.get(link.finding.pattern, safe | mines)
