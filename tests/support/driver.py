"""What a person does at the game, and sees of it, whichever terminal it runs on."""

import re

_ROW = re.compile(r"[|]((?:[ >*!]\S)+) ?[|:]")


class Driver:
    """Boards are read from the screen as `--ascii` draws them.

    Subclasses give `lines`, `has_cursor_colour`, `press`, `mouse`, `resize`, `wait_until` and
    `settle`.
    """

    def text(self):
        return "\n".join(line.rstrip() for line in self.lines())

    def see(self, text):
        self.wait_until(lambda: text in " ".join(self.text().split()))

    def board(self):
        """The tiles in view, with a space between the rows."""
        return " ".join(row[1][1::2] for _, row in self._rows())

    def see_board(self, picture):
        self.wait_until(lambda: self.board() == picture)

    def cursor(self):
        """Its row and column among the cells in view."""
        for row, (y, match) in enumerate(self._rows()):
            for col, x in enumerate(range(match.start(1) + 1, match.end(1), 2)):
                if self.has_cursor_colour(x, y) or match[1][2 * col] == ">":
                    return row, col
        return None

    def see_cursor(self, row, col):
        self.wait_until(lambda: self.cursor() == (row, col))

    def place_of(self, row, col):
        y, match = self._rows()[row]
        return match.start(1) + 2 * col + 1, y

    def click(self, *clicks):
        """Clicks like ("left", row, col), all arriving together."""
        self.click_at(*[(button, *self.place_of(row, col)) for button, row, col in clicks])

    def click_at(self, *clicks):
        self.mouse(*[(action, *click) for click in clicks for action in ("down", "up")])

    def click_on(self, text):
        self.see(text)
        self.settle()  # on half a frame, the text can still be in its old place
        y, line = next((y, line) for y, line in enumerate(self.lines()) if text in line)
        self.click_at(("left", line.index(text), y))

    def _rows(self):
        return [(y, row) for y, line in enumerate(self.lines()) if (row := _ROW.search(line))]
