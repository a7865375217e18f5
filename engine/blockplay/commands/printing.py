"""`blockplay print`: pages for the printer."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blockplay.base.errors import BadFile, BadInput
from blockplay.base.language import _, ngettext
from blockplay.base.places import Workspace
from blockplay.base.reading import read_text
from blockplay.base.text import one_line
from blockplay.base.writing import write_text
from blockplay.commands.speaking import speak_as_asked
from blockplay.course.questions.loading import load_questions
from blockplay.dominoes import DOMINOES
from blockplay.paper.pack import INDEX, all_pages
from blockplay.paper.pages import SIGNATURE, document
from blockplay.survival import SURVIVAL
from blockplay.topics.catalogue import topics_in


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to write the pages")


def run(arguments: Namespace) -> int:
    workspace = Workspace.find()
    speak_as_asked(arguments, workspace)
    folder: Path = arguments.folder
    if os.path.isfile(folder):  # noqa: PTH113 (Path.is_file raises on a name that is too long.)
        raise BadInput(_("{path} is a file. Name a folder for the pages.", path=folder))
    # All is read and checked first, so that a fault leaves no half-written set.
    board, deck = SURVIVAL.equipment.of_class(workspace), DOMINOES.equipment.of_class(workspace)
    pages = all_pages(
        board, deck, {topic: load_questions(topic, workspace) for topic in topics_in(workspace)}
    )
    for page in pages:
        _check_replaceable(folder / page.file_name)
    for page in pages:
        write_text(folder / page.file_name, document(page))
    if own := workspace.class_folder():
        print(
            one_line(
                _("Any deck, board, questions and lessons of your own were taken from {folder}.", folder=own)
            )
        )
    done = ngettext(
        "Wrote {count} file. Open {index} in a browser.",
        "Wrote {count} files. Open {index} in a browser.",
        len(pages),
        index=(folder / INDEX).resolve(),
    )
    print(one_line(done))
    return 0


def _check_replaceable(path: Path) -> None:
    try:
        is_ours = not os.path.lexists(path) or SIGNATURE in read_text(path)
    except BadFile:
        is_ours = False
    if not is_ours:
        raise BadInput(
            _(
                "{path} is in the way, and blockplay did not write it. Move it, or name another folder.",
                path=path,
            )
        )
