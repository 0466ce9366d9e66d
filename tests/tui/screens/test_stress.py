"""Set STRESS_EVENTS=200000 for the long run."""

import os

from support.monkey import Monkey


def test_random_input_raises_nothing_and_breaks_no_rule(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkey = Monkey(seed=int(os.environ.get("STRESS_SEED", 1)))
    monkey.play(int(os.environ.get("STRESS_EVENTS", 5000)))
    print(monkey.screens_seen)
    names = "Menu Play Help Options Custom Statistics Replay Review Watch Practice Rush".split()
    names.append("PracticeMenu")
    assert set(monkey.screens_seen) == {f"{name}Screen" for name in names}
    assert monkey.wins_by_flags
