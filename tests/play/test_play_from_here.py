import pytest

from campo_minado.board import Action, Move
from campo_minado.game.record import Event, Help, MinesPlaced, Record
from campo_minado.game.task import finish
from campo_minado.play.review import ReviewController
from support import FIELD, OPENED, layout_of


@pytest.fixture
def branched(context):
    def play_from(picture, acts, position):
        layout, sessions = layout_of(picture), []
        events = [Event(100 * number, act) for number, act in enumerate(acts)]
        review = ReviewController(context, Record(layout.rules(), layout, events), sessions.append)
        finish(review.replay.load())
        finish(review.replay.go_to(position))
        finish(review.play_from_here())
        return sessions[0]

    return play_from


def opening(*cell):
    return Move(Action.OPEN, cell)


def test_a_branch_is_assisted_and_forgets_a_loss_that_was_undone(branched):
    session = branched(FIELD, [opening(0, 4), opening(0, 0), Help.UNDO, opening(1, 0)], 3)
    assert str(session.board).split() == OPENED.split()
    assert session.game.assisted
    assert session.game.outcome == "unfinished"


def test_a_branch_has_the_mines_of_its_time(branched):
    first, second = "*... .... *...", ".*.. .... *..."
    acts = [opening(1, 0), MinesPlaced(layout_of(second)), opening(0, 0)]
    assert branched(first, acts, 1).board.layout == layout_of(first)
    assert branched(first, acts, 2).board.layout == layout_of(second)
