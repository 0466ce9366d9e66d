"""The results of `bench` for programs and spreadsheets."""

import csv
import io
import re
import sys

from campo_minado.arena.results import Result
from campo_minado.arena.tournament import Tournament
from campo_minado.cli.bench.report import count_loss_causes
from campo_minado.i18n import printable
from campo_minado.text.output import print_json

_RULE_FIELDS = ("rows", "cols", "mines", "first_click", "no_guess", "difficulty")
_RESULT_FIELDS = (
    "player games wins win_rate ci95 cpu_ms_per_game faults forfeits rank lost_seeds error remarks"
).split()
_DIFFERENCE_FIELDS = ("players", "difference", "ci95")
_CSV_COLUMNS = (
    "player rank games wins win_rate ci95_low ci95_high cpu_ms_per_game faults forfeits seed"
    " lost_seeds first_fault error remarks"
).split()
# Where a spreadsheet would begin a formula, also one that splits its columns at semicolons.
_BEFORE_A_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@])')


def print_as_json(tournament: Tournament, interrupted: bool) -> None:
    contest = tournament.contest
    print_json(
        {
            **_fields(contest.rules, *_RULE_FIELDS),
            "start": contest.start,
            "seed": contest.seed,
            "interrupted": interrupted,
            "results": list(map(_json_entry, tournament.results())),
            "differences": [
                _fields(pair, *_DIFFERENCE_FIELDS) for pair in tournament.differences()
            ],
        }
    )


def print_as_csv(tournament: Tournament) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    writer = csv.DictWriter(sys.stdout, _CSV_COLUMNS, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for result in tournament.results():
        row = _fields(result, *_RESULT_FIELDS) | {
            "ci95_low": result.ci95[0],
            "ci95_high": result.ci95[1],
            "seed": tournament.contest.seed,
            "lost_seeds": " ".join(map(str, result.lost_seeds)),
            "first_fault": result.first_fault and result.first_fault.message,
        }
        writer.writerow({column: _csv_value(value) for column, value in row.items()})


def _fields(source: object, *names: str) -> dict[str, object]:
    return {name: getattr(source, name) for name in names}


def _json_entry(result: Result) -> dict[str, object]:
    fault = result.first_fault
    return _fields(result, *_RESULT_FIELDS) | {
        "first_fault": fault and _fields(fault, "seed", "message"),
        "losses": count_loss_causes(result),
    }


def _csv_value(value: object) -> object:
    """Return `value`, with any text made safe for a terminal and a spreadsheet."""
    if not isinstance(value, str):
        return value
    return _BEFORE_A_FORMULA.sub(r"\1'", printable(value))
