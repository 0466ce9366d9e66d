"""Brazilian Portuguese."""


def plural(n: float) -> int:
    return 0 if n == 1 else 1


ANALYZE = {
    "position_name": "POSIÇÃO",
    "position": "um arquivo, - para a entrada padrão, um ID ou link colado, 'last' ou o número de"
    " uma partida",
    "ignore_flags": "trata cada bandeira como casa fechada, e não como mina",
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
    "best_guess": "Melhor jogada: linha {row}, coluna {col}, um chute com risco de {risk}.",
    "win": "Jogando com perfeição, a chance de vencer é de {chance}.",
    "explain": "explica por que essa casa, contada a partir de 1,1, é segura ou mina",
    "explain_outside": "--explain: deve ir de 1,1 a {rows},{cols} neste tabuleiro",
    "counter": "O contador de minas é o total menos as bandeiras: {mines} - {flags} = {left}.",
    "all_covered": "isto é um tabuleiro de minas, e não uma posição: todas as casas ficam fechadas",
    "not_covered": "A casa da linha {row}, coluna {col} não está fechada; não há o que provar.",
    "unproven": "Nada está provado sobre a linha {row}, coluna {col}: o risco é de {risk}.",
}

BENCH = {
    "player": "random, basic, fast, best, bot.py, bot.py:Classe, pacote.modulo:Classe,"
    " exec:COMANDO ou uma pasta de jogadores; repita para comparar jogadores (padrão: os quatro"
    " embutidos)",
    "games": "partidas por jogador (padrão: {games})",
    "jobs": "processos (padrão: um por núcleo); os resultados não dependem disso",
    "limit": "segundos que um jogador seu tem para cada resposta (padrão: {seconds:g})",
    "bad_seconds": "deve ser um número de segundos acima de 0 e até {most}, não '{value}'",
    "title": "{games:,} {games:partida|partidas} em {rows}x{cols} com {mines} {mines:mina|minas},"
    " primeiro clique {first_click}, desde a semente {seed}",
    "title_no_guess": "{games:,} {games:partida|partidas} sem chute em {rows}x{cols} com {mines}"
    " {mines:mina|minas}, desde a semente {seed}",
    "columns": "#|Jogador|Vitórias|Taxa|Intervalo 95%|CPU ms/partida|Faltas",
    "first_fault": "{player} cometeu {faults:,} {faults:falta|faltas}. A primeira: {message}",
    "interrupted": "interrompido após {played:,} de {games:,} partidas",
    "worker_died": "um processo morreu, talvez por falta de memória; tente um --jobs menor",
    "seed": "a semente da primeira partida, da qual as outras seguem (padrão: {seed}, ou random"
    " com --class); random dá tabuleiros que nenhum jogador pode ter decorado",
    "bad_seed": "deve ser random ou um número inteiro de 0 a {most}, não '{value}'",
    "start": "abre esta casa, contada a partir de 1,1, para todos, que assim recebem os mesmos"
    " tabuleiros",
    "not_fair": "jogadores não são medidos no modo justo, em que nenhum chute forçado perde",
    "csv": "imprime uma linha por jogador em CSV",
    "folder": "PASTA",
    "save_losses": "grava ali as dez primeiras derrotas de cada jogador, para review e replay",
    "debug": "roda os jogadores em Python neste processo, sem limite de tempo: os tracebacks"
    " aparecem inteiros e breakpoint() funciona; não serve para dar notas, pois assim o jogador"
    " consegue ler as minas",
    "title_difficulty": "dificuldade {difficulty}",
    "title_start": "começando na linha {row}, coluna {col}",
    "differ": "{first} é de fato melhor que {second}: {points:+.1f} pontos ({low:+.1f} a"
    " {high:+.1f}).",
    "too_close": "{first} e {second} estão em empate técnico: {points:+.1f} pontos ({low:+.1f} a"
    " {high:+.1f}).",
    "level": "{first} e {second} empataram em todas as partidas.",
    "all_losses": "{player} perdeu {games} {games:partida|partidas}: {causes}."
    " {games:Semente|Sementes}: {seeds}",
    "first_losses": "{player}, {games} primeiras derrotas: {causes}. Sementes: {seeds}",
    "cause_mistake": "{games} por erro",
    "cause_bad_luck": "{games} por azar",
    "cause_fault": "{games} por falta",
    "saved": "{games:,} {games:derrota gravada|derrotas gravadas} em {folder}",
    "left_out": "só jogam os arquivos .py que estão diretamente em {folder}; de fora: {names}",
    "class": "corrige uma turma: uma pasta com uma subpasta por aluno, ou um download do Moodle ou"
    " do Canvas, compactado ou não",
    "loose_files": "cada aluno precisa de uma subpasta em {folder}; ficaram de fora: {names}",
    "took": "foi usado {bot}, e não {others}",
    "borrows": "importa {modules}",
    "same_moves": "fez as mesmas jogadas que {players} em todas as partidas",
    "repeat": "Para repetir: {command}",
    "repeat_own": "Para repetir, na pasta do projeto: {command}",
    "fault": "A primeira falta: {message}",
    "printed": "O que o jogador imprimiu por último:",
    "figures": "Vitórias: {wins:,} de {games:,}, ou {rate:.2%}. O intervalo de 95% vai de"
    " {low:.2%} a {high:.2%}. Faltas: {faults:,}.",
    "review_losses": "Para ver por que uma partida foi perdida: campo-minado review {file}",
    "saved_feedback": "o retorno para {n:,} {n:jogador|jogadores} foi gravado em {folder}",
    "feedback": "grava ali uma subpasta para cada jogador, com um relatório e as derrotas",
    "force": "deixa --feedback e --save-losses substituírem arquivos",
    "total_time": "segundos que um jogador tem para todas as partidas (padrão: por partida, um por"
    " casa, ou 20 vezes o limite de tempo, se for mais)",
    "stopped_hung": "parado porque estourou o tempo nas {games} primeiras partidas; {rest:a que"
    " faltou não conta|as que faltaram não contam} ({rest:,})",
    "stopped_slow": "parado porque esgotou o tempo total de {seconds:g} s; {rest:a partida que"
    " faltou não conta|as partidas que faltaram não contam} ({rest:,})",
    "stopped_loading": "parado porque deixou de carregar; {rest:a partida que faltou não conta|as"
    " partidas que faltaram não contam} ({rest:,})",
}

CLI = {
    "usage": "uso: ",
    "options": "opções",
    "arguments": "argumentos",
    "help": "mostra esta ajuda e sai",
    "in_argument": "%(argument_name)s: %(message)s",
    "unrecognized": "opção desconhecida ou argumento a mais: {words}",
    "required": "falta informar: %s",
    "needs_value": "precisa de um valor",
    "not_allowed_with": "não pode ser usado com %s",
    "takes_no_value": "não aceita valor, mas recebeu %r",
    "wrong_usage": "{message} (veja '{program} --help')",
    "unknown_command": "'{name}' não é um comando; use {commands} ou, para jogar, nenhum",
    "not_in_range": "deve ser um número inteiro de {low} a {high}, não '{value}'",
    "not_one_of": "deve ser um destes: {allowed}; não '{value}'",
    "bad_mines": "--mines: deve ser um número inteiro de 0 a {most} num tabuleiro de {rows} por"
    " {cols}, não '{value}'",
    "bad_density": "deve ir de 0 a menos de 100%, como 20, 20% ou 0,2; não '{value}'",
    "or_allow_guess": "{problem} ou use --allow-guess",
    "together": "{flag} não pode ser usado com {others}",
    "system_error": "o sistema recusou: {reason}",
    "internal_error": "isto é um defeito do jogo: {error}. Use CAMPO_MINADO_DEBUG=1 para detalhes.",
    "commands": "comandos (cada um tem o seu --help):",
    "about_play": "Campo Minado para o terminal. Sem opções de tabuleiro, abre o menu.",
    "about_watch": "Assiste a um jogador automático.",
    "about_bench": "Compara jogadores automáticos com as mesmas sementes.",
    "about_analyze": "Mostra casas seguras, minas, chances e a melhor jogada.",
    "about_generate": "Gera tabuleiros, com ou sem chutes.",
    "about_stats": "Mostra seus recordes e seu histórico.",
    "about_replay": "Reproduz uma partida.",
    "about_review": "Avalia cada jogada de uma partida: erro ou azar?",
    "about_completion": "Imprime um script para o shell completar comandos e opções.",
    "shell": "o shell que vai usá-lo",
    "about_info": "Mostra os números de um tabuleiro ou replay.",
    "about_convert": "Grava um tabuleiro ou replay em outro formato.",
    "lang": "idioma (padrão: o do sistema)",
    "version": "mostra a versão e sai",
    "json": "imprime um documento JSON",
    "name": "NOME",
    "board_options": "tabuleiro",
    "level": "iniciante (9x9, 10 minas), intermediário (16x16, 40) ou especialista (16x30, 99)",
    "rows": "linhas, de 1 a 1000",
    "cols": "colunas, de 1 a 1000",
    "mines": "minas, de 0 ao total de casas menos um",
    "density": "proporção de casas com mina: 20, 20%% ou 0,2",
    "first_click": "opening (padrão) livra de minas a primeira casa e as vizinhas; safe, só a casa",
    "no_guess": "só tabuleiros que se resolvem sem chutar",
    "guess": "tabuleiros comuns, quando a configuração diz sem chutes",
    "board": "joga um tabuleiro dado: arquivo, ou ID ou link colado",
    "win": "reveal (padrão): abrir todas as casas seguras; flag: também marcar todas as minas",
    "resume": "continua a última partida em andamento",
    "looks": "interface",
    "plain": "modo de linha: digite coordenadas; bom para leitores de tela",
    "ascii": "desenha só com caracteres ASCII",
    "tiles": "desenha as casas com texto, ou com imagens onde o terminal permite",
    "no_ascii": "usa símbolos, mesmo onde o jogo escolheria ASCII",
    "game": "PARTIDA",
    "game_help": "last (a última; padrão), um número de 'stats' ou um arquivo de replay",
    "seed": "a mesma semente e a mesma primeira casa dão o mesmo tabuleiro",
    "did_you_mean": "'{name}' não existe; você quis dizer '{guess}'?",
    "fair": "um chute forçado nunca mata",
    "daily": "o tabuleiro de hoje no nível escolhido, igual para todos",
    "difficulty": "um tabuleiro sem chutes que pede um número por vez, dois, ou três e mais",
    "fair_and_no_guess": "--fair não pode ser usado com {flag}: um tabuleiro sem chutes não tem"
    " chute forçado para resgatar",
    "bad_cell": "deve ser uma linha e uma coluna, como 5,8, e não '{value}'",
    "about_practice": "Treina com posições pequenas, a começar pelos seus erros.",
    "about_import": "Acrescenta ao histórico replays ou as partidas de outra máquina.",
}

CORE = {
    "decimal_mark": ",",
    "thousands_mark": ".",
    "bad_size": "um tabuleiro tem de 1 a {limit} linhas e colunas, não {rows} por {cols}",
    "bad_mines": "em {cells} {cells:casa|casas} cabem de 0 a {most} minas, não {mines}",
    "bad_rule": "{rule} deve ser um destes: {allowed}; não '{value}'",
    "off_board": "({row}, {col}) fica fora de um tabuleiro de {rows} linhas e {cols} colunas",
    "wrong_layout": "o tamanho ou o total de minas do tabuleiro difere do da partida",
    "position_header": "linha {line}: esperava COLUNASxLINHASxMINAS, como 30x16x99, não '{text}'",
    "position_empty": "a posição está vazia",
    "position_width": "linha {line}: {found} {found:casa|casas}, mas o cabeçalho diz {cols}",
    "position_height": "{found} {found:linha|linhas}, mas o cabeçalho diz {rows}",
    "position_extra_row": "linha {line}: sobra uma linha, pois o cabeçalho diz {rows}",
    "position_symbol": "linha {line}: '{symbol}' não vale; use 0 a 8, H (fechada) ou F (bandeira)",
    "os_missing": "o arquivo ou a pasta não existe",
    "os_denied": "permissão negada",
    "os_is_folder": "é uma pasta",
    "os_not_folder": "parte do caminho não é uma pasta",
    "os_exists": "há um arquivo no lugar",
    "os_disk_full": "o disco está cheio",
    "os_read_only": "o disco é somente leitura",
    "os_name_too_long": "o nome é longo demais",
    "fair_and_no_guess": "um jogo não pode ser justo e sem chutes ao mesmo tempo: sem chutes, não"
    " há o que salvar",
    "difficulty_alone": "só um tabuleiro sem chutes tem dificuldade",
    "bad_day": "o dia deve ser uma data real, como ano-mês-dia, por exemplo 2026-03-31; não"
    " '{value}'",
}

