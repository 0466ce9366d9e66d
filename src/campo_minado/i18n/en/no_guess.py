MESSAGES = {
    "too_large": "a no-guess board has at most {limit:,} cells, not {cells:,};"
    " choose a smaller one",
    "impossible": "no such board can be finished without guessing from that cell;"
    " try another cell, size or mine count",
    "gave_up": "found no board free of guesses within the work limit;"
    " try again, or with fewer mines",
}
