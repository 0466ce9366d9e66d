"""Practice: small positions in which one pattern is the easiest way forward."""

from campo_minado.coach.drills.cutting import cut_drill, drills_from
from campo_minado.coach.drills.examples import example
from campo_minado.coach.drills.position import ORIENTATIONS, Drill, drill_of
from campo_minado.coach.drills.supply import drill
