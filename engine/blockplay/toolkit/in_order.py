"""Takes a press as the learner meant it: behind the letters typed before it, and on the screen then shown.

The page sends one change of a control at a time, and holds the rest back until the kernel has dealt with
that one. It sends Enter and clicks at once, so they can overtake. A control that has changed is therefore in
doubt, and a press is kept until each such control has sent what it held back, or is known to hold nothing.

That is known by a roll call. The page reads its messages in order, so by the time that it answers one, it has
sent all that was waiting for earlier messages to be dealt with. No clock is involved.

An answer also proves that the page has shown all that came before the call. So a press that arrives ahead of
the answer was made on an older screen, and is dropped if its control has changed since.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from ipywidgets import Widget, jsdlink
from traitlets import Int

Message: TypeAlias = dict[str, Any]


class InOrder(Widget):
    """A control whose messages are taken in the order in which the learner acted."""

    changed_before = 0
    """The first roll call since it took on its present meaning."""
    pressed_before = 0
    """The first roll call since it was last pressed."""

    @property
    def meaning(self) -> str:
        return str(self.description)

    def open(self) -> None:
        super().open()
        if not any(call.comm for call in _roll_calls):
            _call_the_roll()  # Each page that loads it answers, and so makes itself known.

    def _handle_msg(self, message: Message) -> None:
        handle = partial(super()._handle_msg, message)
        page, data = _pages.get(_sender(message)), message["content"]["data"]
        if page and data["method"] == "custom":
            page.press(self, handle)
            return
        handle()
        if page and data["method"] == "update" and self.has_trait("value"):
            page.changed(self)


class _Press(NamedTuple):
    handle: Callable[[], object]
    awaited: set[Widget]


class _Page:
    """One browser tab. Its presses share a queue, so that Hand in cannot overtake an answer either."""

    def __init__(self) -> None:
        self._in_doubt: dict[Widget, int] = {}
        """Each control, with the last roll call that came too early to clear it."""
        self._presses: deque[_Press] = deque()
        self._awaited_call = self._last_answer = 0
        self._last_pressed: InOrder | None = None

    def press(self, control: InOrder, handle: Callable[[], object]) -> None:
        seen, is_second_tap = self._last_answer, control is self._last_pressed
        self._last_pressed = control

        def handle_if_meant() -> None:
            if seen < control.changed_before or (is_second_tap and seen < control.pressed_before):
                _call_the_roll()  # Had the last call been lost, the control would stay deaf.
            else:
                handle()

        self._presses.append(_Press(handle_if_meant, set(self._in_doubt)))
        if self._in_doubt:
            self._awaited_call = _call_the_roll()
        self._release(())

    def changed(self, control: Widget) -> None:
        self._last_pressed = None
        # Doubts are cleared before anyone presses, so that a press after a pause is not kept at all.
        if not self._awaited_call:
            self._awaited_call = _call_the_roll()
        self._release([control])  # The first change after a press has all that was typed before it.
        self._in_doubt[control] = next(_numbers)  # Last, since a press calls the roll too.

    def answered(self, number: int) -> None:
        self._last_answer = max(self._last_answer, number)
        cleared = [control for control, since in self._in_doubt.items() if since < number]
        for control in cleared:
            del self._in_doubt[control]
        self._release(cleared)
        if number >= self._awaited_call:
            self._awaited_call = _call_the_roll() if self._in_doubt else 0

    def _release(self, controls: Iterable[Widget]) -> None:
        for press in self._presses:
            press.awaited.difference_update(controls)
        while self._presses and not self._presses[0].awaited:
            self._presses.popleft().handle()


class _RollCall(Widget):
    """A number that every page sends straight back, through a stock link."""

    number = Int().tag(sync=True)
    answer = Int().tag(sync=True)

    def __init__(self, number: int) -> None:
        super().__init__(number=number)
        self.is_answered = False
        jsdlink((self, "number"), (self, "answer"))

    def _handle_msg(self, message: Message) -> None:
        """The answer is neither kept nor echoed, or other pages would find nothing left to send."""
        if number := message["content"]["data"].get("state", {}).get("answer"):
            self.is_answered = number == self.number
            _pages.setdefault(_sender(message), _Page()).answered(number)


_numbers = count(1)
_roll_calls: list[_RollCall] = []
_pages: dict[str | None, _Page] = {}
"""Those that have answered a roll call. A script that drives the widgets would be awaited in vain."""


def drop_presses_on_the_way(changed: Collection[InOrder], pressed: InOrder | None) -> None:
    """Call this once the changes have been sent. On `pressed`, only a second tap is dropped."""
    if not (_pages and (changed or pressed)):
        return
    number = _call_the_roll()
    for control in changed:
        control.changed_before = number
    if pressed:
        pressed.pressed_before = number


def _call_the_roll() -> int:
    """A call that is unanswered is not used again: the page would hold its next answer back too."""
    number = next(_numbers)
    if call := next((each for each in _roll_calls if each.is_answered and each.comm), None):
        call.is_answered, call.number = False, number
    else:
        _roll_calls.append(_RollCall(number))
    return number


def _sender(message: Message) -> str | None:
    session: str | None = message.get("header", {}).get("session")
    return session
