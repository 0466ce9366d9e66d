"""A proof's steps, in sentences of at most two lines."""

from collections.abc import Sequence, Set
from itertools import count, pairwise, takewhile
from operator import itemgetter

from campo_minado.coach.proof import Number, Proof, ProofStep
from campo_minado.i18n import row_and_col, tr
from campo_minado.position.grid import Cell
from campo_minado.text.width import wrap

_WIDTH = 78
_MOST_NAMED = 20
_ONE_NUMBER_RULES = ("all_safe", "all_mines")
_REPEATED_RULES = ("overflow", "at_most", "at_least")  # a pattern uses these once on each side
_CONTRADICTION_RULES = ("too_many", "too_few", "clash", "over_total", "under_total")
# For each rule whose text names some cells by a letter, the field of `ProofStep` that holds them.
_LETTERED_CELLS = {
    "inside": "first",
    "at_least": "first",
    "corner_sides_safe": "first",
    "corner_sides_mines": "first",
    "suppose": "first",
    "total": "first",
    "overflow": "second",
    "rest": "second",
    "corner_mine": "second",
    "corner_safe": "second",
}
# The rules whose text does not mention the cells that the two numbers share.
_RULES_WITHOUT_SHARED = ("corner_sides_safe", "corner_sides_mines")


def pattern_name(pattern: str) -> str:
    """Return a pattern's name in the current language."""
    return tr(f"patterns.name_{pattern.replace('-', '_')}")


def pattern_intro(pattern: str) -> str:
    """Return the sentence that introduces a pattern's example."""
    return tr(f"patterns.intro_{pattern.replace('-', '_')}")


def proof_claim(proof: Proof, coordinates: bool = False, is_flagged: bool = False) -> str:
    """Return the sentence that says what `proof` proves, and by which pattern."""
    if is_flagged and not proof.is_mine:
        where = (
            tr("proof.on", cell=cell_name(proof.cell))
            if coordinates
            else tr("proof.flag_exclaimed")
        )
        return tr("proof.claim_wrong_flag", where=where, pattern=pattern_name(proof.pattern))
    cell = cell_name(proof.cell) if coordinates else tr("proof.exclaimed")
    key = "proof.claim_mine" if proof.is_mine else "proof.claim_safe"
    return upper_first(tr(key, cell=cell, pattern=pattern_name(proof.pattern)))


def proof_steps(proof: Proof, coordinates: bool = False) -> list[str]:
    """Return a text for each step of `proof`.

    Without `coordinates`, cells go by the signs that a screen draws on them.
    """
    texts = []
    for stage in proof.stages:
        names = {} if coordinates else _names_of_triplets(stage.steps)
        for before, step in pairwise([ProofStep(""), *stage.steps]):
            is_repeat = step.rule == before.rule and step.rule in _REPEATED_RULES
            text = _StepText(step, coordinates, names).text(is_repeat)
            if not fits_two_lines(text):
                text = _StepText(step, coordinates, names, is_brief=True).text()
            texts.append(text)
    return texts


def proof_text(proof: Proof, is_flagged: bool = False) -> str:
    """Return the claim and then each step, a line for each, with coordinates."""
    claim = proof_claim(proof, coordinates=True, is_flagged=is_flagged)
    return "\n".join([claim, *proof_steps(proof, coordinates=True)])


def proof_signs(step: ProofStep) -> dict[str, Set[Cell]]:
    """Return the cells that a step's text names by each sign, for the board to show."""
    lettered = getattr(step, _LETTERED_CELLS[step.rule]) if step.rule in _LETTERED_CELLS else set()
    return {"A": lettered, "=": set() if step.rule in _RULES_WITHOUT_SHARED else step.shared}


def name_numbers(numbers: list[Number], coordinates: bool) -> str:
    """Return a phrase for `numbers`: a list of them, or "the highlighted numbers" on a screen."""
    if not coordinates:
        return tr("hint.highlighted", count=len(numbers))
    if len(numbers) > _MOST_NAMED:
        return tr("hint.border", count=len(numbers))
    return _join_with_and([_number_at(number) for number in numbers])


def cell_name(cell: Cell) -> str:
    """Return a cell's row and column in words."""
    return tr("hint.place", **row_and_col(cell))


def upper_first(text: str) -> str:
    """Return `text` with a capital first letter. Unlike `str.capitalize`, it keeps the rest."""
    return text[0].upper() + text[1:]


def fits_two_lines(text: str) -> bool:
    """Return whether `text` fits the two lines that a screen has for a message."""
    return len(wrap(text, _WIDTH, break_on_hyphens=True)) <= 2


