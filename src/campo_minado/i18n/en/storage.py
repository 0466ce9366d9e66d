MESSAGES = {
    "fault": "cannot use {path}: {reason}",
    "not_saving": "Not saving: {reason} ({path}).",
    "read_only": "the disk or file is read-only",
    "cannot_open": "the file cannot be opened or created",
    "busy": "another program has locked the file",
    "io_error": "the disk is full or failing",
    "damaged": "the file is damaged",
    "newer": "a newer version of the game wrote it, so it is left untouched",
    "set_aside": "The file of saved games was damaged, so it was set aside as {path} and a new one"
    " takes over.",
    "damaged_game": "game {number} is damaged in the database",
    "seen_elsewhere": "This game was also opened elsewhere, so it now counts as assisted.",
    "no_games": "no game has been played yet",
    "no_such_game": "there is no game {number}; 'campo-minado stats' shows the numbers",
}
