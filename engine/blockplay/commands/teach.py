"""Give a teacher the guides and the manual, and files to change for their class."""

import os
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from blockplay.base import places
from blockplay.base.arguments import with_home
from blockplay.base.class_names import is_class_folder
from blockplay.base.copies import copy_files
from blockplay.base.language import _, spoken
from blockplay.base.language_folders import remember_language
from blockplay.base.text import listed, one_line
from blockplay.commands.notes import tell_before_a_lesson
from blockplay.commands.speaking import speak_as_asked
from blockplay.jupyter.authoring import labs_by_lesson, lesson_to_edit
from blockplay.jupyter.options import add_options, chosen_folder, jupyter_options
from blockplay.jupyter.server import Served, serve
from blockplay.jupyter.teaching import copy_teaching_files, kit_command

DEFAULT_FOLDER = places.USUAL_TEACHING
WORK = "notebooks"
FIRST_PAGE = "/lab/tree/lessons/README.md"


def configure(parser: ArgumentParser) -> None:
    add_options(parser, DEFAULT_FOLDER)
    parser.add_argument(
        "--class-folder",
        action="store_true",
        help=f"instead, put the deck, board and questions in FOLDER/{places.CLASS_FOLDER}, to be changed; "
        "without FOLDER, in the class folder in use or else in your home folder",
    )
    parser.add_argument(
        "--own-lesson",
        metavar="NAME",
        help="instead, open a lesson of your own in the class folder; a new one starts as a small example, "
        "or as a copy of the kit's lesson of that name",
    )


def run(arguments: Namespace) -> int:
    if arguments.own_lesson is None and not arguments.class_folder:
        _open_guides(arguments)
        return 0
    folder = _class_folder(arguments.folder)
    speak_as_asked(arguments, places.Workspace(Path(with_home(DEFAULT_FOLDER), WORK), named_class=folder))
    options = jupyter_options(arguments)
    if arguments.own_lesson is None:
        _start_class_folder(arguments.folder)
    else:
        _edit_lesson(arguments.own_lesson, folder, arguments.copy_only, options)
    return 0


def _open_guides(arguments: Namespace) -> None:
    folder = chosen_folder(arguments.folder or DEFAULT_FOLDER)
    workspace = places.Workspace.find().served_from(folder)
    language = speak_as_asked(arguments, replace(workspace, folder=folder / WORK))
    options = jupyter_options(arguments)
    if arguments.language:
        remember_language(folder / WORK, language)
    _tell_of(copy_teaching_files(folder))
    print(one_line(_("The guides, with the answers, and the manual are in {folder}", folder=folder)))
    print(_("Pupils see no change made there. For your own questions, deck or board, add --class-folder."))
    if language.note:
        print(one_line(language.note))
    tell_before_a_lesson(workspace)
    if not arguments.copy_only:
        serve(Served(root=folder, work=folder / WORK, first_page=FIRST_PAGE), options)


def _class_folder(parent: str | None) -> Path:
    if not parent:
        return places.Workspace.find().class_folder() or Path.home() / places.CLASS_FOLDER
    folder = chosen_folder(parent)
    return folder if is_class_folder(folder.name) else folder / places.CLASS_FOLDER


def _edit_lesson(name: str, folder: Path, is_only_made: bool, options: list[str]) -> None:
    notebook = lesson_to_edit(name, folder)
    print(one_line(_("Your lesson is {notebook}", notebook=notebook)))
    print(_("It can use these labs:"), labs_by_lesson(), sep="\n")
    print(one_line(_("Save your changes. Then, to find any slip: {command} check", command=kit_command())))
    tell_before_a_lesson(places.Workspace(folder.parent, named_class=folder))
    if not is_only_made:
        os.environ[places.CLASS_VARIABLE] = str(folder)
        page = f"/lab/tree/{quote(notebook.relative_to(folder).as_posix())}"
        # The teacher's tries stay out of the class folder, which pupils may get.
        with TemporaryDirectory(prefix="blockplay-", ignore_cleanup_errors=True) as tries:
            remember_language(Path(tries), spoken())
            serve(Served(root=folder, work=Path(tries), first_page=page, is_for_writing=True), options)


def _start_class_folder(parent: str | None) -> None:
    folder = _class_folder(parent)
    sources = dict(places.class_files())
    there = places.Workspace(folder.parent, named_class=folder)
    if os.path.isdir(folder):
        # A teacher's "Deck.toml.txt" counts as their deck, and a new deck.toml would only confuse.
        sources = {name: sources[name] for name in sources if there.class_file(name) in (None, folder / name)}
    _tell_of(copy_files(sources, folder))
    print(one_line(_("The deck, board and questions are in {folder}", folder=folder)))
    print(
        one_line(
            _(
                "Change the ones you want and delete the rest. To find any slip: {command} check",
                command=kit_command(),
            )
        )
    )
    here = places.Workspace.find()
    if here.named_class == folder or (not here.named_class and folder in here.likely_classes) or not parent:
        tell_before_a_lesson(here)
    else:
        print(
            _(
                "To use that folder, run blockplay from beside it, or name it in {variable}.",
                variable=places.CLASS_VARIABLE,
            )
        )
        tell_before_a_lesson(there)


def _tell_of(outdated: list[str]) -> None:
    if outdated:
        print(
            _(
                "You keep your own {files}. For the kit's newer one, rename yours and try again.",
                files=listed(outdated),
            )
        )
