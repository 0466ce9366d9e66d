MESSAGES = {
    "player": "random, basic, fast, best (padrão), caminho/bot.py:Classe, pacote.modulo:Classe ou"
    " exec:COMANDO",
    "speed": "{speed} {speed:jogada|jogadas}/s",
    "guess": "Chute na linha {row}, coluna {col}: risco de {risk:.1%}",
    "guess_estimate": "Chute na linha {row}, coluna {col}: risco de cerca de {risk:.0%}"
    " (estimativa)",
    "no_guesses": "Jogador {player}: nenhum chute até aqui",
    "luck": "Jogador {player}:"
    " {guesses} {guesses:chute|chutes}, com {survival:.1%} de chance de sobreviver",
}
