"""The command-line options that `blockplay lab` and `blockplay teach` share."""

import os
import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from blockplay.base.arguments import with_home
from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.text import quoted

# JupyterLab's own, known here only so that the 9000 of "--port 9000" is not taken for the folder.
_TAKE_A_VALUE = ("port", "port-retries", "ip", "browser", "config", "log-level", "certfile", "keyfile")


# Not translated: --help.
def add_options(parser: ArgumentParser, default_folder: str) -> None:
    parser.add_argument("folder", nargs="?", metavar="FOLDER", help=f"default: {default_folder}")
    parser.add_argument("--copy-only", action="store_true", help="copy the files, and do not open them")
    for option in _TAKE_A_VALUE:
        parser.add_argument(f"--{option}", dest=option, help=SUPPRESS)
    parser.epilog = "Other options go to JupyterLab, such as --no-browser and --port=9000."


def jupyter_options(arguments: Namespace) -> list[str]:
    for word in arguments.passed_on:
        if not word.startswith("-") or ("." in word and "=" not in word):
            raise BadInput(
                _("{word} is unclear. Name one folder, and write options as --name=value.", word=quoted(word))
            )
        # JupyterLab would only warn of a slip such as --copyonly, and start all the same.
        name = word.lstrip("-").partition("=")[0]
        if "." not in name and name not in _known_to_jupyter():
            raise BadInput(
                _("{word} is not an option of blockplay or of JupyterLab (see --help).", word=quoted(word))
            )
    port = arguments.port or "0"
    if not (re.fullmatch("[0-9]{1,5}", port) and int(port) < 2**16):
        raise BadInput(
            _("--port should be a number up to 65535, such as 9000, and not {port}.", port=quoted(port))
        )
    values = {option: getattr(arguments, option) for option in _TAKE_A_VALUE}
    return [f"--{option}={value}" for option, value in values.items() if value] + list(arguments.passed_on)


def chosen_folder(name: str) -> Path:
    # Unlike pathlib's, these functions raise nothing for an unknown user or a name that is too long.
    folder = Path(os.path.realpath(with_home(name)))
    if os.path.isfile(folder):
        raise BadInput(_("{folder} is a file. Name a folder to work in.", folder=folder))
    return folder


def _known_to_jupyter() -> set[str]:
    from jupyter_server import serverapp
    from jupyterlab.labapp import LabApp

    tables = (serverapp.flags, serverapp.aliases, LabApp.flags, LabApp.aliases)
    return {"help-all"} | {name for table in tables for name in table if isinstance(name, str)}
