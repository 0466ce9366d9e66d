MESSAGES = {
    # A spec that names no player
    "unknown": "'{spec}' is no player; use {names}, bot.py:Class, package.module:Class or"
    " exec:COMMAND",
    "no_class_named": "name the player's class too, like {spec}:MyPlayer",
    "unreadable": "cannot read {path}: {reason}",
    "load_failed": "cannot load {home}: {error}",
    "no_such_class": "{home} has no class {name}",
    "not_a_player": "{name} is not a class with a method choose(view)",
    "needs_rng": "{name} must be built from a random.Random alone: give it def __init__(self, rng)",
    "bad_command": "exec: needs a command, with its quotes closed, not '{command}'",
    "cannot_run": "cannot run {program}: {reason}",
    # Faults
    "raised": "the player raised {error}",
    "exited": "the player's process ended, with status {status}, instead of answering",
    "too_slow": "the player gave no answer within {seconds:g} s",
    "no_answer": "the player chose no cell",
    "not_cells": "the player returned {answer}, not a list of (row, col)",
    "not_pairs": "the player printed '{answer}', not ROW COL pairs",
    "off_board": "the player chose ({row}, {col}), which is off a board of {rows} by {cols}"
    " (players count from 0)",
    "not_covered": "the player chose ({row}, {col}), which is already open (players count from 0)",
}
