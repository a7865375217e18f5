"""What every request must pass, on the pupils' server and on the teacher's."""

import math
import re
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any, cast

from tornado.http1connection import HTTP1Connection
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, HTTPError, RequestHandler

from blockplay.base.language import N_, _, ngettext, speak_in_this_task
from blockplay.classroom import limits
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.limits import Allowance, Rate
from blockplay.classroom.shares import PacedStream, Share

PATIENCE_SECONDS = 15
MOST_WISHES = 10
# Not translated: it is the protocol.
_TOO_MANY = "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: text/plain; charset=utf-8"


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
        self.clear_header("Server")  # Not translated.
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")

    def prepare(self) -> Awaitable[None] | None:
        # Not translated: they are headers.
        host, origin, upgrade = map(self.request.headers.get, ["Host", "Origin", "Upgrade"])
        if not self.hosts.fullmatch(host or ""):
            raise Refusal(403, _("Open the address just as the teacher's screen shows it, in numbers."))
        only_reads = self.request.method in ("GET", "HEAD") and upgrade is None
        if origin != f"http://{host}" and not (only_reads and origin is None):
            raise Refusal(403, _("This request did not come from the class's own page."))
        return None

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details.get("exc_info", (None, None))[1]
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(error.words if isinstance(error, Refusal) else f"{status_code}: {self._reason}")

    def compute_etag(self) -> None:
        """An answer is never cached, or else for ever."""


class Limited(Guarded):
    """On the pupils' server, where each address has its allowances, and each request its language."""

    def prepare(self) -> None:
        browsers = re.findall("(?:^|,) *([A-Za-z0-9-]+)", self.request.headers.get("Accept-Language", ""))
        self.language = self.laptop.edition.languages.chosen(self.own_language, browsers[:MOST_WISHES])
        speak_in_this_task(self.language)
        self.stream = cast("PacedStream", cast("HTTP1Connection", self.request.connection).stream)
        self.laptop.visitors.add(self.address)
        self.check(limits.REQUESTS, N_("This device has asked for too much. Try again in {wait}."))
        self.allowance(limits.REQUESTS).spend()
        super().prepare()

    @property
    def own_language(self) -> str:
        """The code that the pupil's link or page names, if any."""
        return self.request.query_arguments.get("language", [b""])[-1].decode(errors="replace")

    @property
    def address(self) -> str:
        return self.request.remote_ip or ""

    def allowance(self, rate: Rate) -> Allowance:
        own: dict[Rate, Allowance] = self.settings["allowances"][self.address]
        return own.setdefault(rate, Allowance(rate, self.laptop.room.clock))

    def check(self, rate: Rate, refusal: str) -> None:
        if seconds := self.allowance(rate).seconds_to_wait():
            wait = ngettext("{count} second", "{count} seconds", math.ceil(seconds))
            raise Refusal(429, _(refusal, wait=wait))


class Server(HTTPServer):
    """No address can hold more than its share of connections or of time, or hold one by saying nothing."""

    def initialize(self, application: Application, most_body_bytes: int) -> None:  # type: ignore[override]
        super().initialize(
            application,
            max_body_size=most_body_bytes,
            max_header_size=16_000,
            idle_connection_timeout=PATIENCE_SECONDS,
            body_timeout=PATIENCE_SECONDS,
        )
        self._streams: defaultdict[str, set[IOStream]] = defaultdict(set)
        self._shares: defaultdict[str, Share] = defaultdict(
            lambda: Share(limits.MILLISECONDS_OF_ALL, self._sharers, limits.MOST_JOBS_OF_AN_ADDRESS)
        )

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if len(self._streams.get(ip := address[0], ())) >= limits.MOST_CONNECTIONS_OF_AN_ADDRESS:
            _turn_away(stream, _("This device has too many connections to the laptop. Close some tabs."))
        elif sum(map(len, self._streams.values())) >= limits.MOST_CONNECTIONS:
            _turn_away(
                stream, _("The laptop has all the connections that it can take. Try again in a minute.")
            )
        else:
            paced = PacedStream(stream.socket, self._shares[ip], partial(self._forget, ip))
            self._streams[ip].add(paced)
            super().handle_stream(paced, address)

    def close(self) -> None:
        self.stop()
        for stream in list(chain(*self._streams.values())):
            stream.close()

    def _sharers(self) -> int:
        return min(len(self._streams), limits.MOST_SHARERS)

    def _forget(self, ip: str, stream: IOStream) -> None:
        self._streams[ip].discard(stream)
        if not self._streams[ip]:
            del self._streams[ip]


def _turn_away(stream: IOStream, words: str) -> None:
    """Its request is never read, so this alone is in the teacher's language."""
    with suppress(OSError):
        stream.socket.send(f"{_TOO_MANY}\r\n\r\n{words}".encode())
    stream.close()
