"""The command line. Each command is a module here."""

import codecs
import io
import os
import sys

from campo_minado import i18n
from campo_minado.cli.commands import COMMANDS, PLAY, module_of, parser_of
from campo_minado.cli.parser import Parser, language_code, unknown_command
from campo_minado.errors import Problem, reason
from campo_minado.i18n import meaning, tr
from campo_minado.i18n.charset import locale_encoding, to_ascii, use_utf8
from campo_minado.settings.preferences import Preferences
from campo_minado.text.output import warn


def main(argv: list[str] | None = None) -> int:
    _tolerate_any_encoding()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except Problem as problem:
        warn(str(problem))
        return problem.exit_status
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes again on exit, and would complain aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0  # the reader, such as `head`, has all that it wants
        warn(tr("cli.system_error", reason=reason(error)))
        return 1
    except Exception as error:
        if os.environ.get("CAMPO_MINADO_DEBUG"):
            raise
        warn(tr("cli.internal_error", error=repr(error)))
        return 1
    return status


def _run(argv: list[str]) -> int:
    i18n.set_language(i18n.system_language())
    language, argv = _take_language(argv)
    preferences = Preferences()
    i18n.set_language(language or preferences.current.language or i18n.language())

    name = PLAY
    if argv and meaning("commands", argv[0]) == "help":
        argv = [*(word for word in argv[1:2] if word != argv[0]), "--help"]
    if argv and not argv[0].startswith("-"):
        name, *argv = argv
        if name not in (*COMMANDS, PLAY):
            raise unknown_command(name, COMMANDS)
    args = parser_of(name).parse_all(argv)
    if preferences.mistake:
        raise preferences.mistake
    args.preferences = preferences
    return module_of(name).run(args)


def _take_language(argv: list[str]) -> tuple[str | None, list[str]]:
    """`--lang` is read first, wherever it stands, since help and errors depend on it."""
    if not any(word.startswith("--lang") for word in argv):
        return None, argv
    parser = Parser(PLAY, help_option=False)
    parser.add_argument("--lang", type=language_code)
    known, rest = parser.parse_known_args(argv)
    return known.lang, rest


def _tolerate_any_encoding() -> None:
    """Bytes that are not text read as junk, and what the locale cannot show gets a stand-in."""
    codecs.register_error("stand-in", _stand_in)
    # Python writes UTF-8 even in an ASCII locale.
    is_ascii = (
        "PYTHONIOENCODING" not in os.environ and locale_encoding() == "ascii" and not use_utf8()
    )
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if stream is sys.stdin:
                stream.reconfigure(errors="replace", newline=None)
            else:
                stream.reconfigure(encoding="ascii" if is_ascii else None, errors="stand-in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return to_ascii(error.object[error.start : error.end]), error.end
