"""English."""


def plural(n: float) -> int:
    return 0 if n == 1 else 1


ANALYZE = {
    "position_name": "POSITION",
    "position": "a file, - for standard input, a pasted ID or link, 'last', or a game's number",
    "ignore_flags": "take each flag as a covered cell, not as a mine",
    "budget": "steps of work before it settles for an estimate (default: {steps})",
    "legend": "S safe   * mine   F flag   25% chance of a mine   > best move",
    "estimated": "These odds are estimates, and more cells may be certain: exact counting needs a"
    " larger --budget. Every S and * is proven.",
    "safe": "Safe (row,column): {cells}",
    "mines": "Mines (row,column): {cells}",
    "none": "none proven",
    "and_more": "{cells} and {more:,} more",
    "finished": "Every safe cell is open.",
    "best_safe": "Best move: row {row}, column {col}, which is safe.",
    "best_guess": "Best move: row {row}, column {col}, a guess with a risk of {risk}.",
    "win": "Perfect play wins {chance} of the time.",
    "explain": "say why that cell, counted from 1,1, is safe or a mine",
    "explain_outside": "--explain: must be from 1,1 to {rows},{cols} on this board",
    "counter": "The mine counter is the mines less the flags: {mines} - {flags} = {left}.",
    "all_covered": "this is a board of mines, not a position, so every cell is taken as covered",
    "not_covered": "Row {row}, column {col} is not covered, so there is nothing to prove.",
    "unproven": "Nothing is proven about row {row}, column {col}: its risk is {risk}.",
}

BENCH = {
    "player": "random, basic, fast, best, bot.py, bot.py:Class, package.module:Class, exec:COMMAND"
    " or a folder of bots; repeat it to compare players (default: the four built in)",
    "games": "games for each player (default: {games})",
    "jobs": "processes (default: one per core); the results do not depend on it",
    "limit": "seconds that a bot of your own has for each answer (default: {seconds:g})",
    "bad_seconds": "must be a number of seconds above 0 and up to {most}, not '{value}'",
    "title": "{games:,} {games:game|games} on {rows}x{cols} with {mines} {mines:mine|mines},"
    " first click {first_click}, from seed {seed}",
    "title_no_guess": "{games:,} no-guess {games:game|games} on {rows}x{cols} with {mines}"
    " {mines:mine|mines}, from seed {seed}",
    "columns": "#|Player|Wins|Win rate|95% interval|CPU ms/game|Faults",
    "first_fault": "{player} had {faults:,} {faults:fault|faults}. The first: {message}",
    "interrupted": "stopped after {played:,} of {games:,} games",
    "worker_died": "a worker process died, perhaps for lack of memory; try fewer --jobs",
    "seed": "the first game's seed, from which the others count up (default: {seed}, or random"
    " with --class); random gives boards that no bot can have memorised",
    "bad_seed": "must be random, or a whole number from 0 to {most}, not '{value}'",
    "start": "open this cell, counted from 1,1, for every player, so that all get the same boards",
    "not_fair": "players are not measured in fair mode, where no forced guess loses",
    "csv": "print a row for each player as CSV",
    "folder": "FOLDER",
    "save_losses": "write each player's first ten lost games there, for review and replay",
    "debug": "run Python bots in this process, with no time limit: tracebacks are shown whole, and"
    " breakpoint() works; not for marking, since a bot can read the mines there",
    "title_difficulty": "difficulty {difficulty}",
    "title_start": "starting at row {row}, column {col}",
    "differ": "{first} is really better than {second}: {points:+.1f} points ({low:+.1f} to"
    " {high:+.1f}).",
    "too_close": "{first} and {second} are too close to call: {points:+.1f} points ({low:+.1f} to"
    " {high:+.1f}).",
    "level": "{first} and {second} are level in every game.",
    "all_losses": "{player} lost {games} {games:game|games}: {causes}. {games:Seed|Seeds}: {seeds}",
    "first_losses": "{player}, first {games} losses: {causes}. Seeds: {seeds}",
    "cause_mistake": "{games} by mistake",
    "cause_bad_luck": "{games} by bad luck",
    "cause_fault": "{games} by a fault",
    "saved": "saved {games:,} lost {games:game|games} in {folder}",
    "left_out": "only the .py files directly in {folder} play; left out: {names}",
    "class": "mark a class: a folder with a subfolder for each student, or a download from Moodle"
    " or Canvas, zipped or not",
    "loose_files": "each student needs a subfolder of {folder}; left out: {names}",
    "took": "took {bot}, and not {others}",
    "borrows": "imports {modules}",
    "same_moves": "made the same moves as {players} in every game",
    "repeat": "To repeat it: {command}",
    "repeat_own": "To repeat it, in the project's folder: {command}",
    "fault": "The first fault: {message}",
    "printed": "The last that the bot printed:",
    "figures": "Wins: {wins:,} of {games:,}, or {rate:.2%}. The 95% interval is {low:.2%} to"
    " {high:.2%}. Faults: {faults:,}.",
    "review_losses": "To see why a game was lost: campo-minado review {file}",
    "saved_feedback": "wrote the feedback for {n:,} {n:player|players} in {folder}",
    "feedback": "write a subfolder there for each player, with a report and its lost games",
    "force": "let --feedback and --save-losses replace files",
    "total_time": "seconds that one bot has for all its games (default: for each game, one for"
    " each cell, or 20 time limits if that is more)",
    "stopped_hung": "stopped because its first {games} games all timed out; the {rest:,} not"
    " played {rest:counts|count} for nothing",
    "stopped_slow": "stopped because it used up its total time of {seconds:g} s; the {rest:,}"
    " {rest:game|games} not played {rest:counts|count} for nothing",
    "stopped_loading": "stopped because it no longer loaded; the {rest:,} {rest:game|games} not"
    " played {rest:counts|count} for nothing",
}

CLI = {
    # argparse fills in the % fields of these.
    "usage": "usage: ",
    "options": "options",
    "arguments": "arguments",
    "help": "show this help and exit",
    "in_argument": "%(argument_name)s: %(message)s",
    "unrecognized": "unknown option or extra argument: {words}",
    "required": "missing: %s",
    "needs_value": "needs a value",
    "not_allowed_with": "cannot be used with %s",
    "takes_no_value": "takes no value, but got %r",
    # Errors
    "wrong_usage": "{message} (see '{program} --help')",
    "unknown_command": "'{name}' is not a command; choose one of {commands}, or none to play",
    "not_in_range": "must be a whole number from {low} to {high}, not '{value}'",
    "not_one_of": "must be one of {allowed}, not '{value}'",
    "bad_mines": "--mines: must be a whole number from 0 to {most} on a board of {rows} by {cols},"
    " not '{value}'",
    "bad_density": "must be from 0 to under 100%, like 20, 20% or 0.2, not '{value}'",
    "or_allow_guess": "{problem}, or use --allow-guess",
    "together": "{flag} cannot be used with {others}",
    "system_error": "the system refused: {reason}",
    "internal_error": "this is a bug in the game: {error}. Set CAMPO_MINADO_DEBUG=1 for details.",
    # Help
    "commands": "commands (each has its own --help):",
    "about_play": "Minesweeper for the terminal. With no board option it opens the menu.",
    "about_watch": "Watch an automatic player.",
    "about_bench": "Measure automatic players on the same seeds.",
    "about_analyze": "Show a position's safe cells, mines, odds and best move.",
    "about_generate": "Print layouts, with or without guesses.",
    "about_stats": "Show your records and history.",
    "about_replay": "Play a game back.",
    "about_review": "Judge every move of a game: mistake or bad luck?",
    "about_completion": "Print a script that lets your shell complete commands and flags.",
    "shell": "the shell to write it for",
    "about_info": "Show the figures of a board or replay.",
    "about_convert": "Write a board or replay in another format.",
    "lang": "language (default: the system's)",
    "version": "show the version and exit",
    "json": "print one JSON document",
    "name": "NAME",
    "board_options": "board",
    "level": "beginner (9x9, 10 mines), intermediate (16x16, 40) or expert (16x30, 99)",
    "rows": "rows, 1 to 1000",
    "cols": "columns, 1 to 1000",
    "mines": "mines, 0 to one less than the cells",
    "density": "share of cells with a mine: 20, 20%% or 0.2",
    "first_click": "opening (default) keeps the first cell and its neighbours clear;"
    " safe, the cell alone",
    "no_guess": "only boards that logic alone can finish",
    "guess": "ordinary boards, when the settings say no guessing",
    "board": "play a given layout: a file, or a pasted ID or link",
    "win": "reveal (default): open every safe cell; flag: also flag every mine",
    "resume": "go on with the latest unfinished game",
    "looks": "interface",
    "plain": "line mode: type coordinates; suits screen readers",
    "ascii": "draw with ASCII characters only",
    "tiles": "paint the cells in text, or as pictures where the terminal can",
    "no_ascii": "use symbols, even where the game would choose ASCII",
    "game": "GAME",
    "game_help": "last (default), a number that 'stats' shows, or a replay file",
    "seed": "the same seed and first cell give the same board",
    "did_you_mean": "'{name}' is unknown; did you mean '{guess}'?",
    "fair": "a forced guess never kills",
    "daily": "today's board of the chosen level, the same for everyone",
    "difficulty": "a no-guess board that takes one number at a time, two, or three and more",
    "fair_and_no_guess": "--fair cannot be used with {flag}: a no-guess board has no forced guess"
    " to rescue",
    "bad_cell": "must be a row and a column, like 5,8, not '{value}'",
    "about_practice": "Solve small positions, starting with your own mistakes.",
    "about_import": "Add replays, or another machine's games, to your history.",
}

