MESSAGES = {
    "csv": "imprime todas as partidas terminadas em CSV",
    "empty": "Nenhuma partida terminada ainda.",
    "totals": "{games} {games:partida|partidas}, {wins} {wins:vitória|vitórias} ({rate:.0%})."
    " Sequência: {streak}; melhor: {best}.",
    "form": "Últimas (barra maior, mais rápida):",
    "best_times": "Melhores tempos",
    "recent": "Partidas recentes",
    "game": "Partida {number}",
    "date_format": "%d/%m/%Y",
    "outcome_won": "vitória",
    "outcome_lost": "derrota",
    "outcome_abandoned": "abandono",
    "choose_to_replay": "Escolha uma partida para ver o replay.",
    "how_to_replay": "'campo-minado replay N' reproduz a partida N; 'campo-minado review N' a"
    " avalia.",
}