DRILLS = {
    "task": "Abra uma casa ou ponha uma bandeira, mas só onde você tiver certeza.",
    "right": "Certo.",
    "was_safe": "Não: essa casa é segura.",
    "was_mine": "Não: essa casa tem uma mina.",
    "undecided": "Isso é um chute: a casa que você escolheu pode ter uma mina ou não.",
    "wrong": "Essa resposta não está certa.",
    "try_again": "Você tem mais uma tentativa.",
    "doubt": "Os números permitem {a:uma mina|minas} em {one}, mas também permitem, em vez disso,"
    " {b:uma mina|minas} em {other}.",
    "doubt_marked": "Os números permitem {a:uma mina na casa|minas nas casas} com 'A', mas também"
    " permitem, em vez disso, {b:uma mina na casa|minas nas casas} com 'B'.",
    "doubt_unseen": "Nenhum número toca essa casa, e contar as minas que faltam não resolve a"
    " dúvida.",
    "chosen": "casa com 'x'",
    "chosen_at": "casa {cell}",
    "title": "Treino: {pattern}",
    "example": "Exemplo: {pattern}",
    "own": "Um erro seu na partida {game}",
    "own_again": "O seu erro na partida {game}, de outro ângulo",
    "score": "{solved} {solved:acerto|acertos} em {tried}",
    "right_with_hint": "Certo, com a ajuda de uma dica.",
    "right_at_second_try": "Certo, na segunda tentativa.",
    "mended": "Certo: esse erro saiu da sua lista.",
    "numbers": "Cada número diz quantas minas há nas casas ao seu redor.",
    "why_safe": "Por que a casa com '!' é segura ({pattern}):",
    "why_mine": "Por que a casa com '!' tem uma mina ({pattern}):",
    "key_safe": "'{mark}' indica uma casa segura.",
    "key_mine": "'{mark}' indica uma mina.",
    "reduce": "Desconte as bandeiras: um {shown} que toca {n} {n:bandeira|bandeiras} vale como um"
    " {need}.",
    "own_pause": "Da sua pausa na partida {game}",
    "lesson": "Lição {number} de {count}: {n:falta|faltam} {n} {n:acerto|acertos} para concluí-la.",
    "course": "Você concluiu {passed} das {count} lições do curso.",
    "course_end_title": "Fim do curso",
    "course_end": "Você terminou o curso: as {count} lições estão concluídas. Daqui em diante, o"
    " treino traz os seus erros e os padrões em que você tem mais dificuldade. Para ganhar"
    " velocidade, experimente a corrida, no menu ou com practice --rush.",
}

FORMATS = {
    "standard_input": "entrada padrão",
    "cannot_read": "{reason}",
    "cannot_write": "não foi possível gravar {path}: {reason}",
    "exists": "{path} já existe; escolha outro nome ou use --force para substituí-lo",
    "too_large": "passa de {limit} MiB, o máximo para um tabuleiro ou replay",
    "too_many_lines": "passa de {limit:,} linhas, o máximo para um tabuleiro ou replay",
    "empty": "está vazio",
    "not_utf8": "linha {line}: o byte 0x{byte} não é UTF-8, então o arquivo usa uma codificação"
    " antiga; salve-o como UTF-8 ou tire dessa linha o acento, sinal ou espaço não separável",
    "broken_unicode": "começa como texto em UTF-16 ou UTF-32, mas está cortado ou danificado;"
    " se for texto, salve-o como UTF-8",
    "position_is_no_board": "isto é uma posição, que não diz onde estão as minas",
    "position_is_no_game": "isto é uma posição, que não tem jogadas; tente 'campo-minado analyze'",
    "board_is_no_game": "isto é um tabuleiro, que não tem jogadas; jogue-o com --board",
    "never_dealt": "nenhuma casa foi aberta nesta partida, então ela ainda não tem minas",
    "layout_empty": "não há nenhuma linha de casas",
    "layout_symbol": "linha {line}: '{symbol}' não vale aqui",
    "layout_ragged": "linha {line}: {found} {found:casa|casas}, mas as linhas acima têm {cols}",
    "layout_too_large": "linha {line}: um tabuleiro tem até {limit} linhas e {limit} colunas",
    "mbf_no_header": "o tabuleiro MBF está incompleto: só o cabeçalho já ocupa 4 bytes",
    "mbf_length": "um tabuleiro MBF de {mines} {mines:mina|minas} ocupa {needed} bytes, mas este"
    " tem {found}; está incompleto ou danificado",
    "mbf_too_large": "o MBF comporta até {limit} linhas e colunas, não {rows} por {cols};"
    " escolha outro formato",
    "hex_odd": "o hexadecimal tem um número ímpar de dígitos; está incompleto ou mal digitado",
    "mine_off_board": "a mina da linha {row}, coluna {col} fica fora do tabuleiro de {rows} por"
    " {cols}",
    "mine_twice": "a mina da linha {row}, coluna {col} aparece duas vezes",
    "mine_count": "declara {said} {said:mina|minas}, mas o tabuleiro tem {found}",
    "bad_start": "a casa inicial, na linha {row}, coluna {col}, é mina ou fica fora do tabuleiro",
    "id_symbol": "'{symbol}' não pode fazer parte do código das minas",
    "id_length": "as minas de um tabuleiro de {rows} por {cols} ocupam {needed}"
    " {needed:caractere|caracteres}, mas aqui há {found}; copie o código inteiro",
    "id_typo": "o ID tem um caractere errado ou faltando; confira com o original",
    "id_other_version": "o ID vem de uma versão do jogo que sorteia as minas de outro jeito;"
    " peça o tabuleiro em um arquivo",
    "link_incomplete": "o link precisa de b= (o tamanho) e de m= (as minas); ponha-o entre aspas,"
    " senão o shell o corta no &",
    "link_size": "b={size} não é um tamanho de tabuleiro",
    "tatham_no_layout": "este ID traz uma semente, não as minas; no Mines, abra uma casa e só"
    " então copie o ID em Game > Specific",
    "tatham_save": "isto é uma partida salva dos quebra-cabeças de Simon Tatham, que o jogo não lê;"
    " abra-a no Mines e use o ID de Game > Specific, para o tabuleiro, ou o texto de Copy, para a"
    " posição",
    "nested_list": "isto é uma lista de listas, e cada programa dá um sentido aos seus valores;"
    " escreva uma linha por fileira, sem colchetes. Em um tabuleiro, use * para mina e . para as"
    " outras casas. Em uma posição, use 0 a 8, H para casa fechada e F para bandeira, e informe"
    " --mines N",
    "unknown": "isto não é tabuleiro, posição nem replay em um formato que o jogo conheça",
    "layout_several": "há {boards} tabuleiros separados por linhas em branco; deixe só um ou, se"
    " for um único tabuleiro, tire as linhas em branco",
    "too_many_events": "passa de {limit:,} eventos, o máximo para um replay",
    "not_won": "diz que a partida foi ganha, mas as jogadas não levam à vitória; está incompleto"
    " ou danificado",
    "other_rules": "a partida usa {rule}, uma regra que este jogo não tem",
    "rawvf_no_board": "o replay RAWVF não tem a linha 'Board:'; está incompleto ou danificado",
    "rawvf_number": "'{key}:' pede um número inteiro de {low} a {high}, não '{value}'",
    "rawvf_event": "linha {line}: '{text}' não é um evento RAWVF; o arquivo está incompleto ou"
    " danificado",
    "json_syntax": "linha {line}: JSON inválido; o arquivo está incompleto ou danificado",
    "json_foreign": "este JSON não é um replay do campo-minado",
    "json_newer": "o replay é da versão {version}, mas este jogo só lê até a {known};"
    " atualize o jogo",
    "json_field": "o campo '{field}' do replay está faltando ou errado",
    "binary_damaged": "o replay {kind} está incompleto ou danificado",
    "binary_slow": "a leitura do replay {kind} passou de {seconds} s; ele pode estar danificado",
    "mvf_version": "este replay do Minesweeper Clone (MVF) está danificado ou não é do Clone 0.97,"
    " a única versão que o jogo lê; passe-o por um conversor de MVF para RAWVF e use o arquivo"
    " convertido",
    "needs_toollib": "replays {kind} precisam do ms-toollib. Na pasta do jogo, execute isto com o"
    " pip do ambiente do jogo (ou como pipx install --force):\n"
    'pip install ".[replays]"',
    "source": "ORIGEM",
    "source_help": "um arquivo, - para a entrada padrão, um ID, link ou hexadecimal colado,"
    " 'last' ou o número de uma partida em 'stats'",
    "out": "DESTINO",
    "out_help": "o arquivo a gravar, ou - para a saída padrão",
    "format_help": "{names} (padrão: pela extensão do arquivo)",
    "force_help": "substitui o arquivo, se ele existir",
    "which_format": "'{path}' não indica o formato a gravar; use --format com um destes: {names}",
    "binary_on_terminal": "o MBF é binário; grave-o em um arquivo ou use --format hex",
    "written": "Arquivo {path} gravado ({format}).",
    "start_not_kept": "Este formato não guarda a casa inicial: linha {row}, coluna {col}.",
    "label_kind": "Tipo",
    "label_rows": "Linhas",
    "label_cols": "Colunas",
    "label_mines": "Minas",
    "label_bbbv": "3BV",
    "label_openings": "Aberturas",
    "label_covered": "Casas fechadas",
    "label_flags": "Bandeiras",
    "label_start": "Primeira casa",
    "label_player": "Jogador",
    "label_outcome": "Resultado",
    "label_assisted": "Com ajuda",
    "label_seconds": "Tempo",
    "label_solved_bbbv": "3BV resolvido",
    "label_bbbv_per_second": "3BV/s",
    "label_clicks": "Cliques",
    "label_efficiency": "Eficiência",
    "label_share_id": "ID do tabuleiro",
    "is_board": "tabuleiro",
    "is_position": "posição",
    "is_replay": "replay",
    "is_won": "vitória",
    "is_lost": "derrota",
    "is_unfinished": "inacabada",
    "value_start": "linha {row}, coluna {col}",
    "value_assisted": "sim",
    "value_seconds": "{value:.3f} s",
    "value_bbbv_per_second": "{value:.2f}",
    "value_efficiency": "{value:.0%}",
    "mines_help": "o total de minas, contando as bandeiras, para uma posição que não o informa",
    "how_board": "Um tabuleiro tem uma linha por fileira, com * para cada mina e . para as outras"
    " casas.",
    "how_position": "Uma posição tem COLUNASxLINHASxMINAS na primeira linha (ou use --mines N) e"
    " depois as fileiras, com 0 a 8 para casa aberta, H para casa fechada e F para bandeira:\n"
    "  4x2x3\n"
    "  F2HH\n"
    "  12HH",
    "no_total": "isto parece uma posição, mas não informa o total de minas; passe-o, contando as"
    " bandeiras, a analyze, info ou convert com --mines N",
    "too_many_flags": "o número de minas restantes é menor do que as bandeiras permitem",
    "other_total": "tem {found} {found:mina|minas}, mas --mines diz {given}",
    "letter_o": "linha {line}: a letra 'O' pode ser um zero ou uma bandeira, e a posição admite os"
    " dois; escreva o algarismo 0 para zero, ou F para bandeira",
    "dash_or_solved": "'-' pode ser um zero de um tabuleiro resolvido, ou uma casa fechada de"
    " uma posição. Troque-o por 0 no primeiro caso, ou por H no segundo",
    "dash": "o '-' pode ser um zero aberto, com '?' para casa fechada, como no Mines de Tatham; ou"
    " pode ser uma casa fechada, com '?' para ponto de interrogação. Para escolher, troque cada"
    " '-' por 0, se for zero, ou por H, se for casa fechada",
    "matrix_entry": "linha {line}: '{entry}' não vale em uma matriz com números negativos, que só"
    " aceita -1 para mina ou casa fechada, e 0 a 8",
    "wrong_count": "linha {line}: isto parece um tabuleiro resolvido, mas a casa {col} toca"
    " {count} {count:mina|minas} e mostra outro número; se for uma posição, escreva H nas casas"
    " fechadas ou dê --mines N",
    "another_board": "linha {line}: começa um segundo tabuleiro, e não é possível ler vários de"
    " uma vez; deixe só um",
    "board_no_section": "o arquivo .board não tem seção [real] nem [view]; está incompleto ou"
    " danificado",
    "board_number": "linha {line}: '{key}:' precisa de um número inteiro",
    "analysis_damaged": "o código analysis= do link não preenche o tabuleiro; copie-o inteiro, sem"
    " mudar maiúsculas e minúsculas",
    "label_mines_moved": "Minas movidas",
    "value_mines_moved": "sim, ou podem ter sido",
    "label_rescues": "Resgates",
    "final_layout": "esta não foi uma partida clássica: as minas mudaram de lugar, e este formato"
    " só guarda a última posição delas",
    "rawvf_other_result": "em RAWVF, abrir todas as casas seguras vence, e esta partida teria"
    " outro resultado; converta-a para json",
    "star": "'*' pode ser uma casa fechada ou uma bandeira, e as duas leituras servem; escreva H"
    " para casa fechada e F para bandeira",
    "no_reading": "os símbolos não correspondem a nenhum modo de escrever um tabuleiro ou uma"
    " posição; escreva H para casa fechada, 0 para zero e F para bandeira",
    "second_header": "a linha {line} não faz parte da grade; se for a casa inicial, remova-a, pois"
    " cada programa a conta de um jeito",
}

