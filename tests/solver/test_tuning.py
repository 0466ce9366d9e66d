"""The measuring and fitting code in `tuning/`, which is not part of the package."""

import sys
from itertools import combinations
from math import log
from random import Random

import pytest

from campo_minado.arena import compare
from campo_minado.board import Layout, Rules
from campo_minado.solver import DEFAULT_BUDGET, Budget, Scoring, analyze
from campo_minado.solver.scoring import LookAhead
from support import ROOT
from support.solver import position, stuck_positions, wins_by_first_move

sys.path.append(str(ROOT))

from tuning import luck, measuring, openings, runs
from tuning.playing import RULES
from tuning.rollouts import Rollouts
from tuning.trials import Trial, opening_trials


def test_the_games_are_those_of_bench():
    wins = [compare(["best"], RULES, 1, seed=seed)[0].wins for seed in range(15)]
    assert [measuring.result(Scoring(), seed)[0] for seed in range(15)] == wins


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
    values = Rollouts(analyze(view), Scoring()).values(
        list(map(view.grid.index, cells)), 600, Random(0)
    )
    assert values == pytest.approx([true[cell] for cell in cells], abs=0.03)


def test_weights_gain_nothing_over_themselves():
    assert measuring.gain(Scoring(), Scoring(), seed=3) == (0, 0)


def test_a_run_does_only_what_is_missing_even_after_a_kill(tmp_path):
    path = tmp_path / "run.jsonl"
    runs.extend(path, str, range(2, 8), batch=2, workers=1)
    path.write_text(path.read_text()[:-3])
    runs.extend(path, hex, range(9), batch=4, workers=2)
    assert runs.results(path, range(1, 99)) == ["0x1", "2", "3", "4", "5", "0x6", "0x7", "0x8"]


def test_a_rival_opening_is_judged_on_all_its_trials():
    trial = next(trial for seed in range(20) for trial in opening_trials(Scoring(), seed))
    trials = [trial._replace(cells=trial.cells[:2], values=[0.4, v]) for v in (0.4, 0.6) * 20]
    (challenge,) = openings.challenges(trials)
    assert challenge.gain == pytest.approx((0.1, 0.031), abs=0.001)


def test_the_fit_finds_the_weights_that_made_the_values(monkeypatch):
    fitting = pytest.importorskip("tuning.fitting", reason="needs numpy")
    monkeypatch.setattr(fitting, "_UNEXPLAINED_VARIANCE", 0)
    true, trials = Scoring(0.9, (0.7, 0.3), stuck=0.03, exposure=0.005), []
    for view in stuck_positions(RULES, range(8)):
        analysis = analyze(view)
        look = LookAhead(analysis, analysis.odds, true, Budget(DEFAULT_BUDGET))
        if len(cells := look.leaders(0.05)[:4]) > 1:
            chance = luck.worth_of_surviving(analysis) * (1 - analysis.risk(cells[0]))
            values = [0.7 * chance * log(look.score(cell)) for cell in cells]
            trials.append(Trial(view.to_text(), cells, values, layouts=10**12))
    fitted = fitting.fit(Scoring(0.9, (0.9, 0.1), stuck=0.015, exposure=0.012), trials)
    assert fitted.next_risks == pytest.approx(true.next_risks, rel=0.1)
    assert (fitted.stuck, fitted.exposure) == pytest.approx((0.03, 0.005), rel=0.1)


def test_a_fit_to_few_trials_stays_near_its_start():
    fitting = pytest.importorskip("tuning.fitting", reason="needs numpy")
    assert fitting.fit(Scoring(exposure=0.01), []) == Scoring(exposure=0.01)


@pytest.fixture
def output(tmp_path, capsys):
    pytest.importorskip("numpy")
    from tuning.__main__ import main

    def run(command, *more):
        main([command, "--seed", "0", "--games", "2", "--folder", str(tmp_path), *more])
        return capsys.readouterr().out.splitlines()

    return run


def test_the_commands_report(output):
    fitted = output("fit")[-1]
    assert output("measure", "--weights", fitted)[-1].startswith("With luck taken out: ")
    assert output("compare", "--weights", '{"next_risks": [-1]}')[-1].startswith("Gain: ")
    with pytest.raises(SystemExit, match="No guess changed"):
        output("compare")
    with pytest.raises(SystemExit, match="30 times"):
        output("opening")


def test_equal_weights_share_a_run(output):
    first, second = (output("measure", "--weights", f'{{"stuck": {zero}}}') for zero in (0, 0.0))
    assert first == second


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--weights", '{"stuk": 0}', "stuk"),
        ("--weights", '{"stuck": NaN}', "nan is no weight"),
        ("--weights", '{"stuck": "x"}', "real number"),
        ("--weights", '{"next_risks": []}', "next_risks is empty"),
        ("--against", "{}", "unrecognized"),
        ("--seed", "-5", "from 0 up"),
        ("--jobs", "0", "from 1 up"),
    ],
)
def test_bad_input_names_its_cause(output, capsys, flag, value, cause):
    with pytest.raises(SystemExit):
        output("measure", flag, value)
    assert cause in capsys.readouterr().err