CORE = {
    "decimal_mark": ".",
    "thousands_mark": ",",
    "bad_size": "a board has 1 to {limit} rows and columns, not {rows} by {cols}",
    "bad_mines": "a board of {cells} {cells:cell|cells} holds 0 to {most} mines, not {mines}",
    "bad_rule": "{rule} must be one of {allowed}, not '{value}'",
    "off_board": "({row}, {col}) is not on a board of {rows} rows and {cols} columns",
    "wrong_layout": "the layout's size or mine count differs from the game's",
    "position_header": "line {line}: expected COLUMNSxROWSxMINES, like 30x16x99, not '{text}'",
    "position_empty": "the position is empty",
    "position_width": "line {line}: {found} {found:cell|cells}, but the header says {cols} columns",
    "position_height": "{found} {found:row|rows}, but the header says {rows}",
    "position_extra_row": "line {line}: one row more than the {rows} that the header says",
    "position_symbol": "line {line}: '{symbol}' is no cell; use 0 to 8, H (hidden) or F (flag)",
    "os_missing": "no such file or folder",
    "os_denied": "permission denied",
    "os_is_folder": "it is a folder",
    "os_not_folder": "part of the path is not a folder",
    "os_exists": "a file is in the way",
    "os_disk_full": "the disk is full",
    "os_read_only": "the disk is read-only",
    "os_name_too_long": "the name is too long",
    "fair_and_no_guess": "a game cannot be both fair and no-guess: a no-guess board has no guess"
    " to rescue",
    "difficulty_alone": "only a no-guess board has a difficulty",
    "bad_day": "the day must be a real date, as year-month-day, like 2026-03-31, not '{value}'",
}

DRILLS = {
    "task": "Open one cell that must be safe, or flag one that must be a mine.",
    "right": "Right.",
    "was_safe": "No: that cell is safe.",
    "was_mine": "No: that cell is a mine.",
    "undecided": "That is a guess: the cell that you chose may or may not be a mine.",
    "wrong": "That is not right.",
    "try_again": "You have one more try.",
    "doubt": "The numbers allow {a:a mine|mines} at {one}, but they also allow {b:a mine|mines} at"
    " {other} instead.",
    "doubt_marked": "The numbers allow {a:a mine on the cell|mines on the cells} marked 'A', but"
    " they also allow {b:a mine on the cell|mines on the cells} marked 'B' instead.",
    "doubt_unseen": "No number touches that cell, and counting the mines that are left does not"
    " settle it.",
    "chosen": "the cell marked 'x'",
    "chosen_at": "the cell at {cell}",
    "title": "Practice: {pattern}",
    "example": "Example: {pattern}",
    "own": "From your mistake in game {game}",
    "own_again": "Your mistake in game {game}, turned around",
    "score": "{solved} of {tried} right",
    "right_with_hint": "Right, with a hint.",
    "right_at_second_try": "Right, at the second try.",
    "mended": "Right: that mistake is off your list.",
    "numbers": "A number counts the mines in the cells around it.",
    "why_safe": "Why the cell marked '!' is safe ({pattern}):",
    "why_mine": "Why the cell marked '!' is a mine ({pattern}):",
    "key_safe": "'{mark}' marks a safe cell.",
    "key_mine": "'{mark}' marks a mine.",
    "reduce": "Subtract the flags: a {shown} that touches {n} {n:flag|flags} counts as a {need}.",
    "own_pause": "From your pause in game {game}",
    "lesson": "Lesson {number} of {count}: {n} more right {n:answer|answers} to pass it.",
    "course": "You have passed {passed} of the course's {count} lessons.",
    "course_end_title": "The end of the course",
    "course_end": "You have finished the course: all {count} lessons are passed. From here on,"
    " practice brings your own mistakes and your weakest patterns. To gain speed, try the rush, in"
    " the menu or with practice --rush.",
}

FORMATS = {
    # Sources and files
    "standard_input": "standard input",
    "cannot_read": "{reason}",
    "cannot_write": "cannot write {path}: {reason}",
    "exists": "{path} already exists; choose another name, or add --force to replace it",
    "too_large": "larger than {limit} MiB, the most that a board or replay may take",
    "too_many_lines": "more than {limit:,} lines, the most that a board or replay may have",
    "empty": "it is empty",
    "not_utf8": "line {line}: the byte 0x{byte} is not UTF-8, so the file is in an older encoding;"
    " save it as UTF-8, or take the accent, sign or no-break space out of that line",
    "broken_unicode": "it begins like UTF-16 or UTF-32 text, but is cut short or damaged;"
    " if it is text, save it as UTF-8",
    "position_is_no_board": "this is a position, which does not say where the mines are",
    "position_is_no_game": "this is a position, which has no moves; try 'campo-minado analyze'",
    "board_is_no_game": "this is a board, which has no moves; play it with --board",
    "never_dealt": "no cell was opened in this game, so it has no mines yet",
    # Boards
    "layout_empty": "there is no row of cells",
    "layout_symbol": "line {line}: '{symbol}' is no cell here",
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
    "tatham_save": "this is a saved game of Simon Tatham's puzzles, which cannot be read; load it"
    " in Mines, then give the ID from Game > Specific for the board, or the text from Copy for the"
    " position",
    "nested_list": "this is a nested list, and programs differ on what its values mean; write a"
    " line for each row, without brackets. For a board, use * for a mine and . for the other"
    " cells. For a position, use 0 to 8, H for a covered cell and F for a flag, and give --mines N",
    "unknown": "this is no board, position or replay in a format that the game knows",
    "layout_several": "this holds {boards} boards with blank lines between them; keep one, or"
    " take out the blank lines if it is one board",
    # Replays
    "too_many_events": "more than {limit:,} events, the most that a replay may have",
    "not_won": "it says that the game was won, but its moves do not win; it is cut short or"
    " damaged",
    "other_rules": "it was played with {rule}, a rule that this game does not have",
    "rawvf_no_board": "the RAWVF replay has no 'Board:' line; it is cut short or damaged",
    "rawvf_number": "'{key}:' needs a whole number from {low} to {high}, not '{value}'",
    "rawvf_event": "line {line}: '{text}' is no RAWVF event; the file is cut short or damaged",
    "json_syntax": "line {line}: broken JSON; the file is cut short or damaged",
    "json_foreign": "this JSON is no campo-minado replay",
    "json_newer": "the replay is of version {version}, but this game reads up to {known};"
    " update the game",
    "json_field": "the replay's '{field}' is missing or wrong",
    "binary_damaged": "the {kind} replay is cut short or damaged",
    "binary_slow": "reading the {kind} replay took over {seconds} s; it may be damaged",
    "mvf_version": "this Minesweeper Clone replay (MVF) is damaged, or not from Clone 0.97, the one"
    " version that can be read; turn it into RAWVF with an MVF to RAWVF converter, and give that"
    " file instead",
    "needs_toollib": "{kind} replays need ms-toollib. In the game's folder, run this with the pip"
    " of the game's environment (or as pipx install --force):\n"
    'pip install ".[replays]"',
    # Commands
    "source": "SOURCE",
    "source_help": "a file, - for standard input, a pasted ID, link or hex, 'last', or a game's"
    " number in 'stats'",
    "out": "OUT",
    "out_help": "the file to write, or - for standard output",
    "format_help": "{names} (default: by the file's extension)",
    "force_help": "replace the file if it exists",
    "which_format": "'{path}' does not say which format to write; add --format with one of {names}",
    "binary_on_terminal": "MBF is binary; write it to a file, or use --format hex",
    "written": "Wrote {path} ({format}).",
    "start_not_kept": "This format keeps no start cell; it was row {row}, column {col}.",
    "label_kind": "Kind",
    "label_rows": "Rows",
    "label_cols": "Columns",
    "label_mines": "Mines",
    "label_bbbv": "3BV",
    "label_openings": "Openings",
    "label_covered": "Covered cells",
    "label_flags": "Flags",
    "label_start": "First cell",
    "label_player": "Player",
    "label_outcome": "Result",
    "label_assisted": "Assisted",
    "label_seconds": "Time",
    "label_solved_bbbv": "Solved 3BV",
    "label_bbbv_per_second": "3BV/s",
    "label_clicks": "Clicks",
    "label_efficiency": "Efficiency",
    "label_share_id": "Board ID",
    "is_board": "board",
    "is_position": "position",
    "is_replay": "replay",
    "is_won": "won",
    "is_lost": "lost",
    "is_unfinished": "unfinished",
    "value_start": "row {row}, column {col}",
    "value_assisted": "yes",
    "value_seconds": "{value:.3f} s",
    "value_bbbv_per_second": "{value:.2f}",
    "value_efficiency": "{value:.0%}",
    "mines_help": "the mine total, flags included, for a position that states none",
    "how_board": "A board has a line for each row, with * for each mine and . for the other cells.",
    "how_position": "A position has COLUMNSxROWSxMINES on its first line (or give --mines N), then"
    " its rows, with 0 to 8 for an open cell, H for a covered one and F for a flag:\n"
    "  4x2x3\n"
    "  F2HH\n"
    "  12HH",
    "no_total": "this reads as a position, but it states no mine total; give that, flags included,"
    " to analyze, info or convert with --mines N",
    "too_many_flags": "the count of mines left is lower than its flags allow",
    "other_total": "it has {found} {found:mine|mines}, but --mines says {given}",
    "letter_o": "line {line}: the letter 'O' may be a zero or a flag, and the position fits both;"
    " write the digit 0 for a zero, or F for a flag",
    "dash_or_solved": "'-' may be a zero of a solved board, or a covered cell of a position."
    " Replace it with 0 for the first, or with H for the second",
    "dash": "'-' may be an open zero, with '?' for a covered cell, as in Tatham's Mines; or it may"
    " be a covered cell, with '?' for a question mark. To choose, replace every '-' with 0 if it"
    " is a zero, or with H if it is covered",
    "matrix_entry": "line {line}: '{entry}' has no meaning in a matrix with negative numbers,"
    " which takes only -1 for a mine or a covered cell, and 0 to 8",
    "wrong_count": "line {line}: this reads as a solved board, but cell {col} touches {count}"
    " {count:mine|mines} and shows another number; if it is a position, write H for each covered"
    " cell or give --mines N",
    "another_board": "line {line}: a second board begins, and several boards cannot be read at"
    " once; keep one",
    "board_no_section": "the .board file has no [real] or [view] section; it is cut short or"
    " damaged",
    "board_number": "line {line}: '{key}:' needs a whole number",
    "analysis_damaged": "the link's analysis= code does not fill its board; copy it whole, and"
    " keep its upper and lower case",
    "label_mines_moved": "Mines moved",
    "value_mines_moved": "yes, or they may have",
    "label_rescues": "Rescues",
    "final_layout": "this was no classic game: its mines moved, and this format holds only their"
    " last places",
    "rawvf_other_result": "in RAWVF, opening every safe cell wins, so this game would get another"
    " result; convert it to json",
    "star": "'*' may be a covered cell or a flag here, and both fit; write H for a covered cell"
    " and F for a flag",
    "no_reading": "the symbols fit no way of writing a board or a position; write H for a covered"
    " cell, 0 for a zero and F for a flag",
    "second_header": "line {line} is no row of the grid; if it is a start cell, remove it, since"
    " programs count those in different ways",
}

