"""A game as a log, and the boards that seeds stand for."""
