"""The grid, and the `View`: all that a player may know."""