GAME = {
    "level_beginner": "Beginner",
    "level_intermediate": "Intermediate",
    "level_expert": "Expert",
    "size": "{rows}x{cols}, {mines} {mines:mine|mines}",
    "rule_no_guess": "no guessing",
    "rule_safe": "only first cell safe",
    "rule_flag": "flags required",
    "state_won": "You win!",
    "state_lost": "Game over",
    "paused": "Paused",
    "assisted": "assisted",
    "seconds": "{seconds:.2f} s",
    "flag_the_rest": "Every safe cell is open. Flag the remaining mines to finish.",
    "ask_new": "Give up this game and start a new one?",
    "ask_retry": "Give up this game and start the same board again?",
    "nothing_to_undo": "Nothing to undo.",
    "nothing_to_redo": "Nothing to redo.",
    "nothing_to_resume": "There is no unfinished game to resume.",
    "review_later": "The review opens when the game ends.",
    "position_saved": "Position saved as {name}",
    "odds_safe": "safe",
    "odds_more": "more",
    "odds_mine": "mine",
    "odds_estimated": "These odds are estimates.",
    "cell_is_safe": "Row {row}, column {col}: safe (0%).",
    "cell_is_mine": "Row {row}, column {col}: a mine (100%).",
    "cell_risk": "Row {row}, column {col}: {risk} risk.",
    "ask_ordinary": "Deal an ordinary board instead?",
    "known_board": "known board",
    "not_saved": "not saved!",
    "ask_hint": "With a hint this game sets no record.",
    "ask_odds": "With the odds this game sets no record.",
    "ask_undo": "After an undo this game sets no record.",
    "coach_is_off": "Hints, odds and undo are turned off in the options.",
    "first_click_is_safe": "The first click is safe: open any cell.",
    "start_there": "On a retry, the safe start is row {row}, column {col}.",
    "untouched_risk": "Cells that touch no number: {risk}.",
    "ask_export": "With its position saved, this game sets no record.",
    "rule_fair": "fair",
    "rescues": "{n} {n:rescue|rescues}",
    "rescued": "Rescued: that guess was forced, so the mines moved.",
    "rescued_roughly": "Rescued: the mines nearby moved. The position was too hard for an exact"
    " draw.",
    "rescue_failed": "that guess seemed forced, but no other place for the mines was found",
    "not_forced": "That was no forced guess.",
    "daily": "daily",
    "daily_ready": "Today's board. Press Enter when you are ready, and the clock starts.",
    "daily_again": "You have played today's board. This attempt does not count.",
    "daily_won": "won in {time}",
    "daily_lost": "lost at {done}",
    "daily_abandoned": "given up at {done}",
    "days_in_a_row": "{n} days in a row",
    "proven_mine": "That cell has just been proven to be a mine: flag it.",
    "how_to_go_on": "Your game is kept. To go on with it: campo-minado --resume",
}

RESULT = {
    "won": "You win in {time}.",
    "won_streak": "You win in {time}, which makes {streak} in a row.",
    "won_assisted": "You win in {time}, but with help or a known board it sets no record.",
    "won_after_undo": "You win in {time}, but the loss that you undid still counts.",
    "first_best": "You win in {time}: your first best time!",
    "new_best": "You win in {time}: a new personal best, by {gain}!",
    "other_best": "You win in {time}, with a new best for {bests}!",
    "without_flags": "time without flags",
    "lost_at": "Game over, with {done} of the board done.",
    "sure_mine": "Game over by a mistake: the numbers proved that cell to be a mine.",
    "needless": "Game over by a needless guess: the cell marked {sign} was provably safe.",
    "needless_unmarked": "Game over by a needless guess: there was a safe move.",
    "wrong_flag": "Game over by a mistake: a flag beside the marked number was wrong ({sign}).",
    "guessed_flag": "Game over on a guess: a flag beside the marked number was wrong ({sign}).",
    "sealed": "Game over by bad luck: no safe move could have lowered that risk of {risk}.",
    "coin_toss": "Game over by bad luck: it was a 50/50 that nothing could resolve.",
    "poor_guess": "Game over by a poor guess: it risked {risk}, and the safest cell {lowest}.",
    "bad_luck": "Game over by bad luck: you had to guess, and that risked {risk}.",
    "bad_luck_estimate": "Game over by bad luck: no safe cell was found, and that risked {risk}.",
    "share": "A friend plays this same board by starting campo-minado with:",
    "share_daily": "A line to paste, which gives nothing of the board away:",
    "no_share": "This board has no short ID. The command convert saves it as a file.",
    "only_mines": "Game over by a mistake: only mines were left, and they needed flags.",
    "about_chord": "Playing a number is a chord: it opens every neighbour that has no flag.",
}

FIGURES = {
    "name_time": "Time",
    "name_estimate": "Estimate",
    "name_rank": "Rank",
    "rank_of": "{rank} of {n}",
    "name_best": "Best",
    "name_bbbv": "3BV",
    "name_speed": "3BV/s",
    "name_efficiency": "Efficiency",
    "name_clicks": "Clicks",
    "name_today": "Today",
    "wins_of": "{wins} of {games}",
}

GENERATE = {
    "row_col": "ROW,COL",
    "start": "the first cell opened, counted from 1,1",
    "count": "how many boards (default: 1); each takes the next seed",
    "format": "one of {formats} (default: text)",
    "progress": "Generating",
    "start_outside": "--start: must be from 1,1 to {rows},{cols} on this board",
    "binary": "--format {format} is binary and holds one board: leave out --count and send the"
    " output to a file, as in '> board.{format}'",
    "day": "YYYY-MM-DD",
    "daily": "that day's board of the level; it starts in the middle, at 5,5, 9,9 or 9,16",
    "daily_decides": "--daily cannot be used with {others}: the date and --level decide the one"
    " board",
    "no_start": "missing: --start, the first cell opened, like --start 5,8 (or --daily, for a"
    " day's board)",
}

HINT = {
    # Names
    "marked": "the marked cell",
    "place": "row {row}, column {col}",
    "number_at": "the {shown} at ({row}, {col})",
    "this": "this {shown}",
    "this_zero": "this empty cell",
    "the": "the {shown}",
    "left": "the left {shown}",
    "right": "the right {shown}",
    "upper": "the upper {shown}",
    "lower": "the lower {shown}",
    "highlighted": "{count:the highlighted number|the highlighted numbers}",
    "border": "{count} of the numbers beside covered cells",
    "and": "{others} and {last}",
    "counts": "one two three four five six seven eight",
    # Where to look
    "start": "Nothing is open yet, so there is nothing to reason from.",
    "stuck": "No cell is certainly safe: you have to guess.",
    "stuck_estimate": "This is too hard to work out fully; no safe cell was found.",
    "look_total": "Count the mines that are left.",
    # Why
    "so_one": "that is a mine",
    "so_both": "both are mines",
    "so_all": "all are mines",
    # What to do
    "do_start": "Open any cell, such as {cell}.",
    "do_guess": "You have to guess: try {cell}, with a risk of {risk}.",
    "do_safe": "Open {cell}.",
    "do_mine": "Flag {cell}.",
    "do_wrong_flag": "The flag on {cell} is wrong.",
    "unflag": "Unflag it first.",
    "middle": "the middle {shown}",
    "why_coin_toss": "No number will ever settle this 50/50, so waiting gains nothing.",
    "why_endgame": "No other gives a better chance to win: {chance} with perfect play.",
    "why_safest": "No cell is safer.",
    "why_estimate": "No safer cell was found.",
    "why_ahead": "The lowest risk is {lowest}, but this one should help more afterwards.",
    "it_mine": "Flag it.",
    "it_safe": "Open it.",
    "is_safe": "There is a safe cell{where}.",
    "is_mine": "There is a mine{where}.",
    "is_wrong_flag": "A flag{where} is wrong.",
    "beside": " beside {number}",
    "signed": "the {shown} marked +",
    "tinted": "the highlighted {shown}",
    "other_numbers": "the other highlighted {n:number|numbers}",
    "tells_mines": "{numbers} {n:tells|tell} you where its {mines:mine is|mines are}.",
    "tells_other_mines": "{numbers} {n:tells|tell} you where its other {mines:mine is|mines are}.",
    "look_also": "Look also at {numbers}.",
    "look_total_and": "Look at {numbers}, and count the mines that are left.",
    "some": "some",
    "they": "together they",
    "form": "{numbers} form {pattern}.",
}

