MESSAGES = {
    "in_file": "{path}: {problem}",
    "too_large": "the file is larger than {limit:,} bytes",
    "syntax": "line {line} is not TOML, or repeats a setting: {text} (write it like"
    ' theme = "dark")',
    "unknown": "'{name}' is no setting; use one of {allowed}",
    "not_one_of": "{name} must be one of {allowed}, not '{value}'",
    "not_in_range": "{name} must be a whole number from {low} to {high}, not '{value}'",
    "partial_size": "a custom size needs all three of rows, cols and mines",
    "keys_not_table": 'keys must be a table: a line [keys], then lines like flag = "x"',
    "below_keys": "move the line that sets {name} above the line [keys]",
    "bad_key": "keys.{name} must be one character or one of {allowed}, not '{value}'",
    "key_twice": "keys.{first} and keys.{second} both use '{key}'",
}