class _StepText:
    """Writes one step of a proof.

    `is_brief` leaves out the coordinates that a reader can work out.
    """

    def __init__(
        self, step: ProofStep, coordinates: bool, names: dict[Cell, str], is_brief: bool = False
    ) -> None:
        self.names = names
        self.step = step
        self.coordinates = coordinates
        self.is_brief = is_brief

    def text(self, is_repeat: bool = False) -> str:
        """Return the step's text. `is_repeat` says that it mirrors the step before."""
        step = self.step
        if step.rule == "suppose":
            key = "proof.suppose_mine" if step.mines else "proof.suppose_safe"
            text = tr(key, cell=self._supposed_cell(tr("proof.letter_one", letter="A")))
            return upper_first(tr("proof.nested", text=text) if step.depth > 1 else text)
        if step.rule == "reduce":
            reductions = map(_reduction, step.numbers, self._names())
            return " ".join(upper_first(text) for text in reductions)
        if step.rule in _CONTRADICTION_RULES:
            key = "proof.so_mine" if step.mines else "proof.so_safe"
            return (
                f"{self._contradiction()} {tr(key, cell=self._supposed_cell(tr('proof.supposed')))}"
            )
        if step.rule == "total":
            return self._total()
        if step.rule == "no_fit":
            return self._no_fit()
        text = self._one_number() if step.rule in _ONE_NUMBER_RULES else self._comparison()
        if step.depth and not self.is_brief:
            return tr("proof.then", text=text)
        return tr("proof.likewise", text=text) if is_repeat else upper_first(text)

    def _one_number(self) -> str:
        step = self.step
        [number] = step.numbers
        [name] = self._names()
        shown = number.shown
        cells = self._cells(step.first)
        n = len(step.first)
        if step.rule == "all_safe":
            if shown == 0:
                return tr("proof.zero", number=name if self.coordinates else tr("hint.this_zero"))
            if step.depth and not self.coordinates:
                return tr("proof.full", number=name, shown=shown)
            if step.depth:
                return tr("proof.complete", number=name, shown=shown, cells=cells, n=n)
            return tr("proof.all_safe", number=name, mines=_known_mines(number))
        if number.need == shown and not step.known_safe:
            so = tr({1: "hint.so_one", 2: "hint.so_both"}.get(shown, "hint.so_all"))
            return tr("proof.all_mines", number=name, shown=shown, count=_number_word(shown), so=so)
        if number.need == shown or step.depth:
            lead = tr("proof.needs", number=name, needs=_needs(number))
        else:
            lead = _reduction(number, name)
        if not self.coordinates:
            return tr("proof.just_enough", lead=lead, count=_number_word(n), n=n)
        return tr("proof.only_left", lead=lead, cells=cells, n=n)

    def _comparison(self) -> str:
        step = self.step
        first, second = step.numbers[:2]
        names = self._names()
        return tr(
            f"proof.rule_{step.rule}",
            first=names[0],
            second=names[1],
            Second=upper_first(names[1]),
            first_need=first.need,
            first_needs=_needs(first),
            still=tr("proof.still") + " " if first.need < first.shown else "",
            second_needs=_needs(second),
            first_mines=_its_mines(first),
            second_mines=_its_mines(second),
            rest=second.need - first.need,
            in_shared=self._in_shared(),
            a_cells=self._cells(step.first),
            a=len(step.first),
            b_cells=self._cells(step.second),
            in_b_cells=self._cells(step.second, inside=True),
            b=len(step.second),
        )

    def _contradiction(self) -> str:
        step = self.step
        if step.rule == "clash":
            return self._comparison()
        if step.left is not None:
            return tr(f"proof.total_{step.rule}", placed=step.placed, left=step.left)
        [number] = step.numbers
        [name] = self._names()
        most = number.shown - number.need
        if step.rule == "too_few":
            most += len(step.first)
        if number.need < 0:
            key = "proof.too_many"
        elif most:
            key = "proof.too_few"
        else:
            key = "proof.too_none"
        return tr(key, number=name, n=most)

    def _supposed_cell(self, if_nested: str) -> str:
        """Return the supposed cell's name. The outermost is the one that the proof is about."""
        step = self.step
        if self.coordinates:
            return self._cells(step.safe | step.mines)
        return if_nested if step.depth > 1 else tr("proof.marked")

    def _total(self) -> str:
        step = self.step
        claim = "mine" if step.mines else "safe"
        if not step.numbers:
            return tr(f"proof.bare_{claim}", left=step.left)
        assert step.left is not None
        return tr(
            f"proof.tally_{claim}",
            left=tr("proof.left", left=step.left),
            numbers=self._all_numbers(),
            count=len(step.numbers),
            placed=step.placed,
            rest=step.left - step.placed,
            where="" if self.coordinates else " " + self._cells(step.first, inside=True),
        )

    def _no_fit(self) -> str:
        step = self.step
        claim = "mine" if step.mines else "safe"
        [cell] = step.safe | step.mines
        name = cell_name(cell) if self.coordinates else tr("hint.marked")
        if step.left is None:
            return tr(f"proof.group_{claim}", cell=name, numbers=self._all_numbers())
        return tr(f"proof.count_{claim}", cell=name, left=step.left)

    def _all_numbers(self) -> str:
        if self.is_brief:
            return tr("proof.some_numbers", count=len(self.step.numbers))
        return name_numbers(list(self.step.numbers), self.coordinates)

    def _names(self) -> list[str]:
        """Return a name for each of the step's numbers that tells it from the others."""
        numbers = self.step.numbers
        if self.coordinates:
            return list(map(_number_at, numbers))
        if len(numbers) == 1:
            return [tr("hint.this", shown=numbers[0].shown)]
        first, second = numbers[:2]
        if len(numbers) == 3:
            return [tr("hint.the", shown=first.shown), tr("hint.middle", shown=second.shown)]
        if first.shown != second.shown:
            return [tr("hint.the", shown=number.shown) for number in numbers]
        if first.cell in self.names:
            return [self.names[number.cell] for number in numbers]
        is_row = first.cell[0] == second.cell[0]
        keys = ["hint.left", "hint.right"] if is_row else ["hint.upper", "hint.lower"]
        if second <= first:
            keys.reverse()
        return [tr(key, shown=first.shown) for key in keys]

    def _cells(self, cells: Set[Cell], *, inside: bool = False) -> str:
        if self.is_brief and len(self.step.numbers) == 2 and len(cells) > 1 and self.coordinates:
            return tr("proof.in_its_others" if inside else "proof.its_others")
        if self.coordinates:
            key = "proof.in_cells" if inside else "proof.cells"
            return tr(key, n=len(cells), name=_coordinates(cells))
        which = "one" if len(cells) == 1 else "many"
        key = f"proof.letter_in_{which}" if inside else f"proof.letter_{which}"
        return tr(key, letter="A")

    def _in_shared(self) -> str:
        shared = self.step.shared
        if not self.coordinates:
            return tr("proof.in_shared", n=len(shared), mark="=")
        if self.is_brief:
            return tr("proof.in_common", n=len(shared))
        return self._cells(shared, inside=True)


