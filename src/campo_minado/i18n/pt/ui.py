MESSAGES = {
    "too_small": "Janela pequena demais: o jogo precisa de {width}x{height}.",
    "in_view": "Linhas {rows} de {row_count} · colunas {cols} de {col_count}",
    "resume": "Pausado. Tecle {key} para voltar.",
    "yes_or_no": "(s/n)",
    "hint_again": "Tecle {key} de novo para ver a resposta.",
    "dealing": "Gerando sem chutes: {fraction:.0%}",
    "ask_way_on": "Enter tenta de novo, s gera um tabuleiro comum, outra tecla volta.",
    "replaying": "Replay ×{speed}",
    "replay_place": "Passo {step} de {steps}",
    "reviewing": "Revisando: {moves} {moves:jogada|jogadas} até agora.",
    "no_doubts": "Nenhuma jogada duvidosa: todas eram seguras.",
}
