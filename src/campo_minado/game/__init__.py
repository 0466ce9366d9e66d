"""A game as a log, and the boards that seeds stand for."""

from campo_minado.game.daily_board import check_day, daily, daily_rules, daily_seed, daily_start
from campo_minado.game.dealing import check_can_deal, deal_in_steps, layout_for
from campo_minado.game.playback import Playback, Step
from campo_minado.game.record import Event, Game, Help, Laying, Origin, Puzzle, Record, with_rescues
from campo_minado.game.work import Work, aside, aside_if_large, finish