GAME = {
    "level_beginner": "Iniciante",
    "level_intermediate": "Intermediário",
    "level_expert": "Especialista",
    "size": "{rows}x{cols}, {mines} {mines:mina|minas}",
    "rule_no_guess": "sem chutes",
    "rule_safe": "só a primeira casa segura",
    "rule_flag": "com bandeiras",
    "state_won": "Você venceu!",
    "state_lost": "Fim de jogo",
    "paused": "Pausado",
    "assisted": "com ajuda",
    "seconds": "{seconds:.2f} s",
    "flag_the_rest": "Todas as casas seguras estão abertas. Ponha bandeiras nas minas que faltam.",
    "ask_new": "Desistir desta partida e começar outra?",
    "ask_retry": "Desistir desta partida e recomeçar o mesmo tabuleiro?",
    "nothing_to_undo": "Não há o que desfazer.",
    "nothing_to_redo": "Não há o que refazer.",
    "nothing_to_resume": "Não há partida em andamento para continuar.",
    "review_later": "A revisão fica disponível quando a partida termina.",
    "position_saved": "Posição salva em {name}",
    "odds_safe": "segura",
    "odds_more": "mais",
    "odds_mine": "mina",
    "odds_estimated": "Estas chances são estimativas.",
    "cell_is_safe": "Linha {row}, coluna {col}: segura (0%).",
    "cell_is_mine": "Linha {row}, coluna {col}: mina (100%).",
    "cell_risk": "Linha {row}, coluna {col}: risco de {risk}.",
    "ask_ordinary": "Usar um tabuleiro comum no lugar?",
    "known_board": "já conhecido",
    "not_saved": "sem salvar!",
    "ask_hint": "Com dica, esta partida não vale recorde.",
    "ask_odds": "Com as chances, esta partida não vale recorde.",
    "ask_undo": "Se desfizer, esta partida não vale recorde.",
    "coach_is_off": "Dicas, chances e desfazer estão desligados nas opções.",
    "first_click_is_safe": "O primeiro clique é seguro: abra qualquer casa.",
    "start_there": "Ao repetir, o início seguro é na linha {row}, coluna {col}.",
    "untouched_risk": "Casas longe dos números: {risk}.",
    "ask_export": "Com a posição salva, esta partida não vale recorde.",
    "rule_fair": "justo",
    "rescues": "{n} {n:resgate|resgates}",
    "rescued": "Resgate: o chute era forçado, então as minas mudaram de lugar.",
    "rescued_roughly": "Resgate: as minas próximas mudaram. A posição era difícil demais para um"
    " sorteio exato.",
    "rescue_failed": "o chute parecia forçado, mas não foi achado outro lugar para as minas",
    "not_forced": "Não era um chute forçado.",
    "daily": "do dia",
    "daily_ready": "O tabuleiro de hoje. Tecle Enter para começar, e o relógio dispara.",
    "daily_again": "Você já jogou o tabuleiro de hoje. Esta tentativa não conta.",
    "daily_won": "vitória em {time}",
    "daily_lost": "derrota em {done}",
    "daily_abandoned": "desistência em {done}",
    "days_in_a_row": "{n} dias seguidos",
    "proven_mine": "Acabou de ser provado que essa casa é mina: ponha uma bandeira.",
    "how_to_go_on": "A partida ficou guardada. Para continuar: campo-minado --resume",
}

RESULT = {
    "won": "Você venceu em {time}.",
    "won_streak": "Você venceu em {time}, e já são {streak} vitórias seguidas.",
    "won_assisted": "Você venceu em {time}, mas não vale recorde: houve ajuda ou o tabuleiro já"
    " era conhecido.",
    "won_after_undo": "Você venceu em {time}, mas a derrota que você desfez continua contando.",
    "first_best": "Você venceu em {time}: é o seu primeiro recorde!",
    "new_best": "Você venceu em {time} e bateu o seu recorde por {gain}!",
    "other_best": "Você venceu em {time} e bateu o seu recorde de {bests}!",
    "without_flags": "tempo sem bandeiras",
    "lost_at": "A partida terminou com {done} do tabuleiro resolvido.",
    "sure_mine": "Você perdeu por um erro: os números provavam que essa casa era uma mina.",
    "needless": "Você perdeu por um chute desnecessário: a casa marcada com {sign} era segura.",
    "needless_unmarked": "Você perdeu por um chute desnecessário: havia uma jogada segura.",
    "wrong_flag": "Você perdeu por um erro: uma bandeira ao lado do número marcado estava errada"
    " ({sign}).",
    "guessed_flag": "Você perdeu num chute: uma bandeira ao lado do número marcado estava errada"
    " ({sign}).",
    "sealed": "Você perdeu por azar: nenhuma jogada segura diminuiria o risco de {risk}.",
    "coin_toss": "Você perdeu por azar: era um 50/50 que nada poderia resolver.",
    "poor_guess": "Você perdeu por um chute ruim: arriscou {risk}, e podia arriscar só {lowest}.",
    "bad_luck": "Você perdeu por azar: era preciso chutar, e o risco era de {risk}.",
    "bad_luck_estimate": "Você perdeu por azar: não foi encontrada casa segura, e o risco era de"
    " {risk}.",
    "share": "Para jogar este mesmo tabuleiro, um amigo pode abrir o campo-minado com:",
    "share_daily": "Você pode compartilhar esta linha, que não revela nada do tabuleiro:",
    "no_share": "Este tabuleiro não tem um ID curto. O comando convert o salva em um arquivo.",
    "only_mines": "Você perdeu por um erro: só restavam minas, e bastava pôr as bandeiras.",
    "about_chord": "Jogar num número abre todas as vizinhas dele que não têm bandeira.",
}

FIGURES = {
    "name_time": "Tempo",
    "name_estimate": "Previsão",
    "name_rank": "Posição",
    "rank_of": "{rank}º de {n}",
    "name_best": "Recorde",
    "name_bbbv": "3BV",
    "name_speed": "3BV/s",
    "name_efficiency": "Eficiência",
    "name_clicks": "Cliques",
    "name_today": "Hoje",
    "wins_of": "{wins} de {games}",
}

GENERATE = {
    "row_col": "LINHA,COLUNA",
    "start": "a primeira casa aberta, contando de 1,1",
    "count": "quantos tabuleiros (padrão: 1); cada um usa a semente seguinte",
    "format": "um destes: {formats} (padrão: text)",
    "progress": "Gerando",
    "start_outside": "--start: deve ir de 1,1 a {rows},{cols} neste tabuleiro",
    "binary": "--format {format} é binário e guarda um só tabuleiro: tire --count e mande a saída"
    " para um arquivo, como em '> tabuleiro.{format}'",
    "day": "AAAA-MM-DD",
    "daily": "o tabuleiro desse dia, no nível escolhido; começa no meio, em 5,5, 9,9 ou 9,16",
    "daily_decides": "--daily não pode ser usado com {others}: a data e --level definem o único"
    " tabuleiro",
    "no_start": "falta: --start, a primeira casa aberta, como --start 5,8 (ou --daily, para o"
    " tabuleiro de um dia)",
}

HINT = {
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
    "highlighted": "{count:o número|os números} em destaque",
    "border": "{count} dos números vizinhos de casas fechadas",
    "and": "{others} e {last}",
    "counts": "uma duas três quatro cinco seis sete oito",
    "start": "Nada foi aberto ainda, então não há o que deduzir.",
    "stuck": "Nenhuma casa é segura com certeza, então é preciso chutar.",
    "stuck_estimate": "A posição é complicada demais, e não achei casa segura.",
    "look_total": "Conte as minas que faltam.",
    "so_one": "ela é mina",
    "so_both": "as duas são minas",
    "so_all": "todas são minas",
    "do_start": "Abra qualquer uma, como a {cell}.",
    "do_guess": "É preciso chutar: tente a {cell}, com risco de {risk}.",
    "do_safe": "Abra a {cell}.",
    "do_mine": "Ponha bandeira na {cell}.",
    "do_wrong_flag": "A bandeira na {cell} está errada.",
    "unflag": "Tire antes a bandeira.",
    "middle": "o {shown} do meio",
    "why_coin_toss": "Nenhum número vai resolver esse 50/50: não adianta esperar.",
    "why_endgame": "Nenhuma dá mais chance de vencer: {chance}, se você não errar.",
    "why_safest": "Nenhuma casa é mais segura.",
    "why_estimate": "Não foi encontrada casa mais segura.",
    "why_ahead": "O menor risco é {lowest}, mas esta deve ajudar mais depois.",
    "it_mine": "Ponha bandeira nela.",
    "it_safe": "Abra-a.",
    "is_safe": "Há uma casa segura{where}.",
    "is_mine": "Há uma mina{where}.",
    "is_wrong_flag": "Há uma bandeira errada{where}.",
    "beside": " junto a{number}",
    "signed": "o {shown} marcado com +",
    "tinted": "o {shown} em destaque",
    "other_numbers": "{n:o outro número|os outros números} em destaque",
    "tells_mines": "{numbers} {n:diz|dizem} onde {mines:está a mina|estão as minas} dele.",
    "tells_other_mines": "{numbers} {n:diz|dizem} onde {mines:está a outra mina|estão as outras"
    " minas} dele.",
    "look_also": "Observe também {numbers}.",
    "look_total_and": "Observe {numbers} e conte as minas que faltam.",
    "some": "alguns",
    "they": "juntos",
    "form": "{numbers} formam {pattern}.",
}

