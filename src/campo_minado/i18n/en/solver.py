MESSAGES = {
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
