MESSAGES = {
    "row_col": "LINHA,COLUNA",
    "start": "a primeira casa aberta, contando de 1,1",
    "count": "quantos tabuleiros (padrão: 1); cada um usa a semente seguinte",
    "format": "um destes: {formats} (padrão: text)",
    "progress": "Gerando",
    "bad_start": "deve ser uma linha e uma coluna, como 5,8; não '{value}'",
    "start_outside": "--start: deve ir de 1,1 a {rows},{cols} neste tabuleiro",
    "binary": "--format {format} é binário e guarda um só tabuleiro: tire --count e mande a saída"
    " para um arquivo, como em '> tabuleiro.{format}'",
}
