"""Progress: the history, best times and trends of each kind of board, and the patterns."""

from collections.abc import Sequence

from campo_minado.errors import Problem
from campo_minado.i18n import tr
from campo_minado.storage.statistics import FinishedGame, Summary
from campo_minado.text import statistics as words
from campo_minado.text.game import kind
from campo_minado.text.proofs import pattern_intro
from campo_minado.tui.desk import Desk
from campo_minado.tui.frame import PLAIN, Frame, Span, clipped, gap, length, paragraph, text_line
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.screens import panels
from campo_minado.tui.screens.base import REDRAW, Next, Open, Screen, next_choice
from campo_minado.tui.screens.ledger import Ledger
from campo_minado.tui.screens.table import Table

_TABS = ("history", "best_times", "trends", "patterns")
_WIDEST = 92
_LEAST_ROWS = 4  # of a table, or else the figures above it give way
_INTRO_LINES = 4
# Footer entries, and the commands whose keys they show.
_KEYS_OF = {
    "replay": "choose",
    "practise": "choose",
    "next_tab": "next_cell",
    "next_kind": "right",
}


class StatisticsScreen(Screen):
    mode = "menu"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._ledger = Ledger(desk.game)
        self._tab, self._kind = _TABS[0], 0
        self._table = Table()
        self._games: list[FinishedGame] = []  # in view
        self._panel: Frame = []
        self._panel_source: object = None

    @property
    def _summary(self) -> Summary | None:
        """The one in view, if any."""
        summaries = self._ledger.summaries
        return summaries[self._kind] if summaries and self._tab != "patterns" else None

    @property
    def _has_other_kinds(self) -> bool:
        return self._summary is not None and len(self._ledger.summaries) > 1

    def footer(self) -> Sequence[str]:
        offers = {
            "replay": self._summary and self._table.total,
            "practise": self._tab == "patterns",
            "next_kind": self._has_other_kinds,
        }
        return ["next_tab", *filter(offers.get, offers), "back", "quit"]

    def key_for(self, command: str) -> str:
        return super().key_for(_KEYS_OF.get(command, command))

    def fit(self, width: int, height: int) -> None:
        inner = min(width - 2, _WIDEST)
        self._columns = range((width - inner) // 2, (width + inner) // 2)
        self._top = self._title(inner)
        self._notes = self._note_lines(inner - 2)
        room = height - 1 - len(self._top) - len(self._notes)
        source = (self._tab, self._kind, self._ledger.refreshed_at, inner, room, self.desk.theme)
        if source != self._panel_source:
            self._panel, self._panel_source = self._new_panel(inner - 4, room), source
        first = len(self._top) + len(self._panel) + 1
        self._table.fit(self._row_count(), self._columns, range(first, len(self._top) + room))
        self._games = self._games_in_view()
        super().fit(width, height)

    def body(self) -> Frame:
        lines = [*self._top, *(gap(2) + line for line in self._panel), *self._table_lines()]
        lines = (lines + [()] * self.height)[: max(self.height - 1 - len(self._notes), 0)]
        lines += [gap(2) + line for line in self._notes]
        return [clipped(gap(self._columns.start) + line, self.width) for line in lines]

    def enter(self) -> None:
        if self._tab == "patterns":  # back from practice
            self._ledger.refresh()

    def tick(self) -> Next:
        return super().tick() or (REDRAW if self._ledger.review() else None)

    def timeout(self) -> float | None:
        return 0 if self._ledger.is_reviewing else super().timeout()

    def press(self, key: str, command: str | None) -> Next:
        if command in _TABS:
            self._tab, self._table = command, Table()
        return super().press(key, command)

    def takes(self, mouse: Mouse) -> bool:
        is_dragging = mouse.button == "left" and mouse.action != "up"
        return not mouse.button or (is_dragging and self._table.is_on_bar(mouse))

    def use(self, mouse: Mouse) -> Next:
        if mouse.button:
            self._table.jump(mouse)
        elif (row := self._table.row_at(mouse)) is not None and not self._table.is_on_bar(mouse):
            self._table.select(row)
        return None

    def click(self, click: Click) -> Next:
        if (row := self._table.row_at(click)) is None:
            return None
        self._table.select(row)
        return self.press("", "choose")

    def on_choose(self) -> Next:
        if self._tab == "patterns":
            return Open("practice", (list(self._ledger.skills)[self._table.selected],))
        at = self._table.selected - self._table.shown.start
        if not 0 <= at < len(self._games):
            return None
        try:
            return Open("replay", (self.desk.game.saver.store.reveal(self._games[at].number),))
        except Problem as damage:
            self.notice = damage.as_sentence()
            return None

    def on_up(self) -> None:
        self._table.select(self._table.selected - 1)

    def on_down(self) -> None:
        self._table.select(self._table.selected + 1)

    def on_page_up(self) -> None:
        self._table.turn_page(-1)

    def on_page_down(self) -> None:
        self._table.turn_page(1)

    def on_top(self) -> None:
        self._table.select(0)

    def on_bottom(self) -> None:
        self._table.select(self._table.total)

    def on_left(self) -> None:
        self._turn_kind(-1)

    def on_right(self) -> None:
        self._turn_kind(1)

    def on_previous_cell(self) -> Next:
        return self.press("", next_choice(_TABS, self._tab, -1))

    def on_next_cell(self) -> Next:
        return self.press("", next_choice(_TABS, self._tab))

    on_replay = on_practise = on_choose
    on_next_kind, on_next_tab = on_right, on_next_cell

    def _turn_kind(self, direction: int) -> None:
        if self._has_other_kinds:
            self._kind = (self._kind + direction) % len(self._ledger.summaries)
            self._table = Table()

    def _title(self, width: int) -> Frame:
        """Two lines: the tabs, and what they are about beside them or else below."""
        theme, summary = self.desk.theme, self._summary
        tabs = tuple(map(self._tab_label, _TABS))
        if length(tabs) > width:
            tabs = (self._tab_label(self._tab),)
        title = text_line(
            f"  {kind(summary.rules) if summary else tr('menu.statistics')} ", theme.accent
        )
        if summary and self._has_other_kinds:
            title = (
                ("  ‹ ", theme.accent._replace(command="left")),
                (f"{kind(summary.rules)} › ", theme.accent._replace(command="right")),
                (f"{self._kind + 1}/{len(self._ledger.summaries)} ", theme.dim),
            )
        spare = width - length(tabs)
        if length(title) <= spare:
            return [title + gap(spare - length(title)) + tabs, ()]
        return [gap(spare) + tabs, title]

    def _tab_label(self, tab: str) -> Span:
        theme, name = self.desk.theme, tr(f"stats.tab_{tab}")
        if tab == self._tab:
            return f"[{name}]", theme.accent
        return f" {name} ", theme.dim._replace(command=tab)

    def _note_lines(self, width: int) -> Frame:
        theme, table = self.desk.theme, self._table
        if self.notice:
            return paragraph(self.notice, theme.bad, width)
        if self._tab == "patterns":
            intro = pattern_intro(list(self._ledger.skills)[table.selected])
            return (paragraph(intro, PLAIN, width) + [()] * _INTRO_LINES)[:_INTRO_LINES]
        if self._ledger.is_reviewing:
            return [text_line(tr("stats.reviewing"), theme.dim)]
        terms = tr("stats.about_terms")
        return [text_line(terms if self._summary and len(terms) <= width else "", theme.dim)]

    def _new_panel(self, width: int, room: int) -> Frame:
        """What stands between the title and the table."""
        if self._tab == "patterns":
            return [*paragraph(tr("stats.about_patterns"), PLAIN, width), ()]
        if not (summary := self._summary):
            return paragraph(tr("stats.empty"), PLAIN, width)
        reviewed = self._ledger.reviewed_losses(summary)
        if self._tab == "trends":
            return panels.trends(summary, reviewed, self.desk, width, room)
        totals = [*paragraph(words.totals(summary), PLAIN, width), ()]
        lines = max(panels.OVERVIEW_LINES, min(room // 3, panels.TALLEST_CHART))
        if room < len(totals) + lines + 2 + _LEAST_ROWS:
            return totals if room > len(totals) + _LEAST_ROWS else []
        return [*totals, *panels.overview(summary, reviewed, self.desk, width, lines), ()]

    def _row_count(self) -> int:
        if self._tab == "patterns":
            return len(self._ledger.skills)
        if not (summary := self._summary) or self._tab == "trends":
            return 0
        return summary.games if self._tab == "history" else len(summary.best_times)

    def _games_in_view(self) -> list[FinishedGame]:
        summary, shown = self._summary, self._table.shown
        if summary and self._tab == "history":
            return self._ledger.history(summary, shown)
        return summary.best_times[shown.start : shown.stop] if summary else []

    def _table_lines(self) -> Frame:
        theme, table = self.desk.theme, self._table
        if self._tab == "patterns":
            heading, *lines = words.pattern_table(self._ledger.skills, not self.desk.ascii)
            return table.render(heading, [(lines[row], PLAIN) for row in table.shown], theme)
        won = theme.good._replace(bold=not theme.is_painted)
        rows = [
            (words.game_line(game), won if game.outcome == "won" else PLAIN) for game in self._games
        ]
        return table.render(words.game_heading(), rows, theme) if rows else []
