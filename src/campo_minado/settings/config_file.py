"""Reading `config.toml`. The game never writes it."""

import re
import tomllib
from typing import Any

from campo_minado.errors import InputError, reason
from campo_minado.formats.text import decode
from campo_minado.settings.values import Settings, checked, plain_name

_MAX_BYTES = 100_000
# `theme = dark` and `ascii = True` are not TOML, but it is plain what they mean.
_BARE_WORD = r"(?m)^([ \t]*[\w-]+[ \t]*=[ \t]*)([^\W\d][\w-]*)(?=[ \t]*(#|$))"
_SIZE = {"rows", "cols", "mines"}


def read_config(path: str) -> Settings:
    try:
        with open(path, "rb") as file:
            data = file.read(_MAX_BYTES + 1)
        if len(data) > _MAX_BYTES:
            raise InputError("settings.too_large", limit=_MAX_BYTES)
        return _settings(_table(decode(data)))
    except OSError as error:
        raise InputError("settings.in_file", path=path, problem=reason(error)) from None
    except InputError as problem:
        raise InputError("settings.in_file", path=path, problem=problem) from None


def _table(text: str) -> dict[str, Any]:
    lines = text.splitlines()
    try:
        return tomllib.loads(re.sub(_BARE_WORD, r'\1"\2"', "\n".join(lines)))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else len(lines)
        raise InputError("settings.syntax", line=line, text=lines[line - 1][:40]) from None


def _settings(table: dict[str, Any]) -> Settings:
    values = {plain_name(name): checked(plain_name(name), value) for name, value in table.items()}
    if _SIZE & values.keys():
        if not values.keys() >= _SIZE:
            raise InputError("settings.partial_size")
        values.setdefault("level", "custom")
    settings = Settings(**values)
    if settings.mines > (most := settings.rows * settings.cols - 1):
        raise InputError(
            "settings.not_in_range", name="mines", low=0, high=most, value=settings.mines
        )
    return settings
