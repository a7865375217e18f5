"""Sharing out the laptop's time. Whoever has used their share waits, and the others do not."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from socket import socket
from typing import Any, TypeVar

from tornado.iostream import IOStream

from blockplay.classroom.limits import Allowance, Rate

T = TypeVar("T")

# What tornado's own work is taken to cost, in milliseconds. All other work is timed.
REQUEST_MS, READ_MS, BYTE_MS = 2, 0.05, 0.0001
SLICE_SECONDS = 0.005


class Share:
    """In milliseconds. It is divided by `sharers`, which may change."""

    def __init__(self, rate: Rate, sharers: Callable[[], int] = lambda: 1, jobs_at_once: int = 1) -> None:
        self._allowance, self._sharers = Allowance(rate), sharers
        self._turn = asyncio.Semaphore(jobs_at_once)

    def spend(self, milliseconds: float) -> None:
        self._allowance.spend(milliseconds * self._sharers())

    async def rest(self) -> None:
        if seconds := self._allowance.seconds_to_wait():
            await asyncio.sleep(seconds)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Few jobs at a time, so that those are paid for before more begin."""
        async with self._turn:
            await self.rest()
            yield


class PacedStream(IOStream):
    """A connection that pays for all it causes. What it cannot pay for yet is left unread."""

    def __init__(self, connection: socket, share: Share, on_close: Callable[[IOStream], None]) -> None:
        super().__init__(connection)
        self._on_close = on_close
        self.shares = [share]
        """Its pupil's, once that is known, and then its address's."""

    def close_fd(self) -> None:
        super().close_fd()
        self._on_close(self)

    def spend(self, milliseconds: float) -> None:
        for share in self.shares:
            share.spend(milliseconds)

    def read_until_regex(self, regex: bytes, max_bytes: int | None = None) -> Awaitable[bytes]:
        async def read() -> bytes:
            async with self.turn():  # Or hundreds of one device's requests could begin in one moment.
                self.spend(REQUEST_MS)
                await asyncio.sleep(0)
            return await IOStream.read_until_regex(self, regex, max_bytes)

        # As with tornado's own reads, it is no fault if the stream closes when nobody is waiting any more.
        reading = asyncio.ensure_future(read())
        reading.add_done_callback(lambda done: done.cancelled() or done.exception())
        return reading

    async def read_bytes(self, num_bytes: int, partial: bool = False) -> bytes:
        self.spend(READ_MS + num_bytes * BYTE_MS)
        for share in self.shares:
            await share.rest()
        return await super().read_bytes(num_bytes, partial)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as turns:
            for share in self.shares:
                await turns.enter_async_context(share.turn())
            yield

    async def in_thread(self, job: Callable[..., T], *arguments: Any) -> T:
        costs: list[float] = []

        def timed_job() -> T:
            with timed(time.thread_time, costs.append):
                return job(*arguments)

        async with self.turn():
            try:
                return await asyncio.to_thread(timed_job)
            finally:
                self.spend(sum(costs))

    async def in_slices(self, steps: Iterator[object]) -> None:
        """For a job that may be long."""

        def has_more_after_a_slice() -> bool:
            end = time.perf_counter() + SLICE_SECONDS
            return any(time.perf_counter() > end for _ in steps)

        while await self.in_thread(has_more_after_a_slice):
            pass


@contextmanager
def timed(clock: Callable[[], float], spend: Callable[[float], object]) -> Iterator[None]:
    began = clock()
    try:
        yield
    finally:
        spend(1000 * (clock() - began))
