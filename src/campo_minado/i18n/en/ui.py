MESSAGES = {
    "too_small": "Window too small: the game needs {width}x{height}.",
    "in_view": "Rows {rows} of {row_count} · columns {cols} of {col_count}",
    "resume": "Paused. Press {key} to go on.",
    "yes_or_no": "(y/n)",
    "hint_again": "Press {key} again for the answer.",
    "dealing": "Dealing a no-guess board: {fraction:.0%}",
    "ask_way_on": "Enter tries again, y deals an ordinary board, any other key goes back.",
    "replaying": "Replay ×{speed}",
    "replay_place": "Step {step} of {steps}",
    "reviewing": "Reviewing: {moves} {moves:move|moves} so far.",
    "no_doubts": "No doubtful move: every one was safe.",
}
