"""Which games a table of the statistics has, and in which order."""

from campo_minado.storage.game_lists import LATEST_FIRST, QUICKEST_FIRST, Figure, Order, Selection
from campo_minado.text.game_table import BEST_TIMES, HISTORY

# A column is first sorted with its best or latest on top. For these, that is the lowest value.
_ASCENDING_FIRST = (Figure.RESULT, Figure.TIME, Figure.RANK, Figure.FLAGS)


class ListChoice:
    """A table's columns, its order, and which of two selections of games it has."""

    def __init__(
        self,
        figures: tuple[Figure, ...],
        order: Order,
        selection: Selection,
        other_selection: Selection,
    ) -> None:
        self.figures = figures
        self.order = order
        self.selection = selection
        self.other_selection = other_selection

    def sort_by(self, figure: Figure) -> None:
        """Sort by a column, or reverse the order if it is by that column already."""
        if figure is self.order.figure:
            self.reverse()
        else:
            self.order = Order(figure, is_descending=figure not in _ASCENDING_FIRST)

    def sort_by_next(self) -> None:
        """Sort by the next column to the right, going round."""
        following = self.figures.index(self.order.figure) + 1
        self.sort_by(self.figures[following % len(self.figures)])

    def reverse(self) -> None:
        self.order = self.order._replace(is_descending=not self.order.is_descending)

    def switch_selection(self) -> None:
        self.selection, self.other_selection = self.other_selection, self.selection


def history_choice() -> ListChoice:
    """Return the history as it is first shown."""
    return ListChoice(HISTORY, LATEST_FIRST, Selection.WITHOUT_QUICK_RESTARTS, Selection.ALL)


def best_times_choice() -> ListChoice:
    """Return the best times as they are first shown."""
    return ListChoice(BEST_TIMES, QUICKEST_FIRST, Selection.WINS, Selection.WINS_WITHOUT_FLAGS)
