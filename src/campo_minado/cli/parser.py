"""argparse in the user's language, and the kinds of value that flags take."""

import argparse
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NoReturn

from campo_minado.board import LEVELS
from campo_minado.errors import UsageError
from campo_minado.i18n import LANGUAGES, meaning, tr
from campo_minado.position.grid import Cell
from campo_minado.text.columns import Column, format_table
from campo_minado.text.output import WIDTH, wrapped

_ARGPARSE_WORDS = {
    "usage: ": "cli.usage",
    "options": "cli.options",
    "positional arguments": "cli.arguments",
    "show this help message and exit": "cli.help",
    "argument %(argument_name)s: %(message)s": "cli.in_argument",
    "the following arguments are required: %s": "cli.required",
    "expected one argument": "cli.needs_value",
    "not allowed with argument %s": "cli.not_allowed_with",
    "ignored explicit argument %r": "cli.takes_no_value",
}


def _translate(message: str) -> str:
    return tr(_ARGPARSE_WORDS[message]) if message in _ARGPARSE_WORDS else message


# argparse sends its own words through this name. Python ships no catalogues for it.
argparse._ = _translate  # type: ignore[attr-defined]


class Parser(argparse.ArgumentParser):
    """The parser of one command. Its help ends with a list of `commands`."""

    def __init__(self, name: str, commands: Iterable[str] = (), help_option: bool = True) -> None:
        super().__init__(
            prog="campo-minado" if name == "play" else f"campo-minado {name}",
            add_help=help_option,
            allow_abbrev=False,
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=WIDTH),
        )
        self._name = name
        self._commands = commands

    def format_help(self) -> str:
        self.description = wrapped(tr(f"cli.about_{self._name}"))
        if rows := [[f"  {name}", tr(f"cli.about_{name}")] for name in self._commands]:
            lines = format_table(rows, [Column("left", 10), Column("left")])
            self.epilog = "\n".join([tr("cli.commands"), *lines])
        return super().format_help()

    def parse_all(self, argv: list[str]) -> argparse.Namespace:
        """Return the parsed arguments. An unknown one is a `UsageError` that suggests a flag."""
        args, unknown = self.parse_known_args(argv)
        if unknown:
            flags = [flag for action in self._actions for flag in action.option_strings]
            guess = _closest(unknown[0].partition("=")[0], flags)
            if guess:
                raise UsageError("cli.did_you_mean", name=unknown[0], guess=guess)
            self.error(tr("cli.unrecognized", words=" ".join(unknown)))
        return args

    def error(self, message: str) -> NoReturn:
        raise UsageError("cli.wrong_usage", message=message, program=self.prog)


def unknown_command(name: str, commands: Sequence[str]) -> UsageError:
    """Return the error for a word that is no command, with a suggestion if there is one."""
    level = meaning("spellings", name)
    guess: str | None
    if level in LEVELS:
        guess = f"--level {level}"
    else:
        guess = _closest(name, [*commands, "help", "--resume", "--daily", "--version"])
    if guess:
        return UsageError("cli.did_you_mean", name=name, guess=guess)
    return UsageError("cli.unknown_command", name=name, commands=", ".join(commands))


def _closest(word: str, known: list[str]) -> str | None:
    """Return the known name that `word` most likely stands for, or None."""
    from difflib import get_close_matches

    bare = {name.lstrip("-"): name for name in known if len(name) > 2}
    typed = word.lstrip("-").lower()
    completions = [name for name in bare if len(typed) > 1 and name.startswith(typed)]
    close = completions or get_close_matches(typed, bare, 1, cutoff=0.65)
    return bare[close[0]] if close else None


def add_game_argument(parser: argparse.ArgumentParser) -> None:
    about = tr("cli.game_help")
    parser.add_argument("game", nargs="?", default="last", metavar=tr("cli.game"), help=about)


def bad_value(key: str, /, **facts: object) -> argparse.ArgumentTypeError:
    """Return the error for a flag's `type` to raise. argparse puts the flag's name before it."""
    return argparse.ArgumentTypeError(tr(key, **facts))


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """Return a flag's `type` that takes an integer from `low` to `high`, inclusive."""

    def parse(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        raise bad_value("cli.not_in_range", low=low, high=high, value=text)

    return parse


class OneOf:
    """A flag's `type` that takes one of `names`, as any of the languages spells it."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)

    def __call__(self, text: str) -> str:
        if text in self.names:  # without loading every language's spellings
            return text
        name = meaning("spellings", text) or text.strip().lower()
        if name not in self.names:
            raise bad_value("cli.not_one_of", allowed=", ".join(self.names), value=text)
        return name


def language_code(text: str) -> str:
    """Return the language that a name such as "pt" or "pt_BR" stands for."""
    return OneOf(LANGUAGES)(text.replace("_", "-").partition("-")[0])


def row_and_column(text: str) -> Cell:
    """Return the cell, counted from 0, that a text such as "5,8" names counting from 1."""
    match = re.fullmatch(r"[\s(\[]*(\d{1,9})[\s,;]+(\d{1,9})[\s)\]]*", text)
    if not match:
        raise bad_value("cli.bad_cell", value=text)
    return int(match[1]) - 1, int(match[2]) - 1
