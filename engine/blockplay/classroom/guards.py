"""What every request must pass, on the pupils' server and on the teacher's."""

import asyncio
import math
import re
from collections import defaultdict
from collections.abc import Awaitable
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, HTTPError, RequestHandler

from blockplay.base.text import counted
from blockplay.classroom import limits
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.limits import Allowance, Rate

PATIENCE_SECONDS = 15
PAUSE_BEFORE_REFUSING = 1


class Refusal(HTTPError):
    """Its words are the whole answer."""

    def __init__(self, status: int, words: str) -> None:
        super().__init__(status)
        self.words = words


class Guarded(RequestHandler):
    """Another web site, open on any device in the room, can neither read from these nor post to them."""

    hosts = re.compile(r"(localhost|[0-9]{1,3}(\.[0-9]{1,3}){3})(:[0-9]{1,5})?")
    """No names, since another site could point its own at this laptop."""

    @property
    def laptop(self) -> Laptop:
        laptop: Laptop = self.settings["laptop"]
        return laptop

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")

    def prepare(self) -> Awaitable[None] | None:
        headers = self.request.headers
        if not self.hosts.fullmatch(host := headers.get("Host", "")):
            raise Refusal(403, "Open the address just as the teacher's screen shows it, in numbers.")
        only_reads = self.request.method in ("GET", "HEAD") and "Upgrade" not in headers
        if headers.get("Origin") != f"http://{host}" and not (only_reads and "Origin" not in headers):
            raise Refusal(403, "This request did not come from the class's own page.")
        return None

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details.get("exc_info", (None, None))[1]
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(error.words if isinstance(error, Refusal) else f"{status_code}: {self._reason}")

    def compute_etag(self) -> None:
        """An answer is never cached, or else for ever."""


class Limited(Guarded):
    """On the pupils' server, where each address has its allowances."""

    async def prepare(self) -> None:
        self.laptop.visitors.add(self.address)
        await self.check(limits.REQUESTS, "This device has asked for too much. Try again in {wait}.")
        self.allowance(limits.REQUESTS).spend()
        super().prepare()

    @property
    def address(self) -> str:
        return self.request.remote_ip or ""

    def allowance(self, rate: Rate) -> Allowance:
        own: dict[Rate, Allowance] = self.settings["allowances"][self.address]
        return own.setdefault(rate, Allowance(rate, self.laptop.room.clock))

    async def check(self, rate: Rate, refusal: str) -> None:
        """The refusal comes late, so that a device which asks again at once costs the others nothing."""
        if seconds := self.allowance(rate).seconds_to_wait():
            await asyncio.sleep(PAUSE_BEFORE_REFUSING)
            raise Refusal(429, refusal.format(wait=counted(math.ceil(seconds), "second")))


class Server(HTTPServer):
    """No address can hold more than its share of connections, or hold one by saying nothing."""

    def initialize(self, application: Application, most_body_bytes: int) -> None:  # type: ignore[override]
        super().initialize(
            application,
            max_body_size=most_body_bytes,
            max_header_size=16_000,
            idle_connection_timeout=PATIENCE_SECONDS,
            body_timeout=PATIENCE_SECONDS,
        )
        self._streams: defaultdict[str, list[IOStream]] = defaultdict(list)

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        streams = self._streams[address[0]]
        streams[:] = [each for each in streams if not each.closed()]
        if len(streams) >= limits.MOST_CONNECTIONS_OF_AN_ADDRESS:
            stream.close()
        else:
            streams.append(stream)
            super().handle_stream(stream, address)
