"""The outside: the database of games, the settings, files, and what a SOURCE names."""
