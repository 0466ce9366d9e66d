"""Mistakes to practise on, and answers to drills."""

from campo_minado.board import LEVELS
from campo_minado.coach.drills.drill import drill_of
from campo_minado.play.autosave import Autosave
from campo_minado.play.session import Session
from campo_minado.position.view import View
from campo_minado.settings.bindings import Command
from campo_minado.solver import analyze
from support.storage import obey


def lose_by_mistake(game, seed, level="beginner", safe_moves=0):
    """Store a game that ends on a proven mine, while a cell was safe."""
    game.begin(Autosave(game.context, Session.new(LEVELS[level], seed=seed)))
    obey(game, "open", (4, 4))
    for _ in range(safe_moves):
        if safe := list(analyze(game.board.view()).safe):
            obey(game, "open", min(safe))
    mines = list(analyze(game.board.view()).mines)
    obey(game, "open", min(mines or game.board.layout.mine_cells()))


def right_answer(drill):
    return Command.FLAG if drill.proof.is_mine else Command.OPEN, drill.proof.cell


def wrong_answer(drill):
    command, cell = right_answer(drill)
    return Command.FLAG if command == Command.OPEN else Command.OPEN, cell


def drill_in(rows, mines_left):
    """The drill that rows of tiles show."""
    mines = mines_left + "".join(rows).count("F")
    return drill_of(View.from_text("\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows])))
