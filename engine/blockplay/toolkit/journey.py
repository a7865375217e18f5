"""The journey of one payment, from a signature to its confirmations. Each lesson lights up its own steps."""

from collections.abc import Collection

from blockplay.base.language import N_pgettext, _, pgettext
from blockplay.toolkit.diagram import arrow, heading, words
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, picture

_ICONS = {
    N_pgettext("step", "Sign"): "M-3-4a4.5 4.5 0 1 0 0 .1M-3-4H11M7-4v5M11-4v4M-10 9q3-5 5-1t5 0t5 0h5",
    N_pgettext("step", "Wait"): "M-8-10H8M-8 10H8M-6-10C-6 0 6 0 6 10M6-10C6 0-6 0-6 10",
    N_pgettext("step", "Pack"): "M-9-10H9V10H-9ZM-4-4H4M-4 0H4M-4 4H1",
    N_pgettext("step", "Mine"): "M-9 10L5-5M-5-10Q9-9 10 5",
    N_pgettext("step", "Check"): "M-9 1L-3 7L9-7",
    N_pgettext("step", "Confirm"): "M-11 3h9v8h-9ZM2 3h9v8H2ZM-4.5-9h9v8h-9Z",
}
STEPS = tuple(_ICONS)
_APART, _RADIUS, _ENLARGED = 60, 19, 1.35


def step_name(step: str) -> str:
    return pgettext("step", step)


def journey_picture(lit: Collection[str]) -> Markup:
    frame = Area(-_APART / 2, -24, _APART * len(STEPS), 66)
    here = ", ".join(step_name(step) for step in STEPS if step in lit) or pgettext("step", "none")
    name = _("A payment's journey: {steps}. Lit up: {lit}.", steps=", ".join(map(step_name, STEPS)), lit=here)
    stops = (_stop(step, place * _APART, is_lit=step in lit) for place, step in enumerate(STEPS))
    arrows = (
        arrow((place * _APART + _RADIUS + 4, 0), ((place + 1) * _APART - _RADIUS - 4, 0), "line")
        for place in range(len(STEPS) - 1)
    )
    return picture(frame, name, arrows, stops, style=f"width:{frame.width * _ENLARGED:.0f}px")


def _stop(step: str, x: float, *, is_lit: bool) -> Markup:
    ground, ink = ("accent", "paper") if is_lit else ("panel", "quiet")
    pen = {"stroke_width": "2.2", "stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag(
        "g",
        tag("circle", r=_RADIUS, fill=colour(ground)),
        tag("path", d=_ICONS[step], fill="none", stroke=colour(ink), **pen),
        (heading if is_lit else words)(
            0, 32, step_name(step), "accent" if is_lit else "quiet", 12.5, room=_APART - 6
        ),
        transform=f"translate({x:g})",
    )
