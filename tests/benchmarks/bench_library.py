"""Steps a second for a program that opens a cell of Expert and then reads the whole grid."""

from time import process_time

from campo_minado.board import LEVELS, Board

EXPERT = LEVELS["expert"]
GAMES = 100


def by_number(view):
    return [[view.number(row, col) for col in range(view.cols)] for row in range(view.rows)]


def steps_a_second(read):
    """Over whole games, dealing included. Each step opens the first covered cell that is safe."""
    plans = []
    for seed in range(GAMES):
        board = Board(EXPERT, seed)
        board.open(8, 15)
        safe = (cell for cell in board.view().covered() if not board.layout.is_mine(*cell))
        plans.append(
            [(8, 15), *(cell for cell in safe if board.can_open(cell) and board.open(*cell))]
        )
    start = process_time()
    for seed, plan in enumerate(plans):
        board = Board(EXPERT, seed)
        for cell in plan:
            board.open(*cell)
            read(board.view())
    return sum(map(len, plans)) / (process_time() - start)


def main() -> None:
    quick, slow = steps_a_second(lambda view: view.to_rows()), steps_a_second(by_number)
    print("| Reading by | Steps a second | Ratio |\n|---|---|---|")
    print(f"| `to_rows` | {quick:,.0f} | {quick / slow:.1f} |\n| `number` | {slow:,.0f} | 1.0 |")


if __name__ == "__main__":
    main()
