"""Slow and obvious reasoning, to check the coach and the generator. It shares no code with them."""

from itertools import combinations, product

from campo_minado.game import deal_in_steps, finish


def around(cell, rows, cols):
    row, col = cell
    near = product(range(row - 1, row + 2), range(col - 1, col + 2))
    return {(r, c) for r, c in near if 0 <= r < rows and 0 <= c < cols} - {cell}


def find_layout(rules, values):
    """Extend `values` (cell: 0 or 1) so that each (cells, mines) rule holds, or give None."""
    values = dict(values)
    while True:
        pending = []
        before = len(values)
        for cells, mines in rules:
            free = [cell for cell in cells if cell not in values]
            need = mines - sum(values.get(cell, 0) for cell in cells)
            if not 0 <= need <= len(free):
                return None
            if need in (0, len(free)):
                values.update(dict.fromkeys(free, int(need > 0)))
            else:
                pending.append((free, need))
        rules = pending
        if len(values) == before:
            break
    if not rules:
        return values
    if len(rules) == 1:
        [(free, need)] = rules
        return values | {cell: int(place < need) for place, cell in enumerate(free)}
    cell = min(rules, key=lambda rule: len(rule[0]))[0][0]
    return find_layout(rules, values | {cell: 0}) or find_layout(rules, values | {cell: 1})


def is_forced(rules, cell, value):
    return find_layout(rules, {cell: 1 - value}) is None


def rules_of(view, numbers=None, total=True):
    """What `numbers` (all of them by default) and the mine total say of the covered cells."""
    covered = set(view.covered())
    if numbers is None:
        numbers = set(product(range(view.rows), range(view.cols))) - covered
    rules = [
        (sorted(around(cell, view.rows, view.cols) & covered), view.number(*cell))
        for cell in sorted(numbers)
    ]
    return [*rules, (sorted(covered), view.mines)] if total else rules


def logic_finishes(layout, first):
    """Play from `first`, opening a cell only when no layout that fits has a mine there."""
    mines = set(layout.mine_cells())
    unknown = set(product(range(layout.rows), range(layout.cols)))
    near = {cell: around(cell, layout.rows, layout.cols) for cell in unknown}
    numbers = set()

    def rule(cells):
        return sorted(cells & unknown), len(cells & unknown & mines)

    def decided():
        rules = {number: rule(near[number]) for number in numbers}
        yield {c for cells, need in rules.values() if need in (0, len(cells)) for c in cells}
        frontier = {cell for cells, _ in rules.values() for cell in cells}
        nearby = {
            cell: [rules[n] for n in numbers if max(abs(n[0] - cell[0]), abs(n[1] - cell[1])) <= 3]
            for cell in frontier
        }
        yield {cell for cell in frontier if is_forced(nearby[cell], cell, cell in mines)}
        everything = [*rules.values(), rule(unknown)]
        yield {cell for cell in unknown if is_forced(everything, cell, cell in mines)}

    found = {first} - mines
    while found:
        unknown -= found
        numbers = {cell for cell in numbers | (found - mines) if near[cell] & unknown}
        if unknown <= mines:
            return True
        found = next(filter(None, decided()), None)
    return False


def all_layouts(view):
    """Every set of mines that fits a small position."""
    rules = rules_of(view, total=False)
    layouts = map(set, combinations(view.covered(), view.mines))
    return [
        mines
        for mines in layouts
        if all(len(mines.intersection(cells)) == count for cells, count in rules)
    ]


def generate(rules, first, seed, on_progress=None):
    """The no-guess board of a seed."""
    return finish(deal_in_steps(rules._replace(no_guess=True), first, seed), on_progress)
