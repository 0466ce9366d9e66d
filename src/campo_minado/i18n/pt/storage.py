MESSAGES = {
    "fault": "não foi possível usar {path}: {reason}",
    "not_saving": "A partida não está sendo salva: {reason} ({path}).",
    "read_only": "o disco ou o arquivo é somente leitura",
    "cannot_open": "não dá para abrir nem criar o arquivo",
    "busy": "outro programa travou o arquivo",
    "io_error": "o disco está cheio ou com defeito",
    "damaged": "o arquivo está danificado",
    "newer": "ele é de uma versão mais nova do jogo e fica intacto",
    "set_aside": "O arquivo de partidas estava danificado; ele foi guardado como {path} e deu"
    " lugar a um novo.",
    "damaged_game": "a partida {number} está danificada no banco de dados",
    "seen_elsewhere": "Esta partida também foi aberta em outro lugar e não vale mais recorde.",
    "no_games": "nenhuma partida foi jogada ainda",
    "no_such_game": "não existe a partida {number}; 'campo-minado stats' mostra os números",
}
