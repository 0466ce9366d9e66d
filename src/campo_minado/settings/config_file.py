"""Reading `config.toml`. The game never writes it."""

import re
import tomllib
from typing import Any

from campo_minado.errors import InputError, reason
from campo_minado.formats.text import check_decoded, decode
from campo_minado.settings.values import checked, complete_configured, plain_name

_MAX_BYTES = 100_000
# `theme = dark` and `ascii = True` are not TOML, but it is plain what they mean.
_BARE_WORD = r"(?m)^([ \t]*[\w-]+[ \t]*=[ \t]*)([^\W\d][\w-]*)(?=[ \t]*(#|$))"
_COMMENT = r"""(?<!["'])#.*|#(?!["']).*"""  # from any `#` but the key "#"
_SIZE_SETTINGS = {"rows", "cols", "mines"}


def read_config(path: str) -> tuple[dict[str, Any], InputError | None]:
    """Return the file's settings, and its first mistake or None.

    The language is read first, so that the mistake can be reported in it.
    """
    values: dict[str, Any] = {}
    try:
        with open(path, "rb") as file:
            data = file.read(_MAX_BYTES + 1)
        if len(data) > _MAX_BYTES:
            raise InputError("settings.too_large", limit=_MAX_BYTES)
        table = {plain_name(name): value for name, value in _parse_toml(decode(data)).items()}
        if str(table.pop("large_tiles", True)).lower() == "false":  # the first form of `tile_size`
            table.setdefault("tile_size", 1)
        for name in sorted(table, key=lambda name: name != "language"):
            values[name] = checked(name, table[name])
        _complete_size(values)
        complete_configured(values)
    except OSError as error:
        return values, InputError("settings.in_file", path=path, problem=reason(error))
    except InputError as problem:
        return values, InputError("settings.in_file", path=path, problem=problem)
    return values, None


def _parse_toml(text: str) -> dict[str, Any]:
    check_decoded(re.sub(_COMMENT, "", text))
    lines = text.splitlines()
    try:
        return tomllib.loads(re.sub(_BARE_WORD, r'\1"\2"', "\n".join(lines)))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else len(lines)
        raise InputError("settings.syntax", line=line, text=lines[line - 1][:40]) from None


def _complete_size(values: dict[str, Any]) -> None:
    """Check a custom size, and make "custom" the level unless the file names one."""
    if not _SIZE_SETTINGS & values.keys():
        return
    if not values.keys() >= _SIZE_SETTINGS:
        raise InputError("settings.partial_size")
    mines = values["mines"]
    most = values["rows"] * values["cols"] - 1
    if mines > most:
        raise InputError("settings.not_in_range", name="mines", low=0, high=most, value=mines)
    values.setdefault("level", "custom")
