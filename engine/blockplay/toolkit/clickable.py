"""A picture with clear buttons over it, for mouse, touch and keyboard."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import uuid4

from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import styled
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box
from blockplay.toolkit.svg import Area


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
        places = "".join(
            f".{self._scope} .bp-spots>:nth-child({number}){{{_place(spot.area, frame)}}}"
            for number, spot in enumerate(spots, 1)
        )
        self._picture.value = f"<style>.bp .{self._scope}{{max-width:{width:.0f}px}}{places}</style>{picture}"
        self._buttons.offer(*(spot.action for spot in spots))


def _place(area: Area, frame: Area) -> str:
    return (
        f"left:{(area.x - frame.x) / frame.width:.2%};top:{(area.y - frame.y) / frame.height:.2%};"
        f"--width:{area.width / frame.width:.2%};--height:{area.height / frame.height:.2%}"
    )
