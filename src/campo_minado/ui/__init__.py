"""The full-screen game: screens turn events into frames, and `terminal` alone knows curses."""
