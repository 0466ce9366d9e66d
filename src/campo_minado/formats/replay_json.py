"""Our own replay: a whole `Record` as versioned JSON. docs/formats.md describes each field."""

import json
from collections.abc import Container
from typing import Any, TypeVar

from campo_minado.board import MAX_SEED, Action, Layout, Move, Rules
from campo_minado.errors import InputError
from campo_minado.formats import text_layout
from campo_minado.formats.limits import MAX_BYTES, MAX_EVENTS
from campo_minado.formats.text import plain_name
from campo_minado.game.daily_board import check_day
from campo_minado.game.record import Event, Game, Help, MinesPlaced, Origin, Record, with_rescues
from campo_minado.position.grid import Cell, Grid

_Value = TypeVar("_Value")

FORMAT = "campo-minado replay"
VERSION = 2  # which only a game with rescues needs: readers ignore the fields that they do not know

_MAX_MS = 10**12
_SPARE_BRACKETS = 1000  # for the fields that are not events
_RULES = {"rows": int, "cols": int, "mines": int, "first_click": str, "win": str, "no_guess": bool}
_OPTIONAL_RULES = {"fair": bool, "difficulty": str}
_ACTIONS = {action.value: action for action in Action}
_HELPS = {help_.value: help_ for help_ in Help}


def read(text: str) -> Record:
    document = _parse(text)
    if document.get("format") != FORMAT:
        raise InputError("formats.json_foreign")
    version = _checked(document.get("version"), int, "version", range(1, 10**9))
    if version > VERSION:
        raise InputError("formats.json_newer", version=version, known=VERSION)

    rules = _rules(_checked(document.get("rules"), dict, "rules"))
    grid = rules.grid()
    rows, seed, start = (document.get(name) for name in ("layout", "seed", "start"))
    events = _events(_checked(document.get("events"), list, "events"), grid)
    rescues = _checked(document.get("rescues", []), list, "rescues")
    events = with_rescues(events, [_rescue(entry, len(events)) for entry in rescues])
    if rescues and rows is None:
        raise InputError("formats.json_field", field="layout")
    if (day := document.get("daily")) is not None:
        check_day(_checked(day, str, "daily"))
    record = Record(
        rules,
        None if rows is None else _layout(rows),
        events,
        origin=Origin(_checked(document.get("origin"), str, "origin", list(Origin))),
        seed=None if seed is None else _checked(seed, int, "seed", range(MAX_SEED + 1)),
        start=None if start is None else _cell(start, grid, "start"),
        player=plain_name(_checked(document.get("player", ""), str, "player")),
        end_ms=_checked(document.get("end_ms", 0), int, "end_ms", range(_MAX_MS)),
        may_have_moved=_checked(document.get("may_have_moved", False), bool, "may_have_moved"),
        daily=day,
    )
    _check_playable(record)
    return record


