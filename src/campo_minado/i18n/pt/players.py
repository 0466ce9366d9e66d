MESSAGES = {
    # A spec that names no player
    "unknown": "'{spec}' não é um jogador; use {names}, bot.py:Classe, pacote.modulo:Classe ou"
    " exec:COMANDO",
    "no_class_named": "informe também a classe do jogador, como em {spec}:MeuJogador",
    "unreadable": "não foi possível ler {path}: {reason}",
    "load_failed": "não foi possível carregar {home}: {error}",
    "no_such_class": "{home} não tem a classe {name}",
    "not_a_player": "{name} não é uma classe com o método choose(view)",
    "needs_rng": "{name} deve ser criada só com um random.Random: defina __init__(self, rng)",
    "bad_command": "exec: precisa de um comando, com as aspas fechadas, não '{command}'",
    "cannot_run": "não foi possível executar {program}: {reason}",
    # Faults
    "raised": "o jogador lançou {error}",
    "exited": "o processo do jogador terminou, com código {status}, em vez de responder",
    "too_slow": "o jogador não respondeu em {seconds:g} s",
    "no_answer": "o jogador não escolheu nenhuma casa",
    "not_cells": "o jogador devolveu {answer}, e não uma lista de (linha, coluna)",
    "not_pairs": "o jogador imprimiu '{answer}', e não pares LINHA COLUNA",
    "off_board": "o jogador escolheu ({row}, {col}), fora de um tabuleiro de {rows} por {cols}"
    " (jogadores contam a partir de 0)",
    "not_covered": "o jogador escolheu ({row}, {col}), que já está aberta"
    " (jogadores contam a partir de 0)",
}
