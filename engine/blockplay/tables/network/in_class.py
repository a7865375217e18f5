"""A pupil's one node in a class. It runs while any lab has it open, whichever part is on show."""

import asyncio
from time import monotonic
from typing import Protocol

from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.plain import Plain
from blockplay.course.class_line import ClassLine, class_line
from blockplay.network.messages import CHANNEL
from blockplay.network.peer import Peer
from blockplay.network.stored import own_keys
from blockplay.tables.network.host import Host
from blockplay.toolkit.panel import BREATH_SECONDS, SLICE_SECONDS, running_loop

TICK_SECONDS = 0.2
SHOW_SECONDS = 0.4
LONG_BACKLOG = 10

_open: "dict[ClassLine, InClass]" = {}


class Watcher(Protocol):
    def refresh(self) -> None: ...

    def show_tries(self) -> None:
        """Nothing has changed but the miner's tries."""


class InClass(Host):
    def __init__(self, workspace: Workspace, line: ClassLine) -> None:
        super().__init__(Peer(own_keys(workspace), lambda told: line.tell(CHANNEL, told), monotonic))
        self.line = line
        self.has_restarted = False
        """Whether this device has seen an earlier network."""
        self._network = ""
        self._watchers: list[Watcher] = []
        self._timer: asyncio.TimerHandle | None = None
        self._shown: object = None
        self._next_show = 0.0

    @property
    def is_catching_up(self) -> bool:
        return self.peer.checked + self.peer.unchecked > LONG_BACKLOG

    def watch(self, watcher: Watcher) -> None:
        self._watchers.append(watcher)
        if len(self._watchers) == 1:
            self.line.listen(CHANNEL, self)
            self._tick_in(TICK_SECONDS)

    def stop_watching(self, watcher: Watcher) -> None:
        self._watchers.remove(watcher)
        if not self._watchers:
            self.line.stop_listening(self)
            _open.pop(self.line, None)
            if self._timer:
                self._timer.cancel()

    def on_open(self) -> None:
        """Only a new tab, or a press, takes the node from another tab."""
        if not self.peer.has_moved:
            self.peer.greet(insists=not self.peer.census.nodes)

    def on_message(self, message: Plain) -> None:
        self.peer.take(message)

    def on_drop(self) -> None:
        """It mines on, and the next tick tells the labs."""

    def tick(self) -> None:
        """One slice of checking, the tries that are due, and at times a word to the labs."""
        peer, deadline = self.peer, monotonic() + SLICE_SECONDS
        while peer.check_next() and monotonic() < deadline:
            pass
        peer.tick()
        self.settle()
        if peer.node and peer.node.rules.name != self._network:
            self.has_restarted, self._network = bool(self._network), peer.node.rules.name
        if monotonic() >= self._next_show:
            self._show()

    def _show(self) -> None:
        state, before = self._state(), self._shown
        self._shown = state
        for watcher in self._watchers:
            if state != before:
                watcher.refresh()
            else:
                watcher.show_tries()
        self._next_show = monotonic() + SHOW_SECONDS

    def _state(self) -> object:
        """It differs whenever a lab would, but for the tries."""
        peer, plot = self.peer, self.peer.plot
        nodes = [node for node in (peer.node, plot and plot.node) if node]
        return (
            [(node.rules, len(node.blocks), len(node.payments)) for node in nodes],
            (self.line.is_up, peer.has_moved, peer.trouble, peer.census, peer.unchecked),
            (peer.miner.is_on, plot and plot.is_over, sum(map(len, peer.refusals.values()))),
        )

    def _tick_in(self, seconds: float) -> None:
        if loop := running_loop():
            self._timer = loop.call_later(seconds, self._tick_on)

    def _tick_on(self) -> None:
        try:
            self.tick()
        except Exception as error:
            advice = _("Your node has stopped, so reload the page.")
            self.peer.trouble = f"{advice} {type(error).__name__}: {error}"
            self._show()
            raise
        self._tick_in(BREATH_SECONDS if self.peer.unchecked else TICK_SECONDS)


def node_in_class(workspace: Workspace) -> InClass | None:
    """None outside a class."""
    line = class_line(workspace)
    if line and line not in _open:
        _open[line] = InClass(workspace, line)
    return _open[line] if line else None
