"""`review`: a verdict on every move of a game that opened a cell."""

from argparse import ArgumentParser, Namespace

from campo_minado.cli.parser import add_game_argument
from campo_minado.cli.progress import ProgressBar
from campo_minado.cli.sources import load_record
from campo_minado.coach.review import review_game
from campo_minado.game.task import finish
from campo_minado.i18n import tr
from campo_minado.text.output import print_json
from campo_minado.text.review import review_lines

_REVIEW_FIELDS = (
    "outcome",
    "loss",
    "counts",
    "survival",
    "mines_moved",
    "wasted_clicks",
    "unused_flags",
    "time_by_pattern",
)
_MOVE_FIELDS = (
    "cell verdict risk lowest_risk exact safe_cell is_chord event fatal"
    " rescued pattern is_poor wrong_flags"
).split()


def add_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--json", action="store_true", help=tr("cli.json"))


def run(args: Namespace) -> int:
    record = load_record(args.game)
    with ProgressBar(tr("review.progress")) as bar:
        review = finish(review_game(record), bar.show)
    if args.json:
        moves = [{name: getattr(move, name) for name in _MOVE_FIELDS} for move in review.moves]
        print_json({name: getattr(review, name) for name in _REVIEW_FIELDS} | {"moves": moves})
    else:
        print("\n".join(review_lines(review)))
    return 0
