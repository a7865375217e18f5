"""A learner's progress file. Every open notebook writes to it, and none loses what another wrote."""

import os
import threading
from collections.abc import Callable
from copy import deepcopy
from functools import cache
from pathlib import Path

from blockplay.base.errors import BadFile, BlockplayError, CannotOpen, CannotSave, NewerFormat
from blockplay.base.fields import MAX_KEYS, Fields
from blockplay.base.places import Workspace
from blockplay.base.reading import MAX_FILE_BYTES, read_json
from blockplay.base.text import clean_name
from blockplay.base.writing import json_text, keep_aside, write_text
from blockplay.course.progress.file_format import FORMAT, KEYS, work_from_fields, work_to_data
from blockplay.course.progress.locking import turn_at
from blockplay.course.progress.work import Work, now
from blockplay.course.questions.question import Answer, Question
from blockplay.course.topic import Topic

FILE_NAME = "progress.json"
KIND = "progress"


def read_progress(path: Path) -> Work:
    return progress_from_data(read_json(path), str(path))


def progress_from_data(data: object, where: str) -> Work:
    fields = Fields(data, where, KEYS, version=FORMAT)
    fields.choice("kind", [KIND])
    return work_from_fields(fields)


class Progress:
    """Each change is made to the file as it is just then. One that cannot be saved waits for the next."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.work = Work()
        """The file as last read, with the changes that are still waiting."""
        self._on_disk = deepcopy(self.work)
        self._waiting: list[Callable[[Work], object]] = []
        self._damage = self._trouble = ""
        self._threads = threading.Lock()

    @property
    def warning(self) -> str:
        return f"{self._damage} {self._trouble}".strip()

    def answer(self, topic: Topic, question: Question, answer: Answer) -> None:
        self.sync(lambda work: work.add_try(topic, question, answer))

    def pass_exercise(self, topic: Topic, name: str) -> None:
        self.sync(lambda work: work.exercises.setdefault(topic.folder, set()).add(name))

    def sign(self, name: str) -> None:
        name = clean_name(name)
        self.sync(lambda work: work.sign(name))

    def sync(self, *changes: Callable[[Work], object]) -> Work:
        """Take in what other notebooks have saved, and save what is waiting. Trouble goes to `warning`."""
        with self._threads:
            self._waiting += changes
            self._trouble = ""
            try:
                if self._waiting or os.path.lexists(self.path):
                    with turn_at(self.path):
                        self._exchange()
            except BlockplayError as error:
                self._trouble = (
                    f"{error} You can go on, but new answers last only while this notebook is running. "
                    "Press “Hand in” here before you leave."
                )
            self.work = self._with_changes()
            return self.work

    def _exchange(self) -> None:
        is_sound = self._read()
        if self._waiting or not is_sound:
            work = self._with_changes()
            work.saved = now()
            self._write(work)
            self._on_disk, self._waiting = work, []

    def _write(self, work: Work) -> None:
        """A file past the limits of reading would be put aside as damaged, and written again, for ever."""
        data = work_to_data(work, KIND)
        text = json_text(data)
        if len(data["lessons"]) > MAX_KEYS or len(text.encode(errors="backslashreplace")) > MAX_FILE_BYTES:
            raise CannotSave(f"Could not save {self.path} (it would be too large to open again).")
        write_text(self.path, text)

    def _read(self) -> bool:
        """Says whether the file was sound. If not, what this notebook last saw in it takes its place."""
        try:
            if os.path.lexists(self.path):
                self._on_disk = read_progress(self.path)
        except (NewerFormat, CannotOpen):
            raise
        except BadFile as error:
            kept = keep_aside(self.path)
            self._damage = f"Your saved answers could not be read, and are kept as {kept.name}. ({error})"
            return False
        return True

    def _with_changes(self) -> Work:
        work = deepcopy(self._on_disk)
        for change in self._waiting:
            change(work)
        return work


def progress_in(workspace: Workspace) -> Progress:
    """A learner's progress, up to date. Their widgets all share it, with whatever is still unsaved."""
    progress = _progress_at(workspace.saved_work / FILE_NAME)
    progress.sync()
    return progress


_progress_at = cache(Progress)
