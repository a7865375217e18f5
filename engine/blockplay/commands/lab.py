"""Copy the notebooks to a work folder, and open them in JupyterLab."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from blockplay.base import places
from blockplay.base.errors import BadInput, CannotSave
from blockplay.base.text import listed, one_line, quoted
from blockplay.base.work_folder import copy_notebooks
from blockplay.school.server import serve, serve_for_hub

DEFAULT_FOLDER = "~/blockplay-work"
# JupyterLab's own, known here only so that the 9000 of "--port 9000" is not taken for the folder.
_TAKE_A_VALUE = ("port", "port-retries", "ip", "browser", "config", "log-level", "certfile", "keyfile")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", metavar="FOLDER", help=f"where the learner works (default: {DEFAULT_FOLDER})"
    )
    parser.add_argument("--copy-only", action="store_true", help="copy the notebooks, and do not open them")
    parser.add_argument("--hub", action="store_true", help="serve one pupil of a JupyterHub")
    for option in _TAKE_A_VALUE:
        parser.add_argument(f"--{option}", dest=option, help=SUPPRESS)
    parser.epilog = "Other options go to JupyterLab, such as --no-browser and --port=9000."


def run(arguments: Namespace) -> int:
    options = _jupyter_options(arguments)
    named = arguments.folder or os.environ.get(places.WORK_VARIABLE) or DEFAULT_FOLDER
    folder = Path(os.path.expanduser(named)).resolve()  # noqa: PTH111 (pathlib's raises for an unknown user)
    if os.path.isfile(folder):  # noqa: PTH113
        raise BadInput(f"{folder} is a file. Name a folder to work in.")
    _share_class_folder(folder)
    _copy(folder)
    if not arguments.copy_only:
        print("Starting JupyterLab. Leave this window open; press Ctrl+C twice to stop.", flush=True)
        (serve_for_hub if arguments.hub else serve)(folder, options)
    return 0


def _jupyter_options(arguments: Namespace) -> list[str]:
    for word in arguments.passed_on:
        if not word.startswith("-") or ("." in word and "=" not in word):
            raise BadInput(f"{quoted(word)} is unclear. Name one folder, and write options as --name=value.")
    values = {option: getattr(arguments, option) for option in _TAKE_A_VALUE}
    return [f"--{option}={value}" for option, value in values.items() if value] + list(arguments.passed_on)


def _share_class_folder(folder: Path) -> None:
    """Kernels start in the work folder, where they might not find the class folder that is found here."""
    own = folder / places.CLASS_FOLDER
    is_named = bool(os.environ.get(places.CLASS_VARIABLE))
    found = own if os.path.isdir(own) and not is_named else places.class_folder()  # noqa: PTH112
    if found:
        os.environ[places.CLASS_VARIABLE] = str(found)
        print(one_line(f"The class's own files are in {found}"))


def _copy(folder: Path) -> None:
    try:
        outdated = copy_notebooks(folder)
    except CannotSave as error:
        if not os.path.isfile(folder / places.START_NOTEBOOK):  # noqa: PTH113
            raise
        print(one_line(f"Warning: {error}"), file=sys.stderr)
        outdated = []
    print(one_line(f"Your notebooks are in {folder}"))
    if outdated:
        print(f"You keep your own {listed(outdated)}. The start notebook can fetch the kit's newer ones.")
