MESSAGES = {
    "too_large": "um tabuleiro sem chutes tem no máximo {limit:,} casas, não {cells:,};"
    " escolha um menor",
    "impossible": "nenhum tabuleiro assim se resolve sem chutar a partir dessa casa;"
    " mude a casa, o tamanho ou o total de minas",
    "gave_up": "nenhum tabuleiro sem chutes foi encontrado no limite de tentativas;"
    " tente de novo, ou com menos minas",
}
