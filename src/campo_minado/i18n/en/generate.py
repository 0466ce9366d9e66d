MESSAGES = {
    "row_col": "ROW,COL",
    "start": "the first cell opened, counted from 1,1",
    "count": "how many boards (default: 1); each takes the next seed",
    "format": "one of {formats} (default: text)",
    "progress": "Generating",
    "bad_start": "must be a row and a column, like 5,8, not '{value}'",
    "start_outside": "--start: must be from 1,1 to {rows},{cols} on this board",
    "binary": "--format {format} is binary and holds one board: leave out --count and send the"
    " output to a file, as in '> board.{format}'",
}
