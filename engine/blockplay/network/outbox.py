"""What a node has to say to the relay. However its owner presses, it goes no faster than a laptop allows."""

from collections import deque
from collections.abc import Callable
from itertools import islice

from blockplay.base.plain import Plain
from blockplay.network.messages import MOST_REFUSALS, written
from blockplay.network.node import Node
from blockplay.network.pace import Pace


class Outbox:
    def __init__(self, send: Callable[[Plain], object], clock: Callable[[], float]) -> None:
        self._send, self._clock = send, clock
        self._pace = Pace(at_once=100, each_second=5)  # Half of a pupil's limit: the rest is for their work.
        self.begin_again()

    def begin_again(self) -> None:
        """The relay may have heard nothing so far."""
        self._waiting: deque[Plain] = deque()
        self._standing: object = None
        self._reported: set[str] = set()

    def put(self, message: Plain) -> None:
        self._waiting.append(message)
        self._flush()

    def report(self, node: Node, is_mining: bool) -> None:
        """Only if there is news, and only after all that is waiting."""
        self._flush()
        standing = {"tip": node.tip.block.hash, "is_mining": is_mining}
        faults = node.refused | node.refused_payments
        new = list(islice((name for name in faults if name not in self._reported), MOST_REFUSALS))
        if not self._waiting and (new or standing != self._standing):
            self._standing = standing
            self._reported.update(new)
            refused = [{"item": name, "fault": faults[name]} for name in new]
            self.put(written("report", network=node.rules.name, **standing, refused=refused))

    def _flush(self) -> None:
        while self._waiting and self._pace.lets_one_through(self._clock()):
            self._send(self._waiting.popleft())
