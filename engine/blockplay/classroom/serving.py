"""Running a class: two servers in one process. The teacher's listens on loopback alone."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from tornado.ioloop import PeriodicCallback
from tornado.netutil import bind_sockets

from blockplay.base.errors import BadInput, BlockplayError, CannotSave
from blockplay.base.language import _
from blockplay.base.reading import MAX_FILE_BYTES
from blockplay.classroom.addresses import LOOPBACK, own_addresses
from blockplay.classroom.channels import LIVE_SECONDS
from blockplay.classroom.edition import edition
from blockplay.classroom.guards import Server
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.limits import MOST_FORM_BYTES
from blockplay.classroom.pupils_server import pupils_application
from blockplay.classroom.register import FILE_NAME
from blockplay.classroom.teacher.server import teachers_application
from blockplay.course.progress.locking import turn_at
from blockplay.site.runtime import Runtime

EVERYWHERE = "0.0.0.0"
USUAL_PORTS = range(8000, 8040, 2)
"""Every other one, since the teacher's page takes the next."""
LOOK_SECONDS = 4
WANTED_OPEN_FILES = 4096


@contextmanager
def only_server_of(folder: Path) -> Iterator[None]:
    """Two would write over each other's work."""
    with ExitStack() as held:
        try:
            held.enter_context(turn_at(folder / FILE_NAME))
        except CannotSave:
            raise BadInput(
                _(
                    "The class in {folder} is running already. Use that window, or end it there with Ctrl+C.",
                    folder=folder,
                )
            ) from None
        yield


async def serve(
    laptop: Laptop, runtime: Runtime, ip: str, port: int | None, on_ready: Callable[[str], object]
) -> None:
    """Until Ctrl+C, or until it is told to end. `on_ready` is given the teacher's address."""
    loop, ended = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(_tell_unless_cancelled)
    signal.signal(signal.SIGTERM, lambda *_details: loop.is_closed() or loop.call_soon_threadsafe(ended.set))
    with listening(laptop, ip, port) as teachers_address:
        on_ready(teachers_address)
        try:
            while not await _is_set_soon(ended):
                if ip == EVERYWHERE:
                    _follow_network(laptop, await asyncio.to_thread(own_addresses))
                await _follow_edits(laptop, runtime)
        finally:
            for channel in laptop.channels.values():
                await channel.settled()


@contextmanager
def listening(laptop: Laptop, ip: str, port: int | None) -> Iterator[str]:
    """Gives the teacher's address. An event loop must be running."""
    _allow_many_connections()
    logging.getLogger("tornado.general").setLevel(logging.ERROR)  # Or any device could fill the terminal.
    room = laptop.room
    usual = [*filter(None, [room.register.port]), *USUAL_PORTS, 0]
    with (
        _listen(ip, usual if port is None else [port]) as for_pupils,
        _listen(LOOPBACK, [(for_pupils.getsockname()[1] + 1) % 2**16, 0]) as for_teacher,
        closing(Server(pupils_application(laptop), MOST_FORM_BYTES)) as pupils,
        closing(Server(teachers_application(laptop), 2 * MAX_FILE_BYTES)) as teachers,
        _ticking(laptop),
    ):
        laptop.port = for_pupils.getsockname()[1]
        room.keep(port=laptop.port)
        pupils.add_socket(for_pupils)
        teachers.add_socket(for_teacher)
        yield f"http://{LOOPBACK}:{for_teacher.getsockname()[1]}/{room.register.teachers_secret}/"


@contextmanager
def _ticking(laptop: Laptop) -> Iterator[None]:
    clocks = [PeriodicCallback(each.tick, LIVE_SECONDS * 1000) for each in laptop.channels.values()]
    with ExitStack() as running:
        for clock in clocks:
            clock.start()
            running.callback(clock.stop)
        yield


async def _is_set_soon(event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), LOOK_SECONDS)
    return event.is_set()


def _tell_unless_cancelled(loop: asyncio.AbstractEventLoop, fault: dict[str, Any]) -> None:
    """The end of a class cancels the requests that are under way, which tornado takes for a fault."""
    if not isinstance(fault.get("exception"), asyncio.CancelledError):
        loop.default_exception_handler(fault)


def _follow_network(laptop: Laptop, addresses: list[str]) -> None:
    """As when it joins a phone's hotspot. Otherwise the teacher's choice among them stands."""
    if set(addresses) != set(laptop.addresses):
        laptop.addresses = addresses
        laptop.visitors.clear()
        laptop.room.revision += 1


async def _follow_edits(laptop: Laptop, runtime: Runtime) -> None:
    before = laptop.edition, laptop.trouble
    try:
        laptop.edition = await asyncio.to_thread(edition, runtime, laptop.workspace, laptop.edition)
        laptop.trouble = laptop.edition.left_out
    except (BlockplayError, OSError) as error:
        laptop.trouble = " ".join(
            [str(error), _("Until that is mended, the class keeps the files that it had.")]
        )
    laptop.room.revision += before != (laptop.edition, laptop.trouble)


def _listen(ip: str, ports: Iterable[int]) -> socket.socket:
    """On the first port that is free."""
    for port in ports:
        try:
            return bind_sockets(port, ip, socket.AF_INET, backlog=1024)[0]
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise BadInput(
                    _("This laptop cannot serve at {address} ({reason}).", address=ip, reason=error.strerror)
                ) from None
            cause = error.strerror
    raise BadInput(
        _(
            "Port {port} cannot be used ({reason}). Choose another, or leave --port out.",
            port=port,
            reason=cause,
        )
    )


def _allow_many_connections() -> None:
    """macOS starts a program with 256, which forty devices can pass."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            if 0 <= soft < WANTED_OPEN_FILES:
                most = WANTED_OPEN_FILES if hard < 0 else min(hard, WANTED_OPEN_FILES)
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
