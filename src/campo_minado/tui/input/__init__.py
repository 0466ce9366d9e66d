"""Keys and the mouse: the events that a terminal reports, and what they mean over a board."""
