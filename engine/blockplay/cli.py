"""The `blockplay` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from blockplay import __version__
from blockplay.base.arguments import with_home
from blockplay.base.errors import BadInput, BlockplayError
from blockplay.base.language import _, speak, spoken
from blockplay.base.text import one_line

__all__ = ["main"]

BAD_INPUT = 2
INTERRUPTED = 130

# Each command is a module of `commands`, with `configure(parser)` and `run(arguments)`.
# Not translated: like the rest of --help, and whatever is refused before the language is known.
COMMANDS = {
    "lab": ("lab", "copy the notebooks to a work folder and open them"),
    "teach": ("teach", "copy the guides and the manual to a teacher's folder, and open them"),
    "class": ("classroom", "run a class from this laptop: pupils join from any device, with a browser"),
    "check": ("check", "say whether this computer is ready"),
    "print": ("printing", "write pages for the printer: board, cards, rules and worksheets"),
    "site": ("site", "write the kit as a web site, which needs nothing installed"),
    "report": ("report", "mark a class's work"),
    "replay": ("replay", "check a saved game and tell it"),
    "translate": ("translate", "start a language, or bring one up to date"),
    "simulate": ("simulate", "let bots play many games"),
}
PASS_OPTIONS_ON = ("lab", "teach")  # To JupyterLab.
TELL_OF_EDITS_THEMSELVES = ("lab", "teach", "class", "check")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")  # Not translated.


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_output()
    before = spoken()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except BlockplayError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return 0  # The reader, such as `head`, has had enough.
    except OSError as error:
        cause = error.strerror or error
        return _refuse(
            f"{error.filename}: {cause}."
            if error.filename
            else _("Could not finish ({reason}).", reason=cause)
        )
    finally:
        speak(before)
        _drop_unwritable_output()
    return status


def _prepare_output() -> None:
    # Python gives None for a stream that was closed, and for both under Windows' pythonw.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name must not crash a terminal that lacks its letters.
        sys.stdout.reconfigure(errors="backslashreplace")


def _refuse(reason: str) -> int:
    print("blockplay:", one_line(reason), file=sys.stderr)
    return BAD_INPUT


def _drop_unwritable_output() -> None:
    """Or Python would complain again on its way out."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _argument_with_home(word: str) -> str:
    """Shells leave the ~ of a path alone in quotation marks, after "--save=", and on Windows."""
    option, equals, value = word.partition("=") if word.startswith("--") else ("", "", word)
    return option + equals + with_home(value)


# Not translated.
def _run(argv: Sequence[str]) -> int:
    if (
        not isinstance(argv, Sequence)
        or isinstance(argv, str)
        or not all(isinstance(word, str) for word in argv)
    ):
        raise BadInput('main takes a list of texts, such as ["simulate", "dominoes", "--games", "2"].')
    parser = _Parser(prog="blockplay", description="Learn how Bitcoin works through two table games.")
    parser.add_argument("--version", action="version", version=f"blockplay {__version__}")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (module, summary) in COMMANDS.items():
        subparser = choices.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name in argv[:1]:  # Only the chosen command pays for its imports.
            command = import_module(f"blockplay.commands.{module}")
            command.configure(subparser)
            subparser.add_argument("--language", metavar="CODE", help="such as es, for Spanish")
            subparser.set_defaults(run=command.run)
    arguments, others = parser.parse_known_args([_argument_with_home(word) for word in argv])
    if others and argv[0] not in PASS_OPTIONS_ON:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    # As a path it would mean the current folder, and it is more often a shell variable that was never set.
    if "" in argv and argv[0] not in PASS_OPTIONS_ON:
        parser.error("an argument is empty")
    if "run" not in arguments:
        parser.print_help()
        return 0
    arguments.passed_on = others
    status = int(arguments.run(arguments))
    if argv[0] not in TELL_OF_EDITS_THEMSELVES:  # Afterwards, so that a refusal stays one line.
        import_module("blockplay.commands.notes").tell_after_a_command()
    return status
