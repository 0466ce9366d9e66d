"""One sitting at the game: the controller, and the clock, help and saving behind it."""
