MESSAGES = {
    "fallback": "modo de linha, pois {why}",
    "no_terminal": "a entrada ou a saída não é um terminal",
    "no_curses": "este Python não tem curses",
    "no_cursor": "TERM={term} é desconhecido ou limitado",
    "welcome": "Digite LINHA COLUNA para abrir, f LINHA COLUNA para bandeira, ajuda ou sair.",
    "status": "Minas restantes: {mines}. Tempo: {time}.",
    "part": "Linhas {top} a {bottom}, colunas {left} a {right}; 'ver LINHA COLUNA' mostra outras.",
    "help": """\
3 5           abre a linha 3, coluna 5; num número com bandeiras, abre em volta
f 3 5         põe ou tira a bandeira
m 3 5         põe ou tira a interrogação
ver 3 5       mostra os arredores de uma casa; 'tabuleiro' mostra tudo
nova          nova partida; 'repetir' recomeça o mesmo tabuleiro
pausa         para o relógio
dica          onde olhar; de novo, a resposta e o porquê
chances 3 5   mapa das chances de mina, e a dessa casa
desfazer      volta uma jogada; 'refazer' a repete
revisar       avalia cada jogada de uma partida terminada
exportar      salva a posição num arquivo
sair          sai; --resume traz a partida de volta
Casas: # fechada, F bandeira, ? interrogação, . nenhuma mina vizinha, 1 a 8
minas vizinhas, * mina, X a mina que explodiu, ! bandeira errada.""",
    "not_understood": "'{text}' não é uma jogada; digite LINHA COLUNA, como 3 5, ou ajuda",
    "needs_cell": "informe uma linha e uma coluna, como '{example}'",
    "takes_no_cell": "'{word}' não leva linha nem coluna",
    "bad_row": "não existe a linha {row}: as linhas vão de 1 a {rows}",
    "bad_col": "não existe a coluna {col}: as colunas vão de 1 a {cols}",
    "is_flagged": "Essa casa tem bandeira. Tire-a primeiro.",
    "is_open": "Essa casa já está aberta.",
    "no_chord": "Essa casa já está aberta. Com tantas bandeiras em volta quanto o seu número, ela"
    " abre as outras vizinhas.",
    "after_win": "Esta partida terminou. Digite nova, repetir, revisar ou sair.",
    "open_or_odds": "digite {row} {col} para abrir a casa, ou 'chances {row} {col}' para a chance",
    "after_loss": "Esta partida terminou. Digite nova, repetir, revisar, desfazer ou sair.",
    "paused": "Pausado. Tecle Enter para voltar.",
    "yes_or_no": "Digite sim ou não.",
    "hint_again": "Digite dica de novo para ver a resposta.",
    "odds_more": "'chances LINHA COLUNA' mostra a chance de uma casa.",
    "ask_ordinary": "Gerar um tabuleiro comum? Digite sim, ou não para tentar de novo.",
    "working": "Calculando: {fraction:.0%}. Ctrl-C interrompe.",
    "step": "{time}: {action} linha {row}, coluna {col}",
    "did_open": "abre a",
    "did_chord": "abre em volta da",
    "did_flag": "bandeira na",
    "did_mark": "interrogação na",
    "did_undo": "desfaz a jogada na",
    "unfinished": "A partida não foi terminada.",
}
