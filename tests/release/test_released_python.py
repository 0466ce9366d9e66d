"""A program that imports the public names of a release keeps working."""

import builtins
import json
from concurrent.futures import ThreadPoolExecutor
from inspect import signature
from pathlib import Path
from random import Random

import pytest
from released import V1, V2, assert_kept

import campo_minado
from campo_minado import arena, board, solver
from campo_minado.arena.games import DEFAULT_SEED
from campo_minado.players.built_in import BestPlayer

# The released answers are keyed by Python expressions over these names.
NAMES = {
    "Random": Random,
    "View": campo_minado.View,
    "make_player": campo_minado.make_player,
    "analyze": solver.analyze,
    "best_move": solver.best_move,
    "compare": arena.compare,
    **{
        name: getattr(board, name)
        for name in "Action Board LEVELS Layout Move Rules State deal".split()
    },
}


def evaluate(expression):
    return eval(expression, NAMES.copy())


@pytest.mark.parametrize("function", V2["signatures"])
def test_functions_take_the_calls_of_version_2(function):
    released, current = V2["signatures"][function], signature(evaluate(function))
    positional = released["positional"]
    by_name = {name: name for name in positional + released["keyword"]}
    assert list(current.bind(*positional).arguments) == positional
    assert current.bind(**by_name).arguments == by_name
    shortest = current.bind(*(name for name in positional if name not in released["defaults"]))
    shortest.apply_defaults()
    changed = {"seed": DEFAULT_SEED} if function.startswith("compare") else {}  # see the changelog
    assert_kept(shortest.arguments, released["defaults"] | changed)


@pytest.mark.parametrize("expression", V2["fields"])
def test_results_keep_their_fields(expression):
    result, released = evaluate(expression), V2["fields"][expression]
    fields = {name: getattr(result, name) for name in released}
    assert_kept(json.loads(json.dumps(fields, default=sorted)), released)


@pytest.mark.parametrize("expression", V2["exceptions"])
def test_wrong_calls_raise_the_same(expression):
    with pytest.raises(getattr(builtins, V2["exceptions"][expression])):
        evaluate(expression)


def test_an_analysis_has_sets_and_the_last_mines_have_no_move():
    view = campo_minado.View.from_text("3x2x1\n1HH\n11H\n")
    analysis = solver.analyze(view)
    assert (analysis.safe, analysis.mines) == ({(0, 2), (1, 2)}, {(0, 1)})
    assert solver.best_move(view).cell in analysis.safe
    assert solver.best_move(campo_minado.View.from_text("2x2x1\n1H\n11\n")) is None


def test_a_board_keeps_its_tiles():
    layout = board.Layout.from_cells(3, 4, [(0, 0), (1, 2)])
    game = board.Board(layout.rules())
    game.lay(layout)
    game.open(2, 0)
    game.flag(0, 3)
    game.apply(board.Move(board.Action.MARK, (2, 3)))
    assert "".join(str(game).split()) == "###F12##.1#?"
    game.apply(board.Move(board.Action.FLAG, (0, 1)))
    game.apply(board.Move(board.Action.CHORD, (1, 0)))
    assert game.state is board.State.LOST
    assert [game.tile(0, 0), game.tile(0, 1), game.tile(1, 2)] == ["X", "!", "*"]


def test_a_class_plays_the_same_games_in_a_loop_and_on_an_executor():
    class First:
        def __init__(self, rng):
            self.rng = rng

        def choose(self, view):
            return [self.rng.choice(view.covered())]

    def is_won(seed):
        game, player = board.Board(rules, seed), campo_minado.make_player(First, seed)
        while not game.is_over:
            game.open(*player.choose(game.view())[0])
        return game.state is board.State.WON

    rules, progress = board.Rules(4, 4, 2), []
    with ThreadPoolExecutor(1) as executor:
        [result] = arena.compare(
            [First], rules, 10, seed=0, executor=executor, jobs=1, on_progress=progress.append
        )
    assert result.lost_seeds == [seed for seed in range(10) if not is_won(seed)] != []
    assert progress[-1][0].games == 10


def test_a_program_on_the_public_names_gives_the_same_answers():
    rules = board.Rules(rows=4, cols=6, mines=3)
    game = board.Board(rules, seed=1)
    assert (game.state, game.layout) == (board.State.READY, None)
    assert game.open(0, 0)
    assert game.flag(3, 5)
    assert game.apply(board.Move(board.Action.MARK, (3, 4)))
    assert game.undo()
    assert (game.state, game.is_over, game.mines_left) == ("playing", False, 2)
    assert repr(game.tile(3, 5)) == "'F'"
    layout = board.deal(rules, (0, 0), Random(1))
    assert (game.layout, layout.rules(), layout.count(0, 0)) == (layout, rules, 0)
    assert layout == board.Layout.from_cells(layout.rows, layout.cols, layout.mine_cells())
    assert not layout.is_mine(0, 0)
    with pytest.raises(ValueError):  # noqa: PT011 - the wording may change
        game.lay(layout)

    view = campo_minado.View.from_text("3x2x2\n1HH\nHHH\n")
    assert (view.rows, view.cols, view.mines, view.first_click) == (2, 3, 2, "safe")
    assert (view.number(0, 0), len(view.covered()), len(view.neighbours(0, 0))) == (1, 5, 3)
    assert view.to_text() == "3x2x2\n1HH\nHHH\n"
    analysis, move = solver.analyze(view), solver.best_move(view)
    assert (analysis.exact, set(analysis.safe), set(analysis.mines)) == (True, set(), set())
    assert (analysis.probability((0, 2)), analysis.lowest_risk) == (0.5, 1 / 3)
    assert (move.risk, move.win_probability, move.exact) == (0.5, 1 / 3, True)
    assert campo_minado.make_player("best").choose(view)[0] in view.covered()
    [result] = arena.compare(["basic"], board.LEVELS["beginner"], 30, seed=4)
    [_, released] = next(doc["results"] for doc in V1["json"].values() if "results" in doc)
    assert (result.player, result.wins, result.faults) == ("basic", released["wins"], 0)
    assert list(result.ci95) == released["ci95"]


def test_a_student_can_subclass_the_best_player(document):
    Path("cautious.py").write_text(
        "from campo_minado.players.built_in import BestPlayer\n"
        "class Cautious(BestPlayer):\n"
        "    scoring = BestPlayer.scoring._replace(next_risks=(0.5, 0.2), stuck=0)\n"
    )
    line = "bench --player cautious.py:Cautious --games 20 --debug --json"
    [result] = document(line)["results"]
    assert (result["faults"], result["wins"] > 10) == (0, True)
    fields = {"fifty_fifty", "next_risks", "stuck", "exposure", "endgame_layouts"}
    assert set(BestPlayer.scoring._fields) >= fields