KEYS = {
    "key_space": "Space",
    "key_up": "Up",
    "key_down": "Down",
    "key_left": "Left",
    "key_right": "Right",
    "short_menu": "menu",
    "arrows": "Arrows",
    "about_playing": "Open every cell that has no mine. The first one is always safe.\n"
    "A number counts the mines in the eight cells around it. Here the 1 on the corner touches only"
    " one covered cell: that is a mine, so it has a flag. The top 1 touches that same mine, so the"
    " cell marked {safe} is safe.",
    "about_replay": "A recorded game, played back move by move. Click or drag on the bar below the"
    " board to go to any move. The review shows which moves were mistakes, and why.",
    "about_watch": "The computer plays. Like you, it sees only the open numbers. Before each guess"
    " it stops for a moment to show the chance of hitting a mine. These games do not count in your"
    " statistics.",
    "short_move": "move",
    "short_choose": "choose",
    "short_open": "open",
    "short_flag": "flag",
    "short_new": "new",
    "short_next_game": "new game",
    "short_retry": "retry",
    "short_pause": "pause",
    "short_hint": "hint",
    "short_odds": "odds",
    "short_undo": "undo",
    "short_review": "review",
    "short_play_pause": "play/pause",
    "short_step": "step",
    "short_step_back": "step back",
    "short_faster": "faster",
    "short_slower": "slower",
    "short_next_doubt": "next doubt",
    "short_next_player": "player",
    "short_help": "help",
    "short_back": "back",
    "short_quit": "quit",
    "long_open": "Open the cell; on a number, chord",
    "long_flag": "Flag or unflag; on a number, flag its obvious mines",
    "long_mark": "Put a question mark on a doubtful cell, or take it off",
    "long_next_cell": "Jump to the nearest covered cell beside a number, or to a number that one"
    " key finishes. Press again for the next one",
    "long_previous_cell": "Go back to where the last of those jumps began",
    "long_left_edge": "Go to the first column",
    "long_right_edge": "Go to the last column",
    "long_top": "Go to the first row",
    "long_bottom": "Go to the last row",
    "long_new": "New game",
    "long_restart": "New game at once, without asking",
    "long_share": "Show and copy this board's ID, with which a friend can play it",
    "short_share": "share",
    "short_start": "start",
    "long_retry": "Start this same board again; it sets no best time",
    "long_pause": "Pause: stop the clock and hide the board",
    "long_hint": "Get a hint; press again to see the reason",
    "long_odds": "Show or hide each cell's chance of being a mine",
    "long_undo": "Take back your last move; the game then sets no best time",
    "long_redo": "Play again the move that you took back",
    "long_review": "Review the finished game: your mistakes and guesses",
    "long_play_pause": "Start or stop playing the moves",
    "long_step": "Go forward one move",
    "long_step_back": "Go back one move",
    "long_faster": "Play the moves faster",
    "long_slower": "Play the moves more slowly",
    "long_to_start": "Go to the start of the game",
    "long_to_end": "Go to the end of the game",
    "long_next_doubt": "Go to the next mistake or guess",
    "long_next_player": "Let another computer player try the same board",
    "long_export": "Save the board as you see it, in a .mine file",
    "long_help": "Open or close this help",
    "long_back": "Go back, or to the menu",
    "long_quit": "Quit; a game that you are playing is kept for later",
    "long_move": "Move the cursor",
    "long_jump": "Jump to the next such cell in that direction",
    "long_diagonals": "Move the cursor diagonally",
    "long_page_up": "Go up by one screen",
    "long_page_down": "Go down by one screen",
    "long_next_game": "New game",
    "short_resume": "resume",
    "short_page_down": "more",
    "short_next_tab": "next tab",
    "short_replay": "replay",
    "short_next_kind": "next kind",
    "short_go_on": "go on",
    "short_why": "why",
    "short_skip": "skip",
    "short_study": "study the misses",
    "short_practise": "practise",
    "about_review": "The review lists the moments of the game that are worth another look: ✗ a"
    " mistake, ! a guess when a better one was there, ? a guess that you could not avoid, + a"
    " guess that a fair board spared, ○ a long pause. Click one, in the list or on the bar below"
    " the board.\n"
    "The cursor is on the cell that you played next, and ✓ marks a cell that was certainly safe."
    " While the chances of a mine are shown, the arrows move the cursor, so that you can read each"
    " cell's.",
    "short_proof": "proof",
    "long_proof": "Explain, step by step, why a cell was safe or a mine",
    "short_next_moment": "moment",
    "long_next_moment": "Go to the next moment in the list",
    "long_previous_moment": "Go to the previous moment in the list",
    "short_play_from_here": "play from here",
    "long_play_from_here": "Play on from this position; it sets no best time",
    "long_last_odds": "Show each cell's chance of a mine before your last move",
    "short_last_odds": "odds",
    "short_sort": "sort",
    "short_reverse": "reverse",
    "about_count": "Type a number first to repeat a move: 5 and an arrow goes five cells.",
    "title_playing": "How to play",
    "title_replay": "Replay",
    "title_review": "Review",
    "title_watch": "Watching the computer",
    "title_ended": "After the game",
    "title_mouse": "Mouse",
    "title_keys": "Keys",
    "title_more_keys": "More keys",
    "title_cursor": "Moving the cursor",
    "title_figures": "What the figures mean",
    "mouse_left": "Left click",
    "about_mouse_left": "Open a cell",
    "mouse_right": "Right click",
    "about_mouse_right": "Put a flag on a mine, or take it off",
    "mouse_number": "Click a number",
    "about_mouse_number": "Chord: if it has all its flags, open its other neighbours",
    "mouse_both": "Both buttons",
    "about_mouse_both": "On a number, chord too; so does the middle button",
    "mouse_face": "Click the face",
    "about_mouse_face": "New game; after more than three clicks, it asks first",
    "mouse_board": "Click the board",
    "about_mouse_board": "New game; a click on the face does the same",
    "about_figure_time": "How long the game took, from the first cell opened.",
    "about_figure_estimate": "After a loss, how long the whole board would have taken at your"
    " pace.",
    "about_figure_best": "Your fastest win of this size and rules. Games with a hint, the odds, an"
    " undo or a known board do not count.",
    "about_figure_rank": "This win's place among those wins, the fastest first.",
    "about_figure_bbbv": "The fewest clicks that clear this board without chords: how much work it"
    " is. After a loss, the part that you did comes first.",
    "about_figure_speed": "Your speed: how much of the 3BV you did each second.",
    "about_figure_efficiency": "The 3BV that you did, divided by your clicks. Wasted clicks lower"
    " it, and good chords raise it.",
    "about_figure_clicks": "All your clicks, and the keys that did the same.",
    "about_figure_today": "How many of today's games of this size and rules you won.",
    "short_flag_mode": "flag mode",
    "long_flag_mode": "Flag mode: a click flags; or click the mine counter",
}


MENU = {
    "continue": "Continue",
    "custom": "Custom size or ID",
    "statistics": "Statistics",
    "watch": "Watch the computer",
    "options": "Options",
    "help": "Help",
    "quit": "Quit",
    "back": "Back",
    "play": "Play",
    "custom_title": "Custom board",
    "field_rows": "Rows",
    "field_cols": "Columns",
    "field_mines": "Mines",
    "field_range": "Type a number from {low} to {high}.",
    "field_wrong": "{field} must be from {low} to {high}.",
    "setting_theme": "Theme",
    "setting_ascii": "ASCII only",
    "setting_language": "Language",
    "setting_first_click": "First click",
    "setting_win": "To win",
    "about_theme": "The colours of the board.",
    "about_ascii": "For a font without symbols. 'Never' forces them, from the next start.",
    "about_language": "English or Brazilian Portuguese.",
    "about_first_click": "It is never a mine, and it can also open an area. From the next game on.",
    "about_win": "Open every safe cell, or also flag every mine. From the next game on.",
    "about_no_guess": "Every board can be finished without a guess. You can choose how hard it is.",
    "value_true": "on",
    "value_false": "off",
    "value_never": "never",
    "value_text": "text",
    "value_pictures": "pictures",
    "value_dark": "dark",
    "value_light": "light",
    "value_colorblind": "colour-blind",
    "value_mono": "monochrome",
    "value_opening": "opens an area",
    "value_safe": "is only safe",
    "value_reveal": "open safe cells",
    "value_flag": "also flag mines",
    "value_classic": "classic",
    "value_release": "opens on release",
    "value_press": "opens on press",
    "setting_mouse": "Mouse",
    "setting_hover": "Cursor follows pointer",
    "setting_coach": "Hints, odds and undo",
    "about_mouse": "On release, you can slide off a cell to cancel, and chord with both buttons.",
    "about_hover": "Point with the mouse, and act with the keys.",
    "about_coach": "Off, their keys do nothing during a game.",
    "about_ordinary": "The classic game: mines at random, so sometimes you must guess.",
    "about_fair": "If you are forced to guess, the mines move to spare you. Mistakes still kill.",
    "daily": "Daily board",
    "about_daily": "Today's no-guess board, the same for everyone. Your first attempt counts.",
    "done": "done",
    "days": "{n} {n:day|days}",
    "setting_difficulty": "Difficulty",
    "value_any": "any",
    "value_easy": "easy",
    "value_medium": "medium",
    "value_hard": "hard",
    "about_difficulty": "Easy takes one number at a time, medium two, and hard three or more.",
    "practice": "Practice",
    "every_pattern": "All patterns",
    "about_practice": "Small positions to solve: your own mistakes, then the patterns one by one.",
    "about_rush": "Small positions against the clock: three minutes, or three misses.",
    "about_watch": "The computer plays a game, and you watch.",
    "new_game": "New game",
    "best_time": "Best time",
    "kind_of_board": "Kind of board",
    "more": "More",
    "kind_ordinary": "Ordinary",
    "kind_fair": "Fair",
    "kind_no_guess": "No guessing",
    "brief_daily": "the same for everyone",
    "daily_of": "The daily board of {day}, {level}",
    "about_unfinished": "{game}. Last played: {when}.",
    "today_at": "today at {time}",
    "yesterday_at": "yesterday at {time}",
    "setting_tiles": "Tiles",
    "about_tiles": "Pictures have the classic bevel, in the terminals that can show them.",
    "setting_tile_size": "Tile size",
    "about_tile_size": "How tall a cell is. Automatic is the largest size that shows the whole"
    " board.",
    "value_auto": "automatic",
    "lines": "{n} {n:line|lines}",
    "setting_dim": "Dim finished numbers",
    "about_dim": "A number fades when there is nothing left to open around it.",
    "drills": "Drills",
    "board_id": "Board's ID",
    "about_board_id": "Type or paste the ID that a friend shared, and press Enter.",
    "not_an_id": "that is not a board's ID, which begins like CM2- or 9x9:",
}

NO_GUESS = {
    "too_large": "a no-guess board has at most {limit:,} cells, not {cells:,};"
    " choose a smaller one",
    "impossible": "no such board can be finished without guessing from that cell;"
    " try another cell, size or mine count",
    "gave_up": "found no board free of guesses within the work limit;"
    " try again, or with fewer mines",
    "too_plain": "found no board that hard: the ones of this size left too little to work out; try"
    " again, or with another size, mine count or difficulty",
    "too_crowded": "found no board of that difficulty: with so many mines, each one tried needed"
    " harder logic or a guess; try fewer mines, or no difficulty",
}

COMMANDS = {
    "open": "open",
    "flag": "f flag",
    "mark": "m mark",
    "look": "l look",
    "board": "board",
    "hint": "t hint",
    "odds": "o odds",
    "undo": "u undo",
    "redo": "y redo",
    "review": "v review",
    "export": "e export",
    "new": "n new",
    "retry": "r retry",
    "pause": "p pause",
    "help": "help h ?",
    "quit": "q quit exit",
    "from": "from",
}

