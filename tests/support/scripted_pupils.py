"""Pupils without a browser, and classes for them to join. Everything stays on loopback."""

import asyncio
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from tornado.httpclient import HTTPRequest
from tornado.simple_httpclient import SimpleAsyncHTTPClient
from tornado.websocket import websocket_connect

from blockplay.base.places import Workspace
from blockplay.base.writing import json_text
from blockplay.classroom.door import Door
from blockplay.classroom.room import Room
from blockplay.classroom.work_folder import ANSWERS, answers_in
from blockplay.course.progress.file_format import work_to_data
from blockplay.course.progress.work import Work, merged
from blockplay.course.questions.loading import load_questions
from blockplay.topics.catalogue import TOPICS

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 30
PAGE, FILES = "<!doctype html><title>A lesson</title>", {"files/shell-1a2b.js": b"let a;" * 100_000}
WITH_A_STAND_IN = """
import sys
from blockplay.classroom import edition
from blockplay.cli import main
from support.scripted_pupils import stand_in_edition
edition.edition = lambda *_, **__: stand_in_edition()
sys.exit(main())
"""
"""A program that is the command, with a page that needs no Deno."""
_numbers = count()


class FakeClock:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now


@cache
def kit_questions():
    workspace = Workspace.find()
    return {topic: load_questions(topic, workspace) for topic in TOPICS}


def progress_text(work):
    return json_text(work_to_data(work, "progress"))


def stand_in_edition():
    """The kit's questions, and a page that needs no Deno. Its import needs the extra "class"."""
    from blockplay.classroom.edition import Edition
    from blockplay.site.languages import languages_in

    return Edition(PAGE, FILES, kit_questions(), teachers={}, languages=languages_in(Workspace.find()))


def stand_in_laptop(folder, clock=None):
    from blockplay.classroom.laptop import Laptop

    room = Room(folder, clock or FakeClock())
    return Laptop(room, Door(room), Workspace.find(), stand_in_edition(), [LOOPBACK])


@contextmanager
def class_command(folder, *options, program=("-m", "blockplay")):
    """The command's process, which has `pupils_address` and `teachers_address`."""
    words = [sys.executable, *program, "class", folder, "--ip", LOOPBACK, "--no-browser", *options]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while "Ctrl+C" not in said:
                line = process.stdout.readline()
                assert line, process.stderr.read()
                said += line
            process.pupils_address, process.teachers_address = re.findall(r"http://\S+", said)
            yield process
        finally:
            process.kill()


def keys_in(folder):
    """By name, as a teacher would read them out."""
    entries = json.loads(Path(folder, "class.json").read_text(encoding="utf-8"))["pupils"].values()
    return {entry["name"]: entry["key"] for entry in entries}


def new_source():
    number = next(_numbers)
    return f"127.1.{number // 250}.{number % 250 + 1}"


class Dropped(ConnectionError):
    pass


