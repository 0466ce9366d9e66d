import json
import re

import pytest

from support import run


@pytest.fixture(autouse=True)
def lost_game(layout_file):
    run("--plain", *layout_file("*.... ..... ....* .*..."), stdin="1 5\nf 4 1\n1 1\n")


def test_the_report_judges_every_move():
    report = " ".join(run("review").stdout.split())
    assert re.search(r"Move 2\b.*row 1, column 1\b.*mine", report)
    assert "mistake" in report


def test_the_json_counts_events_as_a_replay_does():
    review = json.loads(run("review", "last", "--json").stdout)
    events = json.loads(run("convert", "last", "-", "--format", "json").stdout)["events"]
    assert [events[move["event"]][2:] for move in review["moves"]] == [[0, 4], [0, 0]]
    assert (review["outcome"], review["loss"]) == ("lost", "mistake")
    assert sum(review["time_by_pattern"].values()) == pytest.approx(events[-1][0] / 1000)
    assert review["mines_moved"] is False
    assert [(move["rescued"], move["pattern"]) for move in review["moves"]] == [
        (False, None),
        (False, "b1"),
    ]


def test_a_wrong_flag_is_named():
    run("--plain", "--level", "intermediate", "--seed", "3", stdin="8 8\nf 8 10\n8 9\n")
    report = " ".join(run("review").stdout.split())
    assert re.search(r"flag[^.]*row 8, column 10[^.]*wrong", report)
