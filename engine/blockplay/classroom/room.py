"""A class as it is at this moment: who is here, and what the teacher has set. It knows no network."""

import os
import shutil
import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from blockplay.base.errors import BadInput, CannotSave
from blockplay.base.language import Language, _
from blockplay.base.places import SAVED_WORK
from blockplay.base.text import clean_name, is_same_name, isolated
from blockplay.base.writing import rename
from blockplay.classroom import limits
from blockplay.classroom.limits import Allowance, Clock
from blockplay.classroom.register import (
    FILE_NAME,
    Entry,
    digest,
    new_key,
    new_register,
    new_secret,
    read_register,
    write_register,
)
from blockplay.classroom.shares import Share
from blockplay.classroom.work_folder import ANSWERS, WorkFolder
from blockplay.course.report.walking import PUPILS_FOLDER, REMOVED_FOLDER


class Tab(Protocol):
    """A pupil's open page."""

    showing: str | None
    """The address of its screen, once it has said."""
    language: Language
    """That of every sentence that it is sent. A pupil who switches opens a new tab."""

    def send(self, kind: str, **fields: Any) -> object: ...

    def drop(self) -> None:
        """It connects again, and finds out whose it is now, if anyone's."""


class Call(NamedTuple):
    """Brings pupils to one part. A tab follows each call once."""

    id: str
    address: str


@dataclass(eq=False)
class Pupil:
    id: str
    files: WorkFolder
    messages: Allowance
    bytes: Allowance
    wrong_keys: Allowance
    share: Share = field(default_factory=lambda: Share(limits.MILLISECONDS_OF_A_PUPIL))
    tabs: set[Tab] = field(default_factory=set)
    address: str = ""
    """The part that they last had open."""
    last_active: float = 0
    """By the room's clock."""
    hand_up_since: float | None = None
    trouble: str = ""
    """Why their last change was not kept."""
    call: Call | None = None
    """The last that was for them. With none, they follow the room's."""

    @property
    def name(self) -> str:
        return self.files.work.name


