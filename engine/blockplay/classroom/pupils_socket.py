"""A pupil's tab and the laptop, keeping each other up to date. The other end is site/shell/class/."""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from blockplay.base.errors import BadInput, BlockplayError, CannotOpen, CannotSave
from blockplay.base.fields import Fields
from blockplay.base.language import _, speaking
from blockplay.base.reading import json_from
from blockplay.classroom import limits
from blockplay.classroom.guards import Limited
from blockplay.classroom.room import Pupil
from blockplay.classroom.shares import BYTE_MS, timed
from blockplay.classroom.work_folder import ANSWERS, File, Overtaken, Taken, answers_in, too_large
from blockplay.course.progress.work import Work
from blockplay.course.questions.judging import counts_as_right

MOST_LINES = 100_000
SMALL_BYTES = 1000
SECONDS_TO_HEAR_A_REFUSAL = 1


class PupilsSocket(Limited, WebSocketHandler):
    """The secret in its address says whose it is, and no message names a pupil."""

    showing: str | None = None
    _pupil: Pupil | None = None
    _last_text: str | None = None
    """The last that this tab sent. Its next change is given in pieces of it."""
    _unread_bytes = 0

    @property
    def max_message_size(self) -> int:
        return limits.MOST_MESSAGE_BYTES

    async def open(self, *_path: str, **_named: str) -> None:
        self._secret = self.get_query_argument("secret", "")
        self.set_nodelay(True)
        pupil = self.laptop.room.owner_of(self._secret)
        if pupil is None:
            await self._end("unknown", _("This device is not in the class. Join again."))
        elif len(pupil.tabs) >= limits.MOST_TABS_OF_A_PUPIL:
            await self._end(
                "ended", _("A pupil can have {most} tabs open. Close some.", most=limits.MOST_TABS_OF_A_PUPIL)
            )
        else:
            self._pupil = pupil
            self.stream.shares.insert(0, pupil.share)
            pupil.tabs.add(self)

    async def on_message(self, message: str | bytes) -> None:
        if not (pupil := self._pupil):
            return
        if not self._is_within_rate(pupil, len(message)):
            await self._end("ended", _("This device is sending too much, too fast."))
            return
        try:
            content = message.encode() if isinstance(message, str) else message
            if len(content) < SMALL_BYTES:  # So that a heartbeat never waits for the disk.
                data = json_from(content, _("A message"))
            else:
                data = await self.stream.in_thread(json_from, content, _("A message"))
            await self._answer(pupil, Fields(data, _("A message"), None))
        except BlockplayError as error:
            await self._end("ended", _for_a_pupil(error))

    def on_close(self) -> None:
        if self._pupil:
            self._pupil.tabs.discard(self)
            for channel in self.laptop.channels.values():
                channel.leave(self)
            self.laptop.room.revision += 1
        self._pupil = None

    def send(self, kind: str, **fields: Any) -> None:
        """If the tab has gone, it catches up when it is back."""
        text = json.dumps({"kind": kind, **fields})
        size = len(text)

        def note_taken(sending: asyncio.Future[None]) -> None:
            if not (sending.cancelled() or sending.exception()):
                self._unread_bytes -= size

        self._unread_bytes += size
        self.stream.spend(size * BYTE_MS)
        if self._unread_bytes > limits.MOST_UNREAD_BYTES:
            self._cut()
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(note_taken)

    def drop(self) -> None:
        self.on_close()
        self.close()

    async def _answer(self, pupil: Pupil, message: Fields) -> None:
        room = self.laptop.room
        match message.choice("kind", ["hello", "change", "here", "hand", "tell"]):
            case "hello":
                await self._catch_up(pupil, message.table("marks", None))
            case "change":
                await self._take(pupil, message)
            case "hand":
                room.set_hand(pupil, message.flag("is_up"))
            case "tell":
                self._pass_to_channel(pupil, message)
            case "here":
                self._note_presence(pupil, message.text("address")[:200], message.whole("idle", 0, 10**9))

    def _pass_to_channel(self, pupil: Pupil, message: Fields) -> None:
        channel = self.laptop.channels[message.choice("channel", self.laptop.channels)]
        with timed(time.thread_time, self.stream.spend):
            if "message" in message and self._pupil:
                channel.take(pupil, self, message.table("message", None))
            else:
                channel.leave(self)

    async def _catch_up(self, pupil: Pupil, marks: Fields) -> None:
        """`marks` says what the device last saw. If it has answers, it sends them, and gets the sum back."""
        files = {file.path: file for file in await self.stream.in_thread(pupil.files.files)}
        for path in dict.fromkeys([*files, *marks]):
            file = files.get(path, File(path, None))
            if file.mark != marks.raw(path) and not (path == ANSWERS and path in marks):
                self.send("file", **file.as_sent())
        pupil.last_active = pupil.last_active or self.laptop.room.clock()
        self.laptop.room.tell([pupil])
        self.send("ready")

    async def _take(self, pupil: Pupil, change: Fields) -> None:
        name, path = change.text("id")[:100], change.text("path")
        base = change.text("base") if "base" in change else None
        text = self._pieced_together(change) if "pieces" in change else None
        try:
            taken = await self._keep_or_tell_the_teacher(pupil, path, text, base)
        except Overtaken as overtaken:
            self.send("again", id=name, mark=overtaken.mark)
        except BlockplayError as error:
            self.send("refused", id=name, reason=_for_a_pupil(error))
        else:
            pupil.trouble, file = "", taken.file
            self.send(
                "saved", id=name, mark=file.mark, file=file.as_sent() if taken.is_news_to_sender else None
            )
            self._pass_on(pupil, taken.changed, path)
        self.laptop.room.revision += 1

    async def _keep_or_tell_the_teacher(
        self, pupil: Pupil, path: str, text: str | None, base: str | None
    ) -> Taken:
        """Twice is the same as once. So it is refused in the teacher's words, and then in the pupil's."""
        try:
            with speaking(self.laptop.language):
                return await self._keep(pupil, path, text, base)
        except BlockplayError as error:
            pupil.trouble = str(error)
            if self.language.code == self.laptop.language.code:
                raise
        return await self._keep(pupil, path, text, base)

    async def _keep(self, pupil: Pupil, path: str, text: str | None, base: str | None) -> Taken:
        if path != ANSWERS or text is None:
            return await self.stream.in_thread(pupil.files.take, path, text, base, self._secret)
        sent = await self.stream.in_thread(answers_in, text)
        await self.stream.in_slices(self._marking(sent, pupil.files.work))
        return await self.stream.in_thread(pupil.files.add_answers, sent)

    def _marking(self, sent: Work, known: Work) -> Iterator[bool]:
        """Verdicts are remembered. So a slow one takes its sender's time, and not the teacher's page's."""
        for topic, questions in self.laptop.edition.questions.items():
            tries, old = sent.answers.get(topic.folder, {}), known.answers.get(topic.folder, {})
            for question in questions:
                for each in tries.get(question.id, frozenset()) - old.get(question.id, frozenset()):
                    yield counts_as_right(question, question.as_worded_now(each.answer, each.ids))

    def _pass_on(self, pupil: Pupil, changed: list[File], sent: str) -> None:
        """The tabs of one device tell each other what they have written."""
        for tab in list(pupil.tabs):
            is_same_device = isinstance(tab, PupilsSocket) and tab._secret == self._secret
            for file in changed:
                if not (is_same_device and file.path == sent):
                    tab.send("file", **file.as_sent())

    def _pieced_together(self, change: Fields) -> str:
        """A piece is a new line, or where a run of the last text's lines starts and ends."""
        last = [] if self._last_text is None else self._last_text.split("\n")
        lines: list[str] = []
        for piece in change.items("pieces", MOST_LINES):
            match piece:
                case str(line):
                    lines.append(line)
                case [int(start), int(end)] if 0 <= start < end <= len(last):
                    lines += last[start:end]
                case _:
                    change.refuse(_("a piece is neither a line nor a run of lines."))
            if len(lines) > MOST_LINES:
                break
        if len(lines) > MOST_LINES or sum(map(len, lines)) > limits.MOST_FILE_BYTES:
            raise BadInput(too_large())
        self._last_text = "\n".join(lines)
        return self._last_text

    def _note_presence(self, pupil: Pupil, address: str, idle_seconds: int) -> None:
        """Of several tabs, the one that was touched last says where the pupil is."""
        room, self.showing = self.laptop.room, address
        touched = room.clock() - idle_seconds
        if touched > pupil.last_active - 1 or len(pupil.tabs) == 1:
            room.revision += address != pupil.address
            pupil.address, pupil.last_active = address, max(touched, pupil.last_active)
        self.send("here")

    def _is_within_rate(self, pupil: Pupil, size: int) -> bool:
        if pupil.messages.seconds_to_wait() or pupil.bytes.seconds_to_wait():
            return False
        pupil.messages.spend()
        pupil.bytes.spend(size)
        return True

    async def _end(self, kind: str, reason: str) -> None:
        """Nothing more is read meanwhile, so a device that floods only fills its own buffers."""
        self.send(kind, reason=reason)
        self.on_close()
        await asyncio.sleep(SECONDS_TO_HEAR_A_REFUSAL)
        self._cut()

    def _cut(self) -> None:
        """A polite close would go on reading until the other side agreed."""
        if connection := self.ws_connection:
            self.close()
            connection.on_connection_close()


def _for_a_pupil(error: BlockplayError) -> str:
    """A fault of the disk names the teacher's folders."""
    return _("The laptop could not save it.") if isinstance(error, CannotSave | CannotOpen) else str(error)
