"""A sitting of drills: which one comes next, and what an answer does."""

from campo_minado.play.practice.controller import Answer, Practice
from campo_minado.play.practice.programme import Exercise
