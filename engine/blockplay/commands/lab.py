"""Copy the notebooks to a work folder, and open them in JupyterLab."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blockplay.base import places
from blockplay.base.copies import copy_notebooks, copy_own_notebooks
from blockplay.base.errors import CannotSave
from blockplay.base.language import ENGLISH, _
from blockplay.base.language_folders import remember_language
from blockplay.base.text import listed, one_line
from blockplay.base.translated_copies import holds_the_kits_own, translate_copies
from blockplay.commands.notes import tell_before_a_lesson
from blockplay.commands.speaking import speak_as_asked
from blockplay.course.progress.own_code import settle_code
from blockplay.jupyter.options import add_options, chosen_folder, jupyter_options
from blockplay.jupyter.server import Served, serve, serve_for_hub

DEFAULT_FOLDER = places.USUAL_WORK


def configure(parser: ArgumentParser) -> None:
    add_options(parser, DEFAULT_FOLDER)
    parser.add_argument("--hub", action="store_true", help="serve one pupil of a JupyterHub")


def run(arguments: Namespace) -> int:
    folder = work_folder(arguments.folder)
    workspace = places.Workspace.find().served_from(folder)
    language = speak_as_asked(arguments, workspace)
    options = jupyter_options(arguments)
    try:
        if arguments.language:
            remember_language(folder, language)
        outdated = copy_notebooks(folder) + copy_own_notebooks(workspace)
        translate_copies(folder)
        settle_code(places.Workspace(folder))  # A notebook that was deleted gets its code back.
    except CannotSave as error:
        # A full disk must not keep a class from the notebooks that it already has.
        if arguments.copy_only or not os.path.isfile(folder / places.START_NOTEBOOK):
            raise
        print(one_line(_("Warning: {reason}", reason=error)), file=sys.stderr)
        outdated = []
    print(one_line(_("Your notebooks are in {folder}", folder=folder)))
    if language is not ENGLISH and holds_the_kits_own(folder):
        print(
            _(
                "These are the kit's own notebooks, so their text stays in English. Name another folder "
                "to have it translated."
            )
        )
    if outdated:
        print(
            _(
                "You keep your own {files}. For the kit's newer version, ask the start notebook.",
                files=listed(outdated),
            )
        )
    tell_before_a_lesson(workspace)
    if not arguments.copy_only:
        start = serve_for_hub if arguments.hub else serve
        start(Served(root=folder, work=folder), options)
    return 0


def work_folder(named: str | None) -> Path:
    return chosen_folder(str(named or places.path_in(places.WORK_VARIABLE) or DEFAULT_FOLDER))
