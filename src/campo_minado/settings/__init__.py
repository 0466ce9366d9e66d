"""What the user has set, and the table of keys."""
