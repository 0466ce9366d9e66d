"""One module per screen, and the three that they build on: `base`, `lists` and `boards`."""
