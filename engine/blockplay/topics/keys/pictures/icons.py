"""A key for a secret key, a padlock for a public one, and the warning that goes with both."""

from blockplay.base.language import _
from blockplay.toolkit.markup import Markup, paragraph, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box


def key(x: float, y: float, ink: str, scale: float = 1) -> Markup:
    """About 48 by 20 units, centred on a point."""
    return tag(
        "g",
        tag("circle", cx=-14, r=8),
        tag("path", d="M-6 0H22V8M13 0V6"),
        fill="none",
        stroke=colour(ink),
        stroke_width=4,
        stroke_linecap="round",
        stroke_linejoin="round",
        transform=f"translate({x:g} {y:g}) scale({scale:g})",
    )


def padlock(x: float, y: float, ink: str, scale: float = 1) -> Markup:
    """About 26 by 32 units, centred on a point."""
    return tag(
        "g",
        tag("path", d="M-7-3V-8a7 7 0 0 1 14 0V-3", fill="none", stroke=colour(ink), stroke_width=4),
        box(Area(-13, -4, 26, 20), colour(ink), rx=4),
        tag("path", d="M0 3V9", stroke=colour("paper"), stroke_width=4, stroke_linecap="round"),
        transform=f"translate({x:g} {y:g}) scale({scale:g})",
    )


def learning_only() -> Markup:
    return paragraph(_("For learning only. Never use these keys for real money."), kind="quiet")
