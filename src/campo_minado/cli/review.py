"""`review`: a verdict on every opening move of a game."""

from argparse import ArgumentParser, Namespace

from campo_minado import coach
from campo_minado.cli.parser import add_game_argument
from campo_minado.cli.progress import progress_bar
from campo_minado.i18n import tr
from campo_minado.output import print_json
from campo_minado.record import Game, Record
from campo_minado.sources import load_record
from campo_minado.words.coach import review_lines


def add_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--json", action="store_true", help=tr("cli.json"))


def run(args: Namespace) -> int:
    review = _review(load_record(args.game))
    if args.json:
        print_json(review._asdict() | {"moves": [move._asdict() for move in review.moves]})
    else:
        print("\n".join(review_lines(review)))
    return 0


def _review(record: Record) -> coach.Review:
    moves = []
    with progress_bar(tr("review.progress"), len(record.events)) as bar:
        for move in coach.judge_moves(record):
            moves.append(move)
            bar.update(move.event - bar.n)
    return coach.summarize(Game.replayed(record).outcome, moves)
