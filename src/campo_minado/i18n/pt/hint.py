MESSAGES = {
    # Names. A cell comes without its article, which may join a preposition.
    "marked": "casa indicada",
    "place": "casa da linha {row}, coluna {col}",
    "number_at": "o {shown} em ({row}, {col})",
    "this": "este {shown}",
    "this_zero": "esta casa vazia",
    "the": "o {shown}",
    "left": "o {shown} da esquerda",
    "right": "o {shown} da direita",
    "upper": "o {shown} de cima",
    "lower": "o {shown} de baixo",
    "highlighted_one": "o número em destaque",
    "highlighted": "os {count} números em destaque",
    "border": "{count} dos números vizinhos de casas fechadas",
    "and": "{others} e {last}",
    "counts": "uma duas três quatro cinco seis sete oito",
    # Where to look
    "start": "Nada foi aberto ainda, então não há o que deduzir.",
    "stuck": "Nenhuma casa é garantida: é preciso chutar.",
    "stuck_estimate": "Posição difícil demais; não foi encontrada casa segura.",
    "some_flag": "Há uma bandeira errada.",
    "look": "Observe {numbers}.",
    "look_with_total": "Observe {numbers} e conte as minas que faltam.",
    "look_total": "Conte as minas que faltam.",
    # Why
    "zero": "{number} não tem mina em volta.",
    "single_safe": "{number} já toca {count} {shown:mina comprovada|minas comprovadas},"
    " então as outras vizinhas são seguras.",
    "single_mine": "{number} toca só {count} {shown:casa fechada|casas fechadas}{flags},"
    " então {so}.",
    "flags_included": ", contando as com bandeira",
    "so_one": "ela é mina",
    "so_both": "as duas são minas",
    "so_all": "todas são minas",
    "pair_safe": "{first} precisa de {mines} {mines:mina|minas} nas casas que divide com {second},"
    " que assim fica completo.",
    "pair_mine": "{second} só admite {mines} {mines:mina|minas} nas casas que divide com {first},"
    " cujas outras vizinhas são minas.",
    "group_safe": "com uma mina ali, {numbers} não poderiam estar todos certos.",
    "group_mine": "sem uma mina ali, {numbers} não poderiam estar todos certos.",
    "total_safe": "todas as minas estão comprovadas e com bandeira, então as outras casas são"
    " seguras.",
    "total_mine": "{mines:falta|faltam} {mines} {mines:mina|minas}, e só {mines:sobra|sobram}"
    " {mines} {mines:casa fechada|casas fechadas}.",
    "count_safe": "{mines:falta|faltam} {mines} {mines:mina|minas}, e nenhum arranjo que respeite"
    " {numbers} põe mina ali.",
    "count_mine": "{mines:falta|faltam} {mines} {mines:mina|minas}, e todo arranjo que respeite"
    " {numbers} põe mina ali.",
    # What to do
    "do_start": "Abra qualquer uma, como a {cell}.",
    "do_guess": "Melhor chute: a {cell}, com risco de {risk}.",
    "do_safe": "Abra a {cell}.",
    "do_mine": "Ponha bandeira na {cell}.",
    "do_wrong_flag": "A bandeira na {cell} está errada.",
    "unflag": "Tire antes a bandeira.",
}
