"""The measuring and fitting code in `tests/tuning/`, which is not part of the package."""

import json
from itertools import combinations
from math import log
from random import Random

import numpy as np
import pytest

from campo_minado.arena import compare
from campo_minado.board import Layout, Rules
from campo_minado.players.built_in import BestPlayer
from campo_minado.solver import DEFAULT_BUDGET, Budget, Scoring, analyze
from campo_minado.solver.features import Features
from campo_minado.solver.network import Network
from campo_minado.solver.scoring import LookAhead
from support.solver import network_of, position, stuck_positions, wins_by_first_move
from tuning import fitting, luck, measuring, openings, runs, training
from tuning.__main__ import main
from tuning.playing import RULES
from tuning.rollouts import Rollouts
from tuning.trials import Trial, opening_trials


def test_the_games_are_those_of_bench():
    wins = [compare(["best"], RULES, 1, seed=seed)[0].wins for seed in range(15)]
    assert [measuring.result("best", seed)[0] for seed in range(15)] == wins


def test_the_luck_of_the_deal_averages_nothing():
    cells = [(row, col) for row in range(3) for col in range(5)]
    layouts = [Layout.from_cells(3, 5, mines) for mines in combinations(cells[1:], 4)]
    lucks = [luck.of_deal(Rules(3, 5, 4, "safe"), layout.bitmap) for layout in layouts]
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert max(lucks) - min(lucks) > 0.3


def test_rollouts_find_the_true_value_of_each_cell():
    view = position("1HHH HHHH HHH1", 3)
    true = wins_by_first_move(view)
    cells = [min(true, key=true.get), max(true, key=true.get)]
    values = Rollouts(analyze(view), BestPlayer(Random(0))).values(
        list(map(view.grid.index, cells)), 600, Random(0)
    )
    assert values == pytest.approx([true[cell] for cell in cells], abs=0.03)


@pytest.mark.parametrize("player", ["best", "basic"])
def test_a_player_gains_nothing_over_itself(player):
    assert measuring.gain(player, player, seed=3) == (0, 0)


def test_players_of_any_kind_are_compared_on_whole_games():
    wins = [measuring.result("best", seed)[0] for seed in range(6)]
    assert [measuring.gain("random", "best", seed)[1] for seed in range(6)] == wins
    assert any(wins)


def test_a_run_does_only_what_is_missing_even_after_a_kill(tmp_path):
    path = tmp_path / "run.jsonl"
    runs.extend(path, str, range(2, 8), batch=2, workers=1)
    path.write_text(path.read_text()[:-3])
    runs.extend(path, hex, range(9), batch=4, workers=2)
    assert runs.results(path, range(1, 99)) == ["0x1", "2", "3", "4", "5", "0x6", "0x7", "0x8"]


def test_a_rival_opening_is_judged_on_all_its_trials():
    trial = next(trial for seed in range(20) for trial in opening_trials("best", seed))
    trials = [trial._replace(cells=trial.cells[:2], values=[0.4, v]) for v in (0.4, 0.6) * 20]
    (challenge,) = openings.challenges(trials)
    assert challenge.gain == pytest.approx((0.1, 0.031), abs=0.001)


class ExactTrial(Trial):
    variance = 1e-9


def exact_trials(scoring, value, seeds):
    """Trials whose values are `value(look_ahead, cell)`, in units of the chance of winning."""
    for view in stuck_positions(RULES, seeds):
        analysis = analyze(view)
        look = LookAhead(analysis, analysis.odds, scoring, Budget(100 * DEFAULT_BUDGET))
        if len(cells := list(look.leaders(0.05))[:4]) > 1:
            trial = ExactTrial(view.to_text(), cells, [], layouts=0)
            chance = trial.win_chance(analysis)
            yield trial._replace(values=[chance * value(look, cell) for cell in cells])


def test_the_fit_finds_the_weights_that_made_the_values():
    true = Scoring(0.9, (0.7, 0.3), stuck=0.03, exposure=0.005)
    trials = list(exact_trials(true, lambda look, cell: log(look.score(cell)), range(8)))
    start = Scoring(0.9, (0.9, 0.1), stuck=0.015, exposure=0.012)
    fitted = fitting.fit(start, trials)
    assert fitted.next_risks == pytest.approx(true.next_risks, rel=0.1)
    assert (fitted.stuck, fitted.exposure) == pytest.approx((0.03, 0.005), rel=0.1)


