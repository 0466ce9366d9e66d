"""A proof's steps, in sentences. On a screen each takes two lines at most."""

from collections.abc import Sequence, Set
from operator import itemgetter

from campo_minado.coach.proof import DIFFICULTY, Number, Proof, ProofStep, Rule
from campo_minado.i18n import join_with_and, row_and_col, tr
from campo_minado.position.grid import Cell
from campo_minado.text.columns import wrap

_WIDTH = 78
_MOST_NAMED = 20  # numbers
_MOST_IN_BRIEF = 4  # numbers or cells
_MOST_TERMS = 10  # of a sum
_MOST_LISTED = 200  # cells
_ONE_NUMBER_RULES = (Rule.ALL_SAFE, Rule.ALL_MINES)
_REPEATED_RULES = (Rule.OVERFLOW, Rule.AT_MOST, Rule.AT_LEAST)  # used once on each side
# The rules whose text names the `first` cells by a letter, and those that name the `second` so.
_LETTERS_FIRST = (
    *(Rule.INSIDE, Rule.AT_LEAST, Rule.CORNER_SIDES_SAFE, Rule.CORNER_SIDES_MINES, Rule.SUPPOSE),
    *(Rule.REFUTED, Rule.COUNTER, Rule.UNPROVEN, Rule.SUM, Rule.TOTAL),
)
_LETTERS_SECOND = (Rule.OVERFLOW, Rule.REST, Rule.CORNER_MINE, Rule.CORNER_SAFE)
# The rules whose text does not mention the cells that the two numbers share.
_RULES_WITHOUT_SHARED = (Rule.CORNER_SIDES_SAFE, Rule.CORNER_SIDES_MINES)


def pattern_name(pattern: str) -> str:
    """Return a pattern's name in the current language."""
    return tr(f"patterns.name_{pattern.replace('-', '_')}")


def the_pattern(pattern: str) -> str:
    """Return a pattern's name with its article."""
    is_feminine = pattern in tr("patterns.feminine_patterns").split()
    key = "patterns.the_feminine" if is_feminine else "patterns.the"
    return tr(key, name=pattern_name(pattern))


def pattern_intro(pattern: str) -> str:
    """Return the sentence that introduces a pattern's example."""
    return tr(f"patterns.intro_{pattern.replace('-', '_')}")


def proof_claim(proof: Proof, coordinates: bool = False, is_flagged: bool = False) -> str:
    """Return the sentence that says what `proof` proves, and by which pattern."""
    cell = cell_name(proof.cell) if coordinates else tr("proof.exclaimed")
    claim = "mine" if proof.is_mine else "wrong_flag" if is_flagged else "safe"
    if len(proof.stages) == 1:
        means = "proof.by_pattern"
    else:
        means = "proof.by_several" if DIFFICULTY[proof.pattern] else "proof.by_single_numbers"
    by = tr(means, n=len(proof.stages), pattern=the_pattern(proof.pattern))
    return upper_first(tr(f"proof.claim_{claim}", cell=cell, by=by))


def proof_steps(proof: Proof, coordinates: bool = False, is_brief: bool = False) -> list[str]:
    """Return a text for each step of `proof`.

    Without `coordinates`, cells go by the signs that a screen draws on them. If `is_brief`, long
    lists are only counted.
    """
    texts = []
    for stage in proof.stages:
        names = {} if coordinates else _names_of_triplets(stage.steps)
        before = None
        for step in stage.steps:
            is_repeat = step.rule is before and step.rule in _REPEATED_RULES
            texts.append(_StepText(step, coordinates, names, is_brief).text(is_repeat))
            before = step.rule
    return texts


def proof_text(proof: Proof) -> str:
    """Return the claim and then each step, a line for each, with coordinates."""
    return "\n".join([proof_claim(proof, coordinates=True), *proof_steps(proof, coordinates=True)])


def proof_signs(step: ProofStep) -> dict[str, Set[Cell]]:
    """Return the cells that a step's text names by each sign, for the board to show."""
    lettered = step.first if step.rule in _LETTERS_FIRST else frozenset()
    if step.rule in _LETTERS_SECOND:
        lettered = step.second
    return {"A": lettered, "=": set() if step.rule in _RULES_WITHOUT_SHARED else step.shared}


def name_numbers(numbers: Sequence[Number], coordinates: bool, most: int = _MOST_NAMED) -> str:
    """Return a phrase for `numbers`: a list of them, or "the highlighted numbers" on a screen."""
    if not coordinates:
        return tr("hint.highlighted", count=len(numbers))
    if len(numbers) > min(most, _MOST_NAMED):
        return tr("hint.border", count=len(numbers))
    return join_with_and([_number_at(number) for number in numbers])


