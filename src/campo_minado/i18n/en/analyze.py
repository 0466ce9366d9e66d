MESSAGES = {
    "position_name": "POSITION",
    "position": "a .mine file, or - for standard input",
    "ignore_flags": "take each F as a covered cell, not as a mine",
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
    "best_guess": "Best move: row {row}, column {col}, a guess with a risk of {risk:.2%}.",
    "best_estimate": "Best move: row {row}, column {col}, a guess with a risk of about {risk:.0%}.",
    "win": "Perfect play wins {chance:.2%} of the time.",
}
