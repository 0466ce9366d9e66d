"""Our own replay: a whole `Record` as versioned JSON. docs/formats.md describes each field."""

import json
from collections.abc import Container
from typing import Any, TypeVar

from campo_minado.board import MAX_SEED, Action, Layout, Move, Rules
from campo_minado.errors import InputError
from campo_minado.formats import text_layout
from campo_minado.formats.text import MAX_BYTES, clean_player_name
from campo_minado.game.daily_board import check_day
from campo_minado.game.record import Event, Game, Help, MinesPlaced, Origin, Record, with_rescues
from campo_minado.i18n import row_and_col
from campo_minado.position.grid import Cell, Grid

_Value = TypeVar("_Value")

FORMAT = "campo-minado replay"
VERSION = 2  # which only a game with rescues needs: readers ignore the fields that they do not know
MAX_EVENTS = 1_000_000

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

    rules = _read_rules(_checked(document.get("rules"), dict, "rules"))
    grid = rules.grid()
    rows = document.get("layout")
    seed = document.get("seed")
    start = document.get("start")
    events = _read_events(_checked(document.get("events"), list, "events"), grid)
    rescues = _checked(document.get("rescues", []), list, "rescues")
    events = with_rescues(events, [_read_rescue(entry, len(events)) for entry in rescues])
    if rescues and rows is None:
        raise InputError("formats.json_field", field="layout")
    if (day := document.get("daily")) is not None:
        check_day(_checked(day, str, "daily"))
    record = Record(
        rules,
        None if rows is None else _read_layout(rows),
        events,
        origin=Origin(_checked(document.get("origin"), str, "origin", list(Origin))),
        seed=None if seed is None else _checked(seed, int, "seed", range(MAX_SEED + 1)),
        start=None if start is None else _read_cell(start, grid, "start"),
        player=clean_player_name(_checked(document.get("player", ""), str, "player")),
        end_ms=_checked(document.get("end_ms", 0), int, "end_ms", range(_MAX_MS)),
        may_have_moved=_checked(document.get("may_have_moved", False), bool, "may_have_moved"),
        daily=day,
    )
    _check_playable(record)
    return record


def write(record: Record) -> bytes:
    """Return the game as JSON, a line for each row and event, so that people can compare files."""
    _check_event_count(len(record.actions))
    rules = record.rules._asdict()
    layouts = record.layouts
    optional = {"may_have_moved": record.may_have_moved, "daily": record.daily}
    rescues = [
        {"event": event, "exact": placed.exact, "layout": text_layout.to_rows(placed.layout)}
        for event, placed in record.rescues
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


def _check_event_count(events: int) -> None:
    if events > MAX_EVENTS:
        raise InputError("formats.too_many_events", limit=MAX_EVENTS)


def _parse(text: str) -> dict[str, Any]:
    # Each event is a bracket, so too many show before they take any memory.
    _check_event_count(text.count("[") + text.count("{") - _SPARE_BRACKETS)
    try:
        return _checked(json.loads(text), dict, "format")
    except json.JSONDecodeError as error:
        raise InputError("formats.json_syntax", line=error.lineno) from None
    except (RecursionError, ValueError):  # endless nesting, or an endless number
        raise InputError("formats.json_foreign") from None


def _checked(
    value: object, kind: type[_Value], field: str, allowed: Container[_Value] | None = None
) -> _Value:
    """Return the value of `field`, or raise `InputError` if its type or value is not allowed."""
    # `type`, because to `isinstance` a boolean is a number.
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise InputError("formats.json_field", field=field)
    return value


def _read_rules(fields: dict[str, Any]) -> Rules:
    kinds = _RULES | {name: kind for name, kind in _OPTIONAL_RULES.items() if fields.get(name)}
    for name, kind in kinds.items():
        _checked(fields.get(name), kind, f"rules.{name}")
    return Rules(**{name: fields[name] for name in kinds})


def _read_rescue(entry: object, events: int) -> tuple[int, MinesPlaced]:
    fields = _checked(entry, dict, "rescues")
    exact = _checked(fields.get("exact"), bool, "rescues.exact")
    event = _checked(fields.get("event"), int, "rescues.event", range(events))
    return event, MinesPlaced(_read_layout(fields.get("layout")), exact)


def _read_layout(rows: object) -> Layout:
    texts = (_checked(row, str, "layout") for row in _checked(rows, list, "layout"))
    try:
        return text_layout.from_rows(enumerate(texts))
    except InputError:
        raise InputError("formats.json_field", field="layout") from None


def _read_cell(pair: object, grid: Grid, field: str) -> Cell:
    match pair:
        case [row, col] if type(row) is type(col) is int and (row, col) in grid:
            return row, col
    raise InputError("formats.json_field", field=field)


def _read_events(entries: list[Any], grid: Grid) -> list[Event]:
    _check_event_count(len(entries))
    events = []
    ms = 0
    for number, entry in enumerate(entries):
        field = f"events[{number}]"
        act: Move | Help
        match entry:
            case [time, str(name), row, col] if name in _ACTIONS:
                act = Move(_ACTIONS[name], _read_cell([row, col], grid, field))
            case [time, str(name)] if name in _HELPS:
                act = _HELPS[name]
            case _:
                raise InputError("formats.json_field", field=field)
        ms = _checked(time, int, field, range(ms, _MAX_MS))
        events.append(Event(ms, act))
    return events


def _check_playable(record: Record) -> None:
    """Refuse a record whose layout contradicts its rules, start cell or moves."""
    layout = record.layouts[0] if record.layouts else None
    start = record.start
    if layout is None and Game.replayed(record).first_cell:
        raise InputError("formats.json_field", field="layout")
    if layout and layout.rules().size != record.rules.size:
        raise InputError("core.wrong_layout")
    if layout and start and layout.is_mine(*start):
        raise InputError("formats.bad_start", **row_and_col(start))
    if record.rescues:
        _check_rescues(record)


def _check_rescues(record: Record) -> None:
    """Refuse a rescue whose layout changes a number that the player had already seen."""
    game = Game(record)
    for event in record.events:
        before = game.board.view() if isinstance(event.act, MinesPlaced) else None
        game.apply(event)
        if before is not None and before != game.board.view():
            raise InputError("formats.json_field", field="rescues.layout")