def _name_cells(cells: Set[Cell], most: int, inside: bool = False) -> str:
    """Return a phrase such as "cells (1, 2) and (3, 4)", or "in" those."""
    if len(cells) > most:
        return tr("proof.in_many_cells" if inside else "proof.many_cells", n=len(cells))
    return tr("proof.in_cells" if inside else "proof.cells", n=len(cells), name=list_cells(cells))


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
    """Writes one step of a proof. With `coordinates` it names every cell that it speaks of."""

    def __init__(
        self, step: ProofStep, coordinates: bool, names: dict[Cell, str], is_brief: bool
    ) -> None:
        self.most = _MOST_IN_BRIEF if is_brief else _MOST_LISTED
        self.names = names
        self.step = step
        self.coordinates = coordinates

    def text(self, is_repeat: bool = False) -> str:
        """Return the step's text. `is_repeat` says that it mirrors the step before."""
        step = self.step
        writers = {
            Rule.SUPPOSE: self._supposition,
            Rule.REFUTED: self._refutation,
            Rule.REDUCE: self._reductions,
            Rule.EVIDENT: self._evident,
            Rule.COUNTER: self._counter,
            Rule.UNPROVEN: self._unproven,
            Rule.SUM: self._sum,
            Rule.TOTAL: self._total,
            Rule.NO_FIT: self._no_fit,
            Rule.CLASH: self._comparison,
            Rule.TOO_MANY: self._broken_number,
            Rule.TOO_FEW: self._broken_number,
            Rule.OVER_TOTAL: self._broken_total,
            Rule.UNDER_TOTAL: self._broken_total,
        }
        if step.rule in writers:
            return upper_first(writers[step.rule]())
        text = self._one_number() if step.rule in _ONE_NUMBER_RULES else self._comparison()
        if step.depth:
            return tr("proof.then", text=text)
        return tr("proof.likewise", text=text) if is_repeat else upper_first(text)

    def _supposition(self) -> str:
        key = "proof.suppose_mine" if self.step.mines else "proof.suppose_safe"
        text = tr(key, cell=self._tried_cell())
        return tr("proof.nested", text=text) if self.step.depth > 1 else text

    def _refutation(self) -> str:
        claim = "mine" if self.step.mines else "safe"
        which = "last_" if self.step.depth else ""
        return tr(f"proof.refuted_{which}{claim}", cell=self._tried_cell())

    def _reductions(self) -> str:
        return " ".join(map(upper_first, map(self._reduction, self.step.numbers, self._names())))

    def _reduction(self, number: Number, name: str) -> str:
        return tr("proof.reduce", number=name, mines=self._mines_of(number), need=number.need)

    def _mines_of(self, number: Number) -> str:
        """Return a phrase for a number's mines. Under a supposition none is called known."""
        n = number.shown - number.need
        key = "proof.plain_mines" if self.step.depth else "proof.known_mines"
        return tr("proof.flagged_mines" if number.flags == n else key, count=_number_word(n), n=n)

    def _evident(self) -> str:
        step = self.step
        if not self.coordinates:
            return tr("proof.evident")
        return tr("proof.evident_named", numbers=self._all_numbers(), cells=self._cells(step.mines))

    def _one_number(self) -> str:
        step = self.step
        [number] = step.numbers
        [name] = self._names()
        shown, n = number.shown, len(step.first)
        facts = {"number": name, "shown": shown, "n": n, "cells": self._cells(step.first)}
        named = "_named" if self.coordinates else ""
        if step.rule == Rule.ALL_SAFE:
            if shown == 0:
                facts["number"] = name if self.coordinates else tr("hint.this_zero")
                return tr(f"proof.zero{named}", **facts)
            if step.depth:
                return tr(f"proof.full{named}", **facts)
            return tr(f"proof.all_safe{named}", mines=self._mines_of(number), **facts)
        if number.need == shown and not step.known_safe:
            so = tr({1: "hint.so_one", 2: "hint.so_both"}.get(shown, "hint.so_all"))
            return tr(f"proof.all_mines{named}", count=_number_word(shown), so=so, **facts)
        if number.need == shown or step.depth:
            lead = tr("proof.needs", number=name, needs=_needs(number))
        else:
            lead = self._reduction(number, name)
        return tr(f"proof.just_enough{named}", lead=lead, count=_number_word(n), **facts)

    def _comparison(self) -> str:
        step = self.step
        first, second = step.numbers[:2]
        names = list(map(_or_its_rest, step.numbers, self._names()))
        return tr(
            f"proof.rule_{step.rule}",
            first=names[0],
            second=names[1],
            Second=upper_first(names[1]),
            first_need=first.need,
            first_needs=_needs(first),
            second_needs=_needs(second),
            first_mines=_its_mines(first),
            second_mines=_its_mines(second),
            rest=second.need - first.need,
            in_shared=self._in_shared(),
            a_cells=self._cells(step.first),
            a=len(step.first),
            b_cells=self._cells(step.second),
            b=len(step.second),
        )

    def _broken_number(self) -> str:
        step = self.step
        [number] = step.numbers
        [name] = self._names()
        most = number.shown - number.need
        if step.rule == Rule.TOO_FEW:
            most += len(step.first)
        return tr(f"proof.rule_{step.rule}" if most else "proof.too_none", number=name, n=most)

    def _broken_total(self) -> str:
        step = self.step
        numbers = self._all_numbers() if step.numbers else ""
        keys = ("proof.term_supposed", "proof.term_numbers", "proof.term_others")
        terms = [
            tr(key, n=n, numbers=numbers) for key, n in zip(keys, step.terms, strict=True) if n
        ]
        key = f"proof.rule_{step.rule}" if terms else "proof.no_room"
        return tr(key, n=sum(step.terms), terms=" + ".join(terms), left=step.left)

    def _tried_cell(self) -> str:
        """Return the supposed cell's name. The outermost is the one that the proof is about."""
        step = self.step
        if self.coordinates or step.first:
            return self._cells(step.safe | step.mines)
        return tr("proof.marked")

    def _counter(self) -> str:
        step = self.step
        counter, unproven, unflagged = step.terms
        changes, arithmetic = [], str(counter)
        if unproven:
            where = f", {self._cells(step.first, inside=True)}" if self.coordinates else " (A)"
            changes.append(tr("proof.add_flags", n=unproven, where=where))
            arithmetic += f" + {unproven}"
        if unflagged:
            where = f", {self._cells(step.known_mines)}" if self.coordinates else " (●)"
            changes.append(
                tr("proof.take_off", n=unflagged, where=where * (unflagged <= self.most))
            )
            arithmetic += f" - {unflagged}"
        return tr(
            "proof.counter",
            counter=counter,
            changes=upper_first(join_with_and(changes)),
            sum=arithmetic,
            left=step.left,
        )

    def _unproven(self) -> str:
        flags = self.step.first
        return tr("proof.unproven", n=len(flags), where=self._cells(flags, inside=True))

    def _sum(self) -> str:
        step = self.step
        needs = [number.need for number in step.numbers]
        terms = f"{' + '.join(map(str, needs))} = " if len(needs) <= _MOST_TERMS else ""
        return tr(
            "proof.sum",
            numbers=self._all_numbers(),
            sum=f"{terms}{sum(needs)}",
            where=self._cells(step.first, inside=True),
        )

    def _total(self) -> str:
        step = self.step
        assert step.left is not None
        claim = "mine" if step.mines else "safe"
        [placed] = step.terms
        if step.numbers:
            text = tr(
                f"proof.tally_{claim}",
                left=tr("proof.left", left=step.left),
                numbers=self._all_numbers(),
                count=len(step.numbers),
                placed=placed,
                rest=step.left - placed,
                where=self._cells(step.first, inside=True),
            )
        else:
            text = tr(f"proof.bare_{claim}", left=step.left)
        if not self.coordinates:
            return text
        cells = self._cells(step.second)
        return f"{text} {tr(f'proof.namely_{claim}', cells=cells, n=len(step.second))}"

    def _no_fit(self) -> str:
        step = self.step
        claim = "mine" if step.mines else "safe"
        [cell] = step.safe | step.mines
        name = cell_name(cell) if self.coordinates else tr("hint.marked")
        if step.left is None:
            return tr(f"proof.group_{claim}", cell=name, numbers=self._all_numbers())
        return tr(f"proof.count_{claim}", cell=name, left=step.left)

    def _all_numbers(self) -> str:
        return name_numbers(self.step.numbers, self.coordinates, self.most)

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
        if self.coordinates:
            return _name_cells(cells, self.most, inside)
        which = "one" if len(cells) == 1 else "many"
        key = f"proof.letter_in_{which}" if inside else f"proof.letter_{which}"
        return tr(key, letter="A")

    def _in_shared(self) -> str:
        shared = self.step.shared
        if not self.coordinates:
            return tr("proof.in_shared", n=len(shared), mark="=")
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


def _or_its_rest(number: Number, name: str) -> str:
    return name if number.rest is None else tr("proof.rest_of", number=name)


def _needs_all(number: Number) -> bool:
    """Whether none of the number's mines is known, or none of those in its rest."""
    return number.need == (number.shown if number.rest is None else number.rest)


def _needs(number: Number) -> str:
    return tr("proof.n_mines" if _needs_all(number) else "proof.n_more", n=number.need)


def _its_mines(number: Number) -> str:
    which = "its" if _needs_all(number) else "last"
    how_many = "one" if number.need == 1 else "many"
    return tr(f"proof.own_{which}_{how_many}", n=number.need)


def _number_word(n: int) -> str:
    return tr("hint.counts").split()[n - 1]


def _number_at(number: Number) -> str:
    return tr("hint.number_at", shown=number.shown, **row_and_col(number.cell))


def list_cells(cells: Set[Cell]) -> str:
    """Return the cells' coordinates in reading order: "(1, 2), (1, 3) and (2, 1)"."""
    return join_with_and([f"({row + 1}, {col + 1})" for row, col in sorted(cells)])
