"""Replays a proof as a player would read it. It shares no code with the coach."""

import re

from campo_minado.text.proofs import proof_steps
from support.coach import around, find_layout, is_forced, rules_of

FAILURES = ("too_many", "too_few", "clash", "over_total", "under_total")
REMARKS = (
    "reduce",
    "rest",
    "at_most",
    "at_least",
    "counter",
    "sum",
    "unproven",
)
_WORDS = "no one two three four five six seven eight".split()
_NUMBER = r"[Tt]he (\d) at \((\d+), (\d+)\)"


def check_proof(view, proof, flags=frozenset()):
    """Each step follows from the board and those before it, is new, is needed, and counts right."""
    reader = _Reader(view, proof, flags)
    texts = proof_steps(proof, coordinates=True)
    for step, text in zip(proof.steps, texts, strict=True):
        reader.read(step, text)
    assert len(reader.worlds) == 1
    assert reader.worlds[0][proof.cell] == proof.is_mine
    assert proof.cell in _settled(proof.steps[-1]), "it goes on after its claim"
    _check_needed(view, proof)


class _Reader:
    def __init__(self, view, proof, flags):
        self.view = view
        self.covered = {
            (row, col)
            for row in range(view.rows)
            for col in range(view.cols)
            if view.number(row, col) is None
        }
        self.flags = set(flags) | self.covered.difference(view.covered())
        assert proof.known <= self.flags, "it takes an unflagged mine for granted"
        self.worlds = [dict.fromkeys(proof.known, 1)]  # what is settled, under each supposition
        self.supposed = []
        self.remarks = [set()]
        self.left = view.mines - len(self.flags)  # as the counter says, until a step corrects it
        self.set_aside = None  # the last `rest` step
        self.has_failed = False

    def read(self, step, text):
        assert self.has_failed == (step.rule == "refuted")
        if step.rule == "suppose":
            self.worlds.append(dict(self.worlds[-1]))
            self.remarks.append(set())
            self.supposed.append(_settled(step))
        elif step.rule == "refuted":
            del self.worlds[-1], self.remarks[-1]
            assert _settled(step) == {cell: 1 - mine for cell, mine in self.supposed.pop().items()}
        else:
            self._check_numbers(step)
            self._check_logic(step)
        self._check_text(step, text)
        self.has_failed = step.rule in FAILURES
        assert step.depth == len(self.worlds) - 1
        assert not _settled(step).keys() & self.worlds[-1].keys(), "it proves a cell again"
        assert bool(_settled(step)) == (step.rule not in REMARKS + FAILURES)
        if step.rule in REMARKS:
            facts = [step] if step.rule != "reduce" else [number[:3] for number in step.numbers]
            assert self.remarks[-1].isdisjoint(facts), "it says the same again"
            self.remarks[-1].update(facts)
        if step.rule == "rest":
            self.set_aside = step
        self.worlds[-1] |= _settled(step)

    def _around(self, cell):
        return around(cell, self.view.rows, self.view.cols) & self.covered

    def _mines_around(self, cell):
        return {other for other in self._around(cell) if self.worlds[-1].get(other)}

    def _undecided(self, number):
        cells = self._around(number.cell) - self.worlds[-1].keys()
        return cells if number.rest is None else cells - self.set_aside.shared

    def _check_numbers(self, step):
        """Its numbers and its groups of cells are as the board has them now."""
        for number in step.numbers:
            assert number.shown == self.view.number(*number.cell)
            need = number.shown - len(self._mines_around(number.cell))
            if number.rest is not None:
                first, middle = self.set_aside.numbers
                assert (number.cell, number.rest) == (middle.cell, middle.need - first.need)
                need -= first.need - len(self._mines_around(number.cell) & self.set_aside.shared)
            assert number.need == need
            assert number.flags <= len(self._mines_around(number.cell) & self.flags)
        groups = [self._undecided(number) for number in step.numbers]
        if step.rule.startswith("corner"):
            groups = [groups[0] | groups[2], groups[1]]
        if step.shared:
            first, second = groups
            assert step[2:5] == (first - second, first & second, second - first)
        elif step.rule == "unproven":
            assert step.first <= self.flags - self.worlds[0].keys()
        elif step.first and step.rule != "counter":
            assert step.first == set().union(*groups)
            assert step.rule != "sum" or len(step.first) == sum(map(len, groups))

    def _check_logic(self, step):
        world, numbers = self.worlds[-1], [number.cell for number in step.numbers]
        if any(number.rest is not None for number in step.numbers):
            numbers.append(self.set_aside.numbers[0].cell)
        rules = rules_of(self.view, numbers, total=step.left is not None)
        if step.rule in FAILURES:
            assert find_layout(rules, world) is None
        elif step.rule in ("at_most", "at_least"):
            rules = rules_of(self.view, numbers[:1], total=False)
            for denied in [0] if step.rule == "at_least" else range(2, 9):
                assert find_layout([*rules, (step.shared, denied)], world) is None
        else:
            rules += [([cell], value) for cell, value in world.items()]
            assert step.depth or find_layout(rules, {}) is not None
            assert all(is_forced(rules, cell, value) for cell, value in _settled(step).items())
        if step.left is not None:
            self._check_sum(step)

    def _check_sum(self, step):
        proven = {cell for cell, is_mine in self.worlds[0].items() if is_mine}
        if step.rule == "counter":
            assert (step.first, step.known_mines) == (self.flags - proven, proven - self.flags)
            assert step.terms == (self.left, len(step.first), len(step.known_mines))
            self.left += len(step.first) - len(step.known_mines)
        assert step.left == self.left == self.view.mines - len(proven)
        if step.rule in ("total", "over_total", "under_total"):
            assert sum(len(self._undecided(n)) for n in step.numbers) == len(step.first)
            placed = sum(number.need for number in step.numbers)
            supposed = sum(self.worlds[-1].values()) - len(proven)
            others = len(self.covered - self.worlds[-1].keys() - step.first)
            terms = {
                "total": (placed,),
                "over_total": (supposed, placed, 0),
                "under_total": (supposed, placed, others),
            }
            assert step.terms == terms[step.rule]

    def _check_text(self, step, text):
        """What the English sentence says of each number, and that it names each settled cell."""
        for match in re.finditer(rf"(rest of )?{_NUMBER}", text):
            cell, rest = (int(match[3]) - 1, int(match[4]) - 1), text[match.end() :]
            assert int(match[2]) == self.view.number(*cell)
            mines = self._mines_around(cell)
            need = int(match[2]) - len(mines)
            if match[1]:
                continue
            if said := re.match(r" already touches (\w+) (flagged|known|mine)", rest):
                assert _WORDS.index(said[1]) == len(mines)
                assert said[2] != "flagged" or mines <= self.flags
                assert said[2] != "known" or mines <= self.worlds[0].keys()
            if said := re.match(r"(?: already [^.]* it)? needs (?:only )?(\d) (more|mine)", rest):
                assert (int(said[1]), said[2] == "more") == (need, bool(mines))
            if said := re.match(r" must have its (last )?(\d)?", rest):
                assert (int(said[2] or 1), bool(said[1])) == (need, bool(mines))
            if said := re.match(r" touches only (\w+) covered", rest):
                assert _WORDS.index(said[1]) == len(self._around(cell))
        if said := re.search(r"still need ([\d +]+) = (\d+)", text):
            needs = [number.need for number in step.numbers]
            assert (list(map(int, said[1].split("+"))), int(said[2])) == (needs, sum(needs))
        if said := re.search(r"shows (-?\d+)\..*: (.*) = (\d+)", text):
            assert int(said[1]) == self.view.mines - len(self.flags)
            assert sum(map(int, re.findall(r"[+-]?\d+", said[2].replace(" ", "")))) == int(said[3])
        if len(_settled(step)) <= 200:
            assert _settled(step).keys() <= _named_cells(text), text