class Device:
    """Does what site/shell/class/ does. Each has an address of its own, unless `source` gives one."""

    def __init__(self, pupils_address, source=None, language="en"):
        self.aim_at(pupils_address)
        self.language = language
        self.source = source or new_source()
        self.secret = self.socket = self.unacknowledged = self.orders = None
        self.work, self.files, self.marks = Work(), {}, {}
        self._ids, self._lines = count(), []

    def aim_at(self, pupils_address):
        self.address = urlsplit(pupils_address)
        self.origin = f"http://{self.address.netloc}"

    async def fetch(self, path, body=None, **headers):
        """A header that is None is left out."""
        headers = {name: value for name, value in ({"Origin": self.origin} | headers).items() if value}
        client = SimpleAsyncHTTPClient(force_instance=True)
        try:
            method = "GET" if body is None else "POST"
            request = self._request(self.origin + path, headers, method=method, body=body)
            return await client.fetch(request, raise_error=False)
        finally:
            client.close()

    async def connection(self):
        """A bare one: its reader and its writer."""
        return await asyncio.open_connection(LOOPBACK, self.address.port, local_addr=(self.source, 0))

    async def step(self, step, **fields):
        """One step of joining. Returns the next screen, or the words of a refusal."""
        response = await self.fetch(
            f"{self.address.path}/join?language={self.language}", urlencode({"step": step, **fields})
        )
        if response.code != 200:
            return response.body.decode()
        answer = json.loads(response.body)
        if place := answer.get("place"):
            self.secret, self.work.learner = place["secret"], place["pupil"]
        return answer["screen"]

    async def join(self, name, key=None):
        screen = await self.step("key", name=name, key=key) if key else await self.step("new", name=name)
        assert self.secret, screen
        await self.connect()
        return self

    async def open(self, **headers):
        url = f"ws://{self.address.netloc}/socket?secret={self.secret}&language={self.language}"
        headers = {name: value for name, value in ({"Origin": self.origin} | headers).items() if value}
        self.socket, self._lines = await websocket_connect(self._request(url, headers)), []

    async def connect(self):
        self.close()
        await self.open()
        self.send("hello", marks=self.marks)
        await self.hear("ready")
        if self.unacknowledged:
            await self._send_change(*self.unacknowledged)
        if self.work.started:
            await self.offer()

    def close(self):
        if self.socket:
            self.socket.close()

    def send(self, kind, **fields):
        sending = self.socket.write_message(json.dumps({"kind": kind, **fields}))
        sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    async def hear(self, *kinds):
        """The next message of such a kind. Files and orders are taken on the way."""
        while text := await asyncio.wait_for(self.socket.read_message(), PATIENCE_SECONDS):
            if (message := self.take(text))["kind"] in kinds:
                return message
        raise Dropped

    def take(self, text):
        message = json.loads(text)
        if file := message if message["kind"] == "file" else message.get("file"):
            self._take(file["path"], file["text"], file["mark"])
        if message["kind"] == "class":
            self.orders = message
        return message

    async def here(self, address="", idle=0):
        """All that the laptop had sent before has then been taken."""
        self.send("here", address=address, idle=idle)
        await self.hear("here")

    async def answer(self, topic, question, answer):
        self.work.add_try(topic, question, answer)
        return await self.offer()

    async def offer(self):
        return await self.save(ANSWERS, progress_text(self.work))

    async def save(self, path, text):
        """Returns "saved" or "refused", as it came. No text is a deletion."""
        self.unacknowledged = str(next(self._ids)), path, text, self.marks.get(path)
        return await self._send_change(*self.unacknowledged)

    async def _send_change(self, name, path, text, base):
        self.send(
            "change", id=name, path=path, base=base, pieces=None if text is None else self._pieces(text)
        )
        reply = await self.hear("saved", "refused", "again")
        if reply["kind"] == "again":
            return await self._send_change(name, path, text, reply["mark"])
        self.unacknowledged = None
        if reply["kind"] == "saved" and not reply["file"]:
            self.files[path], self.marks[path] = text, reply["mark"]
        return reply

    def _pieces(self, text):
        last, self._lines, pieces = self._lines, text.split("\n"), []
        places = {line: place for place, line in enumerate(last)}
        for line in self._lines:
            if pieces and isinstance(run := pieces[-1], list) and last[run[1] : run[1] + 1] == [line]:
                run[1] += 1
            else:
                pieces.append([places[line], places[line] + 1] if line in places else line)
        return pieces

    def _take(self, path, text, mark):
        self.files[path], self.marks[path] = text, mark
        if path == ANSWERS:
            self.work = merged([self.work, answers_in(text)])

    def _request(self, url, headers, **details):
        patience = {"connect_timeout": PATIENCE_SECONDS, "request_timeout": PATIENCE_SECONDS}
        return HTTPRequest(
            url, headers=headers, network_interface=self.source, follow_redirects=False, **patience, **details
        )
