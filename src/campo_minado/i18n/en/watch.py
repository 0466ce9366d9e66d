MESSAGES = {
    "player": "random, basic, fast, best (default), path/to/bot.py:Class, package.module:Class or"
    " exec:COMMAND",
    "speed": "{speed} {speed:move|moves}/s",
    "guess": "Guess at row {row}, column {col}: {risk:.1%} risk",
    "guess_estimate": "Guess at row {row}, column {col}: about {risk:.0%} risk (an estimate)",
    "no_guesses": "Player {player}: no guess so far",
    "luck": "Player {player}:"
    " {guesses} {guesses:guess|guesses}, with a {survival:.1%} chance of surviving",
}