KEYS = {
    "key_space": "Espaço",
    "key_up": "Cima",
    "key_down": "Baixo",
    "key_left": "Esquerda",
    "key_right": "Direita",
    "short_menu": "menu",
    "arrows": "Setas",
    "about_playing": "Abra todas as casas que não têm mina. A primeira é sempre segura.\n"
    "Cada número conta as minas nas oito casas vizinhas. Aqui, o 1 da quina só toca uma casa"
    " fechada: é uma mina, e leva bandeira. O 1 de cima toca essa mesma mina, então a casa com"
    " {safe} é segura.",
    "about_replay": "Uma partida gravada, reproduzida jogada a jogada. Clique ou arraste na barra"
    " abaixo do tabuleiro para ir a qualquer jogada. A revisão mostra quais jogadas foram erros, e"
    " por quê.",
    "about_watch": "O computador joga. Como você, ele só vê os números abertos. Antes de cada"
    " chute, para um instante e mostra a chance de haver uma mina ali. Estas partidas não entram"
    " nas suas estatísticas.",
    "short_move": "mover",
    "short_choose": "escolher",
    "short_open": "abrir",
    "short_flag": "marcar",
    "short_new": "nova",
    "short_next_game": "nova partida",
    "short_retry": "repetir",
    "short_pause": "pausa",
    "short_hint": "dica",
    "short_odds": "chances",
    "short_undo": "desfazer",
    "short_review": "revisão",
    "short_play_pause": "seguir/pausar",
    "short_step": "avançar",
    "short_step_back": "recuar",
    "short_faster": "acelerar",
    "short_slower": "frear",
    "short_next_doubt": "jogada duvidosa",
    "short_next_player": "jogador",
    "short_help": "ajuda",
    "short_back": "voltar",
    "short_quit": "sair",
    "long_open": "Abrir a casa; num número, o mesmo que clicar nele",
    "long_flag": "Pôr ou tirar a bandeira; num número, marcar as minas óbvias",
    "long_mark": "Pôr ou tirar um ponto de interrogação numa casa duvidosa",
    "long_next_cell": "Saltar para a casa fechada mais próxima junto a um número, ou para um"
    " número que uma tecla resolve. Repita para ir à seguinte",
    "long_previous_cell": "Voltar para onde começou o último desses saltos",
    "long_left_edge": "Ir para a primeira coluna",
    "long_right_edge": "Ir para a última coluna",
    "long_top": "Ir para a primeira linha",
    "long_bottom": "Ir para a última linha",
    "long_new": "Nova partida",
    "long_restart": "Nova partida na hora, sem pedir confirmação",
    "long_share": "Mostrar e copiar o ID deste tabuleiro, para outra pessoa jogá-lo",
    "short_share": "compartilhar",
    "short_start": "começar",
    "long_retry": "Recomeçar este mesmo tabuleiro; não vale recorde",
    "long_pause": "Pausar: parar o relógio e esconder o tabuleiro",
    "long_hint": "Pedir uma dica; aperte de novo para ver o motivo",
    "long_odds": "Mostrar ou esconder a chance de cada casa ter mina",
    "long_undo": "Desfazer a última jogada; a partida não valerá recorde",
    "long_redo": "Refazer a jogada que você desfez",
    "long_review": "Revisar a partida terminada: seus erros e chutes",
    "long_play_pause": "Reproduzir ou pausar as jogadas",
    "long_step": "Avançar uma jogada",
    "long_step_back": "Voltar uma jogada",
    "long_faster": "Reproduzir mais rápido",
    "long_slower": "Reproduzir mais devagar",
    "long_to_start": "Ir para o início da partida",
    "long_to_end": "Ir para o fim da partida",
    "long_next_doubt": "Ir para o próximo erro ou chute",
    "long_next_player": "Ver outro jogador automático no mesmo tabuleiro",
    "long_export": "Salvar o tabuleiro, como você o vê, num arquivo .mine",
    "long_help": "Abrir ou fechar esta ajuda",
    "long_back": "Voltar, ou ir para o menu",
    "long_quit": "Sair; a sua partida em andamento fica guardada",
    "long_move": "Mover o cursor",
    "long_jump": "Saltar para a próxima dessas casas naquela direção",
    "long_diagonals": "Mover o cursor na diagonal",
    "long_page_up": "Subir uma tela",
    "long_page_down": "Descer uma tela",
    "long_next_game": "Nova partida",
    "short_resume": "continuar",
    "short_page_down": "mais",
    "short_next_tab": "outra aba",
    "short_replay": "replay",
    "short_next_kind": "outro tipo",
    "short_go_on": "continuar",
    "short_why": "por quê",
    "short_skip": "pular",
    "short_study": "estudar os erros",
    "short_practise": "treinar",
    "about_review": "A revisão lista os momentos da partida que merecem outro olhar: ✗ um erro, !"
    " um chute quando havia outro melhor, ? um chute inevitável, + um chute que o tabuleiro justo"
    " perdoou, ○ uma pausa longa. Clique em um deles, na lista ou na barra abaixo do tabuleiro.\n"
    "O cursor fica na casa que você jogou em seguida, e ✓ marca uma casa que com certeza era"
    " segura. Com as chances de mina à mostra, as setas movem o cursor, para você ler a de cada"
    " casa.",
    "short_proof": "prova",
    "long_proof": "Ver, passo a passo, por que a casa era segura ou mina",
    "short_next_moment": "momento",
    "long_next_moment": "Ir para o próximo momento da lista",
    "long_previous_moment": "Ir para o momento anterior da lista",
    "short_play_from_here": "jogar daqui",
    "long_play_from_here": "Jogar a partir desta posição; não vale recorde",
    "long_last_odds": "Mostrar as chances de mina antes da sua última jogada",
    "short_last_odds": "chances",
    "short_sort": "ordenar",
    "short_reverse": "inverter",
    "about_count": "Digite antes um número para repetir: 5 e uma seta anda cinco casas.",
    "title_playing": "Como jogar",
    "title_replay": "Replay",
    "title_review": "Revisão",
    "title_watch": "Vendo o computador jogar",
    "title_ended": "Depois da partida",
    "title_mouse": "Mouse",
    "title_keys": "Teclas",
    "title_more_keys": "Outras teclas",
    "title_cursor": "Para mover o cursor",
    "title_figures": "O que significa cada resultado",
    "mouse_left": "Botão esquerdo",
    "about_mouse_left": "Abrir uma casa",
    "mouse_right": "Botão direito",
    "about_mouse_right": "Marcar uma mina com a bandeira, ou desmarcar",
    "mouse_number": "Clique no número",
    "about_mouse_number": "Se ele já tem todas as bandeiras, abrir as outras vizinhas",
    "mouse_both": "Os dois botões",
    "about_mouse_both": "O mesmo que clicar no número; o botão do meio também serve",
    "mouse_face": "Clique na carinha",
    "about_mouse_face": "Nova partida; após mais de três cliques, pede confirmação",
    "mouse_board": "Clique no tabuleiro",
    "about_mouse_board": "Nova partida; clicar na carinha também serve",
    "about_figure_time": "Quanto durou a partida, desde a primeira casa aberta.",
    "about_figure_estimate": "Numa derrota, quanto o tabuleiro inteiro levaria no seu ritmo.",
    "about_figure_best": "Sua vitória mais rápida neste tamanho e com estas regras. Não contam"
    " partidas com dica, chances, jogada desfeita ou tabuleiro conhecido.",
    "about_figure_rank": "O lugar desta vitória entre essas, a começar da mais rápida.",
    "about_figure_bbbv": "O mínimo de cliques que limpa este tabuleiro sem clicar nos números: o"
    " trabalho que ele dá. Numa derrota, vem antes a parte que você fez.",
    "about_figure_speed": "Sua velocidade: quanto do 3BV você fez por segundo.",
    "about_figure_efficiency": "O 3BV que você fez, dividido pelos seus cliques. Cliques à toa a"
    " diminuem; abrir várias casas com um clique no número a aumenta.",
    "about_figure_clicks": "Todos os seus cliques, e as teclas que fizeram o mesmo.",
    "about_figure_today": "Quantas você venceu hoje, neste tamanho e com estas regras.",
    "short_flag_mode": "marcação",
    "long_flag_mode": "Modo de marcação, em que o clique põe a bandeira",
}


MENU = {
    "continue": "Continuar",
    "custom": "Personalizado ou ID",
    "statistics": "Estatísticas",
    "watch": "Assistir",
    "options": "Opções",
    "help": "Ajuda",
    "quit": "Sair",
    "back": "Voltar",
    "play": "Jogar",
    "custom_title": "Tabuleiro personalizado",
    "field_rows": "Linhas",
    "field_cols": "Colunas",
    "field_mines": "Minas",
    "field_range": "Digite um número de {low} a {high}.",
    "field_wrong": "{field}: o valor deve ir de {low} a {high}.",
    "setting_theme": "Tema",
    "setting_ascii": "Só ASCII",
    "setting_language": "Idioma",
    "setting_first_click": "Primeiro clique",
    "setting_win": "Para vencer",
    "about_theme": "As cores do tabuleiro.",
    "about_ascii": "Para fontes sem símbolos. Com 'nunca', eles são usados ao reabrir o jogo.",
    "about_language": "Inglês ou português do Brasil.",
    "about_first_click": "Nunca é mina, e também pode abrir uma área. Vale na próxima partida.",
    "about_win": "Abrir as casas seguras, ou também marcar as minas. Vale na próxima partida.",
    "about_no_guess": "Todo tabuleiro se resolve sem chutar. Você pode escolher a dificuldade.",
    "value_true": "sim",
    "value_false": "não",
    "value_never": "nunca",
    "value_text": "texto",
    "value_pictures": "imagens",
    "value_dark": "escuro",
    "value_light": "claro",
    "value_colorblind": "para daltônicos",
    "value_mono": "monocromático",
    "value_opening": "abre uma área",
    "value_safe": "só a casa",
    "value_reveal": "abrir as seguras",
    "value_flag": "abrir e marcar",
    "value_classic": "clássico",
    "value_release": "abre ao soltar",
    "value_press": "abre ao apertar",
    "setting_mouse": "Mouse",
    "setting_hover": "Cursor segue o ponteiro",
    "setting_coach": "Dicas, chances e desfazer",
    "about_mouse": "Ao soltar, dá para cancelar saindo da casa, e abrir as vizinhas com os dois"
    " botões.",
    "about_hover": "Aponte com o mouse e jogue com as teclas.",
    "about_coach": "Se desligado, essas teclas não fazem nada durante a partida.",
    "about_ordinary": "O jogo clássico: minas ao acaso, e às vezes é preciso chutar.",
    "about_fair": "Se você é obrigado a chutar, as minas saem do caminho. Erros ainda matam.",
    "daily": "Do dia",
    "about_daily": "O tabuleiro sem chutes de hoje, igual para todos. Vale a primeira tentativa.",
    "done": "feito",
    "days": "{n} {n:dia|dias}",
    "setting_difficulty": "Dificuldade",
    "value_any": "qualquer",
    "value_easy": "fácil",
    "value_medium": "médio",
    "value_hard": "difícil",
    "about_difficulty": "O fácil pede um número por vez; o médio, dois; o difícil, três ou mais.",
    "practice": "Treino",
    "every_pattern": "Todos os padrões",
    "about_practice": "Posições pequenas para resolver: os seus erros, depois os padrões, um a um.",
    "about_rush": "Posições pequenas contra o relógio: três minutos, ou três erros.",
    "about_watch": "O computador joga uma partida, e você assiste.",
    "new_game": "Nova partida",
    "best_time": "Recorde",
    "kind_of_board": "Tipo de tabuleiro",
    "more": "Mais",
    "kind_ordinary": "Comum",
    "kind_fair": "Justo",
    "kind_no_guess": "Sem chutes",
    "brief_daily": "igual para todos",
    "daily_of": "Tabuleiro do dia {day}, {level}",
    "about_unfinished": "{game}. Última jogada: {when}.",
    "today_at": "hoje às {time}",
    "yesterday_at": "ontem às {time}",
    "setting_tiles": "Desenho das casas",
    "about_tiles": "As imagens têm o relevo clássico, nos terminais que conseguem mostrá-las.",
    "setting_tile_size": "Tamanho das casas",
    "about_tile_size": "A altura de cada casa. O automático é o maior que mostra o tabuleiro"
    " inteiro.",
    "value_auto": "automático",
    "lines": "{n} {n:linha|linhas}",
    "setting_dim": "Esmaecer números resolvidos",
    "about_dim": "Um número fica mais fraco quando não há mais nada para abrir em volta dele.",
    "drills": "Exercícios",
    "board_id": "ID do tabuleiro",
    "about_board_id": "Digite ou cole o ID que alguém compartilhou, e aperte Enter.",
    "not_an_id": "isso não é o ID de um tabuleiro, que começa como CM2- ou 9x9:",
}

NO_GUESS = {
    "too_large": "um tabuleiro sem chutes tem no máximo {limit:,} casas, não {cells:,};"
    " escolha um menor",
    "impossible": "nenhum tabuleiro assim se resolve sem chutar a partir dessa casa;"
    " mude a casa, o tamanho ou o total de minas",
    "gave_up": "nenhum tabuleiro sem chutes foi encontrado no limite de tentativas;"
    " tente de novo, ou com menos minas",
    "too_plain": "nenhum tabuleiro tão difícil foi encontrado: os deste tamanho deixavam pouco a"
    " deduzir; tente de novo, ou mude o tamanho, o total de minas ou a dificuldade",
    "too_crowded": "nenhum tabuleiro dessa dificuldade foi encontrado: com tantas minas, todos"
    " exigiam lógica mais difícil ou um chute; tente com menos minas, ou sem escolher a"
    " dificuldade",
}

