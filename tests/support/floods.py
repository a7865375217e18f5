"""One device that floods a class on loopback, in each way that it can. Each goes on until it is cancelled."""

import asyncio
import json
from contextlib import closing, suppress
from functools import partial
from itertools import count

from tornado.httpclient import HTTPClientError
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketError

from blockplay.classroom import limits
from blockplay.classroom.work_folder import ANSWERS
from blockplay.course.progress.tries import Try
from support.scripted_pupils import Device, kit_questions, progress_text

SOURCE = "127.2.0.1"
MOST_CONNECTIONS = limits.MOST_CONNECTIONS_OF_AN_ADDRESS


async def again_and_again(action):
    while True:
        with suppress(OSError, StreamClosedError, HTTPClientError, WebSocketError):
            await action()
        await asyncio.sleep(0)


async def in_tabs(action, address, _topic=None, names=1, tabs=limits.MOST_TABS_OF_A_PUPIL):
    async def tab(secret):
        device = Device(address, SOURCE)
        device.secret = secret
        await device.open()
        with closing(device.socket.protocol.stream):
            while True:
                await action(device)
                await asyncio.sleep(0)

    devices = [Device(address, SOURCE) for _ in range(names)]
    for number, device in enumerate(devices):
        await device.step("new", name=f"Flood {number}")
    await asyncio.gather(*(again_and_again(partial(tab, each.secret)) for each in devices * tabs))


async def on_connections(action, address, _topic, many):
    async def connection():
        reader, writer = await device.connection()
        with closing(writer):
            await action(device, reader, writer)

    device = Device(address, SOURCE)
    await asyncio.gather(*(again_and_again(connection) for _ in range(many)))


def frames(frame, first=b""):
    async def send(device):
        await device.socket.protocol.stream.write(first)
        while True:
            await device.socket.protocol.stream.write(frame * 10_000)
            await asyncio.sleep(0)

    return partial(in_tabs, send)


def messages(**message):
    text = json.dumps(message, separators=(",", ":"))
    return partial(in_tabs, lambda device: device.socket.write_message(text))


def answers(spelled, tries, **crowd):
    """Each file has one more try than the last, so that it must be written and marked again."""

    async def flood(address, topic):
        question = next(each for each in kit_questions()[topic] if each.kind == "number" and each.is_scored)
        many, numbers = {Try(n + 1, question.stamp, spelled(n)) for n in range(tries)}, count(tries)

        async def send(device):
            number = next(numbers)
            own = frozenset({*many, Try(number + 1, question.stamp, spelled(number))})
            device.work.answers[topic.folder] = {question.id: own}
            await device.save(ANSWERS, progress_text(device.work))

        await in_tabs(send, address, **crowd)

    return flood


async def never_read(device):
    if not device.marks:
        for number in range(9):
            await device.save(f"games/{number}.json", "a" * 490_000)
    await device.socket.write_message('{"kind": "hello", "marks": {}}')
    await asyncio.sleep(1 / limits.MESSAGES.each_second)


async def ask_to_join(device, reader, writer):
    headers = f"Host: {device.address.netloc}\r\nOrigin: {device.origin}\r\nContent-Length: 18"
    form = "Content-Type: application/x-www-form-urlencoded\r\n\r\nstep=name&name=Pup"
    writer.write(f"POST {device.address.path}/join HTTP/1.1\r\n{headers}\r\n{form}".encode() * 100)
    await reader.read()


async def ask_for_the_page(device, _reader, writer):
    writer.write(
        f"GET {device.address.path} HTTP/1.1\r\nHost: {device.address.netloc}\r\n\r\n".encode() * 100
    )
    await asyncio.Event().wait()


FLOODS = {
    "small messages": messages(kind="here", address="", idle=0),
    "huge messages": messages(kind="here", address="", idle=0, more=[[]] * 330_000),
    "files of 4,000 tries": answers(str, 4000),
    "those, under 60 names": answers(str, 4000, names=60, tabs=1),
    "answers that are slow to mark": answers(lambda number: f"{number}+{'2^9*' * 40}1", 1500),
    "pings": frames(b"\x89\x80\0\0\0\0"),
    "empty fragments": frames(b"\x00\x80\0\0\0\0", first=b"\x01\x80\0\0\0\0"),
    "asking for its work, and never reading": partial(in_tabs, never_read),
    "asking for the page, and never reading": partial(
        on_connections, ask_for_the_page, many=MOST_CONNECTIONS
    ),
    "requests to join": partial(on_connections, ask_to_join, many=MOST_CONNECTIONS),
    "idle connections": partial(on_connections, lambda _, reader, __: reader.read(), many=MOST_CONNECTIONS),
    "reconnecting": partial(on_connections, lambda *_: asyncio.sleep(0), many=20),
}
