"""Automatic players: the built-in ladder, and the user's own in Python or any other language.

A *spec* names one: a built-in name, `path/to/bot.py`, `path/to/bot.py:Class`,
`package.module:Class` or `exec:COMMAND`.
"""

from campo_minado.players.folders import bot_files, imported_files, left_out
from campo_minado.players.loading import NoBot, SeveralBots
from campo_minado.players.process import kill_all
from campo_minado.players.seat import TIME_LIMIT, Fault, Player, Seat, TooSlow
from campo_minado.players.specs import BUILT_IN, check_spec, is_folder, make_player, open_player
