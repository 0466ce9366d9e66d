"""One sitting at the game: the controller, and the clock, help and saving behind it."""

from typing import TYPE_CHECKING

from campo_minado import _on_first_use
from campo_minado.play.coaching import Coaching
from campo_minado.play.controller import Controller, Job
from campo_minado.play.lobby import Lobby, Today
from campo_minado.play.recap import Recap
from campo_minado.play.session import Session, random_seed
from campo_minado.play.snapshot import save_position
from campo_minado.play.tasks import Task

if TYPE_CHECKING:
    from campo_minado.play.autoplay import Autoplay, Pick
    from campo_minado.play.branching import branch, hindsight
    from campo_minado.play.practice import Answer, Exercise, Practice
else:
    __getattr__ = _on_first_use(
        __name__,
        autoplay="Autoplay Pick",
        branching="branch hindsight",
        practice="Answer Exercise Practice",
    )
