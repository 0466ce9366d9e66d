"""Tiles as pictures, painted over the blanks that curses leaves for them."""
