"""What Python tells the page. The shell's protocol.ts has the same shapes."""

import asyncio
import json
from collections.abc import Callable


class Outbox:
    """Gathers all that one press changes, so that the page paints it at once."""

    def __init__(self, post: Callable[[str], object]) -> None:
        self._post = post
        self._events: list[dict[str, object]] = []
        self.call: str | None = None
        """The page's call that is being answered. None in the slices of a lab's long work."""

    def add(self, kind: str, **fields: object) -> None:
        if not (self._events or self.call):
            asyncio.get_running_loop().call_soon(self.send)
        self._events.append({"kind": kind, "call": self.call, **fields})

    def send(self) -> None:
        events, self._events = self._events, []
        if events:
            self._post(json.dumps(events))
