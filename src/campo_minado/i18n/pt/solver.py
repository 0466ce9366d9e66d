MESSAGES = {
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
