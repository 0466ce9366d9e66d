MESSAGES = {
    # Sources and files
    "in_source": "{source}: {cause}",
    "standard_input": "entrada padrão",
    "cannot_read": "{reason}",
    "cannot_write": "não foi possível gravar {path}: {reason}",
    "exists": "{path} já existe; escolha outro nome ou use --force para substituí-lo",
    "too_large": "passa de {limit} MiB, o máximo para um tabuleiro ou replay",
    "empty": "está vazio",
    "position_is_no_board": "isto é uma posição, que não diz onde estão as minas",
    "position_is_no_game": "isto é uma posição, que não tem jogadas; tente 'campo-minado analyze'",
    "board_is_no_game": "isto é um tabuleiro, que não tem jogadas; jogue-o com --board",
    "never_dealt": "nenhuma casa foi aberta nesta partida, então ela ainda não tem minas",
    # Boards
    "layout_empty": "não há nenhuma linha de casas",
    "layout_symbol": "linha {line}: '{symbol}' não vale aqui; use * para mina e . para o resto",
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
}