COMMANDS = {
    "open": "abrir a",
    "flag": "b bandeira",
    "mark": "marcar",
    "look": "ver",
    "board": "tabuleiro",
    "hint": "dica",
    "odds": "chances",
    "undo": "desfazer",
    "redo": "refazer",
    "review": "revisar revisao",
    "export": "exportar",
    "new": "novo nova",
    "retry": "repetir",
    "pause": "pausa pausar",
    "help": "ajuda",
    "quit": "sair",
    "from": "desde",
}

PATTERNS = {
    "the": "o {name}",
    "the_feminine": "a {name}",
    "feminine_patterns": "b1 b2 several count",
    "name_b1": "regra das minas certas",
    "name_b2": "regra do número completo",
    "name_1_1": "padrão 1-1",
    "name_1_2": "padrão 1-2",
    "name_1_2_1": "padrão 1-2-1",
    "name_1_2_2_1": "padrão 1-2-2-1",
    "name_hole": "padrão do buraco",
    "name_triangle": "padrão do triângulo",
    "name_corner": "padrão do canto",
    "name_chain": "padrão em cadeia",
    "name_several": "lógica de vários números",
    "name_count": "contagem de minas",
    "name_reduction": "desconto das minas conhecidas",
    "name_2_2_2": "padrão do canto, 2-2-2",
    "intro_b1": "Se um número é igual ao total de casas fechadas que toca, todas elas têm mina.",
    "intro_b2": "Quando todas as minas de um número já foram encontradas, as outras casas vizinhas"
    " dele são seguras.",
    "intro_reduction": "Desconte de cada número as minas que você já conhece: um 3 ao lado de duas"
    " bandeiras vale como um 1. Todos os padrões valem para o que sobra.",
    "intro_1_1": "Se todas as casas fechadas ao redor de um 1 também tocam um segundo 1, a mina"
    " dos dois é a mesma, e as outras vizinhas do segundo são seguras.",
    "intro_1_2": "As casas que um 2 divide com um 1 têm no máximo uma mina. A outra casa do 2 é"
    " mina, como as duas de um 3, e as outras do 1 são seguras.",
    "intro_1_2_1": "Quando um 1-2-1 só toca uma parede reta de casas fechadas, há uma mina em"
    " frente a cada 1, e a casa em frente ao 2 é segura.",
    "intro_1_2_2_1": "Quando um 1-2-2-1 só toca uma parede reta de casas fechadas, há uma mina em"
    " frente a cada 2, e a casa em frente a cada 1 é segura.",
    "intro_hole": "Se o 1 diante de um buraco na parede tem a sua mina num dos lados do buraco,"
    " ela já completa o 1 de dentro, e as casas atrás dele são seguras.",
    "intro_triangle": "Dois números podem ter três casas em comum: conte quantas minas precisam"
    " estar nelas e veja quantas sobram para as outras casas.",
    "intro_corner": "No canto 1-3-1, o 3 divide no máximo uma mina com cada 1. A terceira mina"
    " dele só pode estar na única casa que nenhum 1 toca.",
    "intro_2_2_2": "No canto 2-2-2, cada 2 da ponta tem uma única casa só sua e, por isso, divide"
    " uma mina com o 2 do meio. Essas duas já o completam: a quina é segura.",
    "intro_chain": "Um número mostra onde está uma parte das minas de um segundo número. Depois,"
    " compare o que sobra do segundo com um terceiro.",
    "intro_several": "Se nenhum padrão servir, compare os números. Ou suponha que uma casa é mina,"
    " ou segura: se a conta falhar, vale o contrário.",
    "intro_count": "Perto do fim, conte as minas que faltam: se alguns números precisam de todas"
    " elas, as casas que esses números não tocam são seguras.",
}

PLAIN = {
    "fallback": "usando o modo de linha, pois {why}",
    "no_terminal": "a entrada ou a saída não é um terminal",
    "no_curses": "este Python não tem curses",
    "no_windows_curses": "este Python não tem o windows-curses, que não existe para o Python 3.15,"
    " para ARM nem para o Python free-threaded. Para jogar em tela cheia, instale o Python 3.14"
    " x64, rode 'py -3.14 -m venv --clear .venv' e instale nesse ambiente o jogo e o"
    " windows-curses",
    "no_cursor": "TERM={term} é desconhecido ou limitado demais",
    "welcome": "Digite LINHA COLUNA para abrir uma casa, ajuda para ver os comandos ou sair.",
    "by_ear": "Com leitor de tela, digite 'tabuleiro desligado' para jogar só com frases.",
    "board_is_off": "O tabuleiro está desligado. Digite 'ver' para ouvir um resumo, 'ver LINHA"
    " COLUNA' para examinar uma casa ou 'tabuleiro ligado' para trazê-lo de volta.",
    "board_is_on": "O tabuleiro será mostrado depois de cada jogada.",
    "on_or_off": "digite 'tabuleiro', 'tabuleiro ligado' ou 'tabuleiro desligado'",
    "status": "Minas restantes: {mines}. Tempo: {time}.",
    "part": "Linhas {top} a {bottom}, colunas {left} a {right}; 'ver LINHA COLUNA' mostra outras.",
    "help": "3 5           abre a casa da linha 3, coluna 5; num número que já tem todas\n"
    "              as suas bandeiras, abre as casas em volta\n"
    "f 3 5         põe ou tira a bandeira\n"
    "m 3 5         põe ou tira a interrogação\n"
    "ver 3 5       descreve uma casa e as vizinhas; só 'ver' resume o que falta\n"
    "tabuleiro     mostra o tabuleiro inteiro; com 'tabuleiro desligado', ele deixa\n"
    "              de aparecer a cada jogada, e com 'tabuleiro ligado', volta\n"
    "nova          começa outra partida; 'repetir' recomeça o mesmo tabuleiro\n"
    "pausa         faz o relógio parar\n"
    "dica          diz onde olhar; pedida de novo, dá a resposta e o porquê\n"
    "chances 3 5   mostra o risco dessa casa; só 'chances' diz as mais seguras\n"
    "desfazer      desfaz a última jogada; 'refazer' a faz de novo\n"
    "revisar       avalia cada jogada de uma partida terminada\n"
    "desde 12      retoma a partida logo antes da jogada 12 da revisão\n"
    "exportar      salva a posição num arquivo\n"
    "sair          sai do jogo; --resume traz a partida de volta\n"
    "Casas: # fechada, F bandeira, ? interrogação, . nenhuma mina vizinha, 1 a 8\n"
    "minas vizinhas, * mina, X a mina que explodiu, ! bandeira errada.",
    "not_understood": "'{text}' não é uma jogada; digite LINHA COLUNA, como 3 5, ou ajuda",
    "needs_cell": "informe uma linha e uma coluna, como '{example}'",
    "takes_no_cell": "'{word}' não leva linha nem coluna",
    "bad_row": "não existe a linha {row}: as linhas vão de 1 a {rows}",
    "bad_col": "não existe a coluna {col}: as colunas vão de 1 a {cols}",
    "is_flagged": "Essa casa tem uma bandeira. Tire a bandeira primeiro.",
    "is_open": "Essa casa já está aberta.",
    "no_chord": "Essa casa já está aberta. Ela só abre as vizinhas quando tem em volta tantas"
    " bandeiras quanto o seu número.",
    "after_win": "Esta partida terminou. Digite nova, repetir, revisar ou sair.",
    "open_or_odds": "digite {row} {col} para abrir a casa, ou 'chances {row} {col}' para saber o"
    " risco dela",
    "after_loss": "Esta partida terminou. Digite nova, repetir, revisar, dica, chances, desfazer"
    " ou sair.",
    "paused": "A partida está pausada. Tecle Enter para continuar.",
    "yes_or_no": "Digite sim ou não.",
    "hint_again": "Digite dica de novo para ver a resposta.",
    "odds_more": "Digite 'chances LINHA COLUNA' para saber o risco de uma casa.",
    "working": "Calculando: {fraction:.0%}. Ctrl-C interrompe.",
    "step": "{time}: {action} linha {row}, coluna {col}",
    "did_open": "abre a casa da",
    "did_chord": "abre as casas em volta da",
    "did_flag": "põe ou tira a bandeira da",
    "did_mark": "põe ou tira a interrogação da",
    "did_undo": "desfaz a jogada da",
    "unfinished": "A partida não chegou ao fim.",
    "review_more": "Digite 'desde 12' para retomar a partida logo antes da jogada 12.",
    "before_last": "Antes da última jogada:",
    "no_such_move": "Não existe a jogada {n}: as jogadas da revisão vão de 1 a {moves}.",
    "needs_move": "informe o número de uma jogada, como '{word} 12'",
    "hint_more": "Digite dica de novo para ver mais detalhes.",
}

WORDS = {
    "is_covered": "A casa da linha {row}, coluna {col} está fechada.",
    "is_marked": "A casa da linha {row}, coluna {col} tem uma interrogação.",
    "is_flag": "A casa da linha {row}, coluna {col} tem uma bandeira.",
    "is_exploded": "A casa da linha {row}, coluna {col} tem uma mina que explodiu.",
    "is_mine": "A casa da linha {row}, coluna {col} tem uma mina.",
    "is_wrong_flag": "A casa da linha {row}, coluna {col} tem uma bandeira errada.",
    "is_blank": "A casa da linha {row}, coluna {col} está vazia, sem nenhuma mina em volta.",
    "is_number": "A casa da linha {row}, coluna {col} mostra {number}.",
    "near_covered": "Ela toca {n} {n:casa fechada|casas fechadas}: {cells}.",
    "near_marked": "Ela toca {n} {n:casa fechada|casas fechadas} com interrogação: {cells}.",
    "near_flag": "Ela toca {n} {n:bandeira|bandeiras}: {cells}.",
    "near_exploded": "Ela toca {n} {n:mina que explodiu|minas que explodiram}: {cells}.",
    "near_mine": "Ela toca {n} {n:mina|minas} sem bandeira: {cells}.",
    "near_wrong_flag": "Ela toca {n} {n:bandeira errada|bandeiras erradas}: {cells}.",
    "near_blank": "Ela toca {n} {n:casa vazia|casas vazias}.",
    "near_numbers": "Estes são os números em volta dela.",
    "cells": "linha {row}, {n:coluna|colunas} {cols}",
    "row": "Linha {row}: {numbers}.",
    "range": "{first} a {last}",
    "run_of_one": "a coluna {first} mostra {number}",
    "run_of_two": "as colunas {first} e {last} mostram {number}",
    "run": "as colunas de {first} a {last} mostram {number}",
    "more_numbers": "Há mais {n} {n:número|números} longe daqui.",
    "size": "O tabuleiro tem {rows} {rows:linha|linhas} e {cols} {cols:coluna|colunas}.",
    "all_covered": "Todas as casas estão fechadas.",
    "covered": "Há {n} {n:casa fechada|casas fechadas} sem bandeira.",
    "covered_at": "Há {n} {n:casa fechada|casas fechadas} sem bandeira: {cells}.",
    "flags_at": "Há {n} {n:bandeira|bandeiras}: {cells}.",
    "unfinished": "Estes números ainda tocam alguma casa fechada sem bandeira.",
    "safe": "Há {n} {n:casa segura|casas seguras}: {cells}.",
    "safe_nearest": "Há {n} casas seguras. Estas são as mais próximas: {cells}.",
    "least_risk": "Nenhuma casa é comprovadamente segura. O menor risco é de {risk}, na {cells}.",
    "only_mines": "Todas as casas fechadas têm mina.",
    "but_flagged": "Você pôs {n:uma bandeira|bandeiras} na {cells}.",
    "flood": "A casa da linha {row}, coluna {col} está vazia, e {n} casas se abriram ao todo.",
    "chord": "{n} {n:casa se abriu|casas se abriram} em volta da linha {row}, coluna {col}.",
    "no_numbers": "Não apareceu nenhum número novo.",
    "exploded": "{n:Uma mina explodiu|Explodiram minas} na {cells}.",
    "flagged": "Agora há {n:uma bandeira|bandeiras} na {cells}.",
    "unflagged": "A bandeira saiu da linha {row}, coluna {col}.",
    "flag_count": "O total é {flags} de {mines}.",
    "undone": "Você desfez a jogada da linha {row}, coluna {col}.",
    "redone": "Você refez a jogada.",
    "covered_again": "{n} {n:casa voltou a ficar fechada|casas voltaram a ficar fechadas}.",
    "game_goes_on": "A partida continua.",
    "nothing_around": "A casa da linha {row}, coluna {col} já está aberta, e não há mais nada para"
    " abrir em volta dela.",
    "nothing_to_flag": "A casa da linha {row}, coluna {col} já está aberta, e não há mais onde pôr"
    " bandeira em volta dela.",
    "too_many_covered": "A casa da linha {row}, coluna {col} já está aberta. Ela mostra {number},"
    " mas toca {n} {n:casa não aberta|casas não abertas}, por isso nenhuma bandeira foi posta.",
    "no_flags": "A casa da linha {row}, coluna {col} já está aberta. Ela mostra {number} e não toca"
    " nenhuma bandeira, por isso nada se abriu em volta.",
    "flags_differ": "A casa da linha {row}, coluna {col} já está aberta. Ela mostra {number}, mas"
    " toca {flags} {flags:bandeira|bandeiras}, por isso nada se abriu em volta.",
}

