"""The teacher's page over http on loopback, with a room that the test fills, and a clock that it moves."""

import asyncio
import re
from functools import cache
from html.parser import HTMLParser
from types import SimpleNamespace
from urllib.parse import urlencode, urljoin
from xml.etree.ElementTree import Element, SubElement

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.netutil import bind_sockets
from tornado.websocket import websocket_connect

from blockplay.base.language import ENGLISH
from blockplay.base.places import Workspace
from blockplay.base.writing import json_text
from blockplay.classroom.door import Door
from blockplay.classroom.edition import Edition
from blockplay.classroom.guards import Server
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.room import Room
from blockplay.classroom.work_folder import ANSWERS
from blockplay.course.progress.file_format import work_to_data
from blockplay.course.progress.saving import KIND
from blockplay.course.progress.work import merged
from blockplay.course.questions.loading import load_questions
from blockplay.topics.catalogue import TOPICS
from support.sources import ROOT

PATIENCE = 30


class TeachersPage:
    def __init__(self, folder, workspace, runner):
        # Only here, since it needs the extra "class".
        from blockplay.classroom.teacher.server import teachers_application

        self.now, self.run, self._servers, self._sockets = 1000, runner.run, [], []
        self.room = Room(folder, lambda: self.now)
        self.door = Door(self.room)
        edition = Edition("The pupils' page", {}, _kits_questions(), {})
        self.laptop = Laptop(self.room, self.door, workspace, edition, ["192.168.1.20"], port=8000)
        self.origin = self.serve(teachers_application(self.laptop))
        self.root = f"{self.origin}/{self.room.register.teachers_secret}/"

    def serve(self, application, server_class=Server):
        async def listen():
            self._servers.append(server := server_class(application, 100_000))
            server.add_sockets(sockets := bind_sockets(0, "127.0.0.1"))
            return f"http://127.0.0.1:{sockets[0].getsockname()[1]}"

        return self.run(listen())

    def close(self):
        async def close():
            for socket in self._sockets:
                socket.close()
                while await socket.read_message():
                    pass
            for server in self._servers:
                server.stop()
                await server.close_all_connections()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

        self.run(close())

    # The class

    def load_questions(self, topic):
        edition, asked = self.laptop.edition, load_questions(topic, self.laptop.workspace)
        self.laptop.edition = edition._replace(questions={**edition.questions, topic: asked})

    def join(self, name, *, is_online=True, **tries):
        pupil = self.room.add(name)
        if is_online:
            pupil.tabs.add(_Tab(pupil))
            pupil.last_active = self.now
        self.answer(pupil, **tries)
        return pupil

    def answer(self, pupil, **tries):
        """In the first lesson: one try, or a list of them, by each question's id."""
        work, topic = merged([pupil.files.work]), TOPICS[0]
        for question in self.laptop.edition.questions[topic]:
            given = tries.get(question.id, [])
            for each in [given] if isinstance(given, str) else given:
                work.add_try(topic, question, each)
        self.save(pupil, work)

    def save(self, pupil, work):
        pupil.files.take(ANSWERS, json_text(work_to_data(work, KIND)), None)
        self.room.revision += 1

    # The teacher

    def fetch(self, address, **options):
        async def fetch():
            url = address if address.startswith("http") else self.root + address
            reply = await AsyncHTTPClient().fetch(url, raise_error=False, follow_redirects=False, **options)
            return SimpleNamespace(
                code=reply.code, headers=reply.headers, text=reply.body.decode(errors="replace")
            )

        return self.run(fetch())

    def view(self, path):
        reply = self.fetch(path)
        assert reply.code == 200, (path, reply.text)
        return parsed(reply.text)

    def post(self, action, **fields):
        body = urlencode(fields, doseq=True)
        return self.fetch(f"do/{action}", method="POST", body=body, headers={"Origin": self.origin})

    def upload(self, content):
        body = (
            b'--=\r\nContent-Disposition: form-data; name="file"; filename="7b.csv"\r\n\r\n%s\r\n--=--'
            % content
        )
        headers = {"Origin": self.origin, "Content-Type": "multipart/form-data; boundary=="}
        return self.fetch("do/class-list", method="POST", body=body, headers=headers)

    def press(self, within, label, **typed):
        """Post what a browser would for the one button with this label."""
        forms = within.iter("form")
        [(form, button)] = [
            (each, at) for each in forms for at in each.iter("button") if text(at).startswith(label)
        ]
        fields = [(each.get("name"), each.get("value", "")) for each in [*form.iter("input"), button]]
        body = urlencode(
            [*((name, value) for name, value in fields if name and name not in typed), *typed.items()]
        )
        address = urljoin(self.root, form.get("action"))
        return self.fetch(address, method="POST", body=body, headers={"Origin": self.origin})

    def watch(self, path, *, root=None, origin=None):
        """Returns a function that waits for what the view's socket sends next."""

        async def connect():
            url = f"{root or self.root}socket/{path}".replace("http", "ws", 1)
            return await websocket_connect(HTTPRequest(url, headers={"Origin": origin or self.origin}))

        async def read():
            return parsed(await asyncio.wait_for(socket.read_message(), PATIENCE))

        self._sockets.append(socket := self.run(connect()))
        return lambda: self.run(read())


@cache
def _kits_questions():
    return {topic: load_questions(topic, Workspace(ROOT)) for topic in TOPICS}


class _Tab:
    showing, language = None, ENGLISH

    def __init__(self, pupil):
        self._pupil = pupil

    def send(self, kind, **fields):
        pass

    def drop(self):
        self._pupil.tabs.discard(self)


class _Node(Element):
    def __contains__(self, words):
        return words in text(self)

    def by_id(self, name):
        return self.find(f".//*[@id='{name}']")


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [_Node("root")]

    def handle_starttag(self, tag, attributes):
        self.open[-1].append(node := _Node(tag, dict(attributes)))
        if tag not in ("br", "hr", "img", "input", "meta"):
            self.open.append(node)

    def handle_endtag(self, tag):
        if self.open[-1].tag == tag:
            self.open.pop()

    def handle_data(self, data):
        SubElement(self.open[-1], "text").text = data


def parsed(html):
    """As a tree, in which `words in node` looks at the text."""
    parser = _Parser()
    parser.feed(html)
    return parser.open[0]


def text(node):
    return re.sub(r"\s+", " ", " ".join(node.itertext())).strip()
