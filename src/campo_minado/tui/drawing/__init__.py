"""Drawing a board: its colours, its tiles, and the part of it that the window shows."""
