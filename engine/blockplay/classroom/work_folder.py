"""One pupil's work folder on the laptop, and how a device's change is added to it."""

import os
import re
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zlib import crc32

from blockplay.base.errors import BadFile, BadInput, CannotOpen, CannotSave, NewerFormat
from blockplay.base.places import SAVED_WORK
from blockplay.base.reading import json_from, read_text
from blockplay.base.text import quoted
from blockplay.base.writing import json_text, keep_aside, remove, rename, write_text
from blockplay.classroom.limits import MOST_BYTES_OF_A_PUPIL, MOST_FILE_BYTES, MOST_FILES_OF_A_PUPIL
from blockplay.course.progress.cells import CODE_FOLDER, code_checksum, main_key
from blockplay.course.progress.file_format import work_to_data
from blockplay.course.progress.saving import FILE_NAME, KIND, progress_from_data, read_progress
from blockplay.course.progress.work import Work, merged, now
from blockplay.play.in_hand import IN_HAND_FOLDER
from blockplay.play.saved_games import GAMES_FOLDER

ANSWERS = FILE_NAME
# On Windows, "con.json" is a device and no file.
_NAME = r"(?!(?:con|prn|aux|nul|com[0-9]|lpt[0-9])[./])[a-z0-9_-]{1,60}"
KEPT = (
    rf"progress\.json|(?:{GAMES_FOLDER}|{IN_HAND_FOLDER})/{_NAME}\.json"
    rf"|{CODE_FOLDER}/{_NAME}/{_NAME}\.(?:py|aside)"
)
"""The only paths that a device can write, from `my-work`. The page is given this pattern too."""


class File(NamedTuple):
    path: str
    text: str | None
    """None for one that has been deleted."""
    time: float = 0

    @property
    def mark(self) -> str | None:
        """By which a device says what it last saw."""
        return None if self.text is None else f"{crc32(_encoded(self.text)):08x}{len(self.text):x}"


class Taken(NamedTuple):
    file: File
    """As it is now."""
    is_news_to_sender: bool
    changed: list[File]


class WorkFolder:
    """The laptop's copy is the true one. Its methods may be called from any thread."""

    def __init__(self, folder: Path) -> None:
        self._folder: Path | None = folder
        self._turn = threading.RLock()
        self.work = self._stored_work()
        """A new object after each change, so it can be read without waiting."""
        self._sizes = {path: self._at(path).stat().st_size for path in self._paths()}

    def files(self, under: str = "") -> list[File]:
        with self._turn:
            return [self._read(path) for path in self._paths() if path.startswith(under)]

    @property
    def is_blank(self) -> bool:
        """With no answer, code or game."""
        return not self.work.started and set(self._sizes) <= {ANSWERS}

    def size_of(self, path: str) -> int:
        return self._sizes.get(path, 0)

    def take(self, path: str, text: str | None, base: str | None) -> Taken:
        """On disk when this returns, and twice is the same as once. `base` is the mark that was last seen."""
        if not re.fullmatch(KEPT, path) or (path == ANSWERS and text is None):
            raise BadInput(f"The laptop takes no such change to {quoted(path)}.")
        with self._turn:
            if text is not None and path == ANSWERS:
                return self._add_answers(progress_from_data(json_from(_encoded(text), ANSWERS), ANSWERS))
            old, changed = self._read(path), []
            is_unseen = old.text is not None and old.mark != base
            if text == old.text or (text is None and is_unseen):
                return Taken(old, is_news_to_sender=text != old.text, changed=[])
            if is_unseen and path.endswith(".py"):  # Two devices changed one box, so both versions stay.
                changed.append(self._write(_beside(old), old.text))
            changed.append(self._write(path, text))
            return Taken(changed[-1], is_news_to_sender=False, changed=changed)

    def sign(self, name: str) -> None:
        with self._turn:
            if name != self.work.name:
                work = replace(self.work)
                work.sign(name)
                self._keep(work)

    def take_in(self, other: "WorkFolder") -> None:
        for file in other.files():
            self.take(file.path, file.text, base=None)

    def move_away(self, place: Path) -> None:
        """A change that is still on its way is then refused, and cannot make the folder again."""
        with self._turn:
            rename(self._at("").parent, place)
            self._folder = None

    def _add_answers(self, sent: Work) -> Taken:
        """Whose work it is, is the laptop's to say: another's id in it would join their rows in a report."""
        whole = replace(merged([self.work, sent]), learner=self.work.learner, other_learners=frozenset())
        whole.sign(self.work.name)
        is_new = whole != self.work or not os.path.lexists(self._at(ANSWERS))
        file = self._keep(whole) if is_new else self._read(ANSWERS)
        return Taken(file, is_news_to_sender=merged([whole, sent]) != sent, changed=[file] if is_new else [])

    def _keep(self, work: Work) -> File:
        work.saved = now()
        file = self._write(ANSWERS, json_text(work_to_data(work, KIND)))
        self.work = work
        return file

    def _write(self, path: str, text: str | None) -> File:
        if text is None:
            remove(self._at(path))
            self._sizes.pop(path, None)
            return File(path, None)
        sizes = self._sizes | {path: len(_encoded(text))}
        _check_room(path, sizes)
        write_text(self._at(path), text)
        self._sizes = sizes
        return self._read(path)

    def _read(self, path: str) -> File:
        place = self._at(path)
        return File(path, read_text(place), place.stat().st_mtime) if place.exists() else File(path, None)

    def _paths(self) -> list[str]:
        root = self._at("")
        paths = (each.relative_to(root).as_posix() for each in root.rglob("*.*"))
        return sorted(path for path in paths if re.fullmatch(KEPT, path))

    def _at(self, path: str) -> Path:
        if self._folder is None:
            raise CannotSave("This pupil is no longer in the class.")
        return self._folder / SAVED_WORK / path

    def _stored_work(self) -> Work:
        """A damaged file is put aside. The pupil's device then sends all that it has."""
        path = self._at(ANSWERS)
        try:
            return read_progress(path) if os.path.lexists(path) else Work()
        except (NewerFormat, CannotOpen):
            raise
        except BadFile:
            with suppress(CannotSave):
                keep_aside(path)
            return Work()


def _check_room(path: str, sizes: dict[str, int]) -> None:
    """Answers are never refused for the room that games and code take."""
    if sizes[path] > MOST_FILE_BYTES:
        raise BadInput(f"One file is larger than the limit of {MOST_FILE_BYTES // 1000} kB.")
    if path != ANSWERS and (
        sum(sizes.values()) > MOST_BYTES_OF_A_PUPIL or len(sizes) > MOST_FILES_OF_A_PUPIL
    ):
        raise BadInput(
            f"A pupil can keep {MOST_FILES_OF_A_PUPIL:,} files and {MOST_BYTES_OF_A_PUPIL // 1_000_000} MB "
            "at most. Remove some saved games."
        )


def _beside(code: File) -> str:
    path = PurePosixPath(code.path)
    return str(path.with_stem(f"{main_key(path.stem)}-{code_checksum(code.text or '')}"))


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")
