"""The network's relay and the pupils' tabs."""

import asyncio
import json
import os
from functools import partial
from random import Random

from blockplay.base.errors import BadFile, CannotSave
from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.base.plain import Plain
from blockplay.base.reading import read_json
from blockplay.base.writing import keep_aside, write_text
from blockplay.classroom.room import Pupil, Room, Tab
from blockplay.course.report.walking import LIVE_FOLDER
from blockplay.network.members import Send
from blockplay.network.messages import CHANNEL, GONE, shaped, written
from blockplay.network.relay import Relay
from blockplay.network.stored import relay_to_data, restore

SAVE_SECONDS = 5
"""After a restart, each node sends again whatever the laptop has lost."""


class NetworkChannel:
    def __init__(self, room: Room) -> None:
        self._room, self._path = room, room.folder / LIVE_FOLDER / "network.json"
        self.relay = Relay(room.clock, Random())
        self.trouble = ""
        """With the file, for the teacher."""
        self._nodes: dict[Tab, tuple[str, Send]] = {}
        self._runs: dict[str, str] = {}
        """The latest to have each pupil's node. A socket would not do: a dead one may linger."""
        self._open_file()
        self._shown = self._saved = self.relay.changes
        self._next_save, self._saved_orders = 0.0, self._orders
        self._saving: asyncio.Task[None] | None = None

    def take(self, pupil: Pupil, tab: Tab, message: Fields) -> None:
        if message.text("kind") == "hello":
            self._greet(pupil, tab, message)
        elif key := self._key_of(tab):
            self.relay.take(key, message)

    def leave(self, tab: Tab) -> None:
        if key := self._key_of(tab):
            self.relay.depart(key)
        self._nodes.pop(tab, None)

    def tick(self) -> None:
        for member in self.relay.members.values():
            pupil = self._room.pupils.get(member.owner)
            name = pupil.name if pupil else GONE
            self.relay.changes += name != member.name
            member.name = name
        self.relay.tick()
        self._room.revision += self.relay.changes != self._shown
        self._shown = self.relay.changes
        if self._room.clock() >= self._next_save or self._orders != self._saved_orders:
            self._begin_saving()

    async def settled(self) -> None:
        for _try in range(2):  # A save that is under way may have missed the last change.
            self._begin_saving()
            if self._saving:
                await self._saving

    @property
    def _orders(self) -> object:
        """The teacher's. No node could send them again, so they are saved at once."""
        return self.relay.rules, self.relay.is_split, self.relay.delay

    def _greet(self, pupil: Pupil, tab: Tab, hello: Fields) -> None:
        key, run, insists = shaped(hello, "key"), shaped(hello, "run"), hello.flag("insists")
        known = self.relay.members.get(key)
        self.leave(tab)
        if known and known.owner != pupil.id and known.owner in self._room.pupils:
            _send(tab, written("declined", reason=_("This device's key is another pupil's.")))
            return
        is_running = any(member.owner == pupil.id for member in self.relay.here)
        if is_running and not insists and self._runs.get(pupil.id) != run:
            _send(tab, written("moved"))
            return
        self._runs[pupil.id] = run
        self._nodes[tab] = key, (send := partial(_send, tab))
        self.relay.arrive(pupil.id, pupil.name, key, send)

    def _key_of(self, tab: Tab) -> str | None:
        """None if its node has moved to another tab."""
        key, send = self._nodes.get(tab, ("", None))
        member = self.relay.members.get(key)
        return key if member and member.send is send else None

    def _open_file(self) -> None:
        try:
            if os.path.lexists(self._path):
                restore(self.relay, read_json(self._path), str(self._path))
        except BadFile as error:
            self.trouble = " ".join(
                [_("The last network could not be opened, so start a new one."), str(error)]
            )
            try:
                keep_aside(self._path)
            except CannotSave as second_error:
                self.trouble += f" {second_error}"

    def _begin_saving(self) -> None:
        if not self._saving and self._saved != self.relay.changes:
            self._next_save, self._saved_orders = self._room.clock() + SAVE_SECONDS, self._orders
            self._saving = asyncio.create_task(self._save(relay_to_data(self.relay), self.relay.changes))

    async def _save(self, data: Plain, changes: int) -> None:
        """With no indents, as the quotas reckon it."""
        try:
            await asyncio.to_thread(write_text, self._path, json.dumps(data, ensure_ascii=False))
            self._saved, trouble = changes, "" if self.relay.rules else self.trouble
        except CannotSave as error:
            trouble = " ".join([str(error), _("The network goes on, but would not outlive a restart.")])
        finally:
            self._saving = None
        self._room.revision += trouble != self.trouble
        self.trouble = trouble


def _send(tab: Tab, message: Plain) -> None:
    tab.send("told", channel=CHANNEL, message=message)
