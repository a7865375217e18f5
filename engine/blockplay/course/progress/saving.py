"""A learner's progress file. Every open notebook writes to it, and none loses what another wrote."""

import os
import threading
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from blockplay.base.errors import BadFile, BlockplayError, CannotOpen, CannotSave, NewerFormat
from blockplay.base.fields import MAX_KEYS, Fields
from blockplay.base.language import _
from blockplay.base.places import SAVED_WORK, Workspace, worded
from blockplay.base.reading import MAX_FILE_BYTES, read_json
from blockplay.base.text import clean_name
from blockplay.base.writing import json_text, keep_aside, write_text
from blockplay.course.progress.file_format import FORMAT, KEYS, work_from_fields, work_to_data
from blockplay.course.progress.hand_in_keeper import HandInKeeper, stored_hand_ins
from blockplay.course.progress.locking import turn_at
from blockplay.course.progress.work import Work, merged, now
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

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.work = Work()
        """The file as last read, with the changes that are still waiting."""
        self.hand_in = HandInKeeper(workspace)
        self.after_each_sync: set[Callable[[], object]] = set()
        """For what follows games and code too, of which `tell` knows nothing before a hand-in."""
        self._listeners: set[Callable[[], object]] = set()
        self._on_disk = merged([self.work])
        self._waiting: list[Callable[[Work], object]] = []
        self._damage = self._trouble = ""
        self._threads = threading.Lock()

    @property
    def warning(self) -> str:
        behind = (
            _("{reason} Press “Hand in” for today's file.", reason=self.hand_in.trouble)
            if self.hand_in.trouble
            else ""
        )
        return f"{self._damage} {self._trouble or behind}".strip()

    def tell(self, listener: Callable[[], object], is_wanted: bool = True) -> None:
        """Begin or cease to call it when the work, its hand-in file or the warning has changed."""
        self._listeners = self._listeners | {listener} if is_wanted else self._listeners - {listener}

    def answer(self, topic: Topic, question: Question, answer: Answer) -> None:
        self.sync(lambda work: work.add_try(topic, question, answer))

    def check(self, topic: Topic, name: str, code: str, *, passed: bool) -> None:
        self.sync(lambda work: work.add_check(topic, name, code, passed=passed))

    def hand_in_as(self, name: str) -> None:
        name = clean_name(name)
        self.hand_in.ask_for()
        self.sync(lambda work: work.sign(name))

    def sync(self, *changes: Callable[[Work], object]) -> Work:
        """Take in what other notebooks have saved, and save what is waiting. Trouble goes to `warning`."""
        with self._threads:
            before = self.work, self.hand_in.file, self.warning
            self._waiting += changes
            self._trouble = ""
            with ExitStack() as turn:
                try:
                    self._exchange(turn)
                except BlockplayError as error:
                    self._trouble = worded(
                        _(
                            "{reason} You can go on, but new answers last only while this notebook is "
                            "running. Press “Hand in” here before you leave.",
                            reason=error,
                        ),
                        on_the_page=_(
                            "{reason} You can go on, but new answers last only while "
                            "this page is open. Save your file before you leave.",
                            reason=_without_path(error),
                        ),
                    )
                self.work = self._with_changes()
                self.hand_in.keep_up_with(self.work)
            has_changed = before != (self.work, self.hand_in.file, self.warning)
        for listener in (*(self._listeners if has_changed else ()), *self.after_each_sync):
            listener()
        return self.work

    def _exchange(self, turn: ExitStack) -> None:
        path = self._workspace.present_folder() / SAVED_WORK / FILE_NAME
        if not (self._waiting or os.path.lexists(path)):
            return
        turn.enter_context(turn_at(path))
        stored = self._read(path)
        if stored:
            # An older copy may have been put back, by hand or by a program that syncs folders.
            is_ours = not stored.learners.isdisjoint(self._on_disk.learners)
            self._on_disk = merged([stored, self._on_disk] if is_ours else [stored])
        work = self._with_changes()
        if work != stored:
            work.saved = now()
            _write(path, work)
        self._on_disk, self._waiting = work, []

    def _read(self, path: Path) -> Work | None:
        """If the file is damaged or gone, what this notebook last saw in it takes its place."""
        try:
            return read_progress(path) if os.path.lexists(path) else None
        except (NewerFormat, CannotOpen):
            raise
        except BadFile as error:
            kept = keep_aside(path)
            self._damage = worded(
                _(
                    "Your saved answers could not be read, and are kept as {name}. ({reason})",
                    name=kept.name,
                    reason=error,
                ),
                on_the_page=_("Your saved answers could not be read. If you have saved a file, bring it in."),
            )
            handed_in = [file.work for file in stored_hand_ins(self._workspace)]
            if not self._on_disk.started and len({work.learner for work in handed_in}) == 1:
                self._on_disk = merged(handed_in)
                self._damage += " " + _("Those in your hand-in file are back.")
            return None

    def _with_changes(self) -> Work:
        work = merged([self._on_disk])
        for change in self._waiting:
            change(work)
        return work


def _without_path(error: BlockplayError) -> str:
    if isinstance(error, NewerFormat):
        return _("A newer blockplay saved your answers. Reload this page to get it.")
    return _("Your answers could not be saved.")


def _write(path: Path, work: Work) -> None:
    """A file past the limits of reading would be put aside as damaged, and written again, for ever."""
    data = work_to_data(work, KIND)
    text = json_text(data)
    tables = [data["lessons"], *work.answers.values(), *work.code.values()]
    if max(map(len, tables)) > MAX_KEYS or len(text.encode(errors="backslashreplace")) > MAX_FILE_BYTES:
        raise CannotSave(_("Could not save {path} (it would be too large to open again).", path=path))
    write_text(path, text)


def progress_in(workspace: Workspace) -> Progress:
    """A learner's progress, up to date. Their widgets all share it, with whatever is still unsaved."""
    progress = _progress_at(Workspace(workspace.folder))
    progress.sync()
    return progress


_progress_at = cache(Progress)
