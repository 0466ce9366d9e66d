"""Finds the class that `bot.py`, `bot.py:Class` or `package.module:Class` names."""

import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager, nullcontext
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from inspect import isabstract, signature
from pathlib import Path
from random import Random
from types import ModuleType, TracebackType
from typing import NamedTuple

from campo_minado.errors import UsageError, reason
from campo_minado.players.runner import Fault, Player

_PACKAGE = str(Path(__file__).parents[1])


class PythonBot(NamedTuple):
    home: str  # a module's name, or a file's as the user knows it
    path: str  # of that file, or empty for a module
    class_name: str  # empty for the only one that plays
    folders: tuple[str, ...]  # it runs in the first, and imports from all

    @classmethod
    def at(cls, home: str, class_name: str = "") -> "PythonBot":
        """The bot in a module, or in a file, as seen from the current folder."""
        if all(map(str.isidentifier, home.split("."))) and home[-3:].lower() != ".py":
            return cls(home, "", class_name, (os.getcwd(),))
        path = os.path.abspath(os.path.expanduser(home))
        return cls(home, path, class_name, (os.path.dirname(path), os.getcwd()))


class NoBot(UsageError):
    """A file loads, and has no class that plays."""


class SeveralBots(UsageError):
    """A file has more than one class that plays. Its fact `classes` lists them."""


@contextmanager
def own_imports(folders: Sequence[str]) -> Iterator[None]:
    """Work in the first of `folders`, and import from them all.

    Afterwards the bot's modules are forgotten, so that the next one gets its own `helper.py`.
    """
    path_before = list(sys.path)
    modules_before = set(sys.modules)
    sys.path.extend(folders)
    try:
        with chdir(folders[0]) if os.path.isdir(folders[0]) else nullcontext():
            yield
    finally:
        added = set(sys.path) - set(path_before)
        new = set(sys.modules) - modules_before
        own = {name for name in new if "." not in name and _found_in(sys.modules[name]) & added}
        for name in new:
            if name.partition(".")[0] in own:
                del sys.modules[name]
        sys.path[:] = path_before


def _found_in(module: ModuleType) -> set[str]:
    """Return the entries of `sys.path` from which a top-level module or package came."""
    places = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or ""]
    return set(map(os.path.dirname, places))


def load_class(bot: PythonBot) -> Callable[[Random], Player]:
    """Import and return the bot's class. Raises `UsageError`."""
    home = bot.home
    try:
        if bot.path:
            open(bot.path, "rb").close()
    except OSError as error:
        raise UsageError("players.unreadable", path=home, reason=reason(error)) from None
    try:
        module = _import(bot)
    except Fault as fault:
        raise UsageError("players.load_failed", home=home, error=str(fault)) from None
    except (Exception, SystemExit) as error:
        raise UsageError("players.load_failed", home=home, **describe(error)) from error
    name = bot.class_name or _only_bot(module, home)
    if not hasattr(module, name):
        raise UsageError("players.no_such_class", home=home, name=name)
    return check_class(getattr(module, name), f"{home}:{name}")


def check_class(candidate: object, name: str = "") -> Callable[[Random], Player]:
    """Return `candidate` if it is a player's class. Raises `UsageError` otherwise."""
    name = name or getattr(candidate, "__name__", repr(candidate))
    if not isinstance(candidate, type) or not hasattr(candidate, "choose"):
        raise UsageError("players.not_a_player", name=name)
    if not _takes_rng(candidate):
        raise UsageError("players.needs_rng", name=name)
    return candidate


def _takes_rng(candidate: type) -> bool:
    try:
        signature(candidate).bind(Random())
    except (TypeError, ValueError):
        return False
    return True


def _only_bot(module: ModuleType, home: str) -> str:
    """The name of the file's own class that plays. One that others build on is not it."""
    own: dict[type, str] = {}
    for name, candidate in vars(module).items():
        if isinstance(candidate, type) and candidate.__module__ == module.__name__:
            own.setdefault(candidate, name)
    players = [
        candidate for candidate in own if hasattr(candidate, "choose") and not isabstract(candidate)
    ]
    if not players:
        raise NoBot("players.no_bot", home=home)
    players = list(filter(_takes_rng, players)) or players[:1]
    bases = {base for candidate in players for base in candidate.__mro__[1:]}
    names = [own[candidate] for candidate in players if candidate not in bases]
    if len(names) > 1:
        raise SeveralBots(
            "players.several_bots", home=home, names=", ".join(names), name=names[0], classes=names
        )
    return names[0]


def from_users_code(error: BaseException) -> TracebackType | None:
    """The traceback without the calls by which we reached the bot."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename.startswith((_PACKAGE, "<frozen")):
        trace = trace.tb_next
    return trace


def describe(error: BaseException) -> dict[str, str]:
    """An `error` in one line, with the last place in the user's own code, and its `traceback`."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    place = users_line(traceback.extract_tb(error.__traceback__))
    whole = "".join(traceback.format_exception(type(error), error, from_users_code(error), -20))
    return {
        "error": f"{text} ({place})" if place else text,
        "traceback": whole.replace(os.getcwd() + os.sep, "")[:5000],
    }


def users_line(frames: traceback.StackSummary) -> str:
    """Return the last place among `frames` in the user's own code, such as "bot.py:7", or ""."""
    not_theirs = (_PACKAGE, "<", str(Path(traceback.__file__).parent))
    if theirs := [frame for frame in frames if not frame.filename.startswith(not_theirs)]:
        return f"{Path(theirs[-1].filename).name}:{theirs[-1].lineno}"
    return ""


def _import(bot: PythonBot) -> ModuleType:
    sys.path.extend(folder for folder in bot.folders if folder not in sys.path)
    # Under a name of its own, since a bot may well be called random.py.
    name = f"campo_minado_bot_{Path(bot.path).stem}" if bot.path else bot.home

    def from_the_bot(attribute: str) -> object:
        if attribute.startswith("__") or name not in sys.modules:
            raise AttributeError(f"module '__main__' has no attribute '{attribute}'")
        return getattr(sys.modules[name], attribute)

    # What the bot pickled when it ran as a script looks for its classes in `__main__`.
    vars(sys.modules["__main__"])["__getattr__"] = from_the_bot
    if not bot.path:
        return import_module(name)
    loader = SourceFileLoader(name, bot.path)
    spec = spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    loader.exec_module(module)
    return module
