"""A picture with clear buttons over it, for mouse, touch and keyboard."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from uuid import uuid4

from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import styled
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box
from blockplay.toolkit.svg import Area, Drawn, wide_or_narrow


class Spot(NamedTuple):
    area: Area
    action: Action
    """Its label is not drawn: it is the tooltip, and what a screen reader says."""


class ClickablePicture(Box):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._scope = f"bp-{uuid4().hex}"
        styled(self, "bp-clickable", self._scope)
        self._picture, self._buttons = HTML(), Buttons(panel, style="bp-spots")
        self.children = (self._picture, self._buttons)

    def draw(self, picture: Markup, frame: Area, spots: Sequence[Spot] = (), *, height: float = 0) -> None:
        """Show a picture whose viewBox is `frame`, as large as fits and at most `height` pixels high.

        The buttons' places travel with the picture, in one message, so the two cannot drift apart.
        """
        width = frame.width * (height / frame.height if height else 1)
        rules = self._rules(frame, (spot.area for spot in spots), width)
        self._picture.value = f"<style>{rules}</style>{picture}"
        self._buttons.offer(*(spot.action for spot in spots))

    def draw_both(self, wide: Drawn, narrow: Drawn, actions: Mapping[int, Action]) -> None:
        """Show a picture that has two forms. The same buttons serve both."""
        usual, on_a_phone = (
            self._rules(form.frame, (form.places[number] for number in actions), width)
            for form, width in ((wide, wide.frame.width), (narrow, 1.25 * narrow.frame.width))
        )
        rules = f"{usual}@container bp (max-width:600px){{{on_a_phone}}}"
        self._picture.value = f"<style>{rules}</style>{wide_or_narrow(wide.picture, narrow.picture)}"
        self._buttons.offer(*actions.values())

    def _rules(self, frame: Area, areas: Iterable[Area], width: float) -> str:
        places = "".join(
            f".{self._scope} .bp-spots>:nth-child({number}){{{_place(area, frame)}}}"
            for number, area in enumerate(areas, 1)
        )
        return f".bp .{self._scope}{{max-width:{width:.0f}px}}{places}"


def _place(area: Area, frame: Area) -> str:
    return (
        f"left:{(area.x - frame.x) / frame.width:.2%};top:{(area.y - frame.y) / frame.height:.2%};"
        f"--width:{area.width / frame.width:.2%};--height:{area.height / frame.height:.2%}"
    )
