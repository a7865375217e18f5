"""The teacher's server. It answers only on the laptop, and only under the secret."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.resources import files
from ipaddress import ip_address

from tornado.ioloop import IOLoop
from tornado.web import Application
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from blockplay.base.errors import BlockplayError
from blockplay.base.language import N_, N_pgettext, _
from blockplay.classroom.guards import Guarded, Refusal
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.register import digest
from blockplay.classroom.teacher import frame, network, tables
from blockplay.classroom.teacher.actions import act
from blockplay.classroom.teacher.answers import answers, mistakes
from blockplay.classroom.teacher.following import Marker
from blockplay.classroom.teacher.forms import Form
from blockplay.classroom.teacher.frame import GUIDES, View, Visit
from blockplay.classroom.teacher.guides import PAPER, guide, printed_pages, shelf
from blockplay.classroom.teacher.joining import joining
from blockplay.classroom.teacher.live import live
from blockplay.classroom.teacher.marks import marks, marks_csv
from blockplay.classroom.teacher.one_pupil import one_pupil
from blockplay.classroom.teacher.roll import roll, slips
from blockplay.paper.pages import document
from blockplay.site.index import logo
from blockplay.toolkit.markup import Content, paragraph, tag
from blockplay.toolkit.palette import light_theme_css

LOOK_SECONDS, REST_SECONDS, REDRAW_SECONDS = 0.05, 0.2, 3
VIEWS = {
    "": View(N_pgettext("teacher's tab", "Join"), "", joining),
    "answers": View(N_pgettext("teacher's tab", "Answers"), "answers", answers),
    "mistakes": View(N_pgettext("teacher's tab", "Answers"), "answers", mistakes),
    "tables": View(N_pgettext("teacher's tab", "Tables"), "tables", tables.tables),
    "network": View(N_pgettext("teacher's tab", "Network"), "network", network.network),
    "live": View(N_pgettext("teacher's tab", "Live"), "live", live),
    "pupil": View(N_pgettext("teacher's tab", "A pupil"), "pupils", one_pupil),
    "pupils": View(N_pgettext("teacher's tab", "Pupils"), "pupils", roll),
    "slips": View(N_pgettext("teacher's tab", "Slips"), "pupils", slips),
    "marks": View(N_pgettext("teacher's tab", "Marks"), "marks", marks, is_live=False),
} | {
    path: View(N_pgettext("teacher's tab", "Guides"), GUIDES, guide, is_live=False)
    for path in [PAPER, *shelf()]
    if not path.endswith(".png")
}
_NOTHING = N_(
    "There is nothing here. Open the teacher's address, which is in the window that runs the class."
)
_POLICY = "default-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_SHEETS = (
    "toolkit/base.css",
    "widgets/style.css",
    "classroom/teacher/teacher.css",
    *tables.SHEETS,
    *network.SHEETS,
)


def teachers_application(laptop: Laptop) -> Application:
    return Application(
        [
            (r"/\w+/socket/(.*)", _Socket),
            (r"/\w+/do/(.*)", _Action),
            (r"/\w+/(teacher\.css|teacher\.js|logo\.svg|docs/images/.*)", _File),
            (r"/\w+/marks\.csv", _Marks),
            (r"/\w+/paper/((?!index).*)", _Paper),
            (r"/\w+/(.*)", _Page),
        ],
        default_handler_class=_Astray,
        laptop=laptop,
        marker=Marker(laptop),
        log_function=lambda _: None,
        websocket_max_message_size=1000,
    )


class _Handler(Guarded):
    hosts = re.compile(r"(localhost|127\.0\.0\.1)(:[0-9]{1,5})?")

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.allow("img-src 'self'; script-src 'self'; style-src 'self'; connect-src 'self'")

    def allow(self, sources: str) -> None:
        self.set_header("Content-Security-Policy", f"{_POLICY}; {sources}")

    def prepare(self) -> None:
        if not ip_address(self.request.remote_ip or "0.0.0.0").is_loopback:
            raise Refusal(403, _("The teacher's page opens only on the teacher's laptop."))
        super().prepare()
        given = self.request.path.removeprefix("/").partition("/")[0]
        if digest(given) != digest(self.laptop.room.register.teachers_secret):
            raise Refusal(404, _(_NOTHING))

    def visit_to(self, path: str) -> tuple[Visit, View]:
        if not (view := VIEWS.get(path)):
            raise Refusal(404, _(_NOTHING))
        query = {name: self.get_query_argument(name) for name in self.request.query_arguments}
        return Visit(self.laptop, self.settings["marker"], path, query), view


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except BlockplayError as error:
        raise Refusal(400, str(error)) from None


async def _drawn(visit: Visit, view: View) -> Content:
    try:
        return await view.draw(visit)
    except BlockplayError as error:
        return [tag("h1", view.title), paragraph(str(error), kind="bad")]


class _Astray(_Handler):
    def get(self) -> None:
        self.redirect(f"/{self.laptop.room.register.teachers_secret}/")


class _Page(_Handler):
    async def get(self, path: str) -> None:
        visit, view = self.visit_to(path)
        self.write(frame.document(visit, view, await _drawn(visit, view)))


class _Socket(_Handler, WebSocketHandler):
    """Each message is the header and the view, as they are now. Nothing is read."""

    def prepare(self) -> None:
        super().prepare()
        self._visit, self._view = self.visit_to(self.path_args[0])

    def open(self, *_: str, **__: str) -> None:
        IOLoop.current().spawn_callback(self._keep_up)

    def on_message(self, message: str | bytes) -> None:
        self.close()

    async def _keep_up(self) -> None:
        visit, view, now, sent = self._visit, self._view, asyncio.get_running_loop().time, ""
        try:
            with suppress(WebSocketClosedError):
                while self.ws_connection:
                    revision, due = visit.room.revision, now() + REDRAW_SECONDS
                    content = frame.main(await _drawn(visit, view)) if view.is_live else ""
                    if (html := frame.header(visit, view) + content) != sent:
                        await self.write_message(sent := html)
                    await asyncio.sleep(REST_SECONDS)
                    while visit.room.revision == revision and now() < due:
                        await asyncio.sleep(LOOK_SECONDS)
        finally:  # After a fault too, so that the page does not pass for live.
            self.close()


class _Action(_Handler):
    async def post(self, action: str) -> None:
        fields = {name: self.get_body_arguments(name) for name in self.request.body_arguments}
        uploads = [(each.body, each.filename) for each in self.request.files.get("file", [])]
        with _refusing():
            answer = await act(action, Form(self.laptop, fields, uploads[0] if uploads else None))
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.write(answer)


class _File(_Handler):
    def get(self, name: str) -> None:
        if name in shelf():
            media_type, content = "image/png", shelf()[name].read_bytes()
        elif name in _own_files():
            media_type, content = _own_files()[name]
        else:
            raise Refusal(404, _(_NOTHING))
        self.set_header("Content-Type", media_type)
        self.write(content)


@cache
def _own_files() -> dict[str, tuple[str, bytes]]:
    kit = files("blockplay")
    sheet = light_theme_css().encode() + b"".join((kit / each).read_bytes() for each in _SHEETS)
    return {
        "teacher.css": ("text/css; charset=utf-8", sheet),
        "teacher.js": ("text/javascript", (kit / "classroom/teacher/teacher.js").read_bytes()),
        "logo.svg": ("image/svg+xml", logo().encode()),
    }


class _Marks(_Handler):
    async def get(self) -> None:
        with _refusing():
            self.write(await asyncio.to_thread(marks_csv, self.laptop, self.get_query_argument("lesson", "")))
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", 'attachment; filename="marks.csv"')


class _Paper(_Handler):
    async def get(self, name: str) -> None:
        with _refusing():
            pages = await asyncio.to_thread(printed_pages, self.laptop)
        if name not in pages:
            raise Refusal(404, _(_NOTHING))
        self.allow("img-src 'self' data:; style-src 'unsafe-inline'")
        self.write(document(pages[name]))
