"""Real files of other programs, against the figures that their own tools give."""

import csv
import json

import pytest

from campo_minado.cli import main
from campo_minado.cli.sources import load_position, load_puzzle, load_record
from campo_minado.formats import registry
from campo_minado.formats.registry import REPLAY_FORMATS
from support import SAMPLES, needs_samples
from support.formats import figures

FILES = SAMPLES / "files"

pytestmark = needs_samples


def expected():
    if not FILES.is_dir():
        return []
    lines = (FILES / "expected.tsv").read_text(encoding="utf-8").splitlines()
    return [pytest.param(row, id=row["file"]) for row in csv.DictReader(lines, delimiter="\t")]


def everyday():
    cases = SAMPLES / "everyday" / "expected.json"
    return json.loads(cases.read_text()) if cases.is_file() else []


@pytest.mark.parametrize("case", everyday(), ids=lambda case: case["file"])
def test_what_people_type_and_paste(case, capsys):
    path = str(SAMPLES / "everyday" / case["file"])
    status = main([*(path if arg == "FILE" else arg for arg in case["args"]), "--json"])
    out, error = capsys.readouterr()
    if fields := case["expect"].get("fields"):
        assert {name: json.loads(out)[name] for name in fields} == fields
    else:
        assert status == 1
        assert any(word in error for word in case["expect"]["refused"])


@pytest.mark.parametrize("row", expected())
def test_figures_from_content_alone(row, tmp_path, capsys):
    unnamed = tmp_path / "sample"
    unnamed.write_bytes((FILES / row["file"]).read_bytes())
    assert main(["info", str(unnamed), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)

    for name in ("rows", "cols", "mines", "bbbv", "openings"):
        assert found[name] == int(row[name])
    if row["time"]:
        assert (found["won"], found["solved_bbbv"]) == (row["won"] == "1", int(row["solved_bbbv"]))
        assert found["seconds"] == pytest.approx(float(row["time"]), abs=0.02)
        clicks = sum(int(row[button]) for button in ("left", "right", "double"))
        assert found["clicks"] == pytest.approx(clicks, abs=1)


@pytest.mark.parametrize("name", ["avf-wasted-clicks.avf", "raw-marks-preflags.rawvf"])
def test_a_replay_keeps_its_figures_in_our_formats(name):
    record = load_record(str(FILES / name))
    for format_name in REPLAY_FORMATS:
        assert figures(registry.read(REPLAY_FORMATS[format_name](record))) == figures(record)


def test_rows_and_columns_mean_the_same_in_every_format():
    replay, board = (
        load_puzzle(str(FILES / name)) for name in ("avf-8x30-tall.avf", "mbf-8x30.mbf")
    )
    assert replay.layout == board.layout


def test_every_position_reads_as_it_is_written():
    paths = list((SAMPLES / "positions").glob("*.mine"))
    assert paths
    for path in paths:
        assert load_position(str(path)).to_text().split() == path.read_text().split()
