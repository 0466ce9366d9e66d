MESSAGES = {
    "fallback": "line mode, since {why}",
    "no_terminal": "input or output is not a terminal",
    "no_curses": "this Python has no curses",
    "no_cursor": "TERM={term} is unknown or too limited",
    "welcome": "Type ROW COL to open a cell, f ROW COL to flag it, help for more, q to quit.",
    "status": "Mines left: {mines}. Time: {time}.",
    "part": "Rows {top} to {bottom}, columns {left} to {right}; 'look ROW COL' shows others.",
    "help": """\
3 5        open row 3, column 5; on a number with all its flags, open around it
f 3 5      flag on or off
m 3 5      question mark on or off
look 3 5   show the board around a cell; 'board' shows all of a large one
new        a new game; 'retry' plays the same board again
pause      stop the clock
hint       where to look; again, the answer and why
odds 3 5   a map of the odds, and that cell's
undo       take back a move; 'redo' makes it again
review     judge each move of a finished game
export     save the position to a file
q          quit; --resume brings the game back
Cells: # covered, F flag, ? question mark, . no mine around, 1 to 8 mines
around, * mine, X the mine that went off, ! wrong flag.""",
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
    "after_loss": "This game has ended. Type new, retry, review, undo or q.",
    "paused": "Paused. Press Enter to go on.",
    "yes_or_no": "Type yes or no.",
    "hint_again": "Type hint again for the answer.",
    "odds_more": "'odds ROW COL' gives one cell's.",
    "ask_ordinary": "Deal an ordinary board instead? Type yes, or no to try again.",
    "working": "Working: {fraction:.0%}. Ctrl-C stops.",
    "step": "{time}: {action} row {row}, column {col}",
    "did_open": "open",
    "did_chord": "open around",
    "did_flag": "flag",
    "did_mark": "question mark on",
    "did_undo": "undo the move on",
    "unfinished": "The game was not finished.",
}
