"""The commands, and the parser of each. `--help`, the completions and the man page all read it."""

from argparse import ArgumentParser, Namespace
from importlib import import_module
from typing import Protocol, cast

from campo_minado import __version__
from campo_minado.cli.parser import Parser
from campo_minado.i18n import LANGUAGES, tr

PLAY = "play"
"""The command that runs when none is named."""

COMMANDS = (
    *("practice", "watch", "bench", "analyze", "generate"),
    *("stats", "replay", "review", "info", "convert", "import", "completion"),
)
"""The others. Each is the module of that name in this folder, and is imported only if it runs."""


class CommandModule(Protocol):
    def add_arguments(self, parser: ArgumentParser) -> None: ...

    def run(self, args: Namespace) -> int:
        """Returns the exit status."""


def module_of(command: str) -> CommandModule:
    return cast(CommandModule, import_module(f"campo_minado.cli.{command}"))


def parser_of(command: str) -> Parser:
    parser = Parser(command, COMMANDS if command == PLAY else ())
    module_of(command).add_arguments(parser)
    parser.add_argument("--lang", metavar="|".join(LANGUAGES), help=tr("cli.lang"))
    parser.add_argument(
        "-V", "--version", action="version", version=__version__, help=tr("cli.version")
    )
    return parser
