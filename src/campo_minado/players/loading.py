"""Finds the class that `path/to/bot.py:Class` or `package.module:Class` names."""

import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from inspect import signature
from pathlib import Path
from random import Random
from types import ModuleType

from campo_minado.errors import UsageError, reason
from campo_minado.players.seat import Player

_PACKAGE = str(Path(__file__).parents[1])


def load_class(spec: str) -> Callable[[Random], Player]:
    home, _, name = spec.rpartition(":")
    try:
        is_module = all(map(str.isidentifier, home.split("."))) and not home.endswith(".py")
        module = _import(home) if is_module else _run_file(home)
    except UsageError:
        raise
    except (Exception, SystemExit) as error:
        raise UsageError("players.load_failed", home=home, error=describe(error)) from error
    kind: Callable[[Random], Player] | None = getattr(module, name, None)
    if kind is None:
        raise UsageError("players.no_such_class", home=home, name=name)
    if not isinstance(kind, type) or not hasattr(kind, "choose"):
        raise UsageError("players.not_a_player", name=name)
    try:
        signature(kind).bind(Random())
    except TypeError:
        raise UsageError("players.needs_rng", name=name) from None
    return kind


def describe(error: BaseException) -> str:
    """An exception in one line, with the last place in the user's own code."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    frames = traceback.extract_tb(error.__traceback__)
    not_theirs = (_PACKAGE, "<", str(Path(traceback.__file__).parent))
    if theirs := [frame for frame in frames if not frame.filename.startswith(not_theirs)]:
        return f"{text} ({Path(theirs[-1].filename).name}:{theirs[-1].lineno})"
    return text


def _import(name: str) -> ModuleType:
    _search_in(Path.cwd())
    return import_module(name)


def _run_file(name: str) -> ModuleType:
    path = Path(name).expanduser().absolute()
    try:
        path.read_bytes()
    except OSError as error:
        raise UsageError("players.unreadable", path=name, reason=reason(error)) from None
    _search_in(path.parent)
    # Under a name of its own, since a bot may well be called random.py.
    loader = SourceFileLoader(f"campo_minado_bot_{path.stem}", str(path))
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = module_from_spec(spec)
    loader.exec_module(module)
    return module


def _search_in(folder: Path) -> None:
    """Let a bot import the modules that lie beside it."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
