"""Slow and obvious reasoning, to check the coach and the generator. It shares no code with them."""

from itertools import combinations, product
from random import Random

from campo_minado import View
from campo_minado.board import Board, State
from campo_minado.coach.hints import find_hint
from campo_minado.game.dealing import deal_task
from campo_minado.game.task import finish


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
    cells = set(product(range(view.rows), range(view.cols)))
    covered = {cell for cell in cells if view.number(*cell) is None}
    numbers = cells - covered if numbers is None else numbers
    rules = [
        (sorted(around(cell, view.rows, view.cols) & covered), view.number(*cell))
        for cell in sorted(numbers)
    ]
    rules += [([flag], 1) for flag in covered.difference(view.covered())]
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
    return finish(deal_task(rules._replace(no_guess=True), first, seed), on_progress)


def position(mines, picture):
    """The view and the flags of rows of digits, `#` and `F`."""
    rows = picture.split()
    text = "\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows])
    flags = {(r, c) for r, row in enumerate(rows) for c, char in enumerate(row) if char == "F"}
    return View.from_text(text, ignore_flags=True), flags


def assert_says(text, *phrases):
    """Assert that `text` has the `phrases` in this order, wherever its lines break."""
    rest = " ".join(text.split())
    for phrase in phrases:
        assert phrase in rest, f"{phrase!r} is missing or out of order in {text!r}"
        rest = rest.partition(phrase)[2]


def flags_on(board):
    return position(0, str(board))[1]


def follow(board, advice, flags_mines=True):
    """Do as the hint says, but for a guess open the first safe cell, so that the game goes on."""
    if advice.proof and flags_mines:
        for cell, is_mine in advice.proof.settled_by(len(advice.proof.steps))[0].items():
            if is_mine and cell != advice.cell and board.tile(*cell) != "F":
                board.flag(*cell)
    cell = advice.cell
    if advice.kind == "guess":
        cell = next(cell for cell in board.view().covered() if not board.layout.is_mine(*cell))
    if advice.kind == "mine" or board.tile(*cell) == "F":
        assert board.flag(*cell)
    if advice.kind != "mine":
        assert board.open(*cell)


def hinted_positions(rules, seeds):
    """(view, flags, hint) through whole games, in which flags also fall on random cells."""
    for seed in seeds:
        rng = Random(seed)
        board = Board(rules, seed)
        board.open(seed % rules.rows, seed % rules.cols)
        while not board.is_over:
            view = board.view()
            if rng.random() < 0.15:
                board.flag(*rng.choice(view.covered()))
            if board.is_over:
                break
            flags = flags_on(board)
            advice = find_hint(view, flags, (rng.randrange(rules.rows), rng.randrange(rules.cols)))
            yield view, flags, advice
            follow(board, advice, flags_mines=seed % 3 > 0)
        assert board.state is State.WON
