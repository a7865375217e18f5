"""The few shapes that our drawings are made of."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from blockplay.toolkit.lettering import BOLD, SIZE, fitted, width_of
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import colour

FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"
MONO = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
LINE_HEIGHT = 1.2
WIDE, NARROW = 660, 320
"""The usual widths of a drawing's two forms. Text of 12.5 can be read in both, however they shrink."""


class Area(NamedTuple):
    """A rectangle, in a picture's own units."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Area":
        return Area(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)


class Drawn(NamedTuple):
    picture: Markup
    frame: Area
    places: Mapping[int, Area]
    """Where each thing that can be chosen is drawn, by its number."""


def picture(frame: Area, name: str, *contents: Content, **attributes: str | float | None) -> Markup:
    """A whole drawing. It shrinks to fit, and `name` is what a screen reader says for it."""
    return tag(
        "svg",
        *contents,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(f"{number:g}" for number in frame),
        width=frame.width,
        role="img",
        aria_label=name,
        font_family=FONT,
        class_="bp-picture",
        **attributes,
    )


def piece(frame: Area, *contents: Content) -> Markup:
    """A small drawing in a `markup.figure`, whose name speaks for it."""
    return picture(frame, "", *contents, aria_hidden="true")


def wide_or_narrow(wide: Content, narrow: Content) -> Markup:
    """Two forms of one thing. A panel of up to 600 px shows the narrow one, and paper the wide one."""
    return join(tag("div", wide, class_="bp-wide"), tag("div", narrow, class_="bp-narrow", hidden=""))


def at_both_widths(draw: Callable[[int], Markup]) -> Markup:
    return wide_or_narrow(draw(WIDE), tag("div", draw(NARROW), class_="bp-fill"))


def box(area: Area, fill: str = "none", **attributes: str | float | None) -> Markup:
    return tag("rect", x=area.x, y=area.y, width=area.width, height=area.height, fill=fill, **attributes)


def label(x: float, y: float, text: Content, size: float = 14, **attributes: Any) -> Markup:
    """Text in ink, centred on a point, unless the attributes say otherwise.

    Words need `room`, their greatest width, since another language's are longer. They then wrap to at most
    `lines` lines around the point, shrink to the size `least`, and at last are squeezed.
    """
    room, most_lines = attributes.pop("room", None), attributes.pop("lines", 1)
    least = attributes.pop("least", SIZE)
    style = {"fill": colour("ink"), "text_anchor": "middle", "dominant_baseline": "central"} | attributes
    if room is None or not isinstance(text, str) or isinstance(text, Markup):
        return tag("text", text, x=x, y=y, font_size=size, **style)
    usable = room / BOLD if "font_weight" in style else room
    lines, size = fitted(text, usable, size, most_lines, least)
    squeezed = style | {"textLength": float(room), "lengthAdjust": "spacingAndGlyphs"}
    return join(
        tag(
            "text",
            line,
            x=x,
            y=y + (row - (len(lines) - 1) / 2) * size * LINE_HEIGHT,
            font_size=size,
            **(squeezed if width_of(line, size) > usable else style),
        )
        for row, line in enumerate(lines)
    )


def shortened(text: str, most: int) -> str:
    """SVG does not wrap text, so a long name is cut."""
    return text if len(text) <= most else f"{text[: most - 1]}…"
