"""A pupil on the page, in Chromium. Tests get one from the `visitor` fixture.

It has the methods of `support.browser.Lab` that the tests of lessons and tables use, so those run on both.
"""

import re
from urllib.parse import urlsplit

import pytest

from blockplay.course.parts import Cell
from blockplay.course.questions.outline import lesson_calls
from blockplay.topics.catalogue import notebooks, topic_named
from support.lessons import reach_lab
from support.window import Window, prepare

BOTH_WAYS_IN = pytest.mark.parametrize("lab", ["jupyter", "page"], indirect=True)
"""Runs a test twice: with a `Lab` as its `lab`, and with a `Visitor`."""

PARTS = {part.address: part for notebook in notebooks() for part in notebook.parts}
_CODE_PART = next(address for address, part in PARTS.items() if part.kind == "code")

_SETTLING = """
    const {dataset} = document.body;
    const isIdle = () => {
        if (['failed', 'old'].includes(dataset.python)) throw Error('Python is ' + dataset.python);
        return dataset.python === 'ready' && dataset.calls === '0';
    };
    await until('Python to answer', isIdle);
    await new Promise(requestAnimationFrame);
    await until('Python to answer', isIdle);
"""
_GO = """address => new Promise(arrived => {
    addEventListener('hashchange', () => arrived(), {once: true});
    location.hash = address;
})"""
# In the worker. Timers of one length go off in the order in which they were set.
_ADD_LAG = """milliseconds => {
    const late = pass => message => void setTimeout(pass, milliseconds, message);
    self.postMessage = late(self.postMessage.bind(self));
    self.onmessage = late(self.onmessage);
}"""


def _code_of(part):
    return "\n".join(block.source for block in part.blocks if isinstance(block, Cell))


class Visitor(Window):
    """`new_context` makes the browser profile, given Playwright's options for one.

    An error or a warning in the console is a fault too, since that is where Python's stderr goes.
    """

    _faults, _settling, _checked_by_axe = ".bp-fault, .live > .error", _SETTLING, "html"

    def __init__(self, new_context, host):
        super().__init__()
        self.host, self.context, self._new_context = host, None, new_context
        self.requests, self._complaints, self._foreseen = [], [], None

    # Opening and closing

    def join_class(self, teacher):
        self.host.publish(teacher.site)

    def new_tab(self, *, width=1280, height=800, theme="light", touch=False, locale="en-GB"):
        """It becomes `page`. The first one decides what the device is like."""
        if not self.context:
            viewport, self._touch = {"width": width, "height": height}, touch
            self.context = self._new_context(
                viewport=viewport, color_scheme=theme, has_touch=touch, locale=locale
            )
            prepare(self.context)
            self.context.on("request", self._note_request)
            self.context.on("console", self._note_message)
            self.context.on("weberror", lambda event: self._complaints.append(str(event.error)))
        self.page = self.context.new_page()
        return self

    def follow(self, address=""):
        """Follow a link to the page from elsewhere, and do not wait for Python."""
        self.page.goto(f"{self.host.url}#{address}")
        assert self.page.evaluate("isSecureContext") is False
        return self

    def open(self, address="", **device):
        return self.new_tab(**device).follow(address).wait_until_idle()

    def open_scratch(self, **device):
        """Make ready for `show`."""
        self.open(_CODE_PART, **device).show(self._luck)
        return self

    def show(self, code):
        """Run code in place of the last, and return its output."""
        output = self.run(self.box(), code)
        self.wait_until_idle()
        return output

    def go(self, address):
        """Move within the page."""
        if address != self.address:
            self.check_no_faults()
            self.page.evaluate(_GO, address)
        return self.wait_until_idle()

    def turn_to(self, containing):
        """Open the part of this lesson that has this text in its title or its code."""
        lesson = self.address.split("/")[0]
        for part in next(each.parts for each in notebooks() if each.name == lesson):
            if containing in part.title or containing in _code_of(part):
                return self.go(part.address).notebook
        raise LookupError(f"No part of {lesson} holds {containing}")

    def go_through(self, notebook):
        """Open each part in turn, and make the guesses that unlock its labs. Yields each address."""
        for address, part in PARTS.items():
            if address.split("/")[0] == notebook:
                self.go(address)
                for method, name in lesson_calls(_code_of(part)):
                    if method == "lab":
                        reach_lab(self, topic_named(notebook).name, name)
                yield address

    def reload(self):
        self.page.reload()
        return self.wait_until_idle()

    restart_kernel = reload

    def resize(self, width):
        self.page.set_viewport_size(self.page.viewport_size | {"width": width})

    def close(self):
        if self.context:
            self.context.close()
        self.context = self.page = None

    # Doing

    def start(self):
        """A lesson starts by itself, so this only fixes the luck. All notebooks share one Python."""
        address = self.address
        self.go(_CODE_PART).show(self._luck)
        self.box().locator(".to-first").click()
        return self.go(address)

    def show_again(self, containing):
        self.output(containing).locator(".bp-panel").first.wait_for()

    def add_lag(self, seconds=1):
        [worker] = self.page.workers
        worker.evaluate(_ADD_LAG, seconds * 1000)

    def write(self, box, code):
        box.locator(".cm-content").press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def run(self, box, code=None, until="ran"):
        """Press Run, with new code if given. Returns the box's output."""
        if code is not None:
            self.write(box, code)
        box.locator(".run").click()
        box.and_(self.page.locator(f"[data-state={until}]")).wait_for()
        return box.locator(".output")

    # Looking

    @property
    def address(self):
        return self.page.evaluate("location.hash.slice(1)")

    @property
    def notebook(self):
        return self.page.locator("main")

    def output(self, containing):
        return self.turn_to(containing).locator(f".live[data-source*='{containing}']").first

    def box(self, name=None):
        """The code box of an exercise, or else the first one."""
        return self.notebook.locator(f"[data-file='{name}.py'] .box" if name else ".box").first

    def screenshot(self, name, element=None):
        return super().screenshot(f"page-{name}", element)

    def foresee(self, pattern):
        """From now on the console may say this, since the test has caused it."""
        self._foreseen = pattern

    def check_no_faults(self):
        super().check_no_faults()
        assert not self._complaints, "The console says:\n" + "\n".join(self._complaints)

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme not in ("blob", "data"):
            is_the_hosts = url.hostname == urlsplit(self.host.url).hostname
            (self.requests if is_the_hosts else self.outside_requests).append(request)

    def _note_message(self, message):
        is_foreseen = self._foreseen and re.search(self._foreseen, message.text)
        if message.type in ("error", "warning") and not is_foreseen:
            self._complaints.append(message.text)
