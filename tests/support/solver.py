"""Positions for the solver's tests, and a brute force that shares nothing with the solver."""

import json
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

from campo_minado import View, make_player
from campo_minado.board import Action, Board, Move, Rules, deal
from campo_minado.solver import analyze
from campo_minado.solver.features import CellFeatures, OutcomeFeatures
from campo_minado.solver.network import Network


def position(picture, mines):
    """A view from rows of `.mine` symbols, with white space between the rows."""
    rows = picture.split()
    return View.from_text(f"{len(rows[0])}x{len(rows)}x{mines}\n" + "\n".join(rows))


def all_cells(view):
    return [(row, col) for row in range(view.rows) for col in range(view.cols)]


def uncover(layout, cells):
    """The position in which just `cells` are open. No zero floods, as in a file typed by hand."""
    rows = [
        "".join(str(layout.count(r, c)) if (r, c) in cells else "H" for c in range(layout.cols))
        for r in range(layout.rows)
    ]
    return position(" ".join(rows), layout.mines)


def small_position(seed, most_covered=13):
    rng = Random(seed)
    rows, cols = rng.randint(1, 5), rng.randint(3, 5)
    layout = deal(Rules(rows, cols, rng.randint(1, rows * cols // 3), "safe"), (0, 0), rng)
    safe = [(r, c) for r in range(rows) for c in range(cols) if not layout.is_mine(r, c)]
    shown = min(max(rows * cols - rng.randint(4, most_covered), 0), len(safe) - 1)
    return uncover(layout, set(rng.sample(safe, shown)))


def every_layout(view):
    """Each set of mines that fits a view with no flags."""
    numbers = [
        (view.number(*cell), set(view.neighbours(*cell)))
        for cell in all_cells(view)
        if view.number(*cell) is not None
    ]
    return [
        frozenset(mines)
        for mines in combinations(view.covered(), view.mines)
        if all(number == len(around.intersection(mines)) for number, around in numbers)
    ]


def true_odds(view):
    layouts = every_layout(view)
    return {
        cell: Fraction(sum(cell in mines for mines in layouts), len(layouts))
        for cell in view.covered()
    }


def wins_by_first_move(view):
    """For each covered cell, the share of layouts that perfect play wins after opening it."""

    def after(cell, layouts, covered):
        shown = defaultdict(list)
        for mines in layouts:
            if cell not in mines:
                shown[len(mines.intersection(view.neighbours(*cell)))].append(mines)
        return sum(wins(tuple(group), covered - {cell}) for group in shown.values())

    @cache
    def wins(layouts, covered):
        return 1 if len(layouts) == 1 else max(after(cell, layouts, covered) for cell in covered)

    layouts, covered = every_layout(view), frozenset(view.covered())
    return {cell: Fraction(after(cell, layouts, covered), len(layouts)) for cell in covered}


def turns(player, rules, seed):
    """Play a game, yielding the board before each answer, and the answer."""
    board, player = Board(rules, seed), make_player(player, seed)
    while not board.is_over:
        cells = player.choose(board.view())
        yield board, cells
        for cell in cells:
            board.apply(Move(Action.OPEN, cell))


def stuck_positions(rules, seeds):
    """The positions, after the first click, at which `fast` has to guess."""
    views = (board.view() for seed in seeds for board, _ in turns("fast", rules, seed))
    return [
        view
        for view in views
        if len(view.covered()) < view.rows * view.cols and not analyze(view).safe
    ]


def speckled(side, density, share_open, seed=0):
    """A hard position, with safe cells open at random all over the board, and its layout."""
    rng = Random(seed)
    layout = deal(Rules(side, side, int(side * side * density), "safe"), (0, 0), rng)
    grid = layout.grid
    counts = b"".join(grid.split_rows(grid.count_around(grid.with_walls(layout.bitmap, 0))))
    text = "".join(
        str(count) if not mine and rng.random() < share_open else "H"
        for mine, count in zip(layout.bitmap, counts, strict=True)
    )
    rows = (text[start : start + side] for start in range(0, len(text), side))
    return position(" ".join(rows), layout.mines), layout


def network_of(biases=(), outputs=(), **weights):
    unused = [0.0] * (1 + len(biases))
    features = dict.fromkeys(CellFeatures._fields + OutcomeFeatures._fields, unused)
    return Network(
        json.dumps({"weights": features | weights, "biases": biases, "outputs": outputs})
    )