def _named_cells(text):
    cells = {(int(r) - 1, int(c) - 1) for r, c in re.findall(r"ow (\d+), column (\d+)", text)}
    cells |= {(int(r) - 1, int(c) - 1) for r, c in re.findall(r"\((\d+), (\d+)\)", text)}
    return cells


def _settled(step):
    return dict.fromkeys(step.safe, 0) | dict.fromkeys(step.mines, 1)


def _check_needed(view, proof):
    """Something that each step says is used by a later one, while its supposition stands."""
    steps = proof.steps
    for place, step in enumerate(steps[:-1]):
        later = steps[place + 1 :]
        end = next((n for n, other in enumerate(later) if other.depth < step.depth), len(later))
        if step.rule in FAILURES or (step.rule == "suppose" and step.depth > 1):
            continue
        assert any(_uses(view, other, step) for other in later[:end]), f"step {place} is idle"


def _uses(view, later, step):
    if later.left is not None:  # the total counts every cell
        return True
    numbers = {number.cell for number in later.numbers}
    if step.rule == "unproven":
        return any(step.first & around(number, view.rows, view.cols) for number in numbers)
    if step.rule in REMARKS:
        return bool(numbers & {number.cell for number in step.numbers})
    # A full number need not know of its safe cells, nor a crowded one of its mines.
    cells = {"all_safe": step.mines, "too_many": step.mines, "all_mines": step.safe}
    cells = cells.get(later.rule, step.safe | step.mines)
    return any(cells & around(number, view.rows, view.cols) for number in numbers)