PLAYERS = {
    "unknown": "'{spec}' não é um jogador; use {names}, bot.py, bot.py:Classe,"
    " pacote.modulo:Classe ou exec:COMANDO",
    "unreadable": "não foi possível ler {path}: {reason}",
    "load_failed": "não foi possível carregar {home}: {error}",
    "no_such_class": "{home} não tem a classe {name}",
    "not_a_player": "{name} não é uma classe com o método choose(view)",
    "needs_rng": "{name} deve ser criada só com um random.Random: defina __init__(self, rng)",
    "bad_command": "exec: precisa de um comando, com as aspas fechadas, não '{command}'",
    "cannot_run": "não foi possível executar {program}: {reason}",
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
    "slow_to_load": "não foi possível carregar {home}: ainda estava carregando após {seconds:g} s",
    "no_bot": "{home} não tem nenhuma classe com o método choose(view)",
    "several_bots": "{home} tem vários jogadores ({names}); escolha um, como em {home}:{name}",
    "is_folder": "{spec} é uma pasta, que só bench aceita; informe um arquivo dela",
    "empty_folder": "não há nenhum arquivo .py diretamente na pasta {folder}",
    "breakpoint": "o jogador chamou breakpoint(), que precisa de bench --debug",
    "killed": "o processo do jogador foi encerrado pelo sinal {number} ({name}) em vez de"
    " responder",
    "needs_exec": "'{spec}' não é um jogador; para executá-lo como programa, use {suggestion}",
    "too_slow_at": "o jogador não respondeu em {seconds:g} s; ele estava em {place}",
    "slow_to_load_at": "não foi possível carregar {home}: ainda estava carregando após"
    " {seconds:g} s, em {place}",
    "silent": "o jogador não respondeu em {seconds:g} s; um programa precisa terminar cada resposta"
    " com uma quebra de linha e descarregar a saída (flush)",
    "no_input": "input() não tem o que ler, pois ninguém digita para um jogador automático; o"
    " tabuleiro chega em choose(view), que devolve as casas a abrir",
    "no_students": "{folder} não tem uma subpasta por aluno, nem é um download do Moodle ou do"
    " Canvas; para uma pasta de arquivos .py, use --player",
    "nothing_handed_in": "a entrega está vazia",
    "no_bot_handed_in": "não há nenhuma classe Python com o método choose(view) em {names}",
    "choice_not_found": "{file} indica {named}, mas esse arquivo não foi entregue",
    "needs_command": "para executar {names}, acrescente um {file} com o comando que inicia o"
    " programa",
    "bad_command_file": "{file} deve ter uma só linha, em UTF-8, com o comando que inicia o"
    " programa",
    "bad_zip": "não foi possível descompactar {path}: o arquivo está danificado, tem senha ou não é"
    " um zip",
    "zip_too_large": "{path} contém mais de {most:,} MB ou de {files:,} arquivos; descompacte-o"
    " você mesmo",
}

PRACTICE = {
    "flag_pattern": "treina só este padrão: {names}",
    "flag_rush": "resolva quantos exercícios puder em três minutos, ou até o terceiro erro",
    "flag_print": "imprime N exercícios como posições .mine",
    "flag_worksheet": "com --print: uma folha para distribuir, com o gabarito em página separada",
    "flag_seed": "a mesma semente dá os mesmos exercícios",
    "rush_alone": "--rush mistura todos os padrões e não imprime folha, por isso não pode ser"
    " usado com --pattern, --print nem --worksheet",
    "worksheet_needs_print": "--worksheet precisa do número de exercícios, como em --print 10"
    " --worksheet",
    "given_flag": "Essa bandeira está certa e não pode ser tirada. Escolha uma casa fechada sem"
    " bandeira.",
    "choose_covered": "Essa casa já está aberta. Escolha uma casa fechada.",
    "step": "({n}/{count})",
    "ask_why": "Tecle {key} para ver a prova.",
    "type_why": "Digite revisar para ver a prova dessa resposta.",
    "nothing_to_explain": "Só dá para pedir a prova de uma resposta logo depois de acertá-la.",
    "help": "Cada número conta as minas ao seu redor. Toda bandeira está certa. {open} ou o botão"
    " esquerdo abre a casa; {flag} ou o direito põe uma bandeira. Para uma dica, tecle {hint};"
    " para pular, {skip}.",
    "welcome": "Digite LINHA COLUNA para abrir uma casa, ou f LINHA COLUNA para pôr uma bandeira."
    " Digite ajuda para saber mais, ou sair para terminar.\n"
    "No tabuleiro, # é uma casa fechada e F é uma mina com bandeira. Os números contam as minas"
    " vizinhas, e o ponto indica que não há nenhuma.",
    "typed_help": "3 5         abre a casa da linha 3, coluna 5, se ela com certeza é segura\n"
    "f 3 5       põe uma bandeira nela, se ela com certeza tem uma mina\n"
    "m 3 5       põe ou tira uma interrogação, como lembrete\n"
    "dica        diz onde olhar; na segunda vez, dá a resposta e o porquê\n"
    "revisar     mostra a prova da resposta que você acabou de acertar\n"
    "nova        pula esta posição\n"
    "ver 3 5     descreve essa casa e as vizinhas\n"
    "tabuleiro   mostra a posição de novo\n"
    "sair        encerra o treino",
    "only_in_games": "Isso só funciona numa partida. Digite ajuda para ver o que funciona aqui.",
}

PROOF = {
    "claim_safe": "a {cell} é segura ({by}).",
    "claim_mine": "a {cell} é mina ({by}).",
    "claim_wrong_flag": "a bandeira na {cell} está errada ({by}).",
    "by_pattern": "a prova usa {pattern}",
    "by_several": "são {n} deduções, e a mais difícil usa {pattern}",
    "by_single_numbers": "são {n} deduções, olhando um número de cada vez",
    "exclaimed": "casa marcada com !",
    "marked": "a casa indicada",
    "cells": "{n:a casa|as casas} {name}",
    "in_cells": "{n:na casa|nas casas} {name}",
    "many_cells": "{n:,} casas",
    "in_many_cells": "em {n:,} casas",
    "letter_one": "a casa {letter}",
    "letter_many": "as casas {letter}",
    "letter_in_one": "na casa {letter}",
    "letter_in_many": "nas casas {letter}",
    "in_shared": "{n:na casa|nas casas} em comum ({mark})",
    "rest_of": "o resto d{number}",  # a number's name starts with its article: "do 2"
    "flagged_mines": "{count} {n:mina|minas} com bandeira",
    "known_mines": "{count} {n:mina conhecida|minas conhecidas}",
    "plain_mines": "{count} {n:mina|minas}",
    "n_mines": "{n} {n:mina|minas}",
    "n_more": "mais {n}",
    "own_its_one": "sua mina",
    "own_its_many": "suas {n} minas",
    "own_last_one": "sua última mina",
    "own_last_many": "suas últimas {n} minas",
    "evident": "Cada número em destaque toca tantas casas fechadas quanto o seu valor, então todas"
    " elas são minas.",
    "evident_named": "{numbers} tocam tantas casas fechadas quanto o seu valor. Então {cells} são"
    " minas.",
    "reduce": "{number} já toca {mines}, então {need:falta|faltam} {need}.",
    "needs": "{number} precisa de {needs}.",
    "zero": "{number} não tem mina em volta.",
    "zero_named": "{number} não tem mina em volta, então {cells} {n:é segura|são seguras}.",
    "all_safe": "{number} já toca {mines}, então as outras vizinhas são seguras.",
    "all_safe_named": "{number} já toca {mines}, então {cells} {n:é segura|são seguras}.",
    "full": "{number} já tem {shown:sua mina|todas as suas minas}, e as outras vizinhas são"
    " seguras.",
    "full_named": "{number} já tem {shown:sua mina|todas as suas minas}, e {cells} {n:é segura|são"
    " seguras}.",
    "all_mines": "{number} toca só {count} {shown:casa fechada|casas fechadas}, então {so}.",
    "all_mines_named": "{number} toca só {count} {shown:casa fechada|casas fechadas}, então {cells}"
    " {n:é mina|são minas}.",
    "just_enough": "{lead} Só lhe {n:resta|restam} {count} {n:casa|casas}, então {n:ela é"
    " mina|elas são minas}.",
    "just_enough_named": "{lead} Só {n:resta|restam} {cells}, então {n:ela é mina|elas são minas}.",
    "likewise": "Do outro lado, {text}",
    "rule_overflow": "{first} admite no máximo {first_need} {first_need:mina|minas} {in_shared}."
    " {Second} precisa de {second_needs}, então {b_cells} {b:é mina|são minas}.",
    "rule_inside": "{second} só pode ter {second_mines} {in_shared}. Isso já completa {first},"
    " então {a_cells} {a:é segura|são seguras}.",
    "rule_rest": "{first} só pode ter {first_mines} {in_shared}. Então {rest:sobra|sobram} {rest}"
    " {rest:mina|minas} para o resto d{second}: {b_cells}.",
    "rule_at_most": "{first} só precisa de {first_needs}, então {second} tem no máximo 1 mina"
    " {in_shared}.",
    "rule_at_least": "{first} precisa de {first_needs} e só tem uma casa própria, {a_cells}. Então"
    " há pelo menos 1 mina {in_shared}.",
    "rule_corner_mine": "assim, {second} tem no máximo 2 minas {in_shared}. Como precisa de"
    " {second_needs}, {b_cells} é mina.",
    "rule_corner_sides_safe": "{second} precisa de {second_needs}, e cada lado só lhe dá 1. Isso"
    " completa os outros dois números, então {a_cells} {a:é segura|são seguras}.",
    "rule_corner_safe": "assim, {second} tem 2 minas {in_shared}, 1 de cada lado. Isso já o"
    " completa, então {b_cells} {b:é segura|são seguras}.",
    "rule_corner_sides_mines": "{second} só admite 1 mina de cada lado. Cada um dos outros dois"
    " precisa de mais uma, então {a_cells} {a:é mina|são minas}.",
    "suppose_mine": "suponha que {cell} seja mina.",
    "suppose_safe": "suponha que {cell} seja segura.",
    "nested": "além disso, {text}",
    "then": "Aí {text}",
    "rule_clash": "Mas {first} admite só {first_need} {first_need:mina|minas} {in_shared}, e isso"
    " não basta para {second}.",
    "rule_too_many": "Mas aí {number} tocaria {n} {n:mina|minas}, mais do que pode.",
    "rule_too_few": "Mas aí {number} só poderia ter {n} {n:mina|minas}.",
    "too_none": "Mas aí {number} ficaria sem lugar para mina.",
    "rule_over_total": "Mas isso exige pelo menos {n} {n:mina|minas} ({terms}), e só"
    " há {left} por achar.",
    "rule_under_total": "Mas aí só {n:caberia|caberiam} {n} {n:mina|minas} ({terms}), e há"
    " {left} por achar.",
    "no_room": "Mas aí nenhuma casa poderia ter mina, e ainda {left:falta|faltam} {left}.",
    "term_supposed": "{n} já {n:posta|postas}",
    "term_numbers": "{n} para {numbers}",
    "term_others": "{n} em outras casas",
    "refuted_safe": "Logo, a suposição é falsa: {cell} é segura.",
    "refuted_mine": "Logo, a suposição é falsa: {cell} é mina.",
    "refuted_last_safe": "Logo, a última suposição não se sustenta: {cell} teria de ser segura.",
    "refuted_last_mine": "Logo, a última suposição não se sustenta: {cell} teria de ser mina.",
    "group_safe": "Com mina na {cell}, {numbers} não poderiam estar todos certos.",
    "group_mine": "Sem mina na {cell}, {numbers} não poderiam estar todos certos.",
    "unproven": "{n:A bandeira|As bandeiras} {where} ainda não {n:tem|têm} prova, então não"
    " {n:conta|contam} aqui.",
    "sum": "{numbers} não dividem nenhuma casa em dúvida, e ainda precisam de {sum} minas {where}.",
    "counter": "O contador de minas mostra {counter}. {changes}: {left:falta|faltam} {sum} ="
    " {left}.",
    "add_flags": "acrescente {n} {n:bandeira|bandeiras} sem prova{where}",
    "take_off": "desconte {n} {n:mina conhecida|minas conhecidas} sem bandeira{where}",
    "left": "{left:Falta|Faltam} {left} {left:mina|minas}",
    "bare_safe": "Todas as minas já foram achadas, e não sobra nenhuma para as outras casas.",
    "bare_mine": "{left:Falta|Faltam} {left} {left:mina|minas}, e só {left:sobra|sobram} {left}"
    " {left:casa|casas} para {left:ela|elas}.",
    "tally_safe": "{left}, e {numbers} {count:precisa|precisam} {placed:dela|de todas} {where}."
    " Não sobra mina para nenhuma outra casa.",
    "tally_mine": "{left}, e {numbers} só {count:usa|usam} {placed} {where}. {rest:A que sobra fica"
    " na única outra casa|As que sobram ocupam todas as outras casas}.",
    "namely_safe": "Logo, {cells} {n:é segura|são seguras}.",
    "namely_mine": "Logo, {cells} {n:é mina|são minas}.",
    "count_safe": "{left:Falta|Faltam} {left} {left:mina|minas}, e nenhum arranjo que respeite os"
    " números põe mina na {cell}.",
    "count_mine": "{left:Falta|Faltam} {left} {left:mina|minas}, e todo arranjo que respeite os"
    " números põe mina na {cell}.",
    "legend_own": "um número e as casas só dele",
    "legend_shared": "em comum",
    "legend_safe": "segura",
    "legend_mine": "mina",
    "legend_target": "a provar",
    "legend_supposed": "só na suposição",
}

