"""What someone says the next block is, split into its parts."""

from collections.abc import Sequence

from blockplay.base.language import pgettext
from blockplay.survival.blocks import PARTS, Part, Values, read_block
from blockplay.survival.board import SEATS
from blockplay.tables.survival.pictures.blocks import LINK_INK
from blockplay.toolkit.markup import Content, Markup, tag
from blockplay.toolkit.palette import SERIES
from blockplay.toolkit.svg import shortened

LONGEST_SHOWN = 220  # Two hundred halvings make an amount about this long.


def spaced(text: str) -> str:
    """A block's text with a gap before each seat, which makes it easier to read."""
    return text.replace("P_", " P_")


def claim_parts(text: str, names: Sequence[str], right: Values | None = None) -> Markup:
    """Once the `right` values may be told, each mistake is marked, with its correction beside it."""
    values = read_block(text)
    if values is None:
        return tag("p", tag("code", shortened(text, LONGEST_SHOWN)))
    link, *parts = map(_part, PARTS, values, right or values)
    seats = (_chip(names[seat], SERIES[seat], parts[2 * seat : 2 * seat + 2]) for seat in SEATS)
    return tag("div", _chip(pgettext("block", "link"), LINK_INK, link), seats, class_="bp-claim")


def _chip(caption: str, ink: str, parts: Content) -> Markup:
    return tag("div", tag("small", caption, " "), parts, data_ink=ink)


def _part(part: Part, written: str, right: str) -> Markup:
    shown = shortened(written, LONGEST_SHOWN)
    if written == right:
        return tag("code", part.mark, tag("b", shown), " ")
    return tag("code", part.mark, tag("s", shown), " ", tag("b", f"→{right} "), class_="bp-wrong")
