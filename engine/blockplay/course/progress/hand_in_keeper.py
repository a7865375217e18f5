"""Once a pupil has handed in, their file follows their work, so that an old one is never given away."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from blockplay.base.errors import BadFile, CannotSave
from blockplay.base.places import Workspace
from blockplay.base.reading import read_json
from blockplay.base.writing import write_text
from blockplay.course.progress.hand_in import HandIn, hand_in_from_data, hand_in_path, prepare_hand_in
from blockplay.course.progress.work import Work, merged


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
        path = hand_in_path(work.name, work.learner, self._workspace)
        if not (work.name and (self._is_asked_for or os.path.lexists(path))):
            self.file, self.trouble = None, ""
            return
        sources = path, work, fingerprint(self._workspace)
        if sources == self._made_from:
            return
        old_work, old_games = _stored(path, work.learner)
        # If progress was lost or put back from a copy, the hand-in file may know more.
        whole = merged([work, old_work]) if old_work else work
        self.file, self.trouble = prepare_hand_in(whole, self._workspace), ""
        try:
            if (whole, json.loads(self.file.text)["games"]) != (old_work, old_games):
                self._workspace.present_folder()
                write_text(path, self.file.text)
        except CannotSave as error:
            self.trouble = str(error)
            return
        self._made_from = sources
        self._remove_outdated(whole, path)

    def _remove_outdated(self, work: Work, present: Path) -> None:
        """The files under former names, which a pupil could take for today's."""
        for name in set(work.former_names):
            path = hand_in_path(name, work.learner, self._workspace)
            old_work, _ = _stored(path, work.learner)
            with suppress(OSError):  # It does no harm: the report adds it to the new one.
                # On Windows and macOS, "ben" and "Ben" name one file.
                if old_work and work.holds(old_work) and not path.samefile(present):
                    path.unlink()


def fingerprint(workspace: Workspace) -> set[tuple[Path, int, int]]:
    """Changes whenever any notebook saves an answer or a game, and costs no reading."""
    files = set()
    with suppress(OSError):  # A table may rename its file at this very moment.
        for path in workspace.saved_work.rglob("*.json"):
            status = path.stat()
            files.add((path, status.st_size, status.st_mtime_ns))
    return files


def _stored(path: Path, learner: str) -> tuple[Work | None, list[Any]]:
    with suppress(BadFile):
        work, games = hand_in_from_data(read_json(path), str(path))
        if work.learner == learner:
            return work, games
    return None, []
