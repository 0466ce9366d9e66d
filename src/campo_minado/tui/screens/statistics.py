"""Progress: the records, the history, best times and trends of each kind, and the patterns."""

from collections.abc import Callable, Sequence
from functools import partial

from campo_minado.errors import StoreUnavailable
from campo_minado.game.record import Outcome
from campo_minado.i18n import tr
from campo_minado.play.practice.tutor import PracticeController
from campo_minado.play.statistics import StatisticsController
from campo_minado.settings.bindings import Command
from campo_minado.storage.game_lists import FinishedGame, GameList
from campo_minado.storage.statistics import Summary
from campo_minado.text.game import kind
from campo_minado.text.game_table import GameTable, game_table
from campo_minado.text.proofs import pattern_intro
from campo_minado.text.statistics import pattern_groups, pattern_table
from campo_minado.tui.frame import PLAIN, Frame, Line, clipped, gap, length, paragraph, text_line
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.ui import Route, Ui
from campo_minado.tui.widgets import statistics_panels as panels
from campo_minado.tui.widgets.footer import FooterItem
from campo_minado.tui.widgets.list_choice import ListChoice, best_times_choice, history_choice
from campo_minado.tui.widgets.statistics_panels import Tabs
from campo_minado.tui.widgets.table import Table

_TABS = ("records", "history", "best_times", "trends", "patterns")
_WIDEST = 98
_FEWEST_ROWS = 4  # of a table, or else the figures above it give way
_INTRO_LINES = 4


