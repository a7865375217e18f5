"""Once a pupil has handed in, their file follows their work, so that an old one is never given away."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from blockplay.base.errors import BadFile, CannotSave
from blockplay.base.places import Workspace
from blockplay.base.reading import read_json
from blockplay.base.writing import write_text
from blockplay.course.progress.hand_in import (
    HandIn,
    file_name_of,
    hand_in_folder,
    hand_in_from_data,
    prepare_hand_in,
)
from blockplay.course.progress.own_code import code_files, notebook_files
from blockplay.course.progress.work import Work, merged


class Stored(NamedTuple):
    path: Path
    work: Work
    games: list[Any]
    code: object

    @property
    def has_its_own_name(self) -> bool:
        return self.path.name == file_name_of(self.work)


class HandInKeeper:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.file: HandIn | None = None
        """As it should be. With `trouble`, the one on disk is not."""
        self.trouble = ""
        self._is_asked_for = False
        self._made_from: object = None

    def ask_for(self) -> None:
        self._is_asked_for, self._made_from = True, None

    def keep_up_with(self, work: Work) -> None:
        is_begun = self._is_asked_for or os.path.lexists(hand_in_folder(self._workspace))
        sources = work, fingerprint(self._workspace) if is_begun else None
        if sources == self._made_from:
            return
        own = [file for file in stored_hand_ins(self._workspace) if _is_stage_of(file.work, work)]
        if not (work.name and (own or self._is_asked_for)):
            self.file, self.trouble = None, ""
            return
        # If progress was lost or put back from a copy, a hand-in file may know more.
        whole = merged([work, *(file.work for file in own)])
        earlier_games = max((file.games for file in own), key=len, default=[])
        self.file, self.trouble = prepare_hand_in(whole, self._workspace, earlier_games), ""
        try:
            self._write(self.file, whole, own)
            self._made_from = sources
        except CannotSave as error:
            self.trouble = str(error)

    def _write(self, new: HandIn, work: Work, own: list[Stored]) -> None:
        """One that the pupil has renamed is renewed too. One that we named after a former name goes."""
        self._workspace.present_folder()
        as_named = {file.path for file in own if file.has_its_own_name}
        wanted = {file.path for file in own if not file.has_its_own_name}
        if as_named or self._is_asked_for:
            wanted.add(new.path)
        contents = work, new.saved_games, new.code
        up_to_date = {file.path for file in own if (file.work, file.games, file.code) == contents}
        for path in wanted - up_to_date:
            write_text(path, new.text)
        for path in as_named - wanted:
            with suppress(OSError):  # It does no harm: the report adds it to the new one.
                if not path.samefile(new.path):  # On Windows and macOS, "ben" and "Ben" name one file.
                    path.unlink()


def stored_hand_ins(workspace: Workspace) -> list[Stored]:
    """Those in the learner's own folder of hand-ins, under any name."""
    files = []
    with suppress(OSError):
        for path in sorted(hand_in_folder(workspace).iterdir()):
            with suppress(BadFile):
                files.append(Stored(path, *hand_in_from_data(read_json(path), str(path))))
    return [file for file in files if not file.path.name.startswith(".")]


def _is_stage_of(earlier: Work, work: Work) -> bool:
    """In format 1, another pupil's name could be typed over the first without a word."""
    return earlier.learner in work.learners and earlier.name in (work.name, *work.former_names)


def fingerprint(workspace: Workspace) -> set[tuple[Path, int, int]]:
    """Changes whenever an answer, a game or code is saved, and costs no reading."""
    files = set()
    with suppress(OSError):  # A table may rename its file at this very moment.
        for path in (
            *notebook_files(workspace),
            *code_files(workspace),
            *workspace.saved_work.rglob("*.json"),
        ):
            status = path.stat()
            files.add((path, status.st_size, status.st_mtime_ns))
    return files
