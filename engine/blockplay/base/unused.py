"""Every change of a teacher's that the kit does not use, with the reason and what to do."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from blockplay.base import class_names as names
from blockplay.base.arguments import with_home
from blockplay.base.class_folder import ClassFolder, TeachersFile, class_folders_in, words_in
from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _
from blockplay.base.places import CLASS_FOLDER, Workspace, class_files, kit_folder
from blockplay.base.slips import SAVE_AS_PLAIN_TEXT
from blockplay.base.text import listed, one_line

MEND_IT = N_("Mend the file, or delete it to use the kit's own.")
_TO_KEEP_FOLDER = N_('If that folder is not meant for this class, add "unused" to its name.')
TO_KEEP_IT = N_('If it is not meant for the class, add "old" to its name.')


class Note(NamedTuple):
    subject: str
    """The file or folder, in short."""
    reason: str
    advice: str = ""
    replaces: str | None = None
    """Which of the kit's files it bears on, if that is known."""

    def __str__(self) -> str:
        return one_line(f"{self.reason} {self.advice}".rstrip())


def unused_edits(workspace: Workspace) -> list[Note]:
    try:
        path = workspace.class_folder()
        in_use = ClassFolder(path, class_files()) if path else None
        notes = list(_inside(in_use)) if in_use else []
        if workspace.named_class and not any(workspace.named_class.iterdir()):
            return []  # Naming an empty folder asks for the kit's own files.
    except (BadInput, OSError) as error:
        return [Note(_("The class folder"), str(error))]
    return notes + list(_outside(workspace, in_use))


def faults(workspace: Workspace, loaders: Mapping[str, Callable[[], object]]) -> list[Note]:
    """The slips in edited files. `loaders` read them, and go by the names of the kit's files."""
    notes = []
    with suppress(BadInput):  # `unused_edits` tells of it.
        path = workspace.class_folder()
        folder = path and ClassFolder(path, class_files())
        for name, load in loaders.items():
            if folder and (file := folder.chosen(name)) and file.is_edited:
                try:
                    load()
                except BadInput as error:
                    notes.append(Note("/".join(file.parts), str(error), _(MEND_IT), replaces=name))
    return notes


def outdated_copies(workspace: Workspace) -> list[Note]:
    """Untouched copies that hide a newer kit's files, or a change made to the kit's own."""
    with suppress(BadInput):  # `unused_edits` tells of it.
        if path := workspace.class_folder():
            folder = ClassFolder(path, class_files())
            old = [
                name
                for name, source in folder.kit.items()
                if (file := folder.chosen(name)) and not file.is_edited and file.words != words_in(source)
            ]
            if old:
                reason = _(
                    "The kit's own {files} changed, but the class uses untouched copies in {path}.",
                    files=listed(old),
                    path=path,
                )
                advice = _('Delete them, or run "blockplay teach --class-folder". That can change marks.')
                return [Note(path.name, reason, advice)]
    return []


def _inside(folder: ClassFolder) -> Iterator[Note]:
    for file in _not_used(folder.files(), folder):
        yield Note("/".join(file.parts), *_why_not(file), replaces=file.meaning.name)
    for path in folder.other_notebooks():
        words = words_in(path) or []
        is_a_lesson = re.search(r"blockplay|lesson\.", "".join(words))
        if is_a_lesson and words != words_in(kit_folder("notebooks") / path.name):
            yield Note(path.name, *_why_no_lesson(path, folder))


def _why_no_lesson(notebook: Path, folder: ClassFolder) -> tuple[str, str]:
    home = notebook.parent.name
    if notebook.parent != folder.path and names.is_kits_even_with_a_notebook(home, folder.kit):
        name = names.own_key(home)
        return (
            _(
                "{notebook} is not used, because its folder is named for one of the kit's lessons, of "
                "which only the questions can be changed.",
                notebook=notebook,
            ),
            _(
                'To make it a lesson of your own, call the folder "{name}". {advice}',
                name=name,
                advice=_(TO_KEEP_IT),
            ),
        )
    return (
        _(
            "{notebook} is not used, because it does not have a folder to itself with a {questions}.",
            notebook=notebook,
            questions=names.QUESTIONS,
        ),
        _(
            "For a lesson of your own, put the two in one, such as {path}. {advice}",
            path=folder.path / "own-fees",
            advice=_(TO_KEEP_IT),
        ),
    )


def _not_used(files: Iterable[TeachersFile], in_use: ClassFolder | None) -> Iterator[TeachersFile]:
    """Those that would change something: neither in use, nor untouched, nor the same as the one in use."""
    for file in files:
        chosen = in_use.chosen(file.meaning.name) if in_use and file.meaning.name else None
        if chosen and (chosen.path == file.path or (file.words and file.words == chosen.words)):
            continue
        if file.is_edited:
            yield file


