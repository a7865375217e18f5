"""What a teacher has translated, and the kit does not show."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from blockplay.base.class_folder import ClassFolder
from blockplay.base.class_names import LANGUAGES, is_set_aside
from blockplay.base.errors import BadInput
from blockplay.base.language import ENGLISH, _, spoken
from blockplay.base.language_folders import (
    CODE,
    KIT_LANGUAGES,
    language_folders,
    plain_code,
    po_files,
    read_language,
)
from blockplay.base.places import Workspace, class_files
from blockplay.base.unused import TO_KEEP_IT, Note
from blockplay.course.questions.phrasebook import phrasebook_of

MOST_FAULTS_TOLD = 3
"""For each language. `blockplay check` tells them all."""


def language_faults(workspace: Workspace, most: int | None = MOST_FAULTS_TOLD) -> list[Note]:
    """Those of the class's languages, and of the one that is spoken."""
    languages = (
        read_language(code, folders)
        for code, folders in language_folders(workspace).items()
        if code == spoken().code or folders != (KIT_LANGUAGES / code,)
    )
    return [
        Note(
            _("part of {folder}", folder=f"{LANGUAGES}/{each.code}"), fault, _("English shows in its place.")
        )
        for each in languages
        for fault in (*phrasebook_of(each).faults, *each.faults)[:most]
    ]


def misplaced_translations(workspace: Workspace) -> list[Note]:
    """One note for each folder in the class's that holds .po files which no language reads."""
    with suppress(BadInput, OSError):  # `unused_edits` tells of it.
        if home := workspace.class_folder():
            homes = (folder for folders in language_folders(workspace).values() for folder in folders)
            used = [path for folder in homes if folder.is_relative_to(home) for path in po_files(folder)]
            # On Windows and macOS, "Languages" and "languages" name one folder.
            strays = [path for path in _po_files_in(home) if not any(map(path.samefile, used))]
            places = sorted({path.parent for path in strays})
            return [_note([each for each in strays if each.parent == place], home) for place in places]
    return []


def _po_files_in(home: Path) -> Iterator[Path]:
    for path in (*ClassFolder(home, class_files()).all_seen(), *sorted((home / LANGUAGES).rglob("*"))):
        is_wanted = not any(map(is_set_aside, path.relative_to(home).parts))
        if path.suffix.casefold() == ".po" and is_wanted and os.path.isfile(path):  # noqa: PTH113
            yield path


def _note(files: list[Path], home: Path) -> Note:
    place = files[0].parent
    words = map(plain_code, [*place.relative_to(home).parts, files[0].stem])
    likely = [each for each in words if CODE.fullmatch(each) and len(each.partition("-")[0]) == 2]
    code = next(each for each in (*likely, spoken().code, "fr") if each != ENGLISH.code)
    subject = files[0] if len(files) == 1 or place == home else place
    reason = _("{path} is not used, because it is not in a language's folder.", path=subject)
    advice = _(
        "A translation belongs in a folder that is named by its language's code, such as {folder}.",
        folder=home / LANGUAGES / code,
    )
    return Note(subject.relative_to(home).as_posix(), reason, f"{advice} {_(TO_KEEP_IT)}")