REVIEW = {
    "progress": "Revisando",
    "mistake": "Foi um erro",
    "bad_luck": "Foi azar",
    "verdict_safe": "Jogada segura",
    "verdict_forced_guess": "Chute forçado",
    "verdict_needless_guess": "Chute desnecessário",
    "verdict_blunder": "Erro grave",
    "about": "cerca de {chance}",
    "no_risk": "esta jogada não tinha risco.",
    "stuck": "nenhuma casa era segura com certeza",
    "stuck_estimate": "não foi encontrada casa segura",
    "sealed": "nenhuma jogada segura diria algo sobre essas casas. O risco seria de {risk} a"
    " qualquer momento.",
    "coin_toss": "era um 50/50 que nada poderia resolver. O risco seria de 50% a qualquer momento.",
    "forced": "{stuck}, e o risco desta jogada era de {risk}. O menor era de {lowest}.",
    "forced_lowest": "{stuck}, e o risco desta jogada, de {risk}, era o menor possível.",
    "sure_mine": "os números provavam que essa casa era uma mina.",
    "sure_chord": "os números provavam que havia uma mina entre as vizinhas que você abriu.",
    "safe_one": "A jogada {first} foi segura.",
    "safe": "As jogadas de {first} a {last} foram seguras.",
    "move": "A jogada {n} foi na linha {row}, coluna {col}. {verdict}",
    "fatal_move": "A jogada {n}, na linha {row}, coluna {col}, detonou uma mina. {verdict}",
    "outcome_won": "Você venceu em {moves} {moves:jogada|jogadas}",
    "outcome_unfinished": "A partida não terminou e tem {moves} {moves:jogada|jogadas}",
    "outcome_mistake": "Você perdeu por um erro, em {moves} {moves:jogada|jogadas}",
    "outcome_bad_luck": "Você perdeu por azar, em {moves} {moves:jogada|jogadas}",
    "count_safe": "{n} {n:segura|seguras}",
    "count_forced_guess": "{n} {n:chute forçado|chutes forçados}",
    "count_needless_guess": "{n} {n:chute desnecessário|chutes desnecessários}",
    "count_blunder": "{n} {n:erro grave|erros graves}",
    "survival_one": "A chance de sobreviver a esse chute era de {chance}.",
    "survival": "A chance de sobreviver a esses {guesses} chutes era de {chance}.",
    "estimates": "Algumas posições eram difíceis demais: nelas, a avaliação é uma estimativa.",
    "outcome_forced_guess": "Você perdeu num chute forçado, em {moves} {moves:jogada|jogadas}",
    "rescued_move": "A jogada {n}, na linha {row}, coluna {col}, foi salva de uma mina. {verdict}",
    "rescues": "O modo justo mudou as minas de lugar para salvar {n} {n:chute|chutes}.",
    "may_have_moved": "As regras desta partida podem mover minas, por isso os riscos indicados são"
    " os de uma partida comum.",
    "poor_guess": "Chute ruim",
    "rescue": "Chute salvo",
    "poor": "{stuck}, mas o risco desta jogada era de {risk}, e o menor era de apenas {lowest}.",
    "needless": "você correu um risco de {risk}, mas era possível provar que a {cell} era segura.",
    "wrong_flag": "a bandeira na {cell} estava errada",
    "flag_blunder": "{fault}, e por isso abrir as vizinhas detonaria uma mina com certeza.",
    "flag_needless_guess": "{fault}. Você arriscou {risk} sem precisar chutar.",
    "flag_forced_guess": "{fault}. Abrir as vizinhas tinha um risco de {risk}.",
    "flag_poor_guess": "{fault}. Você arriscou {risk}, e podia arriscar só {lowest}.",
    "pause": "Pausa de {seconds:.0f} s",
    "pause_stuck": "Você parou por {seconds:.0f} s, quando nenhuma casa era segura com certeza.",
    "pause_safe": "Você parou por {seconds:.0f} s, quando {pattern} provava que a {cell} era"
    " segura.",
    "pause_mine": "Você parou por {seconds:.0f} s, quando {pattern} provava que a {cell} era uma"
    " mina.",
    "outcome_poor_guess": "Você perdeu por um chute ruim, em {moves} {moves:jogada|jogadas}",
    "moments": "{n} {n:momento|momentos}",
    "summary": "Resumo",
    "see_proof": "Tecle {key} para ver a prova.",
    "nothing_open": "Nada foi aberto ainda: escolha uma jogada posterior.",
    "branched": "Você continua daqui, em uma nova partida que não vale recorde.",
    "short_mistake": "Erro",
    "short_poor_guess": "Ruim",
    "short_guess": "Chute",
    "short_rescue": "Resgate",
    "short_pause": "Pausa",
    "seconds": "{seconds:.0f}s",
    "instead": "A casa que você escolheu não tinha prova, mas havia uma para a {cell}.",
    "proof_step": "Tecle {key} para ver a parte {n} de {steps}.",
    "best_guess": "O melhor chute era a {cell}, com um risco de {risk}.",
    "mine_by_pattern": "{pattern} provava que essa casa era uma mina.",
    "only_mines": "todas as casas seguras já estavam abertas, então essa era uma mina. Só faltava"
    " pôr as bandeiras.",
    "needless_by_pattern": "você correu um risco de {risk}, mas {pattern} provava que a {cell} era"
    " segura.",
    "flag_disproved": "a bandeira na {cell} estava errada, pois {pattern} provava que essa casa"
    " era segura.",
    "time": "Tempo gasto",
    "time_spent": "O tempo foi gasto assim: {parts}.",
    "time_part": "{on} ({seconds:.1f} s)",
    "time_on_guess": "chutes",
    "time_on_flags": "bandeiras",
    "time_on_rest": "o restante",
    "save_pattern": "O que mais pouparia tempo, uns {seconds:.0f} s, é ver mais depressa"
    " {pattern}.",
    "save_simple_moves": "O que mais pouparia tempo, uns {seconds:.0f} s, é achar mais depressa as"
    " jogadas simples.",
    "save_guess": "O que mais pouparia tempo, uns {seconds:.0f} s, é decidir os chutes mais"
    " depressa.",
    "save_unused_flags": "O que mais pouparia tempo, uns {seconds:.0f} s, é pôr só as bandeiras que"
    " você usa.",
    "save_nothing": "Nenhum tipo de jogada atrasou você por muito tempo.",
    "save_flags": "O que mais pouparia tempo, uns {seconds:.0f} s, é hesitar menos com as"
    " bandeiras.",
    "save_pattern_in_flags": "O que mais pouparia tempo, uns {seconds:.0f} s, é ver mais depressa"
    " {pattern} ao pôr bandeiras.",
    "time_on_mistakes": "chutes e erros",
    "save_mistakes": "O que mais pouparia tempo, uns {seconds:.0f} s, é notar as provas que você"
    " não viu.",
    "see_move": "Veja a jogada {n}.",
    "go_to_move": "Tecle {key} para ir até ela.",
    "wasted_clicks": "Cliques sem efeito: {n}.",
    "unused_flags": "Bandeiras que não serviram para abrir vizinhas: {n}.",
    "nothing_to_learn": "nenhuma casa segura diria algo de novo",
}

RUSH = {
    "title": "Corrida",
    "rules": "Resolva quantos exercícios puder em três minutos, contados a partir da primeira"
    " resposta. O terceiro erro encerra a corrida.",
    "keys": "{open} ou o botão esquerdo abre a casa; {flag} ou o direito põe uma bandeira.",
    "score": "{score} {score:acerto|acertos}",
    "misses": "{n} de {most} erros",
    "state": "Corrida: {time} no relógio, {score}, {misses}",
    "wrong": "Você errou. Vamos ao próximo exercício.",
    "guessed": "Isso foi um chute. Vamos ao próximo exercício.",
    "no_help": "Na corrida não há dicas nem provas, e não se pode pular. No fim, você poderá"
    " estudar os seus erros.",
    "time_is_up": "O tempo acabou.",
    "third_miss": "Esse foi o seu terceiro erro.",
    "result": "Você resolveu {score} {score:exercício|exercícios}.",
    "best": "O seu recorde é {best}.",
    "new_best": "É o seu novo recorde!",
    "again": "Digite nova para outra corrida, ou sair para terminar.",
    "study_or_again": "Digite revisar para estudar o que você errou, nova para outra corrida, ou"
    " sair para terminar.",
    "miss_title": "Erro {n} de {count}: {pattern}",
    "you_opened": "Você abriu a {cell}.",
    "you_flagged": "Você pôs uma bandeira na {cell}.",
    "typed_help": "3 5         abre a casa da linha 3, coluna 5, se ela com certeza é segura\n"
    "f 3 5       põe uma bandeira nela, se ela com certeza tem uma mina\n"
    "m 3 5       põe ou tira uma interrogação, como lembrete\n"
    "tabuleiro   mostra de novo a posição e o relógio\n"
    "sair        encerra a corrida e guarda os acertos feitos até aqui",
    "seeded": "Com semente, não vale recorde.",
}

SETTINGS = {
    "in_file": "{path}: {problem}",
    "too_large": "o arquivo tem mais de {limit:,} bytes",
    "syntax": "a linha {line} não é TOML ou repete uma opção: {text} (escreva assim:"
    ' theme = "dark")',
    "unknown": "'{name}' não é uma opção; use uma destas: {allowed}",
    "not_one_of": "{name} deve ser um destes: {allowed}; não '{value}'",
    "not_in_range": "{name} deve ser um número inteiro de {low} a {high}, não '{value}'",
    "partial_size": "um tamanho personalizado precisa de rows, cols e mines",
    "keys_not_table": 'keys deve ser uma tabela: uma linha [keys] e depois linhas como flag = "x"',
    "below_keys": "mova a linha que define {name} para cima da linha [keys]",
    "bad_key": "keys.{name} deve ser um caractere ou um destes: {allowed}; não '{value}'",
    "key_twice": "keys.{first} e keys.{second} usam a mesma tecla, '{key}'",
}

