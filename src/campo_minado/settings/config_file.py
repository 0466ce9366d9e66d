"""Reading `config.toml`. The game never writes it."""

import re
import tomllib
from typing import Any

from campo_minado.errors import InputError, reason
from campo_minado.formats.text import decode
from campo_minado.settings.values import checked, plain_name

_MAX_BYTES = 100_000
# `theme = dark` and `ascii = True` are not TOML, but it is plain what they mean.
_BARE_WORD = r"(?m)^([ \t]*[\w-]+[ \t]*=[ \t]*)([^\W\d][\w-]*)(?=[ \t]*(#|$))"
_SIZE = {"rows", "cols", "mines"}


def read_config(path: str) -> tuple[dict[str, Any], InputError | None]:
    """The settings that the file gives, and its first mistake, whose language they may set."""
    values: dict[str, Any] = {}
    try:
        with open(path, "rb") as file:
            data = file.read(_MAX_BYTES + 1)
        if len(data) > _MAX_BYTES:
            raise InputError("settings.too_large", limit=_MAX_BYTES)
        table = {plain_name(name): value for name, value in _table(decode(data)).items()}
        for name in sorted(table, key=lambda name: name != "language"):
            values[name] = checked(name, table[name])
        _complete_size(values)
        if values.get("difficulty", "any") != "any" and not values.get("fair"):
            values.setdefault("no_guess", True)
        if values.get("fair") and values.get("no_guess"):
            raise InputError("core.fair_and_no_guess")
    except OSError as error:
        return values, InputError("settings.in_file", path=path, problem=reason(error))
    except InputError as problem:
        return values, InputError("settings.in_file", path=path, problem=problem)
    return values, None


def _table(text: str) -> dict[str, Any]:
    lines = text.splitlines()
    try:
        return tomllib.loads(re.sub(_BARE_WORD, r'\1"\2"', "\n".join(lines)))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else len(lines)
        raise InputError("settings.syntax", line=line, text=lines[line - 1][:40]) from None


def _complete_size(values: dict[str, Any]) -> None:
    if not _SIZE & values.keys():
        return
    if not values.keys() >= _SIZE:
        raise InputError("settings.partial_size")
    mines, most = values["mines"], values["rows"] * values["cols"] - 1
    if mines > most:
        raise InputError("settings.not_in_range", name="mines", low=0, high=most, value=mines)
    values.setdefault("level", "custom")
