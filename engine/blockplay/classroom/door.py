"""Joining. A new name makes a new pupil, and a known one needs its key or the teacher's word."""

import math
import re
from dataclasses import dataclass
from random import SystemRandom

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext, pgettext
from blockplay.base.text import clean_name, is_same_name
from blockplay.classroom import limits
from blockplay.classroom.limits import Allowance, Rate
from blockplay.classroom.register import digest, new_secret
from blockplay.classroom.room import Pupil, Room
from blockplay.course.report.matching import match_names
from blockplay.course.report.names import is_near

MOST_KNOCKS_FOR_A_PUPIL = 3
KNOCK_LASTS_SECONDS = 90
"""A waiting device asks every two seconds, but from a hidden tab only once a minute."""


@dataclass(eq=False)
class Knock:
    """A device that waits for the teacher to say that it is this pupil's."""

    pupil: Pupil
    number: int
    """On both screens, so that the teacher can see which device they are letting in."""
    heard: float
    is_let_in: bool = False


class Door:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._knocks: dict[str, Knock] = {}
        self._allowances: dict[tuple[str, Rate], Allowance] = {}

    def names(self) -> list[str]:
        """To pick from: those who have joined, and while the door is open, the rest of the list."""
        names = [pupil.name for pupil in self.room.pupils.values()]
        if (class_list := self.room.register.class_list) and self.room.register.is_open:
            joined = set(match_names(names, class_list).sure.values())
            names += [each.name for each in class_list.people if each not in joined]
        return sorted(names, key=str.casefold)

    def bearer_of(self, name: str) -> Pupil | None:
        """Whoever has this name, or its row in the gradebook: Ada Lovelace is Lovelace Ada."""
        pupils, class_list = list(self.room.pupils.values()), self.room.register.class_list
        if (pupil := self.room.called(name)) or not (class_list and name):
            return pupil
        meant = match_names([name], class_list).sure.get(0)
        sure = match_names([each.name for each in pupils], class_list).sure
        return next((pupils[at] for at, person in sure.items() if person == meant), None)

    def names_like(self, name: str) -> list[str]:
        """So that last week's Ada Lovelace does not start afresh as Ada. None, if it is a known name."""
        names = self.names()
        is_known = any(is_same_name(name, each) for each in names)
        return [] if is_known else [each for each in names if is_near(name, each)]

    def join(self, typed: str, address: str) -> Pupil:
        name = clean_name(typed)
        if not self.room.register.is_open:
            raise BadInput(
                _("The door is closed to new pupils. Pick your name, or ask your teacher to open it.")
            )
        self._spend(
            address,
            limits.NEW_PUPILS,
            _("Too many pupils have joined from this device. Try again in a minute."),
        )
        return self.room.add(next((each for each in self.names() if is_same_name(name, each)), name))

    def undo_join(self, secret: str) -> None:
        """For a neighbour's name that was picked by mistake, before anything is done under it."""
        pupil = self.room.owner_of(secret)
        if pupil and pupil.files.is_blank and len(self.room.entry(pupil).devices) == 1:
            self.room.remove(pupil)
            self.room.delete(pupil.id)

    def check_key(self, pupil: Pupil, typed: str) -> None:
        if not typed.strip():
            raise BadInput(pgettext("class", "Type your key first."))
        if seconds := pupil.wrong_keys.seconds_to_wait():
            wait = ngettext("{count} minute", "{count} minutes", math.ceil(seconds / 60))
            raise BadInput(
                _("That was too many wrong keys. Wait {wait}, or ask your teacher to let you in.", wait=wait)
            )
        if digest(re.sub(r"[\s.,-]", "", typed)) != digest(self.room.entry(pupil).key):
            pupil.wrong_keys.spend()
            raise BadInput(_("That is not the key. Try again, or ask your teacher to let you in."))

    @property
    def waiting(self) -> list[Knock]:
        """Oldest first."""
        return [knock for knock in self._current().values() if not knock.is_let_in]

    def knock(self, pupil: Pupil, address: str = "") -> str:
        """Returns the ticket with which the device asks again."""
        rivals = [knock.number for knock in self.waiting if knock.pupil is pupil]
        if len(rivals) >= MOST_KNOCKS_FOR_A_PUPIL:
            raise BadInput(_("Other devices are waiting under this name. Ask your teacher for your key."))
        self._spend(address, limits.KNOCKS, _("This device has asked too often. Try again in a minute."))
        ticket, number = new_secret(), SystemRandom().choice([n for n in range(10, 100) if n not in rivals])
        self._knocks[digest(ticket)] = Knock(pupil, number, self.room.clock())
        self.room.revision += 1
        return ticket

    def answer_to(self, ticket: str) -> Knock:
        """A ticket lets one device in, once."""
        knock = self._current().get(known_as := digest(ticket))
        if not knock:
            raise BadInput(_("You have not been let in. Check that you picked your own name."))
        knock.heard = self.room.clock()
        if knock.is_let_in:
            del self._knocks[known_as]
        return knock

    def withdraw(self, ticket: str) -> None:
        if knock := self._current().get(digest(ticket)):
            self.turn_away(knock)

    def let_in(self, knock: Knock) -> None:
        knock.is_let_in = True
        self.room.revision += 1

    def turn_away(self, knock: Knock) -> None:
        self._knocks = {ticket: each for ticket, each in self._knocks.items() if each is not knock}
        self.room.revision += 1

    def _spend(self, address: str, rate: Rate, refusal: str) -> None:
        allowance = self._allowances.setdefault((address, rate), Allowance(rate, self.room.clock))
        if allowance.seconds_to_wait():
            raise BadInput(refusal)
        allowance.spend()

    def _current(self) -> dict[str, Knock]:
        oldest, pupils = self.room.clock() - KNOCK_LASTS_SECONDS, self.room.pupils
        self._knocks = {
            ticket: knock
            for ticket, knock in self._knocks.items()
            if knock.heard > oldest and pupils.get(knock.pupil.id) is knock.pupil
        }
        return self._knocks
