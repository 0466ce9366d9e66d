MESSAGES = {
    "player": "random, basic, fast, best, bot.py:Classe, pacote.modulo:Classe ou exec:COMANDO;"
    " repita para comparar jogadores (padrão: os quatro embutidos)",
    "games": "partidas por jogador (padrão: {games}); as sementes contam a partir de --seed, ou 0",
    "jobs": "processos (padrão: um por núcleo); os resultados não dependem disso",
    "limit": "segundos que um jogador seu tem para cada resposta (padrão: {seconds:g})",
    "bad_seconds": "deve ser um número de segundos acima de 0 e até {most}, não '{value}'",
    "title": "{games:,} {games:partida|partidas} em {rows}x{cols} com {mines} {mines:mina|minas},"
    " primeiro clique {first_click}, desde a semente {seed}",
    "title_no_guess": "{games:,} {games:partida|partidas} sem chute em {rows}x{cols} com {mines}"
    " {mines:mina|minas}, desde a semente {seed}",
    "columns": "Jogador|Vitórias|Taxa|Intervalo 95%|CPU ms/partida|Faltas",
    "first_fault": "{player} cometeu {faults:,} {faults:falta|faltas}. A primeira, que --seed"
    " {seed} --games 1 repete: {message}",
    "interrupted": "interrompido após {played:,} de {games:,} partidas",
    "worker_died": "um processo morreu, talvez por falta de memória; tente um --jobs menor",
}
