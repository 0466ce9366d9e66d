"""`completion`: a script that lets a shell complete the commands, their flags and their values."""

from argparse import ArgumentParser, Namespace

import shtab

from campo_minado.cli.commands import COMMANDS, PLAY, parser_of
from campo_minado.cli.parser import OneOf
from campo_minado.i18n import LANGUAGES, tr

_SHELLS = ("bash", "zsh")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "shell", type=OneOf(_SHELLS), metavar="|".join(_SHELLS), help=tr("cli.shell")
    )


def run(args: Namespace) -> int:
    root = parser_of(PLAY)
    commands = root.add_subparsers(parser_class=ArgumentParser)
    for name in COMMANDS:
        about, parents = tr(f"cli.about_{name}"), [parser_of(name)]
        commands.add_parser(name, help=about, description=about, parents=parents, add_help=False)
    for parser in (root, *commands.choices.values()):
        for action in parser._actions:
            if isinstance(action.type, OneOf):
                action.choices = action.type.names
            elif action.dest == "lang":
                action.choices = tuple(LANGUAGES)
            elif action.type is None and action.nargs != 0 and action is not commands:
                action.complete = shtab.FILE  # type: ignore[attr-defined]
    print(shtab.complete(root, args.shell))
    return 0
