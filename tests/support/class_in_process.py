"""A laptop and its pupils' Pythons in one process, with no socket. Only JSON passes, and only when asked."""

import json
from collections import deque

from blockplay.base.fields import Fields
from blockplay.base.language import ENGLISH, speaking
from blockplay.base.places import Workspace
from blockplay.classroom.door import Door
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.room import Room
from blockplay.course.class_line import ClassLine, lay_line
from support.scripted_pupils import LOOPBACK, FakeClock


class Tab:
    """Give its `workspace` to a table or a lab. `received` has every text that the laptop has sent it."""

    def __init__(self, laptop, pupil, folder, language=ENGLISH):
        folder.mkdir(parents=True, exist_ok=True)
        self.laptop, self.pupil, self.workspace = laptop, pupil, Workspace(folder)
        self.showing, self.language = None, language
        self.received, self.inbox, self.outbox = [], deque(), deque()
        self.line = lay_line(self.workspace, ClassLine(lambda *told: self.outbox.append(json.dumps(told))))
        self.connect()

    def send(self, kind, **fields):
        self.received.append(json.dumps({"kind": kind, **fields}))
        self.inbox.append(self.received[-1])

    def connect(self):
        self.pupil.tabs.add(self)
        self.line.set_up(True)

    def drop(self):
        self.pupil.tabs.discard(self)
        for channel in self.laptop.channels.values():
            channel.leave(self)
        self.inbox.clear()
        self.outbox.clear()
        self.line.set_up(False)

    def exchange(self):
        while self.outbox:
            channel, message = json.loads(self.outbox.popleft())
            if message is None:
                self.laptop.channels[channel].leave(self)
            else:
                with speaking(self.language):
                    self.laptop.channels[channel].take(self.pupil, self, Fields(message, "A message", None))
        while self.inbox:
            if (message := json.loads(self.inbox.popleft()))["kind"] == "told":
                with speaking(self.language):
                    self.line.hear(message["channel"], message["message"])


class ClassInProcess:
    """It needs a running event loop. A second one on the same folder is the laptop after a restart."""

    def __init__(self, folder, teachers_files=None):
        self.folder, self.clock, self.tabs = folder, FakeClock(), []
        room = Room(folder / "class", self.clock)
        workspace = Workspace(folder, named_class=teachers_files)
        self.laptop = Laptop(room, Door(room), workspace, edition=None, addresses=[LOOPBACK])

    def tab(self, name, language=ENGLISH):
        """The same name again is a reload, or a second tab, on the same device."""
        room = self.laptop.room
        self.tabs.append(
            Tab(self.laptop, room.called(name) or room.add(name), self.folder / "devices" / name, language)
        )
        return self.tabs[-1]

    async def settle(self, seconds=0):
        """Move the laptop's clock on, and pass messages until there are none."""
        self.clock.now += seconds
        while True:
            for tab in self.tabs:
                tab.exchange()
            for channel in self.laptop.channels.values():
                channel.tick()
                await channel.settled()
            if not any(tab.inbox or tab.outbox for tab in self.tabs):
                return
