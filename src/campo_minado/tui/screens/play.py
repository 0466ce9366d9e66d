"""The game itself: playing, paused, won and lost."""

from collections.abc import Mapping, Sequence
from functools import partial
from time import monotonic

from campo_minado.board import Cover, State
from campo_minado.i18n import meaning, tr
from campo_minado.play.game import GameController, Question
from campo_minado.play.hint_display import HintDisplay
from campo_minado.play.tasks import TaskKind
from campo_minado.position.grid import Cell
from campo_minado.settings.bindings import Command
from campo_minado.text.figures import Figure, game_figures
from campo_minado.text.game import assistance, daily_line, state, tags
from campo_minado.tui.drawing.tiles import Highlight
from campo_minado.tui.frame import PLAIN, Frame, Span
from campo_minado.tui.input.events import Click, Mouse
from campo_minado.tui.screens.base import Screen
from campo_minado.tui.ui import Route, Ui
from campo_minado.tui.widgets.board_input import BoardInput
from campo_minado.tui.widgets.board_view import BoardView, Scene
from campo_minado.tui.widgets.figures_panel import PANEL, figure_line, panel
from campo_minado.tui.widgets.footer import MENU, MOVE, FooterItem
from campo_minado.tui.widgets.progress import spinner

_RESULT_SECONDS = 0.5  # a quick player's last key must not sweep the result away
_QUIET_SECONDS = 1.0  # nor their last clicks
_ROOM_FOR_EVERY_KEY = 100  # columns
_COACH = (Command.HINT, Command.ODDS, Command.UNDO)


