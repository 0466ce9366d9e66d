"""Measures, compares and trains players on classic Expert. See docs/solver.md."""
