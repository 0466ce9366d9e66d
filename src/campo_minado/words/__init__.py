"""Sentences made from data, shared by the curses game, line mode and the commands."""
