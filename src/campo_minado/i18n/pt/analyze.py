MESSAGES = {
    "position_name": "POSIÇÃO",
    "position": "um arquivo .mine, ou - para a entrada padrão",
    "ignore_flags": "trata cada F como casa fechada, e não como mina",
    "budget": "passos de cálculo antes de aceitar uma estimativa (padrão: {steps})",
    "legend": "S segura   * mina   F bandeira   25% chance de mina   > melhor jogada",
    "estimated": "Estas chances são estimativas, e pode haver mais casas certas: a contagem exata"
    " pede um --budget maior. Todo S e todo * estão provados.",
    "safe": "Seguras (linha,coluna): {cells}",
    "mines": "Minas (linha,coluna): {cells}",
    "none": "nenhuma provada",
    "and_more": "{cells} e mais {more:,}",
    "finished": "Todas as casas seguras estão abertas.",
    "best_safe": "Melhor jogada: linha {row}, coluna {col}, que é segura.",
    "best_guess": "Melhor jogada: linha {row}, coluna {col}, um chute com risco de {risk:.2%}.",
    "best_estimate": "Melhor jogada: linha {row}, coluna {col}, um chute com risco de cerca de"
    " {risk:.0%}.",
    "win": "Jogando com perfeição, a chance de vencer é de {chance:.2%}.",
}