class Room:
    """Each work folder in `pupils` is a pupil. So a change is whole, at whatever moment the laptop stops."""

    def __init__(self, folder: Path, clock: Clock = time.monotonic) -> None:
        self.folder, self.clock = folder, clock
        self.revision = 0
        """Rises with every change that the teacher's page may show."""
        self.is_paused = False
        self.call: Call | None = None
        self.pupils: dict[str, Pupil] = {}
        path = folder / FILE_NAME
        self.register = read_register(path) if os.path.lexists(path) else new_register()
        known, entries = self.register.pupils, {}
        for place in (
            *sorted(folder.glob(f"{PUPILS_FOLDER}/*")),
            *sorted(folder.glob(f"{REMOVED_FOLDER}/*")),
        ):
            if (pupil := place.name) in known or (place / SAVED_WORK / ANSWERS).is_file():
                files = WorkFolder(place)
                entries[pupil] = known.get(pupil) or Entry(files.work.name or pupil[:20], new_key())
                if place.parent.name == PUPILS_FOLDER:
                    self._seat(pupil, files, entries[pupil].name)
        self.keep(pupils=entries)

    # Looking

    @property
    def removed(self) -> dict[str, str]:
        """From id to name."""
        return {each: entry.name for each, entry in self.register.pupils.items() if each not in self.pupils}

    def called(self, name: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils.values() if is_same_name(pupil.name, name)), None)

    def owner_of(self, secret: str) -> Pupil | None:
        device = digest(secret)
        return next((pupil for pupil in self.pupils.values() if device in self.entry(pupil).devices), None)

    def entry(self, pupil: Pupil) -> Entry:
        return self.register.pupils[pupil.id]

    # The lesson

    def keep(self, **settings: Any) -> None:
        """Change the register. If it cannot be written, nothing has changed."""
        register = self.register._replace(**settings)
        write_register(self.folder / FILE_NAME, register)
        self.register = register
        self.revision += 1

    def choose_lesson(self, lesson: str) -> None:
        self.keep(lesson=lesson)
        self.bring_to(lesson)

    def bring_to(self, address: str, only: Collection[Pupil] | None = None) -> None:
        """Everyone, and whoever joins later, unless it is `only` for some."""
        call, called = Call(os.urandom(4).hex(), address), self.pupils.values() if only is None else only
        if only is None:
            self.call = call
        for pupil in called:
            pupil.call = call
        self._begin_afresh(called)

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self._begin_afresh(self.pupils.values())

    def set_one_try(self, lesson: str, is_one_try: bool) -> None:
        others = set(self.register.one_try) - {lesson}
        self.keep(one_try=tuple(sorted(others | {lesson} if is_one_try else others)))
        self.tell(self.pupils.values())

    def set_hand(self, pupil: Pupil, is_up: bool) -> None:
        if is_up != (pupil.hand_up_since is not None):
            pupil.hand_up_since = self.clock() if is_up else None
            self.tell([pupil])

    def tell(self, pupils: Iterable[Pupil]) -> None:
        """Send each pupil's tabs how things stand."""
        self.revision += 1
        for pupil in pupils:
            call = pupil.call or self.call
            for tab in list(pupil.tabs):
                tab.send(
                    "class",
                    key=self.entry(pupil).key,
                    is_paused=self.is_paused,
                    is_hand_up=pupil.hand_up_since is not None,
                    lesson=self.register.lesson,
                    call=call and call._asdict(),
                    one_try=self.register.one_try,
                )

    def _begin_afresh(self, pupils: Collection[Pupil]) -> None:
        """Time spent listening to the teacher is not time spent stuck."""
        for pupil in pupils:
            pupil.last_active = self.clock()
        self.tell(pupils)

    # The pupils

    def add(self, name: str) -> Pupil:
        self._check_has_room()
        name, pupil = self._free_name(name), os.urandom(6).hex()
        self.keep(pupils={**self.register.pupils, pupil: Entry(name, new_key())})
        try:
            return self._seat(pupil, WorkFolder(self.folder / PUPILS_FOLDER / pupil), name)
        except CannotSave:
            self.register = self.register._replace(pupils=self._entries_without(pupil))
            raise

    def admit_device(self, pupil: Pupil) -> str:
        """Returns the device's own secret."""
        secret = new_secret()
        self._change(pupil, devices=_newest(*self.entry(pupil).devices, digest(secret)))
        return secret

    def renew_key(self, pupil: Pupil) -> None:
        """For a key that got out: every device must join again."""
        self._change(pupil, key=new_key(), devices=())
        pupil.wrong_keys = Allowance(limits.WRONG_KEYS, self.clock)
        _drop_tabs(pupil)

    def rename(self, pupil: Pupil, name: str) -> None:
        self._change(pupil, name=self._free_name(name, pupil))
        pupil.files.sign(self.entry(pupil).name)
        _drop_tabs(pupil)

    def merge(self, pupil: Pupil, into: Pupil) -> None:
        """The first one's work and devices become the other's. Their folder is kept among the removed."""
        if pupil is into:
            raise BadInput(_("Choose two different pupils."))
        into.files.take_in(pupil.files)
        moved, kept = self.entry(pupil), self.entry(into)
        kept = kept._replace(devices=_newest(*kept.devices, *moved.devices))
        self.keep(pupils={**self.register.pupils, into.id: kept, pupil.id: moved._replace(devices=())})
        self.remove(pupil)
        _drop_tabs(into)

    def remove(self, pupil: Pupil) -> None:
        """Their work is put aside, until it is brought back or deleted."""
        try:
            (self.folder / REMOVED_FOLDER).mkdir(exist_ok=True)
        except OSError as error:
            raise CannotSave(
                _("Could not make {path} ({reason}).", path=error.filename, reason=error.strerror)
            ) from None
        pupil.files.move_away(self.folder / REMOVED_FOLDER / pupil.id)
        del self.pupils[pupil.id]
        self.revision += 1
        _drop_tabs(pupil)

    def bring_back(self, pupil: str) -> None:
        place = self._removed_place(pupil)
        self._check_has_room()
        name = self._free_name(self.removed[pupil])
        rename(place, self.folder / PUPILS_FOLDER / pupil)
        self._seat(pupil, WorkFolder(self.folder / PUPILS_FOLDER / pupil), name)

    def delete(self, pupil: str) -> None:
        """For good, and only one who has been removed."""
        try:
            shutil.rmtree(self._removed_place(pupil))
        except OSError as error:
            raise CannotSave(
                _("Could not delete {path} ({reason}).", path=error.filename, reason=error.strerror)
            ) from None
        self.keep(pupils=self._entries_without(pupil))

    def _seat(self, pupil: str, files: WorkFolder, name: str) -> Pupil:
        files.sign(name)
        self.pupils[pupil] = Pupil(
            pupil,
            files,
            messages=Allowance(limits.MESSAGES, self.clock),
            bytes=Allowance(limits.BYTES, self.clock),
            wrong_keys=Allowance(limits.WRONG_KEYS, self.clock),
        )
        self.revision += 1
        return self.pupils[pupil]

    def _change(self, pupil: Pupil, **changes: Any) -> None:
        self.keep(pupils={**self.register.pupils, pupil.id: self.entry(pupil)._replace(**changes)})

    def _entries_without(self, pupil: str) -> dict[str, Entry]:
        return {each: entry for each, entry in self.register.pupils.items() if each != pupil}

    def _check_has_room(self) -> None:
        if len(self.pupils) >= limits.MOST_PUPILS:
            raise BadInput(_("The class is full: it takes {most} pupils at most.", most=limits.MOST_PUPILS))

    def _free_name(self, typed: str, pupil: Pupil | None = None) -> str:
        name = clean_name(typed)
        if self.called(name) not in (None, pupil):
            raise BadInput(
                _("There is a pupil called {name} already. Merge them, or rename one.", name=isolated(name))
            )
        return name

    def _removed_place(self, pupil: str) -> Path:
        """Every id was once the name of a folder, so none leads elsewhere."""
        if pupil not in self.removed:
            raise BadInput(_("That pupil is not among the removed."))
        return self.folder / REMOVED_FOLDER / pupil


def _newest(*devices: str) -> tuple[str, ...]:
    return devices[-limits.MOST_DEVICES_OF_A_PUPIL :]


def _drop_tabs(pupil: Pupil) -> None:
    for tab in list(pupil.tabs):
        tab.drop()