def _names_of_triplets(steps: Sequence[ProofStep]) -> dict[Cell, str]:
    """Return a fixed name for each number, if the steps use three equal ones.

    Otherwise the middle one would be "the right 1" in one step and "the left 1" in the next.
    """
    shown = {number.cell: number.shown for step in steps for number in step.numbers}
    if len(shown) == 3 and len(set(shown.values())) == 1:
        for axis, sides in enumerate((("upper", "middle", "lower"), ("left", "middle", "right"))):
            if len({cell[axis] for cell in shown}) == 3:
                cells = zip(sorted(shown, key=itemgetter(axis)), sides, strict=True)
                return {cell: tr(f"hint.{side}", shown=shown[cell]) for cell, side in cells}
    return {}


def _reduction(number: Number, name: str) -> str:
    return tr("proof.reduce", number=name, mines=_known_mines(number), need=number.need)


def _known_mines(number: Number) -> str:
    n = number.shown - number.need
    key = "proof.flagged_mines" if number.flags == n else "proof.known_mines"
    return tr(key, count=_number_word(n), n=n)


def _needs(number: Number) -> str:
    return tr("proof.n_mines" if number.need == number.shown else "proof.n_more", n=number.need)


def _its_mines(number: Number) -> str:
    which = "its" if number.need == number.shown else "last"
    how_many = "one" if number.need == 1 else "many"
    return tr(f"proof.own_{which}_{how_many}", n=number.need)


def _number_word(n: int) -> str:
    return tr("hint.counts").split()[n - 1]


def _number_at(number: Number) -> str:
    return tr("hint.number_at", shown=number.shown, **row_and_col(number.cell))


def _coordinates(cells: Set[Cell]) -> str:
    """Return the cells' coordinates. Three or more in a line are given as a range: (2, 4-6)."""
    rest = set(cells)
    parts = []
    while rest:
        row, col = start = min(rest)
        across = list(takewhile(rest.__contains__, ((row, c) for c in count(col))))
        down = list(takewhile(rest.__contains__, ((r, col) for r in count(row))))
        run = next((line for line in (across, down) if len(line) > 2), [start])
        rest.difference_update(run)
        parts.append(f"({', '.join(map(_range_text, start, run[-1]))})")
    return _join_with_and(parts)


def _range_text(start: int, end: int) -> str:
    return f"{start + 1}" if start == end else f"{start + 1}-{end + 1}"


def _join_with_and(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr("hint.and", others=", ".join(names[:-1]), last=names[-1])
