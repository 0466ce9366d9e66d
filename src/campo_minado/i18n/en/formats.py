MESSAGES = {
    # Sources and files
    "in_source": "{source}: {cause}",
    "standard_input": "standard input",
    "cannot_read": "{reason}",
    "cannot_write": "cannot write {path}: {reason}",
    "exists": "{path} already exists; choose another name, or add --force to replace it",
    "too_large": "larger than {limit} MiB, the most that a board or replay may take",
    "empty": "it is empty",
    "position_is_no_board": "this is a position, which does not say where the mines are",
    "position_is_no_game": "this is a position, which has no moves; try 'campo-minado analyze'",
    "board_is_no_game": "this is a board, which has no moves; play it with --board",
    "never_dealt": "no cell was opened in this game, so it has no mines yet",
    # Boards
    "layout_empty": "there is no row of cells",
    "layout_symbol": "line {line}: '{symbol}' is no cell here; use * for a mine and . for the rest",
    "layout_ragged": "line {line}: {found} {found:cell|cells}, but the rows above have {cols}",
    "layout_too_large": "line {line}: a board has at most {limit} rows and {limit} columns",
    "mbf_no_header": "the MBF board is cut short: its header alone takes 4 bytes",
    "mbf_length": "an MBF board of {mines} {mines:mine|mines} takes {needed} bytes, but this has"
    " {found}; it is cut short or damaged",
    "mbf_too_large": "MBF holds at most {limit} rows and columns, not {rows} by {cols};"
    " choose another format",
    "hex_odd": "the hex has an odd number of digits; it is cut short or mistyped",
    "mine_off_board": "the mine at row {row}, column {col} is off the board of {rows} by {cols}",
    "mine_twice": "the mine at row {row}, column {col} is listed twice",
    "mine_count": "it says {said} {said:mine|mines}, but its board has {found}",
    "bad_start": "the start cell, row {row}, column {col}, is a mine or off the board",
    "id_symbol": "'{symbol}' cannot be part of the mines' code",
    "id_length": "the mines of a {rows} by {cols} board take {needed}"
    " {needed:character|characters}, but this has {found}; copy it whole",
    "id_typo": "the ID has a wrong or missing character; check it against the original",
    "id_other_version": "the ID comes from a version of the game that deals differently;"
    " ask for the board as a file",
    "link_incomplete": "the link needs both b= (the size) and m= (the mines); put it in quotes,"
    " or the shell cuts it at the &",
    "link_size": "b={size} is no board size",
    "tatham_no_layout": "this ID holds a random seed, not the mines; in Mines, open a cell and"
    " then copy the ID from Game > Specific",
}