PATTERNS = {
    "the": "the {name}",
    "the_feminine": "the {name}",
    "feminine_patterns": "",
    "name_b1": "all-mines rule",
    "name_b2": "all-safe rule",
    "name_1_1": "1-1 pattern",
    "name_1_2": "1-2 pattern",
    "name_1_2_1": "1-2-1 pattern",
    "name_1_2_2_1": "1-2-2-1 pattern",
    "name_hole": "hole pattern",
    "name_triangle": "triangle pattern",
    "name_corner": "corner pattern",
    "name_chain": "chain pattern",
    "name_several": "logic of several numbers",
    "name_count": "mine count",
    "name_reduction": "subtracting known mines",
    "name_2_2_2": "corner pattern, 2-2-2",
    "intro_b1": "When a number touches just as many covered cells as it shows, they are all mines.",
    "intro_b2": "When all of a number's mines have been found, its other neighbours are safe.",
    "intro_reduction": "Take the mines that you know off a number: a 3 beside two flags counts as"
    " a 1. Every pattern works on what is left.",
    "intro_1_1": "If all of a 1's covered cells also touch a second 1, both have the same mine, so"
    " the second 1's other cells are safe.",
    "intro_1_2": "A 2 gets at most one mine from the cells that it shares with a 1. So its one"
    " other cell is a mine, as are a 3's two, and the 1's other cells are safe.",
    "intro_1_2_1": "When 1-2-1 touches only a straight wall of covered cells, the mines face the"
    " 1s, and the cell that faces the 2 is safe.",
    "intro_1_2_2_1": "When 1-2-2-1 touches only a straight wall of covered cells, the mines face"
    " the 2s, and the cells that face the 1s are safe.",
    "intro_hole": "If a 1 in front of a hole in the wall must have its mine at one side of the"
    " hole, that completes a 1 in the hole, so the cells behind it are safe.",
    "intro_triangle": "Two numbers can share three cells: count the mines that those must hold,"
    " and see what is left for the other cells.",
    "intro_corner": "In a 1-3-1 corner, the 3 shares at most one mine with each 1. Its third mine"
    " must be in the one cell that neither 1 touches.",
    "intro_2_2_2": "In a 2-2-2 corner, each outer 2 has just one cell of its own, so it shares a"
    " mine with the middle 2. Those two mines complete it: the corner cell is safe.",
    "intro_chain": "One number tells where some of a second number's mines are, and what is left"
    " of the second is then compared with a third.",
    "intro_several": "When no pattern fits, compare the numbers. Or suppose that a cell is a mine,"
    " or safe: if a number then cannot be met, you supposed wrongly.",
    "intro_count": "Near the end, count the mines that are left: if some numbers need them all,"
    " every cell that those numbers do not touch is safe.",
}

PLAIN = {
    "fallback": "line mode, since {why}",
    "no_terminal": "input or output is not a terminal",
    "no_curses": "this Python has no curses",
    "no_windows_curses": "this Python lacks windows-curses, which has no build for Python 3.15,"
    " for ARM or for free-threaded Python. For the full screen, get the x64 Python 3.14, run"
    " 'py -3.14 -m venv --clear .venv', and install the game and windows-curses there",
    "no_cursor": "TERM={term} is unknown or too limited",
    "welcome": "Type ROW COL to open a cell, f ROW COL to flag it, help for more, q to quit.",
    "by_ear": "With a screen reader, type 'board off' to play by sentences alone.",
    "board_is_off": "The board is off. 'look' describes it, 'look ROW COL' describes one cell, and"
    " 'board on' brings it back.",
    "board_is_on": "The board will be printed after each move.",
    "on_or_off": "type 'board', 'board on' or 'board off'",
    "status": "Mines left: {mines}. Time: {time}.",
    "part": "Rows {top} to {bottom}, columns {left} to {right}; 'look ROW COL' shows others.",
    "help": "3 5        open row 3, column 5; on a number with all its flags, open around it\n"
    "f 3 5      flag on or off\n"
    "m 3 5      question mark on or off\n"
    "look 3 5   describe a cell and its neighbours; 'look' alone, what is left\n"
    "board      print the whole board\n"
    "board off  stop printing it after each move, until 'board on'\n"
    "new        a new game; 'retry' plays the same board again\n"
    "pause      stop the clock\n"
    "hint       where to look; again, the answer and why\n"
    "odds 3 5   a map of the odds, and that cell's; 'odds' alone, the safest cells\n"
    "undo       take back a move; 'redo' makes it again\n"
    "review     judge each move of a finished game\n"
    "from 12    play on from just before move 12 of the review\n"
    "export     save the position to a file\n"
    "q          quit; --resume brings the game back\n"
    "Cells: # covered, F flag, ? question mark, . no mine around, 1 to 8 mines\n"
    "around, * mine, X the mine that went off, ! wrong flag.",
    "not_understood": "'{text}' is not a move; type ROW COL, like 3 5, or help",
    "needs_cell": "give a row and a column, like '{example}'",
    "takes_no_cell": "'{word}' takes no row or column",
    "bad_row": "there is no row {row}: rows go from 1 to {rows}",
    "bad_col": "there is no column {col}: columns go from 1 to {cols}",
    "is_flagged": "That cell has a flag. Take it off first.",
    "is_open": "That cell is open already.",
    "no_chord": "That cell is open already. With as many flags around it as its number, it opens"
    " its other neighbours.",
    "after_win": "This game has ended. Type new, retry, review or q.",
    "open_or_odds": "type {row} {col} to open that cell, or 'odds {row} {col}' for its odds",
    "after_loss": "This game has ended. Type new, retry, review, hint, odds, undo or q.",
    "paused": "Paused. Press Enter to go on.",
    "yes_or_no": "Type yes or no.",
    "hint_again": "Type hint again for the answer.",
    "odds_more": "'odds ROW COL' gives one cell's.",
    "working": "Working: {fraction:.0%}. Ctrl-C stops.",
    "step": "{time}: {action} row {row}, column {col}",
    "did_open": "open",
    "did_chord": "open around",
    "did_flag": "flag",
    "did_mark": "question mark on",
    "did_undo": "undo the move on",
    "unfinished": "The game was not finished.",
    "review_more": "'from 12' plays on from just before move 12.",
    "before_last": "Before the last move:",
    "no_such_move": "There is no move {n}: the review's moves go from 1 to {moves}.",
    "needs_move": "give one move's number, like '{word} 12'",
    "hint_more": "Type hint again for more detail.",
}

WORDS = {
    "is_covered": "Row {row}, column {col} is covered.",
    "is_marked": "Row {row}, column {col} has a question mark.",
    "is_flag": "Row {row}, column {col} has a flag.",
    "is_exploded": "Row {row}, column {col} has a mine that went off.",
    "is_mine": "Row {row}, column {col} has a mine.",
    "is_wrong_flag": "Row {row}, column {col} has a wrong flag.",
    "is_blank": "Row {row}, column {col} is blank, with no mine around it.",
    "is_number": "Row {row}, column {col} shows {number}.",
    "near_covered": "It touches {n} covered {n:cell|cells}: {cells}.",
    "near_marked": "It touches {n} covered {n:cell|cells} with a question mark: {cells}.",
    "near_flag": "It touches {n} {n:flag|flags}: {cells}.",
    "near_exploded": "It touches {n} {n:mine|mines} that went off: {cells}.",
    "near_mine": "It touches {n} unflagged {n:mine|mines}: {cells}.",
    "near_wrong_flag": "It touches {n} wrong {n:flag|flags}: {cells}.",
    "near_blank": "It touches {n} blank {n:cell|cells}.",
    "near_numbers": "These numbers are around it.",
    "cells": "row {row}, {n:column|columns} {cols}",
    "row": "Row {row}: {numbers}.",
    "range": "{first} to {last}",
    "run_of_one": "column {first} shows {number}",
    "run_of_two": "columns {first} and {last} show {number}",
    "run": "columns {first} to {last} show {number}",
    "more_numbers": "There {n:is|are} {n} more {n:number|numbers} farther away.",
    "size": "The board has {rows} {rows:row|rows} and {cols} {cols:column|columns}.",
    "all_covered": "Every cell is covered.",
    "covered": "{n} covered {n:cell has|cells have} no flag.",
    "covered_at": "{n} covered {n:cell has|cells have} no flag: {cells}.",
    "flags_at": "There {n:is|are} {n} {n:flag|flags}: {cells}.",
    "unfinished": "These numbers still touch a covered cell with no flag.",
    "safe": "{n} {n:cell is|cells are} safe: {cells}.",
    "safe_nearest": "{n} cells are safe. These are the nearest: {cells}.",
    "least_risk": "No cell is proven safe. The lowest risk is {risk}, at {cells}.",
    "only_mines": "Every covered cell is a mine.",
    "but_flagged": "You have {n:a flag|flags} on {cells}.",
    "flood": "Row {row}, column {col} is blank, and {n} cells opened in all.",
    "chord": "{n} {n:cell|cells} opened around row {row}, column {col}.",
    "no_numbers": "No new number appeared.",
    "exploded": "{n:A mine|Mines} went off at {cells}.",
    "flagged": "{n:A flag is|Flags are} now on {cells}.",
    "unflagged": "The flag is off row {row}, column {col}.",
    "flag_count": "That makes {flags} of {mines}.",
    "undone": "You took back the move at row {row}, column {col}.",
    "redone": "You made the move again.",
    "covered_again": "{n} {n:cell is|cells are} covered again.",
    "game_goes_on": "The game goes on.",
    "nothing_around": "Row {row}, column {col} is open already, with nothing left to open around"
    " it.",
    "nothing_to_flag": "Row {row}, column {col} is open already, with nothing left to flag around"
    " it.",
    "too_many_covered": "Row {row}, column {col} is open already. It shows {number} but touches {n}"
    " unopened {n:cell|cells}, so no flag was placed.",
    "no_flags": "Row {row}, column {col} is open already. It shows {number} and touches no flag, so"
    " nothing opened around it.",
    "flags_differ": "Row {row}, column {col} is open already. It shows {number} but touches {flags}"
    " {flags:flag|flags}, so nothing opened around it.",
}

