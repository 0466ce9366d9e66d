from campo_minado.board import Action, Move
from campo_minado.game.playback import Playback
from campo_minado.game.record import Event, Help, MinesPlaced, Record
from campo_minado.game.task import finish
from campo_minado.play.branching import branch
from support import FIELD, OPENED, layout_of


def branched(picture, acts, position):
    layout = layout_of(picture)
    events = [Event(100 * number, act) for number, act in enumerate(acts)]
    playback = Playback(Record(layout.rules(), layout, events))
    playback.seek(position)
    return finish(branch(playback))


def opening(*cell):
    return Move(Action.OPEN, cell)


def test_a_branch_is_assisted_and_forgets_a_loss_that_was_undone():
    session = branched(FIELD, [opening(0, 4), opening(0, 0), Help.UNDO, opening(1, 0)], 3)
    assert str(session.board).split() == OPENED.split()
    assert session.game.assisted
    assert session.game.outcome == "unfinished"


def test_a_branch_has_the_mines_of_its_time():
    first, second = "*... .... *...", ".*.. .... *..."
    acts = [opening(1, 0), MinesPlaced(layout_of(second)), opening(0, 0)]
    assert branched(first, acts, 1).board.layout == layout_of(first)
    assert branched(first, acts, 2).board.layout == layout_of(second)
