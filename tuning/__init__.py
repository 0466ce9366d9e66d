"""Measures and fits the `best` player on classic Expert. See docs/solver.md."""
