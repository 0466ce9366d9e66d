MESSAGES = {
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
    "highlighted_one": "the highlighted number",
    "highlighted": "the {count} highlighted numbers",
    "border": "{count} of the numbers beside covered cells",
    "and": "{others} and {last}",
    "counts": "one two three four five six seven eight",
    # Where to look
    "start": "Nothing is open yet, so there is nothing to reason from.",
    "stuck": "No cell is certainly safe: you have to guess.",
    "stuck_estimate": "This is too hard to work out fully; no safe cell was found.",
    "some_flag": "A flag is wrong.",
    "look": "Look at {numbers}.",
    "look_with_total": "Look at {numbers}, and count the mines that are left.",
    "look_total": "Count the mines that are left.",
    # Why
    "zero": "{number} has no mine around it.",
    "single_safe": "{number} already touches {count} proven {shown:mine|mines},"
    " so its other neighbours are safe.",
    "single_mine": "{number} touches only {count} covered {shown:cell|cells}{flags}, so {so}.",
    "flags_included": ", flags included",
    "so_one": "that is a mine",
    "so_both": "both are mines",
    "so_all": "all are mines",
    "pair_safe": "{first} must have {mines} {mines:mine|mines} in the cells it shares with"
    " {second}, which then needs no more.",
    "pair_mine": "{second} allows only {mines} {mines:mine|mines} in the cells it shares with"
    " {first}, whose other covered cells must be mines.",
    "group_safe": "with a mine there, {numbers} could not all be right.",
    "group_mine": "without a mine there, {numbers} could not all be right.",
    "total_safe": "every mine is proven and flagged, so all the other cells are safe.",
    "total_mine": "{mines} {mines:mine is|mines are} left for just as many covered cells.",
    "count_safe": "just {mines} {mines:mine is|mines are} left to find, and no way to fit"
    " {mines:it|them} with {numbers} puts one there.",
    "count_mine": "just {mines} {mines:mine is|mines are} left to find, and every way to fit"
    " {mines:it|them} with {numbers} puts one there.",
    # What to do
    "do_start": "Open any cell, such as {cell}.",
    "do_guess": "Best guess: {cell}, with a risk of {risk}.",
    "do_safe": "Open {cell}.",
    "do_mine": "Flag {cell}.",
    "do_wrong_flag": "The flag on {cell} is wrong.",
    "unflag": "Unflag it first.",
}