def _why_not(file: TeachersFile) -> tuple[str, str]:
    folder, (kind, name, is_sure), path = file.folder, file.meaning, file.path
    example = name or next(each for each in folder.kit if "/" in each)
    if file.is_document:
        return (
            _(
                "{path} is not used, because the kit reads only plain text files that end in .toml.",
                path=path,
            ),
            _(
                "{how_to_save} Call it {name}. {advice}",
                how_to_save=_(SAVE_AS_PLAIN_TEXT),
                name=Path(example).name,
                advice=_(TO_KEEP_IT),
            ),
        )
    if not file.is_toml:
        return (
            _('{path} is not used, because it has no line "format = …" as the kit\'s files have.', path=path),
            _(
                'Start from the copy that "blockplay teach --class-folder" makes. {advice}',
                advice=_(TO_KEEP_IT),
            ),
        )
    if is_sure and name and (chosen := folder.chosen(name)):
        other = "/".join(chosen.parts)
        return (
            _("{path} is not used, because the kit uses {other} and the two differ.", path=path, other=other),
            _('Keep the one that you mean. Delete the other, or add "old" to its name.'),
        )
    if name:
        return (
            _(
                "{path} is not used, because its name or its place leaves doubt about what it is for.",
                path=path,
            ),
            _(
                "If it is meant as {name}, give it that name in {path}. {advice}",
                name=name,
                path=folder.path,
                advice=_(TO_KEEP_IT),
            ),
        )
    if kind:
        return (
            _("{path} is not used, because its place does not say which lesson it is for.", path=path),
            _(
                "Put it in a folder named as the lesson's notebook is, such as {path}. For a lesson of "
                "your own, put your notebook beside it, in a folder for the two.",
                path=folder.path / example,
            ),
        )
    files = listed([*(each for each in folder.kit if "/" not in each), example], "or")
    return (
        _("{path} is not used, because the kit has no file of that name.", path=path),
        _("Call it {files}, with the right lesson's folder. {advice}", files=files, advice=_(TO_KEEP_IT)),
    )


def _outside(workspace: Workspace, in_use: ClassFolder | None) -> Iterator[Note]:
    home = in_use.path if in_use else Path(with_home("~"), CLASS_FOLDER)
    near = [workspace.folder, *workspace.other_places]
    above = [
        *near,
        *(each.parent for each in workspace.likely_classes),
        *workspace.folder.parents,
        home.parent,
    ]
    rivals = [rival for place in dict.fromkeys(above) for rival in class_folders_in(place)]
    # Whoever names "blockplay-class-9a" has chosen among their classes.
    if in_use and not names.is_class_folder(home.name):
        rivals = [rival for rival in rivals if names.is_class_folder(rival.name)]
    for rival in _distinct(rivals, but=in_use):
        yield from _other_folder(rival, in_use, home)
    for place in _distinct(near, but=in_use):
        with suppress(BadInput):
            loose = ClassFolder(place, class_files()).files(other_folders=0, wanted=_sieve(place))
            for file in _not_used((file for file in loose if file.reads_like_ours), in_use):
                reason = _("{path} is not used, because it is outside the class folder.", path=file.path)
                advice = _(
                    "Move it to {path}. {advice}",
                    path=home / (file.meaning.name or ""),
                    advice=_(TO_KEEP_IT),
                )
                yield Note(file.path.name, reason, advice, file.meaning.name)


def _other_folder(path: Path, in_use: ClassFolder | None, home: Path) -> Iterator[Note]:
    if names.ending(path.name) == "zip" and not (in_use and any(file.is_edited for file in in_use.usable)):
        yield Note(
            path.name,
            _("{path} is not used, because it is packed.", path=path),
            _("Unpack it as {folder}.", folder=home),
        )
    with suppress(BadInput):
        files = _not_used(ClassFolder(path, class_files()).files(), in_use)
        if edits := listed(["/".join(file.parts) for file in files]):
            if in_use:
                reason = _(
                    "The changes to {edits} in {path} are not used, because the class folder is {folder}.",
                    edits=edits,
                    path=path,
                    folder=home,
                )
            else:
                reason = _(
                    "The changes to {edits} in {path} are not used, because of its name or its place.",
                    edits=edits,
                    path=path,
                )
            advice = _(_TO_KEEP_FOLDER)
            yield Note(
                f"{path.parent.name}/{path.name}",
                reason,
                _("Move them to {folder}. {advice}", folder=home, advice=advice),
            )


def _sieve(place: Path) -> Callable[[str], object]:
    """A quick test of a name, for a home folder holds a great deal that is none of our business."""
    words = [name.partition("/")[0].lstrip("0123456789-").removesuffix(".toml") for name in class_files()]
    if place != kit_folder("lessons").parent:
        words.append("^lessons$")
    return re.compile("|".join(["question", *words]), re.IGNORECASE).search


def _distinct(paths: Iterable[Path], but: ClassFolder | None) -> list[Path]:
    """Each once, however it is reached, and none that is a part of the class folder in use."""
    real = {Path(os.path.realpath(path)): path for path in paths}
    home = but and os.path.realpath(but.path)
    return [path for where, path in real.items() if not (home and where.is_relative_to(home))]