class PlayScreen(Screen):
    def __init__(self, ui: Ui, controller: GameController) -> None:
        super().__init__(ui)
        self.controller = controller
        controller.wait_until_ready()
        self.commands |= {
            Command.NEXT_GAME: self._next_game,
            Command.SHARE: self._toggle_share,
            Command.REVIEW: lambda: self._open_review(None),
            Command.PROOF: lambda: self._open_review(Command.PROOF),
            Command.LAST_ODDS: lambda: self._open_review(Command.ODDS),
        }
        self._view = self.board_view = BoardView(ui, PANEL)
        self._shows_share = False
        self._input = BoardInput(ui, self._view, controller)
        self.commands[Command.FLAG_MODE] = self._input.toggle_flag_mode
        if controller.session.is_under_way:
            self._input.mouse.yield_to_keys()
        self._ended_at: float | None = None
        self._clicked_at = 0.0
        self._shown_second = 0

    @property
    def mode(self) -> str:
        return "ended" if self.controller.board.is_over else "playing"

    # Output

    def layout(self) -> None:
        controller, hint, theme = self.controller, self.controller.hint, self.ui.theme
        board, ms = controller.board, controller.session.clock.ms
        self._shown_second = ms // 1000
        # Among the odds' own ticks and mines, a proof could not be read.
        hides_odds = controller.is_paused or (hint and hint.shows_proof)
        figures = game_figures(controller.session, controller.result, controller.track_record)
        scene = Scene(
            board,
            ms,
            cursor=controller.cursor if self._shows_cursor() else None,
            focus=hint.pager.focus if hint and hint.hides_cursor else controller.cursor,
            highlights=self._highlights(),
            odds=None if hides_odds else controller.odds,
            sunk=self._input.sunk_cells(board),
            hidden_by=self._pause_text(),
            kind=self._kind(),
            status=self._status(),
            face_command=Command.NEW,
            counter_command=None if board.is_over else Command.FLAG_MODE,
            is_flag_mode=controller.is_flag_mode,
            messages=self._messages(figures),
            optional_messages=[self._input.reminder()],
            side=partial(panel, self._kind()[::-1], figures, theme),
            side_names_kind=True,
            hides_map=board.is_over,
            line_instead=partial(figure_line, figures, theme),
        )
        self._view.layout(scene, self.width, self.height - 1)

    def body(self) -> Frame:
        return self._view.lines

    def footer(self) -> Sequence[Command | FooterItem]:
        board = self.controller.board
        entries: list[Command | FooterItem]
        if self.controller.awaits_ready:
            entries = [FooterItem("start", Command.OPEN)]
        elif self.controller.is_paused:
            entries = [FooterItem("resume", Command.PAUSE)]
        elif not board.is_over:
            entries = [MOVE, Command.OPEN, Command.FLAG, Command.FLAG_MODE]
            entries += [Command.PAUSE, Command.NEW]
            if self.ui.preferences.current.coach:
                entries += _COACH
        else:
            entries = [Command.NEXT_GAME, Command.RETRY, Command.REVIEW]
            if board.state is State.LOST:
                odds = [Command.LAST_ODDS] if self.width >= _ROOM_FOR_EVERY_KEY else []
                entries += [Command.PROOF, *odds, Command.UNDO]
            entries.append(Command.SHARE)
        return [*entries, MENU, Command.HELP, Command.QUIT]

    def _kind(self) -> tuple[str, ...]:
        session = self.controller.session
        names = tags(session.board.rules)
        if session.record.daily:
            names = tr("game.daily"), names[-1]
        return tuple(filter(None, (assistance(session.game), *names)))

    def _pause_text(self) -> str:
        if self.controller.awaits_ready:
            return tr("ui.ready", key=self.key_for(Command.OPEN))
        return tr("ui.resume", key=self.key_for(Command.PAUSE)) if self.controller.is_paused else ""

    def _messages(self, figures: list[Figure]) -> list[Span]:
        controller, theme = self.controller, self.ui.theme
        result, notice = controller.result, (self.notice, theme.accent)
        if result is None or controller.question:
            return [notice, *self._messages_in_play()]
        from campo_minado.text.result import loss_sentence, shared_text, win_sentence

        if self._shows_share:
            if not (shared := shared_text(controller.session, result)):
                return [(tr("result.no_share"), theme.dim)]
            return [(shared[0], theme.dim), (shared[1], PLAIN), (tr("ui.copied"), theme.dim)]
        if result.verdict:
            signs = ("o", "!") if self.ui.ascii else ("✓", "✗")
            return [(loss_sentence(result.verdict, *signs), theme.bad), notice]
        sentence = win_sentence(controller.session, result, figures)
        if result.standing and result.standing.rank == 1:
            star = "*" if self.ui.ascii else "★"
            return [(f"{star} {sentence} {star}", theme.selected._replace(bold=True)), notice]
        return [(sentence, theme.good), notice]

    def _messages_in_play(self) -> list[Span]:
        controller, board, theme = self.controller, self.controller.board, self.ui.theme
        tasks = self.ui.context.tasks
        if question := controller.question:
            return [(f"{question.text} {self._how_to_agree(question)}", theme.accent)]
        if controller.is_paused:
            return []
        if controller.hint:
            return self._hint_messages(controller.hint)
        if working := spinner(tasks.get(TaskKind.RESULT if board.is_over else TaskKind.ODDS)):
            return [(working, theme.dim)]
        if board.is_over:
            return [(state(board.state), PLAIN)]
        if controller.earlier_attempt and not controller.session.has_own_moves:
            earlier = daily_line(controller.earlier_attempt)
            return [(tr("game.daily_again"), PLAIN), (earlier, theme.dim)]
        if board.state is State.READY and controller.safe_start:
            return [(tr("ui.start_is_marked"), theme.dim)]
        return [] if board.safe_left else [(tr("game.flag_the_rest"), PLAIN)]

    def _hint_messages(self, shown: HintDisplay) -> list[Span]:
        from campo_minado.text.hints import hint_nudge, hint_pages

        step, key = shown.pager.step, self.key_for(Command.HINT)
        if step is None:
            text, more = hint_nudge(shown.hint), tr("ui.hint_again", key=key)
        else:
            text = hint_pages(shown.hint)[step]
            more = tr("ui.hint_next", key=key) if shown.pager.has_next else ""
        return [(text, PLAIN), (more, self.ui.theme.dim)]

    def _how_to_agree(self, question: Question) -> str:
        if question.command is None:
            return tr("ui.yes_or_no")
        return tr("ui.confirm", key=self.key_for(question.command))

    def _status(self) -> tuple[Span, ...]:
        game, theme = self.controller.session.game, self.ui.theme
        is_paused = self.controller.is_paused and not self.controller.awaits_ready
        status = [
            (tr("game.not_saved") if self.ui.context.outbox.fault else "", theme.bad),
            (tr("game.rescues", n=game.rescues) if game.rescues else "", theme.good),
            (tr("game.paused") if is_paused else "", theme.accent),
            (str(self._input.navigator.count or ""), theme.accent),
        ]
        return tuple(span for span in status if span[0])

    def _shows_cursor(self) -> bool:
        """It must hide neither a proof, nor a sunken cell, nor the mine that went off."""
        controller, board = self.controller, self.controller.board
        if board.is_over:
            return self._view.viewport.scrolls and board.cover(controller.cursor) is not Cover.NONE
        is_hidden_by_hint = controller.hint and controller.hint.hides_cursor
        return self._input.shows_cursor and not is_hidden_by_hint

    def _highlights(self) -> Mapping[Cell, Highlight]:
        controller, board = self.controller, self.controller.board
        if controller.result and controller.result.verdict:
            verdict = controller.result.verdict
            if verdict.is_chord:
                return {verdict.cell: Highlight("first", lead="*")}
            return {verdict.better_cell: Highlight("safe")} if verdict.better_cell else {}
        if controller.safe_start and board.state is State.READY:
            return {controller.safe_start: Highlight("safe")}
        if not controller.hint:
            return {}
        from campo_minado.tui.drawing.proof_highlights import hint_highlights

        return hint_highlights(controller.hint.hint, controller.hint.pager.step, board)

    # Time and saving

    def enter(self) -> None:
        self.controller.resume()

    def leave(self) -> None:
        self._input.mouse.let_go()
        self.controller.suspend()

    def tick(self) -> bool:
        controller = self.controller
        controller.save()
        if not controller.board.is_over:
            self._ended_at = None
            self._shows_share = False
        elif self._ended_at is None:
            self._ended_at = monotonic()
        return controller.session.clock.ms // 1000 != self._shown_second

    def timeout(self) -> float | None:
        clock = self.controller.session.clock
        return (1001 - clock.ms % 1000) / 1000 if clock.is_running else None

    # Input

    def on_key(self, key: str, command: Command | None) -> None:
        controller, navigator = self.controller, self._input.navigator
        self.expire_notice()
        if command is Command.RESTART:
            controller.do(command)
            return
        if controller.question and command is not Command.QUIT:
            self.needs_layout = True
            if self._answer(controller.question, key, command):
                return
        if navigator.take_digit(key, command):
            return
        self.needs_layout |= navigator.count > 0  # the header shows it
        if cell := self._input.cursor_after(controller.board, controller.cursor, command):
            self._move_cursor(cell)
        elif command in controller.commands:
            self._play(command)
        else:
            super().on_key(key, command)

    def _answer(self, question: Question, key: str, command: Command | None) -> bool:
        """Answer by a key. Returns False if that was no answer, and should do its own work."""
        if question.can_be_passed_over:
            is_yes = command is question.command
            self.controller.answer(is_yes)
            return is_yes or command is Command.BACK
        if question.command is None:
            is_yes = key in ("enter", "y") or meaning("spellings", key) == "yes"
        else:
            is_yes = key in ("enter", "y") or command is question.command
        self.controller.answer(is_yes)
        return True

    def _play(self, command: Command) -> None:
        if command in (Command.HINT, Command.RETRY):
            self._input.mouse.yield_to_keys()
        self.controller.do(command)

    def _move_cursor(self, cell: Cell) -> None:
        self.controller.move_cursor(cell)
        if not (self.needs_layout or self.controller.board.is_over):
            self.only_cursor_moved = self._view.move_cursor(cell)

    def close_help(self) -> bool:
        was_sharing, self._shows_share = self._shows_share, False
        return was_sharing or self.controller.close_help()

    def go_back(self) -> None:
        self.ui.open(Route("menu"), instead_of=1)

    def on_wheel(self, direction: str) -> None:
        if self._view.viewport.scrolls and not self.controller.is_paused:
            self.controller.move_cursor(self._input.scroll(self.controller.cursor, direction))

    def wants_motion(self) -> bool:
        return self._input.wants_motion()

    def wants_mouse(self, mouse: Mouse) -> bool:
        controller, question = self.controller, self.controller.question
        is_answer = question and not question.can_be_passed_over and mouse.button
        takes_moves = not (controller.board.is_over or controller.is_paused or is_answer)
        return self._input.wants(mouse, takes_moves)

    def on_mouse(self, mouse: Mouse) -> None:
        cursor, move, is_hover = self._input.gesture(self.controller.board, mouse)
        if cursor:
            self._move_cursor(cursor)
        if move:
            self._clicked_at = monotonic()
            self.expire_notice()
            self.controller.do(*move)
        self.only_cursor_moved = is_hover and (self.only_cursor_moved or cursor is None)

    def on_click(self, click: Click) -> None:
        controller = self.controller
        is_quiet = monotonic() - max(self._clicked_at, self._ended_at or 0) >= _QUIET_SECONDS
        self._clicked_at = monotonic()
        if controller.question:
            controller.answer(False)
        elif controller.is_paused:
            controller.do(Command.PAUSE)
            self.ui.clicks.ignore_repeat(click)  # which would open a cell that was hidden
        elif cell := self._view.map_cell_at(click.x, click.y):
            controller.move_cursor(cell)
        elif is_quiet and click.button == "left" and self._view.cell_at(click.x, click.y):
            self._next_game()
            self.ui.clicks.ignore_repeat(click)  # which would open a cell of the new board

    def _toggle_share(self) -> None:
        from campo_minado.text.result import shared_text

        self._shows_share = not self._shows_share
        session, result = self.controller.session, self.controller.result
        if self._shows_share and result and (shared := shared_text(session, result)):
            self.ui.share(*shared)

    def _next_game(self) -> None:
        if self._ended_at and monotonic() - self._ended_at >= _RESULT_SECONDS:
            self.controller.do(Command.NEW)

    def _open_review(self, command: Command | None) -> None:
        if self.controller.board.is_over:
            self.ui.open(Route("review", self.controller.session.record, command))
        else:
            self.notice = tr("game.review_later")
