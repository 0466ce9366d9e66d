"""Fair mode: a logical player must win every game, and a rescue must not be felt."""

from statistics import median, quantiles
from time import process_time

from campo_minado.board import LEVELS, Action, Move, Rules, State
from campo_minado.game.task import finish
from campo_minado.play.session import Session
from campo_minado.players.specs import make_player
from campo_minado.solver import analyze

GAMES = 1000


def play(session, cell, times):
    move, start = Move(Action.OPEN, cell), process_time()
    is_dealt = session.board.layout is not None
    if finish(session.place_mines_for(move)) and is_dealt:
        times.append(1000 * (process_time() - start))
    session.log(move)


def expert():
    wins, times = 0, []
    for seed in range(GAMES):
        session, player = (
            Session.new(LEVELS["expert"]._replace(fair=True), seed),
            make_player("fast"),
        )
        while not session.board.is_over:
            for cell in player.choose(session.board.view()):
                play(session, cell, times)
        wins += session.board.state is State.WON
    print(f"`fast` wins {wins:,} of {GAMES:,} fair Expert games.\n")
    return times


def huge():
    """A first click that shows a number proves nothing, so the next is a forced guess."""
    times = []
    for seed, density in enumerate((15, 20, 30, 50) * 3):
        session = Session.new(Rules(1000, 1000, density * 10_000, "safe", fair=True), seed)
        play(session, (500, 500), times)
        if not analyze(session.board.view()).safe:
            play(session, session.board.layout.mine_cells()[0], times)
    return times


def main() -> None:
    cases = {"Expert": expert(), "1000×1000": huge()}
    print("| A rescue, CPU ms | Cases | Median | p99 | Worst |\n|---|---|---|---|---|")
    for name, times in cases.items():
        p99 = f"{quantiles(times, n=100)[98]:.1f}" if len(times) >= 100 else "-"
        print(f"| {name} | {len(times)} | {median(times):.1f} | {p99} | {max(times):.1f} |")


if __name__ == "__main__":
    main()
