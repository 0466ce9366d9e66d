"""Key presses per useful action: the same games, each move reached by its shortest path of keys.

The player always makes the provable move nearest to the last: a chord where one opens several
cells, else a flag or an open. Stuck, it opens a cell that it is told is safe. Every flag, open and
chord is one action, however few keys it takes.
"""

from campo_minado.board import LEVELS, Action, Board, Cover, Move
from campo_minado.solver import analyze
from campo_minado.tui.drawing.cell_masks import CellMasks
from campo_minado.tui.input.navigation import Navigator

GAMES = 10
ARROWS = ("up", "down", "left", "right")
EDGES = ("top", "bottom", "left_edge", "right_edge")


def game(rules, seed):
    """Yields the board before each move, and the move."""
    board, last = Board(rules, seed), (rules.rows // 2, rules.cols // 2)
    moves = [Move(Action.OPEN, last)]
    while not board.is_over:
        move = min(moves, key=lambda move: distance(move.cell, last))
        yield board, move
        board.apply(move)
        moves, last = useful_moves(board), move.cell


def distance(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def useful_moves(board):
    analysis, masks = analyze(board.view()), whole(board)
    chords = [Move(Action.CHORD, cell) for cell in masks.listed(masks.ready & masks.satisfied)]
    chords = [chord for chord in chords if len(board.targets(chord)) > 1]
    chorded = {cell for chord in chords for cell in board.targets(chord)}
    opens = [Move(Action.OPEN, cell) for cell in analysis.safe if cell not in chorded]
    flags = [Move(Action.FLAG, cell) for cell in analysis.mines if board.can_open(cell)]
    told = (cell for cell in board.view().covered() if not board.layout.is_mine(*cell))
    return chords + opens + flags or [Move(Action.OPEN, cell) for cell in told]


def whole(board):
    return CellMasks(board, range(board.grid.rows), range(board.grid.cols))


def plain_steps(board, cell):
    """(presses, cell) with the arrows, the edges, and a Tab that goes in reading order."""
    for command in ARROWS + EDGES:
        yield 1, Navigator().move(board, cell, command, 0)
    masks = whole(board)
    if frontier := masks.listed(masks.frontier):
        yield 1, next((other for other in frontier if other > cell), frontier[0])
        yield 1, next((other for other in reversed(frontier) if other < cell), frontier[-1])


def aided_steps(board, cell):
    """The same with counts, jumps, and the Tab that goes to the nearest work."""
    for command in (*ARROWS, *EDGES, *(f"jump_{arrow}" for arrow in ARROWS)):
        yield 1, Navigator().move(board, cell, command, 0)
    for arrow in ARROWS:
        for count in range(3, 30):
            navigator = Navigator()
            navigator.count = count
            yield len(str(count)) + 1, navigator.move(board, cell, arrow, 0)
    navigator, place = Navigator(), cell
    for tabs in (1, 2, 3):
        yield tabs, (place := navigator.move(board, place, "next_cell", 0))


def shortest(board, start, goals, steps):
    """The presses to the nearest of `goals`, and which that is. Among equals, the first."""
    waiting, seen = {0: [start]}, set()
    for presses in range(99):
        reached = [cell for cell in dict.fromkeys(waiting.pop(presses, ())) if cell not in seen]
        if found := [goal for goal in goals if goal in reached]:
            return presses, found[0]
        seen.update(reached)
        for cell in reached:
            for cost, place in steps(board, cell):
                waiting.setdefault(presses + cost, []).append(place)
    raise AssertionError("the arrows reach every cell")


def flaggers(board, cell):
    """Where `f` flags `cell`, with all that it flags from there; the most first."""
    found = {}
    for number in board.grid.neighbours(cell):
        covered = [
            near for near in board.grid.neighbours(number) if board.cover(near) != Cover.NONE
        ]
        if board.number(number) == len(covered):
            found[number] = set(filter(board.can_open, covered))
    found[cell] = {cell}
    return dict(sorted(found.items(), key=lambda item: -len(item[1])))


def presses(rules, seed, is_aided):
    """The presses and the actions of one game."""
    cursor = (rules.rows // 2, rules.cols // 2) if is_aided else (0, 0)
    shown, total, actions = Board(rules, seed), 0, 0  # the board as these keys leave it
    for _, move in game(rules, seed):
        actions += 1
        is_flag = move.action is Action.FLAG
        if is_flag and shown.cover(move.cell) is Cover.FLAG:
            continue  # it was flagged along with another
        goals = flaggers(shown, move.cell) if is_aided and is_flag else {move.cell: {move.cell}}
        cost, cursor = shortest(shown, cursor, goals, aided_steps if is_aided else plain_steps)
        total += cost + 1
        for cell in goals[cursor]:
            shown.apply(move._replace(cell=cell))
    return total, actions


def main() -> None:
    print("| Presses per action | Arrows, edges and a Tab in reading order | All the keys |")
    print("|---|---|---|")
    for level in ("intermediate", "expert"):
        figures = []
        for is_aided in (False, True):
            games = [presses(LEVELS[level], seed, is_aided) for seed in range(GAMES)]
            figures.append(f"{sum(p for p, _ in games) / sum(a for _, a in games):.2f}")
        print(f"| {level.title()}, {GAMES} games | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
