"""The outside: the database of games, the settings, files, and what a SOURCE names."""

from typing import TYPE_CHECKING

from campo_minado import _on_first_use
from campo_minado.storage.settings import CHOICES, DEFAULTS, Keymap, Preferences

if TYPE_CHECKING:
    from campo_minado.storage.answers import Mistake, Skill
    from campo_minado.storage.dailies import Attempt
    from campo_minado.storage.database import SetAside, Unavailable
    from campo_minado.storage.files import write_file
    from campo_minado.storage.games import Bookmark, Unfinished
    from campo_minado.storage.lessons import Lessons
    from campo_minado.storage.presence import Presence
    from campo_minado.storage.results import Ending
    from campo_minado.storage.series import Series
    from campo_minado.storage.sources import (
        load,
        load_final_puzzle,
        load_position,
        load_puzzle,
        load_record,
    )
    from campo_minado.storage.statistics import FinishedGame, Standing, Summary
    from campo_minado.storage.store import Store
else:
    __getattr__ = _on_first_use(
        __name__,
        answers="Mistake Skill",
        dailies="Attempt",
        database="SetAside Unavailable",
        files="write_file",
        games="Bookmark Unfinished",
        lessons="Lessons",
        presence="Presence",
        results="Ending",
        series="Series",
        sources="load load_final_puzzle load_position load_puzzle load_record",
        statistics="FinishedGame Standing Summary",
        store="Store",
    )
