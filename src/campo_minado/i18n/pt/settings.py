MESSAGES = {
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
