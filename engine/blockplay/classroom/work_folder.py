"""One pupil's work folder on the laptop, and how a device's change is added to it."""

import json
import os
import re
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zlib import crc32

from blockplay.base.errors import BadFile, BadInput, CannotOpen, CannotSave, NewerFormat
from blockplay.base.language import _
from blockplay.base.places import SAVED_WORK
from blockplay.base.reading import json_from, read_bytes
from blockplay.base.text import quoted
from blockplay.base.writing import json_text, keep_aside, remove, rename, write_text
from blockplay.classroom.limits import MOST_BYTES_OF_A_PUPIL, MOST_FILE_BYTES, MOST_FILES_OF_A_PUPIL
from blockplay.course.progress.cells import CODE_FOLDER, additions
from blockplay.course.progress.file_format import work_to_data
from blockplay.course.progress.hand_in import hand_in_from_data
from blockplay.course.progress.saving import FILE_NAME, KIND, progress_from_data, read_progress
from blockplay.course.progress.work import Work, merged, now
from blockplay.course.report.archives import SIGNATURES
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

    def as_sent(self) -> dict[str, object]:
        return {"path": self.path, "text": self.text, "mark": self.mark, "time": round(self.time * 1000)}


class Taken(NamedTuple):
    file: File
    """As it is now."""
    is_news_to_sender: bool
    changed: list[File]


class Overtaken(Exception):
    """The device that sent this change has changed the file since the version that it names.

    Either an acknowledgement was lost, or this change was held up and is old. Only the device knows which.
    """

    def __init__(self, mark: str | None) -> None:
        self.mark = mark