def test_a_fit_to_few_trials_stays_near_its_start():
    assert fitting.fit(Scoring(exposure=0.01), []) == Scoring(exposure=0.01)


def correction(network, look, cell):
    features = Features(look)
    return network.correction(features.of_cell(cell), features.of_outcomes(cell))


def test_training_learns_a_correction_that_holds_in_other_games():
    teacher = network_of([-1], [0.03], unknown_neighbours=[-0.01, 0], log_safe=[0, 1.5])

    def value(look, cell):
        return log(look.score(cell)) + correction(teacher, look, cell)

    trials = list(exact_trials(Scoring(), value, range(30)))
    network = Network(training.train(Scoring(), trials, epochs=300))
    true, learned = [], []
    for trial in exact_trials(Scoring(), value, range(30, 40)):
        look, (first, second) = trial.look_ahead(Scoring()), trial.cells[:2]
        for net, differences in ((teacher, true), (network, learned)):
            differences.append(correction(net, look, first) - correction(net, look, second))
    assert np.corrcoef(true, learned)[0, 1] > 0.6


def test_the_gradient_is_the_slope_of_the_error():
    trials = list(exact_trials(Scoring(), lambda look, cell: cell / 1000, range(2)))
    batch, rng = training.examples(Scoring(), trials), np.random.default_rng(0)
    shapes = [(40,), (40, 3), (3,), (3,)]
    start = training.Parameters(*(rng.normal(size=shape) for shape in shapes))
    step = [1e-7 * rng.normal(size=shape) for shape in shapes]

    def error(linear, hidden, biases, outputs):
        values = batch.features @ linear + (batch.features @ hidden + biases).clip(0) @ outputs
        errors = np.bincount(batch.cell_of, 0.02 * values * batch.chances) - batch.targets
        means = np.array([errors[batch.position_of == at].mean() for at in batch.position_of])
        return (batch.trust * (errors - means) ** 2).sum() / 2

    slopes = training.gradient(start, batch, decay=0)
    expected = sum((slope * change).sum() for slope, change in zip(slopes, step, strict=True))
    assert error(*map(np.add, start, step)) - error(*start) == pytest.approx(expected, rel=1e-3)


@pytest.fixture
def output(tmp_path, capsys):
    def run(command, *more):
        main([command, "--seed", "0", "--games", "2", "--folder", str(tmp_path), *more])
        return capsys.readouterr().out.splitlines()

    return run


def player_file(path, line):
    path.write_text(
        "from pathlib import Path\n"
        "from campo_minado.players.built_in import BestPlayer\n"
        "from campo_minado.solver.network import Network\n"
        f"class Mine(BestPlayer):\n    {line}\n"
    )
    return str(path)


def test_a_trained_network_can_be_played_and_measured(output, tmp_path):
    file = tmp_path / "network.json"
    assert output("train", "--out", str(file))[-1].startswith("Fitted to ")
    assert json.loads(output("fit")[-1]).keys() == set(Scoring._fields)
    player = player_file(
        tmp_path / "mine.py", f"network = Network(Path({str(file)!r}).read_text())"
    )
    assert output("measure", "--player", player)[-1].startswith("With luck taken out: ")


def test_the_commands_report(output):
    assert output("compare", "--against", "fast")[-1].startswith("Gain: ")
    with pytest.raises(SystemExit, match="never differed"):
        output("compare")
    with pytest.raises(SystemExit, match="30 times"):
        output("opening")


def test_an_edited_player_starts_a_new_run(output, tmp_path):
    first, second = (
        output("measure", "--player", player_file(tmp_path / "mine.py", line))[0]
        for line in ("network = None", "budget = 1000")
    )
    assert first != second


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("measure --player nobody", "nobody"),
        ("measure --player missing.py", "missing.py"),
        ("fit --player fast", "must be `best`"),
        ("measure --against best", "unrecognized"),
        ("measure --seed -5", "from 0 up"),
        ("measure --jobs 0", "from 1 up"),
    ],
)
def test_bad_input_names_its_cause(output, capsys, arguments, cause):
    with pytest.raises(SystemExit) as refusal:
        output(*arguments.split())
    assert cause in f"{capsys.readouterr().err} {refusal.value}"
