MESSAGES = {
    "csv": "print every finished game as CSV",
    "empty": "No finished game yet.",
    "totals": "{games} {games:game|games}, {wins} won ({rate:.0%}). Streak {streak}, best streak"
    " {best}.",
    "form": "Recent form (taller is faster):",
    "best_times": "Best times",
    "recent": "Recent games",
    "game": "Game {number}",
    "date_format": "%Y-%m-%d",
    "outcome_won": "won",
    "outcome_lost": "lost",
    "outcome_abandoned": "given up",
    "choose_to_replay": "Choose a game to play it back.",
    "how_to_replay": "'campo-minado replay N' plays game N back; 'campo-minado review N' judges"
    " it.",
}
