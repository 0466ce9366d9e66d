import json

import pytest
from hypothesis import given

from campo_minado.board import Action, Move, Rules
from campo_minado.formats import registry, replay_json
from campo_minado.game.record import Event, Help, Origin, Record
from support import ROOT, layout_of
from support.formats import figures, records, refusal

VERSION_1 = ROOT / "tests" / "fixtures" / "replay-v1.json"


def read_with(**changes):
    return registry.read(json.dumps(json.loads(VERSION_1.read_bytes()) | changes).encode())


@given(records())
def test_round_trip(record):
    assert registry.read(replay_json.write(record)) == record


def test_round_trip_before_the_mines_are_dealt():
    flagged_then_clicked = [Event(0, Move(action, (1, 1))) for action in (Action.FLAG, Action.OPEN)]
    record = Record(Rules(9, 9, 10, win="flag"), None, flagged_then_clicked, seed=3)
    assert registry.read(replay_json.write(record)) == record


def test_version_1_opens_for_ever():
    record = registry.read(VERSION_1.read_bytes())
    assert record.rules == Rules(3, 4, 2, "safe")
    assert record.layout == layout_of("*.*. .... ....")
    assert (record.origin, record.start, record.player) == (Origin.GIVEN, (2, 0), "João")
    acts = {act if isinstance(act, Help) else act.action for _, act in record.actions}
    assert acts == {*Action, *Help}
    assert figures(record) == ("won", 6400, 5, 3)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "other"}, "no campo-minado replay"),
        ({"version": 3}, "version 3"),
        ({"version": True}, "'version'"),
        ({"rules": {"rows": 3}}, "'rules.cols'"),
        ({"origin": "stolen"}, "'origin'"),
        ({"seed": -1}, "'seed'"),
        ({"start": [3, 0]}, "'start'"),
        ({"start": [0, 0]}, "start cell"),
        ({"player": 5}, "'player'"),
        ({"layout": ["*.*.", "..", "...."]}, "'layout'"),
        ({"layout": ["*...", "....", "...."]}, "mine count differs"),
        ({"layout": None}, "'layout'"),
        ({"events": [[0, "open", 2, 4]]}, "'events[0]'"),
        ({"events": [[0, "open", 1.0, 1]]}, "'events[0]'"),
        ({"events": [[0, "dig", 0, 0]]}, "'events[0]'"),
        ({"events": [[5, "hint"], [4, "hint"]]}, "'events[1]'"),
    ],
)
def test_a_wrong_field_is_named(changes, cause):
    assert cause in refusal(lambda: read_with(**changes))


def test_unknown_fields_are_ignored_and_a_name_stays_text():
    assert read_with(comment="later", player="\x1b[2J\ud800").player == "?[2J?"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"format":', "line 2: broken JSON"),
        ('{"a":' + "[" * 100_000, "JSON"),
        ('{"a":' + "9" * 100_000 + "}", "no campo-minado replay"),
        ('{"events":[' + "[]," * 2 * replay_json.MAX_EVENTS, "1,000,000 events"),
    ],
    ids=["cut", "nested", "number", "long"],
)
def test_bad_json(text, cause):
    assert cause in refusal(registry.read, text.encode())
