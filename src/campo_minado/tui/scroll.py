"""Which part of something long is in view: rows, columns, or the lines of a list or a text."""


class Scroll:
    """`shown` is the part of `range(total)` that is in view."""

    def __init__(self) -> None:
        self.total = 0
        self.shown = range(0)

    @property
    def hides_some(self) -> bool:
        return len(self.shown) < self.total

    def fit(self, total: int, room: int) -> None:
        """Show as many of `total` as there is `room` for, from where it starts now."""
        self.total = total
        self._show(self.shown.start, min(max(room, 0), total))

    def move_by(self, steps: int) -> None:
        self._show(self.shown.start + steps, len(self.shown))

    def reveal(self, index: int) -> None:
        """Bring `index` into view, moving as little as possible."""
        count = len(self.shown)
        self._show(max(min(self.shown.start, index), index - count + 1), count)

    def jump_to(self, index: int) -> None:
        """Bring `index` to the middle, unless it is in view.

        That costs one repaint in many moves, which a slow link can bear.
        """
        if index not in self.shown:
            self._show(index - len(self.shown) // 2, len(self.shown))

    def _show(self, first: int, count: int) -> None:
        first = max(min(first, self.total - count), 0)
        self.shown = range(first, first + count)