SOLVER = {
    "bad_number": "posição impossível: o {number} na linha {row}, coluna {col} não combina com"
    " as casas fechadas e as bandeiras ao seu redor",
    "bad_numbers": "posição impossível: os números em (linha,coluna) {places} se contradizem",
    "bad_area": "posição impossível: os números perto da linha {row}, coluna {col} se contradizem",
    "total_too_low": "posição impossível: o total é de {mines} {mines:mina|minas}, mas os números"
    " e as bandeiras exigem pelo menos {fewest}",
    "total_too_high": "posição impossível: o total é de {mines} {mines:mina|minas}, mas só há"
    " lugar para {most}",
    "total_misfits": "posição impossível: não há como satisfazer os números com um total de"
    " exatamente {mines} {mines:mina|minas}",
}

SPELLINGS = {
    "beginner": "iniciante",
    "intermediate": "intermediario",
    "expert": "especialista",
    "custom": "personalizado",
    "dark": "escuro",
    "light": "claro",
    "colorblind": "daltonico",
    "mono": "monocromatico",
    "text": "texto",
    "pictures": "imagens",
    "last": "ultima",
    "yes": "s sim",
    "on": "ligado ligar",
    "off": "desligado desligar",
    "classic": "classico",
    "easy": "facil",
    "medium": "medio",
    "hard": "dificil",
    "random": "aleatoria aleatorio",
    "no": "n nao",
}

STATS = {
    "csv": "imprime todas as partidas terminadas em CSV",
    "empty": "Você ainda não terminou nenhuma partida.",
    "totals": "{games} {games:partida|partidas}, {wins} {wins:vitória|vitórias} ({rate:.0%})."
    " Sequência atual: {streak}; a melhor: {best}.",
    "best_times": "Melhores tempos",
    "recent": "Partidas recentes",
    "date_format": "%d/%m/%Y",
    "outcome_won": "vitória",
    "outcome_lost": "derrota",
    "outcome_abandoned": "abandono",
    "how_to_replay": "'campo-minado replay N' reproduz a partida N, e 'campo-minado review N' a"
    " revisa.",
    "tab_history": "Histórico",
    "tab_best_times": "Tempos",
    "tab_trends": "Evolução",
    "tab_patterns": "Padrões",
    "own_wins": "Vitórias sem ajuda",
    "best": "melhor",
    "median": "mediana",
    "seconds": "Segundos",
    "no_loss": "Nenhuma derrota ainda",
    "losses": "{n} {n:derrota|derrotas}",
    "none_reviewed": "{n} {n:derrota ainda não revisada|derrotas ainda não revisadas}",
    "some_reviewed": "{reviewed} de {n} derrotas revisadas",
    "by_mistake": "Por erro",
    "by_luck": "Por azar",
    "median_speed": "Mediana de 3BV/s",
    "median_seconds": "Tempo mediano (s)",
    "win_rate": "Vitórias",
    "mistake_rate": "Derrotas por erro",
    "trend": "{title}: de {first} a {last}",
    "bar_of_wins": "mediana de {n} vitórias",
    "bar_of_games": "média de {n} partidas",
    "bar_of_losses": "média de {n} derrotas",
    "too_few_wins": "Aparece após 10 vitórias sem ajuda.",
    "too_few_games": "Aparece após 20 partidas.",
    "too_few_losses": "Aparece após revisar 20 derrotas.",
    "column_number": "Jogo",
    "column_date": "Data",
    "column_result": "Resultado",
    "column_done": "Feito",
    "column_time": "Tempo",
    "column_bbbv": "3BV",
    "column_speed": "3BV/s",
    "column_efficiency": "Eficiência",
    "short_efficiency": "Efic.",
    "column_rank": "Posição",
    "column_flags": "Bandeiras",
    "assisted": "c/ ajuda",
    "flags_none": "não",
    "flags_used": "sim",
    "outcome_mistake": "derrota: erro",
    "outcome_bad_luck": "derrota: azar",
    "pattern": "Padrão",
    "missed": "Erros",
    "solved": "Acertos",
    "latest": "Últimos 10",
    "solved_of": "{solved} de {n}",
    "about_patterns": "Os erros e as três pausas mais longas de cada partida contam para o padrão"
    " que era preciso ver. O tempo é quanto você costuma levar para vê-lo.",
    "reviewing": "Revisando suas partidas, a começar pelas mais recentes…",
    "about_terms": "3BV é o mínimo de cliques para vencer sem bandeiras; eficiência é 3BV/clique.",
    "about_history": "Feito é a parte resolvida do 3BV. A posição é entre as vitórias sem ajuda.",
    "best_without_flags": "Melhores tempos sem bandeiras",
    "recent_without_restarts": "Partidas recentes, sem os recomeços rápidos",
    "list_all": "Todas as partidas, com {n} {n:recomeço rápido|recomeços rápidos}.",
    "list_without_quick_restarts": "{n} {n:recomeço rápido oculto|recomeços rápidos ocultos}"
    " (abandono em até 3 cliques).",
    "list_wins": "Melhores tempos, com ou sem bandeiras.",
    "list_wins_without_flags": "Melhores tempos sem bandeiras.",
    "switch_to_all": "mostrar",
    "switch_to_without_quick_restarts": "ocultar",
    "switch_to_wins": "todas as vitórias",
    "switch_to_wins_without_flags": "só sem bandeiras",
    "no_wins": "Você ainda não tem nenhuma vitória desse tipo.",
    "by_poor_guess": "Por chute ruim",
    "outcome_poor_guess": "derrota: chute ruim",
    "pauses": "Pausas",
    "usual_time": "Tempo",
    "usual_seconds": "{seconds:.1f} s",
    "in_games": "Nas partidas",
    "in_drills": "Nos treinos",
    "too_few_paced_games": "Aparece após 10 partidas sem ajuda.",
    "column_games": "Partidas",
    "column_won": "Vitórias",
    "column_streak": "Maior sequência",
    "tab_records": "Recordes",
    "imported": "importada",
    "unreviewed": "Os números de padrões e derrotas deixam de fora {n:,} {n:partida ainda não"
    " revisada|partidas ainda não revisadas}. Cada execução revisa mais.",
    "bar_of_paced_games": "mediana de {n} partidas",
}

STORAGE = {
    "fault": "não foi possível usar {path}: {reason}",
    "not_saving": "A partida não está sendo salva: {reason} ({path}).",
    "read_only": "o disco ou o arquivo é somente leitura",
    "cannot_open": "não dá para abrir nem criar o arquivo",
    "busy": "outro programa travou o arquivo",
    "io_error": "o disco está cheio ou com defeito",
    "damaged": "o arquivo está danificado",
    "newer": "ele é de uma versão mais nova do jogo e fica intacto",
    "set_aside": "O arquivo de partidas estava danificado. Um novo tomou o lugar dele, com {n:,}"
    " {n:partida recuperada|partidas recuperadas}. O antigo foi guardado como {path}",
    "damaged_game": "a partida {number} está danificada no banco de dados",
    "seen_elsewhere": "Esta partida também foi aberta em outro lugar e não vale mais recorde.",
    "no_games": "nenhuma partida foi jogada ainda",
    "no_such_game": "não existe a partida {number}; 'campo-minado stats' mostra os números",
    "ended_elsewhere": "essa partida foi encerrada em outra janela",
    "saving_again": "O salvamento voltou a funcionar, e nada se perdeu.",
    "stored_again": "O arquivo de partidas foi removido ou trocado; esta partida foi salva de"
    " novo.",
    "lost": "Parte do que você jogou não pôde ser salva e se perdeu: {reason} ({path}).",
    "not_ours": "não é um banco de dados deste jogo, ou está danificado desde o início",
    "now_assisted": "a partida {number} não terminou, e isto leu as minas dela: ela não vale mais"
    " recorde",
    "upgrading": "Atualizando as partidas salvas",
    "import_sources": "um replay, uma pasta de replays, uma pasta de dados ou o games.sqlite3 dela",
    "importing": "Importando",
    "imported": "Partidas importadas: {imported:,}. Já estavam no histórico: {duplicates:,}.",
    "import_skipped": "Ignorado {source}: {reason}",
    "import_itself": "é o próprio histórico que recebe as partidas",
    "import_damaged": "{n:,} das partidas dele não puderam ser lidas",
}

UI = {
    "too_small": "Janela pequena demais: o jogo precisa de {width}x{height}.",
    "in_view": "Linhas {rows} de {row_count} · colunas {cols} de {col_count}",
    "resume": "Pausado. Tecle {key} para voltar.",
    "ready": "O tabuleiro de hoje. Tecle {key} ou clique para começar, e o relógio dispara.",
    "yes_or_no": "(s/n)",
    "hint_again": "Tecle {key} de novo para ver a resposta.",
    "replaying": "Replay ×{speed}",
    "replay_place": "Jogada {move} de {moves}",
    "no_doubts": "Nenhuma jogada duvidosa: todas eram seguras.",
    "task_dealing": "Gerando um tabuleiro…",
    "task_thinking": "Pensando…",
    "esc_cancels": "Esc cancela",
    "confirm": "Tecle {key} de novo para confirmar.",
    "start_is_marked": "Este tabuleiro começou na casa marcada.",
    "cancelled": "Cancelado.",
    "other_alphabet": "As teclas do jogo são letras latinas: troque o layout do teclado, ou defina"
    " as suas teclas no config.toml.",
    "pictures_no_protocol": "as casas ficam em texto: este terminal não oferece imagens do kitty"
    " nem sixel",
    "pictures_no_size": "as casas ficam em texto: este terminal não informa seu tamanho em pixels",
    "pictures_multiplexer": "as casas ficam em texto: imagens não são usadas no tmux, no screen"
    " nem no Zellij",
    "pictures_windows": "as casas ficam em texto: o jogo não usa imagens no Windows",
    "task_opening": "Abrindo…",
    "task_loading": "Carregando a partida…",
    "replay_rescued": "Um resgate: este chute forçado teria acertado uma mina.",
    "hint_next": "Tecle {key} para o próximo passo.",
    "task_reviewing": "Revisando…",
    "copied": "O texto é copiado, se o terminal permitir, e é impresso quando você sair.",
    "flag_mode": "Modo de marcação: um clique põe a bandeira. {key} desliga.",
    "flag_mode_without_key": "Modo de marcação: um clique põe a bandeira. O contador de minas"
    " desliga.",
}

WATCH = {
    "player": "random, basic, fast, best (padrão), bot.py, bot.py:Classe, pacote.modulo:Classe ou"
    " exec:COMANDO",
    "speed": "{speed} {speed:jogada|jogadas}/s",
    "guess": "Chute na linha {row}, coluna {col}: risco de {risk}",
    "no_guesses": "Jogador {player}: nenhum chute",
    "luck": "Jogador {player}:"
    " {guesses} {guesses:chute|chutes}, com {survival} de chance de sobreviver",
}

WORKSHEET = {
    "heading": "Campo minado: o que você consegue provar?\n"
    "Nome: ______________________________________   Data: ______________",
    "instructions": "Cada número diz quantas minas há nas casas que o tocam, inclusive nas"
    " diagonais. O sinal # é uma casa fechada, F é uma mina já encontrada, e o ponto é uma casa"
    " aberta sem minas ao redor. As minas que faltam estão todas em casas fechadas.\n"
    "Em cada tabuleiro, encontre pelo menos uma casa fechada que com certeza é segura ou que com"
    " certeza tem uma mina. Não vale chutar. Escreva-a como (linha, coluna), usando os números à"
    " esquerda e no alto, e explique o seu raciocínio.",
    "board": "Tabuleiro {number}.",
    "blanks": "Seguras: _____________________   Minas: ________________________\n"
    "Por quê? _______________________________________________________",
    "answers": "Gabarito\n"
    "As listas trazem todas as casas sobre as quais se pode ter certeza, e qualquer uma delas vale"
    " como resposta. Em seguida vem uma prova, como modelo.",
    "key": "Seguras: {safe}.\nMinas: {mines}.",
    "none": "nenhuma pode ser provada",
}
