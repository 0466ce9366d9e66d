"""Practice: small positions in which one pattern is the easiest way forward."""