class StatisticsScreen(Screen):
    mode = "menu"

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.controller = StatisticsController(ui.context)
        try:
            self.controller.load_summaries()
        except StoreUnavailable as fault:
            ui.context.messages.warn(fault)
        self._tabs = Tabs({name: tr(f"stats.tab_{name}") for name in _TABS})
        self._kind = 0  # which of the summaries is in view
        self._table = table = Table()
        self._choices = {"history": history_choice(), "best_times": best_times_choice()}  # by tab
        self._games: list[FinishedGame] = []  # in view
        self._game_table = GameTable("", [], {})  # of those
        self._panel: Frame = []
        self._panel_source: object = None
        self.commands |= {
            Command.CHOOSE: self._choose,
            Command.UP: lambda: table.select(table.selected - 1),
            Command.DOWN: lambda: table.select(table.selected + 1),
            Command.PAGE_UP: lambda: table.turn_page(-1),
            Command.PAGE_DOWN: lambda: table.turn_page(1),
            Command.TOP: lambda: table.select(0),
            Command.BOTTOM: lambda: table.select(table.scroll.total),
            Command.LEFT: lambda: self._turn_kind(-1),
            Command.RIGHT: lambda: self._turn_kind(1),
            Command.PREVIOUS_CELL: lambda: self._show_tab(self._tabs.neighbour(-1)),
            Command.NEXT_CELL: lambda: self._show_tab(self._tabs.neighbour(1)),
            Command.SORT: lambda: self._change_list(ListChoice.sort_by_next),
            Command.REVERSE: lambda: self._change_list(ListChoice.reverse),
            Command.FILTER: lambda: self._change_list(ListChoice.switch_selection),
        }

    @property
    def _tab(self) -> str:
        return self._tabs.current

    @property
    def _summary(self) -> Summary | None:
        """The one in view, if any."""
        summaries = self.controller.summaries
        is_of_one_kind = self._tab not in ("records", "patterns")
        return summaries[self._kind] if summaries and is_of_one_kind else None

    @property
    def _game_list(self) -> GameList | None:
        """The one in view, if any."""
        summary = self._summary
        choice = self._choices.get(self._tab)
        return (
            GameList(summary.kind, choice.selection, choice.order) if summary and choice else None
        )

    @property
    def _has_other_kinds(self) -> bool:
        return self._summary is not None and len(self.controller.summaries) > 1

    @property
    def _selected_pattern(self) -> str:
        return list(self.controller.skills)[self._table.selected]

    # Output

    def layout(self) -> None:
        width = min(self.width - 2, _WIDEST)
        self._columns = range((self.width - width) // 2, (self.width + width) // 2)
        self._top = self._title_lines()
        self._notes = self._note_lines(width - 2)
        room = self.height - 1 - len(self._top) - len(self._notes)
        view = (self._tab, self._kind, self._game_list)
        source = (view, self.controller.version, width, room, self.ui.theme)
        if source != self._panel_source:  # a chart of a long history is slow to draw
            self._panel = self._panel_lines(width - 4, room)
            self._panel_source = source
        first_row = len(self._top) + len(self._panel) + 1
        lines = range(first_row, len(self._top) + room)
        self._table.layout(self._row_count(), self._columns, lines)
        self._lay_out_games()

    def body(self) -> Frame:
        height = max(self.height - 1 - len(self._notes), 0)
        lines = [*self._top, *(gap(2) + line for line in self._panel), *self._table_lines()]
        lines = lines[:height] + [()] * (height - len(lines))
        lines += [gap(2) + line for line in self._notes]
        return [clipped(gap(self._columns.start) + line, self.width) for line in lines]

    def footer(self) -> Sequence[Command | FooterItem]:
        entries = [FooterItem("next_tab", Command.NEXT_CELL)]
        if self._tab == "patterns":
            entries.append(FooterItem("practise", Command.CHOOSE))
        elif self._table.scroll.total:
            entries.append(FooterItem("replay", Command.CHOOSE))
            entries.append(FooterItem("sort", Command.SORT))
            entries.append(FooterItem("reverse", Command.REVERSE))
        if self._has_other_kinds:
            entries.append(FooterItem("next_kind", Command.RIGHT))
        return [*entries, Command.BACK, Command.QUIT]

    def _title_lines(self) -> Frame:
        """Two lines: the tabs, and what they are about beside them or else below."""
        tabs, title = self._tabs.layout(self.ui.theme, self._columns), self._title()
        spare = len(self._columns) - length(tabs)
        if length(title) <= spare:
            return [title + gap(spare - length(title)) + tabs, ()]
        return [gap(spare) + tabs, title]

    def _title(self) -> Line:
        theme, summary = self.ui.theme, self._summary
        name = kind(summary.rules) if summary else tr("menu.statistics")
        if not self._has_other_kinds:
            return text_line(f"  {name} ", theme.accent)
        return (
            ("  ‹ ", theme.accent._replace(command=Command.LEFT)),
            (f"{name} › ", theme.accent._replace(command=Command.RIGHT)),
            (f"{self._kind + 1}/{len(self.controller.summaries)} ", theme.dim),
        )

    def _note_lines(self, width: int) -> Frame:
        theme = self.ui.theme
        if self.notice:
            return paragraph(self.notice, theme.bad, width)
        if self._tab == "patterns":
            intro = paragraph(pattern_intro(self._selected_pattern), PLAIN, width)
            return (intro + [()] * _INTRO_LINES)[:_INTRO_LINES]
        if self.controller.is_reviewing:
            return [text_line(tr("stats.reviewing"), theme.dim)]
        terms = tr("stats.about_history" if self._tab == "history" else "stats.about_terms")
        return [text_line(terms if self._summary and len(terms) <= width else "", theme.dim)]

    def _panel_lines(self, width: int, room: int) -> Frame:
        """What stands between the title and the table."""
        if self._tab == "patterns":
            about = paragraph(tr("stats.about_patterns"), PLAIN, width)
            return [*about, (), text_line(pattern_groups(), self.ui.theme.dim)]
        if self._tab == "records":
            return panels.records(self.controller.summaries, self.ui)
        if not (summary := self._summary):
            return paragraph(tr("stats.empty"), PLAIN, width)
        reviewed = self.controller.reviewed_losses(summary)
        if self._tab == "trends":
            return panels.trends(summary, reviewed, self.ui, width, room)
        if self._tab == "history":
            figures = panels.history_figures(summary, reviewed, self.ui, width)
        else:
            figures = panels.win_figures(summary, self.ui)
        selection = self._selection_lines(summary, width)
        for lines in ([*figures, (), *selection], selection):
            if room > len(lines) + _FEWEST_ROWS:
                return lines
        return []

    def _selection_lines(self, summary: Summary, width: int) -> Frame:
        """Which games the table has, and the control that switches to the others."""
        if self._tab == "history" and not summary.quick_restarts:
            return []
        theme = self.ui.theme
        choice = self._choices[self._tab]
        sentence = tr(f"stats.list_{choice.selection}", n=summary.quick_restarts)
        lines = paragraph(sentence, PLAIN, width)
        control = (
            (f"{self.key_for(Command.FILTER)} ", theme.accent._replace(command=Command.FILTER)),
            (
                tr(f"stats.switch_to_{choice.other_selection}"),
                theme.dim._replace(command=Command.FILTER),
            ),
        )
        one_line = lines[-1] + gap(2) + control
        return [*lines[:-1], one_line] if length(one_line) <= width else [*lines, control]

    def _row_count(self) -> int:
        if self._tab == "patterns":
            return len(self.controller.skills)
        return self.controller.count(self._game_list) if self._game_list else 0

    def _lay_out_games(self) -> None:
        self._games = []
        if game_list := self._game_list:
            self._games = self.controller.games(game_list, self._table.scroll.shown)
            figures = self._choices[self._tab].figures
            width = self._table.text_width
            self._game_table = game_table(self._games, figures, width, game_list.order)

    def _table_lines(self) -> Frame:
        theme, table = self.ui.theme, self._table
        if self._tab == "patterns":
            heading, *lines = pattern_table(self.controller.skills, self.controller.pattern_times)
            return table.draw(heading, [(lines[row], PLAIN) for row in table.scroll.shown], theme)
        if self._game_list and self._tab == "best_times" and not table.scroll.total:
            return [(), gap(2) + text_line(tr("stats.no_wins"), theme.dim)]
        if not self._games:
            return []
        won = (
            theme.good._replace(bold=not theme.has_all_colours) if self._tab == "history" else PLAIN
        )
        rows = [
            (text, won if game.outcome == Outcome.WON else PLAIN)
            for text, game in zip(self._game_table.rows, self._games, strict=True)
        ]
        return table.draw(self._game_table.heading, rows, theme, self._game_table.sorted_title)

    # Time

    def enter(self) -> None:
        self.controller.start_reviewing()
        self.controller.refresh()

    def leave(self) -> None:
        self.controller.stop_reviewing()

    def tick(self) -> bool:
        return self.controller.tick()

    # Input

    def wants_mouse(self, mouse: Mouse) -> bool:
        is_dragging = mouse.button == "left" and mouse.action != "up"
        return not mouse.button or (is_dragging and self._table.is_on_bar(mouse))

    def on_mouse(self, mouse: Mouse) -> None:
        if mouse.button:
            self._table.drag_bar(mouse)
        elif (row := self._table.row_at(mouse)) is not None and not self._table.is_on_bar(mouse):
            self._table.select(row)

    def on_click(self, click: Click) -> None:
        self.expire_notice()
        if click.y == 0 and (tab := self._tabs.name_at(click.x)):
            self._show_tab(tab)
        elif (row := self._table.row_at(click)) is not None:
            self._table.select(row)
            self._choose()
        elif self._games and (place := self._table.place_in_heading(click)) is not None:
            for figure, places in self._game_table.places.items():
                if place in places:
                    self._change_list(partial(ListChoice.sort_by, figure=figure))

    def _change_list(self, change: Callable[[ListChoice], None]) -> None:
        """Sort or filter the list of games, if one is in view, and go to its top."""
        if self._game_list:
            change(self._choices[self._tab])
            self._table.select(0)

    def _choose(self) -> None:
        """Practise the selected pattern, or replay the selected game."""
        if self._tab == "patterns":
            practice = PracticeController(self.ui.context, self._selected_pattern)
            self.ui.open(Route("practice", practice))
            return
        place = self._table.selected - self._table.scroll.shown.start
        if 0 <= place < len(self._games) and (
            record := self.controller.record_of(self._games[place])
        ):
            self.ui.open(Route("replay", record))

    def _show_tab(self, name: str) -> None:
        self._tabs.current = name
        self._table.select(0)

    def _turn_kind(self, direction: int) -> None:
        if self._has_other_kinds:
            self._kind = (self._kind + direction) % len(self.controller.summaries)
            self._table.select(0)
