"""What someone says the next block is, split into its parts."""

from blockplay.survival.blocks import PARTS, Part, Values, read_block
from blockplay.tables.survival.pictures.blocks import LINK_INK
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.palette import SERIES, colour
from blockplay.toolkit.svg import shortened

LONGEST_SHOWN = 220  # Two hundred halvings make an amount about this long.


def spaced(text: str) -> str:
    """A block's text with a gap before each seat, which makes it easier to read."""
    return text.replace("P_", " P_")


def claim_parts(text: str, right: Values | None = None) -> Markup:
    """Once the `right` values may be told, each mistake is marked, with its correction under it."""
    values = read_block(text)
    if values is None:
        return tag("p", tag("code", shortened(text, LONGEST_SHOWN)))
    return tag("div", map(_chip, PARTS, values, right or values), class_="bp-claim")


def _chip(part: Part, written: str, right: str) -> Markup:
    caption = "link" if part.seat is None else f"{part.kind} {part.seat + 1}"
    is_wrong = written != right
    return tag(
        "div",
        tag("small", caption, " "),
        tag("code", part.mark, tag("s" if is_wrong else "b", shortened(written, LONGEST_SHOWN)), " "),
        tag("b", f"→ {right} ") if is_wrong else None,
        class_="bp-wrong" if is_wrong else None,
        style=f"--seat:{colour(LINK_INK if part.seat is None else SERIES[part.seat])}",
    )
