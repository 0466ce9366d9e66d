MESSAGES = {
    "player": "random, basic, fast, best, bot.py:Class, package.module:Class or exec:COMMAND;"
    " repeat it to compare players (default: the four built in)",
    "games": "games for each player (default: {games}); their seeds count up from --seed, or 0",
    "jobs": "processes (default: one per core); the results do not depend on it",
    "limit": "seconds that a bot of your own has for each answer (default: {seconds:g})",
    "bad_seconds": "must be a number of seconds above 0 and up to {most}, not '{value}'",
    "title": "{games:,} {games:game|games} on {rows}x{cols} with {mines} {mines:mine|mines},"
    " first click {first_click}, from seed {seed}",
    "title_no_guess": "{games:,} no-guess {games:game|games} on {rows}x{cols} with {mines}"
    " {mines:mine|mines}, from seed {seed}",
    "columns": "Player|Wins|Win rate|95% interval|CPU ms/game|Faults",
    "first_fault": "{player} had {faults:,} {faults:fault|faults}. The first, which --seed {seed}"
    " --games 1 repeats: {message}",
    "interrupted": "stopped after {played:,} of {games:,} games",
    "worker_died": "a worker process died, perhaps for lack of memory; try fewer --jobs",
}