class WorkFolder:
    """The laptop's copy is the true one. Its methods may be called from any thread."""

    def __init__(self, folder: Path) -> None:
        self._folder: Path | None = folder
        self._turn = threading.RLock()
        self._last_writers: dict[str, str] = {}
        self.work = self._stored_work()
        """A new object after each change, so it can be read without waiting."""
        self._sizes = {path: self._at(path).stat().st_size for path in self._paths()}

    def files(self, under: str = "") -> list[File]:
        with self._turn:
            files = [self._read(path) for path in self._paths() if path.startswith(under)]
            return [
                each._replace(text=_text_of(self.work)) if each.path == ANSWERS else each for each in files
            ]

    @property
    def is_blank(self) -> bool:
        """With no answer, code or game."""
        return not self.work.started and set(self._sizes) <= {ANSWERS}

    def take(self, path: str, text: str | None, base: str | None, device: str = "") -> Taken:
        """On disk when this returns, and twice is the same as once. `base` is the mark that was last seen."""
        if not re.fullmatch(KEPT, path) or (path == ANSWERS and text is None):
            raise BadInput(_("The laptop takes no such change to {file}.", file=quoted(path)))
        if text is not None:
            if path == ANSWERS:
                return self.add_answers(answers_in(text))
            _check_is_not_for_marking(path, content := _encoded(text))
            text = content.decode()
        with self._turn:
            old, changed = self._read(path), []
            if text != old.text and old.mark != base and device and device == self._last_writers.get(path):
                raise Overtaken(old.mark)
            is_unseen = old.text is not None and old.mark != base
            if text == old.text or (text is None and is_unseen):
                return Taken(old, is_news_to_sender=text != old.text, changed=[])
            if text is not None:
                self._check_room(path, text)
            if is_unseen and path.endswith(".py"):  # Two devices changed one box, so both versions stay.
                changed += self._keep_beside(old, text or "")
            changed.append(self._write(path, text))
            self._last_writers[path] = device
            if len(self._last_writers) > 2 * MOST_FILES_OF_A_PUPIL:  # Deleted files stay in it.
                del self._last_writers[next(iter(self._last_writers))]
            return Taken(changed[-1], is_news_to_sender=False, changed=changed)

    def add_answers(self, sent: Work) -> Taken:
        """Whose work it is, is the laptop's to say: another's id in it would join their rows in a report."""
        with self._turn:
            whole = replace(merged([self.work, sent]), learner=self.work.learner, other_learners=frozenset())
            whole.sign(self.work.name)
            whole.saved = self.work.saved if whole == self.work else now()
            file, text = self._read(ANSWERS), _text_of(whole)
            if is_new := text != file.text:
                self._check_room(ANSWERS, text)
                progress_from_data(json.loads(text), ANSWERS)  # Two sound files may add up past a limit.
                file, self.work = self._write(ANSWERS, text), whole
            is_news = merged([whole, sent]) != sent
            return Taken(file, is_news_to_sender=is_news, changed=[file] if is_new else [])

    def sign(self, name: str) -> None:
        with self._turn:
            if name != self.work.name:
                work = replace(self.work, saved=now())
                work.sign(name)
                self._write(ANSWERS, _text_of(work))
                self.work = work

    def take_in(self, other: "WorkFolder") -> None:
        """Where both have a file, this one's stays in its place."""
        for file in other.files():
            with self._turn:
                own = self._read(file.path)
                if file.path == ANSWERS or own.text is None:
                    self.take(file.path, file.text, base=None)
                elif file.path.endswith(".py"):
                    self._keep_beside(file, own.text)

    def move_away(self, place: Path) -> None:
        """A change that is still on its way is then refused, and cannot make the folder again."""
        with self._turn:
            rename(self._at("").parent, place)
            self._folder = None

    def _keep_beside(self, old: File, in_its_place: str) -> list[File]:
        path = PurePosixPath(old.path)
        boxes = (each for each in self.files(f"{path.parent}/") if each.path.endswith(".py"))
        present = {PurePosixPath(each.path).stem: each.text or "" for each in boxes} | {
            path.stem: in_its_place
        }
        added = additions(present, [(path.stem, old.text or "")])
        return [self._write(str(path.with_stem(key)), code) for key, code in added.items()]

    def _check_room(self, path: str, text: str) -> None:
        """Answers are never refused for the room that games and code take."""
        sizes = self._sizes | {path: len(_encoded(text))}
        if sizes[path] > MOST_FILE_BYTES:
            raise BadInput(too_large())
        is_over = sum(sizes.values()) > MOST_BYTES_OF_A_PUPIL or len(sizes) > MOST_FILES_OF_A_PUPIL
        if is_over and path != ANSWERS:
            raise BadInput(
                _(
                    "A pupil can keep {files:,} files and {size} MB at most. Remove some saved games.",
                    files=MOST_FILES_OF_A_PUPIL,
                    size=MOST_BYTES_OF_A_PUPIL // 1_000_000,
                )
            )

    def _write(self, path: str, text: str | None) -> File:
        place = self._at(path)
        if text is None:
            remove(place)
            self._sizes = {each: size for each, size in self._sizes.items() if each != path}
            with suppress(OSError):  # Or empty folders could pile up, past every limit.
                place.parent.rmdir()
        else:
            write_text(place, text)
            self._sizes = self._sizes | {path: len(_encoded(text))}
        return self._read(path)

    def _read(self, path: str) -> File:
        """Just as it was sent, line ends and all, or a change that is sent twice would seem a new one."""
        if not os.path.lexists(place := self._at(path)):
            return File(path, None)
        return File(path, read_bytes(place).decode(errors="replace"), place.stat().st_mtime)

    def _paths(self) -> list[str]:
        root = self._at("")
        paths = (each.relative_to(root).as_posix() for each in root.rglob("*.*") if each.is_file())
        return sorted(path for path in paths if re.fullmatch(KEPT, path))

    def _at(self, path: str) -> Path:
        if self._folder is None:
            raise CannotSave(_("This pupil is no longer in the class."))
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


def too_large() -> str:
    return _("One file is larger than the limit of {most} kB.", most=MOST_FILE_BYTES // 1000)


def answers_in(text: str) -> Work:
    return progress_from_data(json_from(_encoded(text), ANSWERS), ANSWERS)


def _check_is_not_for_marking(path: str, content: bytes) -> None:
    """A report knows work by what is in it, wherever it lies. No game, note or program is a whole one."""
    is_work = content.startswith(SIGNATURES)
    for read in (progress_from_data, hand_in_from_data):
        with suppress(BadFile):
            is_work = is_work or bool(read(json_from(content, path), path))
    if is_work:
        raise BadInput(
            _("{file} holds a file of answers or a ZIP, and not a game or code.", file=quoted(path))
        )


def _text_of(work: Work) -> str:
    return _encoded(json_text(work_to_data(work, KIND))).decode()


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")
