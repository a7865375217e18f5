"""What pupils' devices can ask for: the page, its files, and to join."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache

from tornado.iostream import StreamClosedError
from tornado.web import Application

from blockplay.base.errors import BadInput, BlockplayError
from blockplay.base.language import N_, _
from blockplay.base.text import clean_name
from blockplay.classroom import limits
from blockplay.classroom import pupils_screens as screens
from blockplay.classroom.guards import Limited, Refusal
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.pupils_socket import PupilsSocket
from blockplay.classroom.register import digest
from blockplay.classroom.room import Pupil
from blockplay.classroom.shares import timed
from blockplay.toolkit.markup import Markup

CHUNK_BYTES = 128_000
# Windows keeps these in its registry, where other programs change them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".txt": "text/plain; charset=utf-8"}
_one_copy_of = lru_cache(maxsize=1)(str.encode)


def pupils_application(laptop: Laptop) -> Application:
    return Application(
        [
            ("/", _Entrance),
            ("/socket", PupilsSocket),
            (r"/(files/[\w.-]+)", _File),
            (r"/([\w%-]+)/?", _Page),
            (r"/(\w+)/join", _Join),
        ],
        default_handler_class=_Nothing,
        laptop=laptop,
        allowances=defaultdict(dict),
        log_function=lambda _request: None,
        websocket_ping_interval=15,
    )


class _Handler(Limited):
    def is_the_code(self, typed: str) -> bool:
        """After too many guesses the right code is refused as well, or guessing could simply go on."""
        self.check(limits.WRONG_CODES, N_("That was too many wrong codes. Try again in {wait}."))
        if digest("".join(filter(str.isalnum, typed)).upper()) == digest(self.laptop.room.register.code):
            return True
        self.allowance(limits.WRONG_CODES).spend()
        return False

    def ask_for_the_code(self, *, is_second_try: bool) -> None:
        languages = self.laptop.edition.languages
        self.write(
            screens.code_page(languages, is_chosen=bool(self.own_language), is_second_try=is_second_try)
        )

    def go_to(self, path: str) -> None:
        self.redirect(f"{path}?language={self.language.code}" if self.own_language else path)

    async def send(self, content: bytes) -> None:
        """In pieces, so that forty downloads at once share one copy in memory."""
        self.check(limits.DOWNLOADED_BYTES, N_("This device has fetched too much. Try again in {wait}."))
        self.allowance(limits.DOWNLOADED_BYTES).spend(len(content))
        self.set_header("Content-Length", len(content))
        with suppress(StreamClosedError):  # The page drops all its downloads when one fails.
            for start in range(0, len(content), CHUNK_BYTES):
                self.write(content[start : start + CHUNK_BYTES])
                await self.flush()
                await asyncio.sleep(0)


class _Nothing(_Handler):
    def get(self) -> None:
        raise Refusal(404, _("There is nothing at this address. Check it against your teacher's screen."))


class _Entrance(_Handler):
    def get(self) -> None:
        if code := "".join(filter(str.isalnum, self.get_query_argument("code", "")))[:20]:
            self.go_to(f"/{code}")
        else:
            self.ask_for_the_code(is_second_try=False)


class _Page(_Handler):
    async def get(self, typed: str) -> None:
        path = f"/{self.laptop.room.register.code}"
        if not self.is_the_code(typed):
            self.set_status(404)
            self.ask_for_the_code(is_second_try=True)
        elif self.request.path != path:
            self.go_to(path)
        else:
            await self.send(_one_copy_of(self.laptop.edition.page))

    head = get


class _File(_Handler):
    """From memory, so no path leads anywhere. Only the page knows the checksums in their names."""

    async def get(self, name: str) -> None:
        if (content := self.laptop.edition.files.get(name)) is None:
            raise Refusal(404, _("There is no such file. Reload the page."))
        self.set_header("Content-Type", _TYPES.get(name[name.rfind(".") :], "application/octet-stream"))
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        await self.send(content)


class _Join(_Handler):
    """Each answer is the next screen of joining, and the last has the device's secret too."""

    async def post(self, typed: str) -> None:
        async with self.stream.turn():
            with timed(time.perf_counter, self.stream.spend):  # All wait while the register is written.
                self._answer(typed)

    def _answer(self, typed: str) -> None:
        if not self.is_the_code(typed):
            raise Refusal(404, _("This class is not open now. Use the address on your teacher's screen."))
        door, name = self.laptop.door, self._field("name") or self._field("picked")
        step, known = self._field("step"), door.bearer_of(name)
        try:
            self._take(step, name, known)
        except BlockplayError as error:
            # A fault of the disk names the teacher's folders.
            why = (
                str(error) if type(error) is BadInput else _("The laptop could not save. Tell your teacher.")
            )
            if known and step in ("key", "knock"):
                self._show(screens.is_it_you(known.name, why))
            else:
                self._show(screens.who_are_you(door, name, why))

    def _take(self, step: str, name: str, known: Pupil | None) -> None:
        door = self.laptop.door
        match step, known:
            case "name" | "new", Pupil() as pupil:
                self._show(screens.is_it_you(pupil.name))
            case "name", _ if not name:
                raise BadInput(_("Give your name first."))
            case "name", _ if alike := door.names_like(clean_name(name)):
                self._show(screens.one_of_these(name, alike))
            case "name" | "new", _:
                self._admit(door.join(name, self.address), is_new=True)
            case "key", Pupil() as pupil:
                door.check_key(pupil, self._field("key"))
                self._admit(pupil)
            case "knock", Pupil() as pupil:
                self._wait(door.knock(pupil, self.address))
            case "wait", _:
                self._wait(self._field("ticket"))
            case "namesake", _:
                raise BadInput(
                    _("Do you share a name with someone? Then add your last name, or its first letter.")
                )
            case "undo", _:
                door.undo_join(self._field("secret"))
                self._show(screens.who_are_you(door))
            case _:
                door.withdraw(self._field("ticket"))
                self._show(screens.who_are_you(door))

    def _wait(self, ticket: str) -> None:
        knock = self.laptop.door.answer_to(ticket)
        if knock.is_let_in:
            self._admit(knock.pupil)
        else:
            self._show(screens.waiting(knock, ticket))

    def _admit(self, pupil: Pupil, *, is_new: bool = False) -> None:
        room = self.laptop.room
        place = {"pupil": pupil.files.work.learner, "secret": room.admit_device(pupil)}
        screen = screens.welcome(pupil.name, room.entry(pupil).key, is_new=is_new)
        self.write({"screen": screen, "place": place})

    def _show(self, screen: Markup) -> None:
        self.write({"screen": screen})

    def _field(self, name: str) -> str:
        return self.get_body_argument(name, "")