def write(record: Record) -> bytes:
    """A line for each row and each event, so that people can read and compare files."""
    _check_length(len(record.actions))
    rules, layouts = record.rules._asdict(), record.layouts
    optional = {"may_have_moved": record.may_have_moved, "daily": record.daily}
    rescues = [
        {"event": event, "exact": laying.exact, "layout": text_layout.to_rows(laying.layout)}
        for event, laying in record.rescues
    ]
    fields = {
        "format": FORMAT,
        "version": VERSION if rescues else 1,
        "rules": {name: rules[name] for name in _RULES}
        | {name: rules[name] for name in _OPTIONAL_RULES if rules[name]},
        "origin": record.origin,
        "seed": record.seed,
        "start": record.start,
        "player": record.player,
        "end_ms": record.end_ms,
        **{name: value for name, value in optional.items() if value},
        "layout": text_layout.to_rows(layouts[0]) if layouts else None,
        **({"rescues": rescues} if rescues else {}),
        "events": [
            [ms, act.action, *act.cell] if isinstance(act, Move) else [ms, act]
            for ms, act in record.actions
        ],
    }
    body = ",\n".join(f'  "{name}": {_dump(value)}' for name, value in fields.items())
    data = f"{{\n{body}\n}}\n".encode()
    if len(data) > MAX_BYTES:  # it could not be read back
        raise InputError("formats.too_large", limit=MAX_BYTES // 2**20)
    return data


def _dump(value: object) -> str:
    if isinstance(value, list) and value:
        return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
    return json.dumps(value)


def _check_length(events: int) -> None:
    if events > MAX_EVENTS:
        raise InputError("formats.too_many_events", limit=MAX_EVENTS)


def _parse(text: str) -> dict[str, Any]:
    # Each event is a bracket, so too many show before they take any memory.
    _check_length(text.count("[") + text.count("{") - _SPARE_BRACKETS)
    try:
        return _checked(json.loads(text), dict, "format")
    except json.JSONDecodeError as error:
        raise InputError("formats.json_syntax", line=error.lineno) from None
    except (RecursionError, ValueError):  # endless nesting, or an endless number
        raise InputError("formats.json_foreign") from None


def _checked(
    value: object, kind: type[_Value], field: str, allowed: Container[_Value] | None = None
) -> _Value:
    # `type`, because to `isinstance` a boolean is a number.
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise InputError("formats.json_field", field=field)
    return value


def _rules(fields: dict[str, Any]) -> Rules:
    kinds = _RULES | {name: kind for name, kind in _OPTIONAL_RULES.items() if fields.get(name)}
    for name, kind in kinds.items():
        _checked(fields.get(name), kind, f"rules.{name}")
    return Rules(**{name: fields[name] for name in kinds})


def _rescue(entry: object, events: int) -> tuple[int, MinesPlaced]:
    fields = _checked(entry, dict, "rescues")
    exact = _checked(fields.get("exact"), bool, "rescues.exact")
    event = _checked(fields.get("event"), int, "rescues.event", range(events))
    return event, MinesPlaced(_layout(fields.get("layout")), exact)


def _layout(rows: object) -> Layout:
    texts = (_checked(row, str, "layout") for row in _checked(rows, list, "layout"))
    try:
        return text_layout.from_rows(enumerate(texts))
    except InputError:
        raise InputError("formats.json_field", field="layout") from None


def _cell(pair: object, grid: Grid, field: str) -> Cell:
    match pair:
        case [row, col] if type(row) is type(col) is int and (row, col) in grid:
            return row, col
    raise InputError("formats.json_field", field=field)


def _events(entries: list[Any], grid: Grid) -> list[Event]:
    _check_length(len(entries))
    events, ms = [], 0
    for number, entry in enumerate(entries):
        field = f"events[{number}]"
        act: Move | Help
        match entry:
            case [time, str(name), row, col] if name in _ACTIONS:
                act = Move(_ACTIONS[name], _cell([row, col], grid, field))
            case [time, str(name)] if name in _HELPS:
                act = _HELPS[name]
            case _:
                raise InputError("formats.json_field", field=field)
        ms = _checked(time, int, field, range(ms, _MAX_MS))
        events.append(Event(ms, act))
    return events


def _check_playable(record: Record) -> None:
    layout, start = next(iter(record.layouts), None), record.start
    if layout is None and Game.replayed(record).first_cell:
        raise InputError("formats.json_field", field="layout")
    if layout and layout.rules().size != record.rules.size:
        raise InputError("core.wrong_layout")
    if layout and start and layout.is_mine(*start):
        raise InputError("formats.bad_start", row=start[0] + 1, col=start[1] + 1)
    game = Game(record)
    for event in record.events if record.rescues else ():
        before = isinstance(event.act, MinesPlaced) and game.board.view()
        game.apply(event)
        if before and before != game.board.view():
            raise InputError("formats.json_field", field="rescues.layout")
