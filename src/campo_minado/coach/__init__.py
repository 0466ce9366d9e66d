"""Hints, review and drills. They reason from the open numbers alone, and give data, not words."""