PLAYERS = {
    # A spec that names no player
    "unknown": "'{spec}' is no player; use {names}, bot.py, bot.py:Class, package.module:Class or"
    " exec:COMMAND",
    "unreadable": "cannot read {path}: {reason}",
    "load_failed": "cannot load {home}: {error}",
    "no_such_class": "{home} has no class {name}",
    "not_a_player": "{name} is not a class with a method choose(view)",
    "needs_rng": "{name} must be built from a random.Random alone: give it def __init__(self, rng)",
    "bad_command": "exec: needs a command, with its quotes closed, not '{command}'",
    "cannot_run": "cannot run {program}: {reason}",
    # Faults
    "raised": "the player raised {error}",
    "exited": "the player's process ended, with status {status}, instead of answering",
    "too_slow": "the player gave no answer within {seconds:g} s",
    "no_answer": "the player chose no cell",
    "not_cells": "the player returned {answer}, not a list of (row, col)",
    "not_pairs": "the player printed '{answer}', not ROW COL pairs",
    "off_board": "the player chose ({row}, {col}), which is off a board of {rows} by {cols}"
    " (players count from 0)",
    "not_covered": "the player chose ({row}, {col}), which is already open (players count from 0)",
    "slow_to_load": "cannot load {home}: it was still loading after {seconds:g} s",
    "no_bot": "{home} has no class with a method choose(view)",
    "several_bots": "{home} has several bots ({names}); name one, like {home}:{name}",
    "is_folder": "{spec} is a folder, which only bench takes; name a file in it",
    "empty_folder": "there is no .py file directly in the folder {folder}",
    "breakpoint": "the player called breakpoint(), which needs bench --debug",
    "killed": "the player's process was ended by signal {number} ({name}) instead of answering",
    "needs_exec": "'{spec}' is no player; to run it as a program, use {suggestion}",
    "too_slow_at": "the player gave no answer within {seconds:g} s; it was at {place}",
    "slow_to_load_at": "cannot load {home}: it was still loading after {seconds:g} s, at {place}",
    "silent": "the player gave no answer within {seconds:g} s; a program must end each answer with"
    " a newline and flush its output",
    "no_input": "input() has nothing to read, since nobody types to a bot; the board comes in"
    " choose(view), which returns the cells to open",
    # A class
    "no_students": "{folder} has no subfolder for each student, and is no download from Moodle or"
    " Canvas; for a folder of .py files, use --player",
    "nothing_handed_in": "the submission is empty",
    "no_bot_handed_in": "found no Python class with a method choose(view) in {names}",
    "choice_not_found": "{file} names {named}, but no such file was handed in",
    "needs_command": "to run {names}, add a {file} with the command that starts the program",
    "bad_command_file": "{file} must hold one line, the command that starts the program, in UTF-8",
    "bad_zip": "cannot unzip {path}: it is damaged, has a password, or is no zip file",
    "zip_too_large": "{path} holds more than {most:,} MB or {files:,} files; unzip it yourself",
}

PRACTICE = {
    "flag_pattern": "only this pattern: {names}",
    "flag_rush": "as many drills as you can solve in three minutes, or before a third miss",
    "flag_print": "print N drills as .mine positions",
    "flag_worksheet": "with --print: a sheet to hand out, with the answers on a page of their own",
    "flag_seed": "the same seed gives the same drills",
    "rush_alone": "--rush mixes all the patterns and prints no sheet, so it cannot go with"
    " --pattern, --print or --worksheet",
    "worksheet_needs_print": "--worksheet needs the number of drills, as in --print 10 --worksheet",
    "given_flag": "That flag is right, and stays. Choose a covered cell without one.",
    "choose_covered": "That cell is open already. Choose a covered one.",
    "step": "({n}/{count})",
    "ask_why": "Press {key} for its proof.",
    "type_why": "Type review for the proof of that answer.",
    "nothing_to_explain": "That shows the proof of a right answer, just after you have given one.",
    "help": "A number counts the mines in the cells around it. Every flag is right. {open} or a"
    " left click opens a cell; {flag} or a right click flags it. For a hint press {hint}, and to"
    " skip, {skip}.",
    "welcome": "Type ROW COL to open a cell, f ROW COL to flag it, help for more, q to quit.\n"
    "Cells: # covered, F a flagged mine, . no mine around, 1 to 8 mines around.",
    "typed_help": "3 5     open row 3, column 5, if it must be safe\n"
    "f 3 5   flag it, if it must be a mine\n"
    "m 3 5   question mark on or off, as a note to yourself\n"
    "hint    where to look; again, the answer and why\n"
    "review  the proof of the right answer that you have just given\n"
    "new     skip this position\n"
    "l 3 5   look: describe that cell and its neighbours\n"
    "board   show it again\n"
    "q       quit",
    "only_in_games": "That works only in a game. Type help to see what works here.",
}

PROOF = {
    # What is proven
    "claim_safe": "{cell} is safe, {by}.",
    "claim_mine": "{cell} is a mine, {by}.",
    "claim_wrong_flag": "the flag on {cell} is wrong, {by}.",
    "by_pattern": "by {pattern}",
    "by_several": "by {n} deductions, of which the hardest uses {pattern}",
    "by_single_numbers": "by {n} deductions that look at one number at a time",
    # Names
    "exclaimed": "the cell marked !",
    "marked": "the marked cell",
    "cells": "{n:cell|cells} {name}",
    "in_cells": "in {n:cell|cells} {name}",
    "many_cells": "{n:,} cells",
    "in_many_cells": "in {n:,} cells",
    "letter_one": "cell {letter}",
    "letter_many": "the {letter} cells",
    "letter_in_one": "in cell {letter}",
    "letter_in_many": "in the {letter} cells",
    "in_shared": "in the shared {n:cell|cells} ({mark})",
    "rest_of": "the rest of {number}",
    "flagged_mines": "{count} flagged {n:mine|mines}",
    "known_mines": "{count} known {n:mine|mines}",
    "plain_mines": "{count} {n:mine|mines}",
    "n_mines": "{n} {n:mine|mines}",
    "n_more": "{n} more",
    "own_its_one": "its mine",
    "own_its_many": "its {n} mines",
    "own_last_one": "its last mine",
    "own_last_many": "its last {n} mines",
    # One number
    "evident": "Each highlighted number touches only as many covered cells as it shows, so all"
    " those cells are mines.",
    "evident_named": "{numbers} each touch only as many covered cells as they show. So {cells} are"
    " mines.",
    "reduce": "{number} already touches {mines}, so it needs {need} more.",
    "needs": "{number} needs {needs}.",
    "zero": "{number} has no mine around it.",
    "zero_named": "{number} has no mine around it, so {cells} {n:is|are} safe.",
    "all_safe": "{number} already touches {mines}, so its other neighbours are safe.",
    "all_safe_named": "{number} already touches {mines}, so {cells} {n:is|are} safe.",
    "full": "{number} has {shown:its mine|all its mines}, so its other neighbours are safe.",
    "full_named": "{number} has {shown:its mine|all its mines}, so {cells} {n:is|are} safe.",
    "all_mines": "{number} touches only {count} covered {shown:cell|cells}, so {so}.",
    "all_mines_named": "{number} touches only {count} covered {shown:cell|cells}, so {cells}"
    " {n:is a mine|are mines}.",
    "just_enough": "{lead} It has just {count} {n:cell|cells} left, so {n:that is a mine|they are"
    " mines}.",
    "just_enough_named": "{lead} Only {cells} {n:is|are} left, so {n:it is a mine|they are mines}.",
    # Two or three numbers
    "likewise": "Likewise, {text}",
    "rule_overflow": "{first} allows at most {first_need} {first_need:mine|mines} {in_shared}."
    " {Second} needs {second_needs}, so {b_cells} {b:is a mine|are mines}.",
    "rule_inside": "{second} must have {second_mines} {in_shared}. That already completes {first},"
    " so {a_cells} {a:is|are} safe.",
    "rule_rest": "{first} must have {first_mines} {in_shared}. So the rest of {second}, {b_cells},"
    " must hold {rest} {rest:mine|mines}.",
    "rule_at_most": "{first} needs only {first_needs}, so {second} gets at most 1 mine"
    " {in_shared}.",
    "rule_at_least": "{first} needs {first_needs} and has only {a_cells} to itself, so it has at"
    " least 1 mine {in_shared}.",
    "rule_corner_mine": "so {second} gets at most 2 mines {in_shared}. It needs {second_needs}, so"
    " {b_cells} is a mine.",
    "rule_corner_sides_safe": "{second} needs {second_needs}, so it takes 1 from each side. That"
    " completes the other two numbers, so {a_cells} {a:is|are} safe.",
    "rule_corner_safe": "so {second} has 2 mines {in_shared}, 1 on each side. That is all it"
    " needs, so {b_cells} {b:is|are} safe.",
    "rule_corner_sides_mines": "{second} has room for just 1 mine on each side. The other two"
    " numbers each need another, so {a_cells} {a:is a mine|are mines}.",
    # Suppositions
    "suppose_mine": "suppose that {cell} is a mine.",
    "suppose_safe": "suppose that {cell} is safe.",
    "nested": "on top of that, {text}",
    "then": "Then {text}",
    "rule_clash": "But {first} allows at most {first_need} {first_need:mine|mines} {in_shared},"
    " too few for {second}.",
    "rule_too_many": "But {number} would then touch {n} {n:mine|mines}: too many.",
    "rule_too_few": "But {number} could then have only {n} {n:mine|mines}.",
    "too_none": "But {number} would then have no place for a mine.",
    "rule_over_total": "But that takes at least {n} {n:mine|mines} ({terms}), and only {left}"
    " {left:is|are} left.",
    "rule_under_total": "But then at most {n} {n:mine fits|mines fit} ({terms}), and {left}"
    " {left:is|are} left.",
    "no_room": "But then no cell could hold a mine, and {left} {left:is|are} left.",
    "term_supposed": "{n} placed so far",
    "term_numbers": "{n} for {numbers}",
    "term_others": "{n} elsewhere",
    "refuted_safe": "So what we supposed is false: {cell} is safe.",
    "refuted_mine": "So what we supposed is false: {cell} is a mine.",
    "refuted_last_safe": "So the last supposition cannot be added: {cell} would have to be safe.",
    "refuted_last_mine": "So the last supposition cannot be added: {cell} would have to be a mine.",
    "group_safe": "With a mine on {cell}, {numbers} could not all be right.",
    "group_mine": "Without a mine on {cell}, {numbers} could not all be right.",
    "unproven": "The {n:flag|flags} {where} {n:is|are} not proven, so {n:it does|they do} not count"
    " here.",
    # The mine total
    "sum": "{numbers} have no undecided cell in common, and still need {sum} mines {where}.",
    "counter": "The mine counter shows {counter}. {changes}: {sum} = {left} left to find.",
    "add_flags": "add {n} unproven {n:flag|flags}{where}",
    "take_off": "take off {n} known {n:mine|mines} with no flag{where}",
    "left": "{left} {left:mine is|mines are} left",
    "bare_safe": "Every mine has been found, which leaves none for the other cells.",
    "bare_mine": "{left} {left:mine is|mines are} left, and just {left} {left:cell|cells} to hold"
    " {left:it|them}.",
    "tally_safe": "{left}, and {numbers} {count:needs|need} {placed:it|them all} {where}. That"
    " leaves no mine for any other cell.",
    "tally_mine": "{left}, and {numbers} {count:takes|take} just {placed} {where}. The other"
    " {rest:mine fills the only other cell|mines fill all the other cells}.",
    "namely_safe": "So {cells} {n:is|are} safe.",
    "namely_mine": "So {cells} {n:is a mine|are mines}.",
    "count_safe": "{left} {left:mine is|mines are} left, and no way to fit {left:it|them} with the"
    " numbers puts one on {cell}.",
    "count_mine": "{left} {left:mine is|mines are} left, and every way to fit {left:it|them} with"
    " the numbers puts one on {cell}.",
    # The legend
    "legend_own": "a number and its own cells",
    "legend_shared": "shared",
    "legend_safe": "safe",
    "legend_mine": "mine",
    "legend_target": "to prove",
    "legend_supposed": "only supposed",
}

