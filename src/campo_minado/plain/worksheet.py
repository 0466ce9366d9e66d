"""A sheet of drills to hand out, with its answers."""

from collections.abc import Sequence, Set

from campo_minado.board import board_showing
from campo_minado.coach.drills.drill import Drill
from campo_minado.i18n import tr
from campo_minado.plain.board_text import board_text
from campo_minado.position.grid import Cell
from campo_minado.text.drills import mines_left
from campo_minado.text.output import say
from campo_minado.text.proofs import list_cells, proof_text

_NEW_PAGE = "\f"


def print_worksheet(drills: Sequence[Drill]) -> None:
    """Print the instructions and the boards, and then the answers from a new page."""
    say(tr("worksheet.heading"))
    print()
    say(tr("worksheet.instructions"))
    for number, drill in enumerate(drills, 1):
        print(f"\n{tr('worksheet.board', number=number)} {mines_left(drill)}.")
        print(board_text(board_showing(drill.view), None))
        say(tr("worksheet.blanks"))
    print(_NEW_PAGE)
    say(tr("worksheet.answers"))
    for number, drill in enumerate(drills, 1):
        print(f"\n{tr('worksheet.board', number=number)}")
        say(tr("worksheet.key", safe=_listed(drill.safe), mines=_listed(drill.mines)))
        say(proof_text(drill.proof))


def _listed(cells: Set[Cell]) -> str:
    return list_cells(cells) if cells else tr("worksheet.none")
