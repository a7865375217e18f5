"""Buttons that are wired to a panel."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from blockplay.base.language import _
from blockplay.toolkit.layout import set_class, set_visible, styled
from blockplay.toolkit.markup import tag
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML, Box, Button

T = TypeVar("T")


class Action(NamedTuple):
    """What a button says and does."""

    label: str
    do: Callable[[], object]
    primary: bool = False
    """The likeliest next step. It stands out, and gets the keyboard when the last control has gone."""
    chosen: bool = False
    muted: bool = False
    """Of no use just now. It can still be pressed, since disabling a button drops the focus."""
    repeats: bool = False
    """It is meant to be pressed again and again, so a double tap counts twice. Never a move in a game."""
    mark: str = ""
    """A sign before the label, such as a tick. The button means the same with or without it."""


class ActionButton(Button):
    """A button that can be given one action after another. With none it is blank, hidden and inert."""

    def __init__(self, panel: Panel, action: Action | None = None) -> None:
        super().__init__()
        self._action: Action | None = None
        self.on_click(lambda _: panel.act(self._do, self, counts_once=not self._repeats))
        self.assign(action)

    @property
    def meaning(self) -> str:
        return self._action.label if self._action else ""

    @property
    def _repeats(self) -> bool:
        return bool(self._action and self._action.repeats)

    def assign(self, action: Action | None) -> None:
        self._action = action
        shown = action or Action("", self._do)
        mark = "✓" if shown.chosen else shown.mark
        with self.hold_sync():
            self.description = f"{mark} {shown.label}" if mark else shown.label
            set_visible(self, action is not None)
            set_class(self, "bp-primary", shown.primary)
            set_class(self, "bp-chosen", shown.chosen)
            set_class(self, "bp-muted", shown.muted)

    def _do(self) -> None:
        if self._action:
            self._action.do()


class Buttons(Box):
    """A row of buttons, reused from one offer to the next, so that none leaks and the focus stays."""

    def __init__(self, panel: Panel, *actions: Action, style: str = "bp-row") -> None:
        super().__init__()
        styled(self, "bp-buttons", *style.split())
        self._panel = panel
        self.offer(*actions)

    def offer(self, *actions: Action) -> None:
        for index, button in enumerate(self.children):
            button.assign(actions[index] if index < len(actions) else None)
        self.children += tuple(ActionButton(self._panel, action) for action in actions[len(self.children) :])
        set_visible(self, bool(actions))


class Picker(Buttons, Generic[T]):
    """One of a few options, by label. `picked` is the value, and `then` is called after a change."""

    def __init__(
        self, panel: Panel, options: Mapping[str, T], picked: T, then: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(panel)
        self._options, self._then = options, then
        self.pick(picked)

    def pick(self, value: T) -> None:
        self.picked = value
        options = self._options.items()
        self.offer(
            *(Action(label, partial(self._press, each), chosen=each == value) for label, each in options)
        )

    def _press(self, value: T) -> None:
        if value != self.picked:
            self.pick(value)
            self._then()


class Stepper(Box):
    """Steps forward and back through the positions 0 to `last`. A slider would have no name."""

    def __init__(
        self, panel: Panel, last: int, caption: Callable[[int], str] | None = None, *, leads: bool = True
    ) -> None:
        """It `leads` if Next is the likeliest press in its panel."""
        super().__init__()
        self._leads = leads
        styled(self, "bp-row")
        self._caption = caption or (
            lambda position: _("Step {step} of {steps}", step=position + 1, steps=self.last + 1)
        )
        self._buttons, self._place = Buttons(panel, style="bp-row bp-stepper"), HTML()
        self.children = (self._buttons, self._place)
        self.reset(last)

    def reset(self, last: int, position: int = 0) -> None:
        self.last = last
        self.go_to(position)

    def go_to(self, position: int) -> None:
        here = self.position = max(0, min(position, self.last))
        at_start, at_end = here == 0, here == self.last
        self._buttons.offer(
            Action(_("First"), partial(self.go_to, 0), muted=at_start),
            Action(_("Back"), partial(self.go_to, here - 1), muted=at_start, repeats=True),
            Action(
                _("Next"),
                partial(self.go_to, here + 1),
                primary=self._leads and not at_end,
                muted=at_end,
                repeats=True,
            ),
            Action(_("Last"), partial(self.go_to, self.last), muted=at_end),
        )
        self._place.value = tag("span", self._caption(here), class_="bp-quiet")


def start_or_stop(panel: Panel, label: str, job: Callable[[], Job]) -> Action:
    """One button for long work. Offer it anew in every render."""
    if panel.running:
        return Action(_("Stop"), panel.stop, primary=True)
    return Action(label, lambda: panel.start(job()), primary=True)