REVIEW = {
    "progress": "Reviewing",
    # One move
    "mistake": "A mistake",
    "bad_luck": "Bad luck",
    "verdict_safe": "Safe",
    "verdict_forced_guess": "Forced guess",
    "verdict_needless_guess": "Needless guess",
    "verdict_blunder": "Blunder",
    "about": "about {chance}",
    "no_risk": "this move ran no risk.",
    "stuck": "no cell was provably safe",
    "stuck_estimate": "no safe cell was found",
    "sealed": "no move elsewhere could tell anything about those cells. The risk was {risk}, then"
    " or later.",
    "coin_toss": "a 50/50 that nothing could ever resolve. The risk was 50%, then or later.",
    "forced": "{stuck}, and this move had a risk of {risk}. The lowest was {lowest}.",
    "forced_lowest": "{stuck}, and this move had a risk of {risk}, the lowest there was.",
    "sure_mine": "that cell was provably a mine.",
    "sure_chord": "that chord was sure to hit a mine.",
    # The report
    "safe_one": "Move {first}: safe.",
    "safe": "Moves {first} to {last}: safe.",
    "move": "Move {n}, row {row}, column {col}. {verdict}",
    "fatal_move": "Move {n}, row {row}, column {col}, hit a mine. {verdict}",
    "outcome_won": "Won. {moves} {moves:move|moves}",
    "outcome_unfinished": "Unfinished. {moves} {moves:move|moves}",
    "outcome_mistake": "Lost by a mistake. {moves} {moves:move|moves}",
    "outcome_bad_luck": "Lost to bad luck. {moves} {moves:move|moves}",
    "count_safe": "{n} safe",
    "count_forced_guess": "{n} forced {n:guess|guesses}",
    "count_needless_guess": "{n} needless {n:guess|guesses}",
    "count_blunder": "{n} {n:blunder|blunders}",
    "survival_one": "Chance of surviving that guess: {chance}.",
    "survival": "Chance of surviving those {guesses} guesses: {chance}.",
    "estimates": "Some positions were too hard to work out fully: their verdicts are estimates.",
    "outcome_forced_guess": "Lost on a forced guess. {moves} {moves:move|moves}",
    "rescued_move": "Move {n}, row {row}, column {col}, was rescued from a mine. {verdict}",
    "rescues": "Fair mode moved the mines to rescue {n} {n:guess|guesses}.",
    "may_have_moved": "This game's rules can move mines, so the risks are those of an ordinary"
    " game.",
    "poor_guess": "Poor guess",
    "rescue": "Rescued",
    "poor": "{stuck}, but this move had a risk of {risk}, and the safest only {lowest}.",
    "needless": "this move had a risk of {risk}, while {cell} was provably safe.",
    "wrong_flag": "the flag on {cell} was wrong",
    "flag_blunder": "{fault}, so that chord was sure to hit a mine.",
    "flag_needless_guess": "{fault}. That chord risked {risk}, and no guess was needed.",
    "flag_forced_guess": "{fault}. That chord was a guess, with a risk of {risk}.",
    "flag_poor_guess": "{fault}. That chord risked {risk}, and the safest move {lowest}.",
    "pause": "Pause of {seconds:.0f} s",
    "pause_stuck": "A pause of {seconds:.0f} s, when no cell was provably safe.",
    "pause_safe": "A pause of {seconds:.0f} s, when {pattern} proved that {cell} was safe.",
    "pause_mine": "A pause of {seconds:.0f} s, when {pattern} proved that {cell} was a mine.",
    "outcome_poor_guess": "Lost on a poor guess. {moves} {moves:move|moves}",
    "moments": "{n} {n:moment|moments}",
    "summary": "Summary",
    "see_proof": "Press {key} for the proof.",
    "nothing_open": "Nothing is open yet: choose a later move.",
    "branched": "You play on from here, in a new game that sets no record.",
    "short_mistake": "Mistake",
    "short_poor_guess": "Poor",
    "short_guess": "Guess",
    "short_rescue": "Rescue",
    "short_pause": "Pause",
    "seconds": "{seconds:.0f}s",
    "instead": "The cell that you chose had no proof, but there was one for {cell}.",
    "proof_step": "Press {key} for part {n} of {steps}.",
    "best_guess": "The best guess was {cell}, with a risk of {risk}.",
    "mine_by_pattern": "{pattern} proved that cell to be a mine.",
    "only_mines": "every safe cell was open already, so that one was a mine. Only the flags were"
    " missing.",
    "needless_by_pattern": "this move had a risk of {risk}, while {pattern} proved that {cell} was"
    " safe.",
    "flag_disproved": "the flag on {cell} was wrong, and the chord relied on it. That cell was"
    " safe by {pattern}.",
    "time": "Time spent",
    "time_spent": "Where the time went: {parts}.",
    "time_part": "{on} ({seconds:.1f} s)",
    "time_on_guess": "guesses",
    "time_on_flags": "flags",
    "time_on_rest": "the rest",
    "save_pattern": "Seeing {pattern} sooner would save most: about {seconds:.0f} s.",
    "save_simple_moves": "Finding the simple moves sooner would save most: about {seconds:.0f} s.",
    "save_guess": "Deciding on a guess sooner would save most: about {seconds:.0f} s.",
    "save_unused_flags": "Leaving out the flags that no chord used would save most: about"
    " {seconds:.0f} s.",
    "save_nothing": "No kind of move held you up for long.",
    "save_flags": "Hesitating less over flags would save most: about {seconds:.0f} s.",
    "save_pattern_in_flags": "Seeing {pattern} sooner when you flag would save most: about"
    " {seconds:.0f} s.",
    "time_on_mistakes": "guesses and mistakes",
    "save_mistakes": "Seeing the proofs that you missed would save most: about {seconds:.0f} s.",
    "see_move": "See move {n}.",
    "go_to_move": "Press {key} to go there.",
    "wasted_clicks": "Clicks that changed nothing: {n}.",
    "unused_flags": "Flags that no chord used: {n}.",
    "nothing_to_learn": "no safe cell could tell you anything new",
}

RUSH = {
    "title": "Rush",
    "rules": "Solve as many as you can in three minutes, counted from your first answer. The third"
    " miss ends the rush.",
    "keys": "{open} or a left click opens a cell; {flag} or a right click flags it.",
    "score": "{score} solved",
    "misses": "{n} of {most} misses",
    "state": "Rush: {time} left, {score}, {misses}",
    "wrong": "That was wrong. Here is the next one.",
    "guessed": "That was a guess. Here is the next one.",
    "no_help": "A rush has no hints, proofs or skipping. You can study your misses afterwards.",
    "time_is_up": "Time is up.",
    "third_miss": "That was your third miss.",
    "result": "You solved {score} {score:drill|drills}.",
    "best": "Your best score is {best}.",
    "new_best": "That is your best score!",
    "again": "Type new for another rush, or q to quit.",
    "study_or_again": "Type review to study what you missed, new for another rush, or q to quit.",
    "miss_title": "Miss {n} of {count}: {pattern}",
    "you_opened": "You opened {cell}.",
    "you_flagged": "You flagged {cell}.",
    "typed_help": "3 5     open row 3, column 5, if it must be safe\n"
    "f 3 5   flag it, if it must be a mine\n"
    "m 3 5   question mark on or off, as a note to yourself\n"
    "board   show the position and the clock again\n"
    "q       quit; the score so far is kept",
    "seeded": "With a seed, it sets no record.",
}

SETTINGS = {
    "in_file": "{path}: {problem}",
    "too_large": "the file is larger than {limit:,} bytes",
    "syntax": "line {line} is not TOML, or repeats a setting: {text} (write it like"
    ' theme = "dark")',
    "unknown": "'{name}' is no setting; use one of {allowed}",
    "not_one_of": "{name} must be one of {allowed}, not '{value}'",
    "not_in_range": "{name} must be a whole number from {low} to {high}, not '{value}'",
    "partial_size": "a custom size needs all three of rows, cols and mines",
    "keys_not_table": 'keys must be a table: a line [keys], then lines like flag = "x"',
    "below_keys": "move the line that sets {name} above the line [keys]",
    "bad_key": "keys.{name} must be one character or one of {allowed}, not '{value}'",
    "key_twice": "keys.{first} and keys.{second} both use '{key}'",
}

