"""What every lab and table stands on."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from typing import ClassVar, TypeAlias
from weakref import WeakSet

from ipywidgets import Layout, Widget

from blockplay.base.errors import BlockplayError
from blockplay.base.language import _, speaking, spoken
from blockplay.toolkit.focus import Focus
from blockplay.toolkit.in_order import InOrder
from blockplay.toolkit.layout import all_inside, styled
from blockplay.toolkit.markup import Markup, paragraph, tag
from blockplay.toolkit.palette import scope, widget_stylesheet
from blockplay.toolkit.second_taps import meanings, rest, ward_off_second_taps
from blockplay.toolkit.stock import HTML, Button, VBox
from blockplay.toolkit.verdict import Verdict

Job: TypeAlias = Iterator[float | None]
"""Long work, as a generator. It yields None after each small step, or seconds to show its state and wait."""

SLICE_SECONDS = 0.04
BREATH_SECONDS = 0.01  # With a sleep of 0, a press of Stop takes several slices to get through.
PROGRESS_SECONDS = 0.25

# JupyterLab may deliver clicks on another thread than the one that runs cells.
_one_at_a_time = threading.RLock()


class Panel(VBox):
    """Holds some state, and widgets that show it. Every change goes through `act`, and ends in `render`.

    A subclass makes its widgets once, gives them to `show`, and overrides `render`.
    """

    stylesheets: ClassVar[tuple[str, ...]] = ()
    """The files that this panel needs besides base.css, by their paths in the package."""

    def __init__(self) -> None:
        super().__init__(layout=Layout())  # Its own, since a notebook may change it.
        # MathJax would read two dollar signs in a name as a formula.
        styled(self, "bp", "bp-panel", scope(*self.stylesheets), "mathjax_ignore", "tex2jax_ignore")
        self._styles = styled(HTML(widget_stylesheet(*self.stylesheets)), "bp-hidden")
        self._notice = styled(HTML(), "bp-notice")
        self._language = spoken()
        self._message = Markup()
        self._renders = 0
        self._is_acting = False
        self._focus = Focus(self)
        self._heard: WeakSet[Widget] = WeakSet()
        self._job: Job | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def show(self, *widgets: Widget) -> None:
        """Lay the panel out, top to bottom, and render it. A constructor calls this last."""
        self.children = (self._styles, *widgets, self._notice)
        self.refresh()
        self.send_to_page()

    def render(self) -> None:
        """Bring the widgets in line with the state."""

    def refresh(self) -> None:
        """Render after a change that no control of this panel made."""
        self._guarded(lambda: None)

    def act(
        self, action: Callable[[], object], control: Widget | None = None, *, counts_once: bool = False
    ) -> None:
        """Do what a control asks. A BlockplayError is shown kindly; any other is shown and raised.

        `counts_once` wards off the second half of a double tap.
        """
        with _one_at_a_time:
            if self._is_acting:  # An action or a render set a control's value.
                return
            if control and not control.comm:  # It left the page while its press was on the way.
                return
            self._message = Markup()
            self._focus.control = control or self._focus.control
            if counts_once:
                rest(self)  # First, since the page moves things one message at a time.
            self._guarded(action, pressed=control if counts_once else None)

    def watch(self, control: Widget, action: Callable[[], object] = lambda: None) -> Widget:
        """Act whenever the learner changes a control's value."""
        self._heard.add(control)
        control.observe(lambda _: self.act(action, control), "value")
        return control

    def say(self, message: str, kind: str = "note") -> None:
        """Show a message at the foot of the panel, until the next press or letter."""
        self._message = tag("div", paragraph(message, kind=kind), role="alert")

    @property
    def running(self) -> bool:
        return self._job is not None

    def start(self, job: Job) -> None:
        """Run long work in slices, in place of any other, while the page stays alive.

        Outside a notebook there is no event loop, and the job runs to its end at once.
        """
        self._job = job
        if loop := running_loop():
            task = loop.create_task(self._drive(job))
            self._tasks.add(task)  # The loop holds a task only weakly.
            task.add_done_callback(self._tasks.discard)
            return
        while self._job is job:
            self._work(job)

    def stop(self) -> None:
        self._job = None

    async def finished(self) -> None:
        """Wait until the job has ended or been stopped."""
        while self._tasks:
            await asyncio.gather(*self._tasks)

    def close(self) -> None:
        self.stop()
        super().close()

    async def _drive(self, job: Job) -> None:
        pause: float | None = None
        last_shown = time.monotonic()

        def work() -> None:
            nonlocal pause
            pause = self._work(job)

        def is_worth_showing() -> bool:
            return pause is not None or not self.running or time.monotonic() > last_shown + PROGRESS_SECONDS

        while True:
            await asyncio.sleep(max(pause or 0, BREATH_SECONDS))
            with _one_at_a_time:
                if self._job is not job:
                    return
                if self._guarded(work, is_worth_showing):
                    last_shown = time.monotonic()

    def _work(self, job: Job) -> float | None:
        """One slice of a job, and the pause that it asks for."""
        deadline = time.monotonic() + SLICE_SECONDS
        goes_on = False
        try:
            for pause in job:
                if pause is not None or time.monotonic() > deadline or self._job is not job:
                    goes_on = True
                    return pause
            return None
        finally:
            if not goes_on and self._job is job:
                self.stop()

    def _guarded(
        self,
        action: Callable[[], object],
        should_render: Callable[[], bool] = lambda: True,
        pressed: Button | None = None,
    ) -> bool:
        """Run an action, then render. Says whether it rendered."""
        with _one_at_a_time, speaking(self._language):
            was_acting, self._is_acting = self._is_acting, True
            known, offered = set(all_inside(self)), meanings(self)
            try:
                self._kindly(action)
                if not should_render():
                    return False
                for verdict in self._verdicts():
                    verdict.drop_if_outdated()
                self._kindly(self.render)
                self._hear_typing()
                self._focus.keep(known)
                ward_off_second_taps(self, offered, pressed)
            except Exception as error:
                self.stop()
                cause = f"{type(error).__name__}: {error}"
                self.say(_("Something went wrong inside blockplay: {cause}", cause=cause), "fault")
                self._publish()
                raise
            finally:
                self._is_acting = was_acting
            self._publish()
            return True

    def _kindly(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BlockplayError as error:
            self.say(str(error), "bad")

    def _verdicts(self) -> list[Verdict]:
        return [widget for widget in _own(self) if isinstance(widget, Verdict) and widget.value]

    def _hear_typing(self) -> None:
        """A box that nobody watches costs a render only while there is something to take back."""

        def take_back(change: dict[str, Widget]) -> None:
            if self._message or self._verdicts():
                self.act(lambda: None, change["owner"])

        for box in _own(self):
            if isinstance(box, InOrder) and box.has_trait("value") and box not in self._heard:
                self._heard.add(box)
                box.observe(take_back, "value")

    def _publish(self) -> None:
        """The last message of every render. Browser tests wait on its counter."""
        self._renders += 1
        self._notice.value = tag("div", self._message, data_renders=self._renders)


def _own(holder: Widget) -> Iterator[Widget]:
    """All that is inside, but for other panels."""
    for child in getattr(holder, "children", ()):
        if not isinstance(child, Panel):
            yield child
            yield from _own(child)


def running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