SOLVER = {
    "bad_number": "impossible position: the {number} at row {row}, column {col} cannot touch"
    " that many mines, given the hidden cells and flags around it",
    "bad_numbers": "impossible position: the numbers at (row,column) {places} cannot all hold",
    "bad_area": "impossible position: the numbers around row {row}, column {col} cannot all hold",
    "total_too_low": "impossible position: the total is {mines} {mines:mine|mines}, but the"
    " numbers and flags need at least {fewest}",
    "total_too_high": "impossible position: the total is {mines} {mines:mine|mines}, but there is"
    " room for at most {most}",
    "total_misfits": "impossible position: no way to satisfy the numbers has a total of exactly"
    " {mines} {mines:mine|mines}",
}

SPELLINGS = {
    "beginner": "beginner",
    "intermediate": "intermediate",
    "expert": "expert",
    "custom": "custom",
    "dark": "dark",
    "light": "light",
    "colorblind": "colorblind colourblind color-blind colour-blind",
    "mono": "mono monochrome",
    "text": "text",
    "pictures": "pictures",
    "last": "last",
    "yes": "y yes",
    "on": "on",
    "off": "off",
    "classic": "classic",
    "easy": "easy",
    "medium": "medium",
    "hard": "hard",
    "random": "random",
    "no": "n no",
}

STATS = {
    "csv": "print every finished game as CSV",
    "empty": "No finished game yet.",
    "totals": "{games} {games:game|games}, {wins} won ({rate:.0%}). Streak {streak}, best streak"
    " {best}.",
    "best_times": "Best times",
    "recent": "Recent games",
    "date_format": "%Y-%m-%d",
    "outcome_won": "won",
    "outcome_lost": "lost",
    "outcome_abandoned": "given up",
    "how_to_replay": "'campo-minado replay N' plays game N back; 'campo-minado review N' judges"
    " it.",
    "tab_history": "History",
    "tab_best_times": "Best times",
    "tab_trends": "Trends",
    "tab_patterns": "Patterns",
    "own_wins": "Unassisted wins",
    "best": "best",
    "median": "median",
    "seconds": "Seconds",
    "no_loss": "No loss yet",
    "losses": "{n} {n:loss|losses}",
    "none_reviewed": "{n} {n:loss|losses}, not reviewed",
    "some_reviewed": "{reviewed} of {n} losses reviewed",
    "by_mistake": "By a mistake",
    "by_luck": "By bad luck",
    "median_speed": "Median 3BV/s",
    "median_seconds": "Median seconds",
    "win_rate": "Games won",
    "mistake_rate": "Losses by mistake",
    "trend": "{title}: from {first} to {last}",
    "bar_of_wins": "moving median, {n} wins",
    "bar_of_games": "moving share, {n} games",
    "bar_of_losses": "moving share, {n} losses",
    "too_few_wins": "Shown after 10 unassisted wins.",
    "too_few_games": "Shown after 20 games.",
    "too_few_losses": "Shown after 20 reviewed losses.",
    "column_number": "Game",
    "column_date": "Date",
    "column_result": "Result",
    "column_done": "Done",
    "column_time": "Time",
    "column_bbbv": "3BV",
    "column_speed": "3BV/s",
    "column_efficiency": "Efficiency",
    "short_efficiency": "Eff.",
    "column_rank": "Rank",
    "column_flags": "Flags",
    "assisted": "assisted",
    "flags_none": "no",
    "flags_used": "yes",
    "outcome_mistake": "lost: mistake",
    "outcome_bad_luck": "lost: bad luck",
    "pattern": "Pattern",
    "missed": "Missed",
    "solved": "Solved",
    "latest": "Last ten",
    "solved_of": "{solved} of {n}",
    "about_patterns": "A game's mistakes and its three longest pauses count against the pattern"
    " that was needed. Time is how long you usually take to see it.",
    "reviewing": "Reviewing your games, the latest first…",
    "about_terms": "3BV is the fewest clicks to win without flags. Efficiency is 3BV per click.",
    "about_history": "Done: the share of the 3BV solved. Rank: by time, among unassisted wins.",
    "best_without_flags": "Best times without flags",
    "recent_without_restarts": "Recent games, without quick restarts",
    "list_all": "All games, with {n} quick {n:restart|restarts}.",
    "list_without_quick_restarts": "{n} quick {n:restart|restarts} hidden (given up within"
    " three clicks).",
    "list_wins": "Best times, with or without flags.",
    "list_wins_without_flags": "Best times without flags.",
    "switch_to_all": "show",
    "switch_to_without_quick_restarts": "hide",
    "switch_to_wins": "all wins",
    "switch_to_wins_without_flags": "only without flags",
    "no_wins": "No such win yet.",
    "by_poor_guess": "By a poor guess",
    "outcome_poor_guess": "lost: poor guess",
    "pauses": "Pauses",
    "usual_time": "Time",
    "usual_seconds": "{seconds:.1f} s",
    "in_games": "In games",
    "in_drills": "In drills",
    "too_few_paced_games": "Shown after 10 unassisted games.",
    "column_games": "Games",
    "column_won": "Won",
    "column_streak": "Best streak",
    "tab_records": "Records",
    "imported": "imported",
    "unreviewed": "The figures of patterns and losses leave out {n:,} {n:game|games} not reviewed"
    " yet. Each run reviews more.",
    "bar_of_paced_games": "moving median, {n} games",
}

STORAGE = {
    "fault": "cannot use {path}: {reason}",
    "not_saving": "Not saving: {reason} ({path}).",
    "read_only": "the disk or file is read-only",
    "cannot_open": "the file cannot be opened or created",
    "busy": "another program has locked the file",
    "io_error": "the disk is full or failing",
    "damaged": "the file is damaged",
    "newer": "a newer version of the game wrote it, so it is left untouched",
    "set_aside": "The file of saved games was damaged. A new one takes over, with the {n:,}"
    " {n:game|games} that could be read. The old one was set aside as {path}",
    "damaged_game": "game {number} is damaged in the database",
    "seen_elsewhere": "This game was also opened elsewhere, so it now counts as assisted.",
    "no_games": "no game has been played yet",
    "no_such_game": "there is no game {number}; 'campo-minado stats' shows the numbers",
    "ended_elsewhere": "that game was ended in another window",
    "saving_again": "Saving works again, and nothing was lost.",
    "stored_again": "The file of saved games was removed or replaced, so this game was stored"
    " again.",
    "lost": "Some of your play could not be saved, and is lost: {reason} ({path}).",
    "not_ours": "it is no database of this game, or is damaged from its start",
    "now_assisted": "game {number} is unfinished, and this has read its mines: it can no longer"
    " set a record",
    "upgrading": "Upgrading the saved games",
    "import_sources": "a replay, a folder of replays, a data folder or its games.sqlite3",
    "importing": "Importing",
    "imported": "Imported {imported:,} {imported:game|games}. Already there: {duplicates:,}.",
    "import_skipped": "Skipped {source}: {reason}",
    "import_itself": "it is the history that games are added to",
    "import_damaged": "{n:,} of its games could not be read",
}

UI = {
    "too_small": "Window too small: the game needs {width}x{height}.",
    "in_view": "Rows {rows} of {row_count} · columns {cols} of {col_count}",
    "resume": "Paused. Press {key} to go on.",
    "ready": "Today's board. Press {key} or click when you are ready, and the clock starts.",
    "yes_or_no": "(y/n)",
    "hint_again": "Press {key} again for the answer.",
    "replaying": "Replay ×{speed}",
    "replay_place": "Move {move} of {moves}",
    "no_doubts": "No doubtful move: every one was safe.",
    "task_dealing": "Dealing a board…",
    "task_thinking": "Thinking…",
    "esc_cancels": "Esc cancels",
    "confirm": "Press {key} again to confirm.",
    "start_is_marked": "This board was first opened at the marked cell.",
    "cancelled": "Cancelled.",
    "other_alphabet": "The game's keys are Latin letters: switch your keyboard's layout, or set"
    " your own keys in config.toml.",
    "pictures_no_protocol": "the tiles are text: this terminal does not offer kitty or sixel"
    " pictures",
    "pictures_no_size": "the tiles are text: this terminal does not tell its size in pixels",
    "pictures_multiplexer": "the tiles are text: pictures are not used under tmux, screen or"
    " Zellij",
    "pictures_windows": "the tiles are text: pictures are not used on Windows",
    "task_opening": "Opening…",
    "task_loading": "Loading the game…",
    "replay_rescued": "A rescue: this forced guess would have hit a mine.",
    "hint_next": "Press {key} for the next step.",
    "task_reviewing": "Reviewing…",
    "copied": "It is copied if your terminal allows that, and is printed when you quit.",
    "flag_mode": "Flag mode: a click puts a flag. {key} turns it off.",
    "flag_mode_without_key": "Flag mode: a click puts a flag. The mine counter turns it off.",
}

WATCH = {
    "player": "random, basic, fast, best (default), bot.py, bot.py:Class, package.module:Class or"
    " exec:COMMAND",
    "speed": "{speed} {speed:move|moves}/s",
    "guess": "Guess at row {row}, column {col}: {risk} risk",
    "no_guesses": "Player {player}: no guesses",
    "luck": "Player {player}:"
    " {guesses} {guesses:guess|guesses}, with a {survival} chance of surviving",
}

WORKSHEET = {
    "heading": "Minesweeper: what can you prove?\n"
    "Name: ______________________________________   Date: ______________",
    "instructions": "Each number counts the mines in the cells that touch it, diagonals included."
    " # is a covered cell, F is a mine that has been found, and a dot is an open cell with no mine"
    " around it. The mines that are left are all under covered cells.\n"
    "On each board, find at least one covered cell that must be safe or must be a mine. Do not"
    " guess. Write it as (row, column), from the numbers at the left and at the top, and say how"
    " you know.",
    "board": "Board {number}.",
    "blanks": "Safe: ________________________   Mines: ________________________\n"
    "Why: ___________________________________________________________",
    "answers": "Answers\n"
    "Every cell that can be proven is listed, and any one of them is a right answer. One proof"
    " follows as a model.",
    "key": "Safe: {safe}.\nMines: {mines}.",
    "none": "none can be proven",
}
