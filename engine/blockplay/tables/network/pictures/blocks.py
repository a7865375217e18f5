"""One block of the tree, or a folded run of them. Each look has its own edge and word, beside its colour."""

from typing import NamedTuple

from blockplay.base.text import counted
from blockplay.network.rules import Fault
from blockplay.tables.network.pictures.branches import Branches, Look, Spot
from blockplay.tables.network.pictures.sides import SIDES
from blockplay.toolkit.diagram import heading, words
from blockplay.toolkit.lettering import BOLD, SIZE, cut, width_of
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box

_BAND = 22
_FAULTS = {
    Fault.BAD_PARENT: "bad link",
    Fault.WRONG_HEIGHT: "bad number",
    Fault.WRONG_DIFFICULTY: "bad target",
    Fault.NO_WORK: "no work",
    Fault.FORGED: "forgery",
    Fault.DOUBLE_SPEND: "spent twice",
    Fault.NO_COIN: "no such coin",
    Fault.OVERSPENT: "overspent",
    Fault.WRONG_REWARD: "wrong pay",
}


class Style(NamedTuple):
    ink: str
    ground: str
    dashes: str | None = None
    word: str = ""


_STYLES = {
    Look.VALID: Style("good", "good-wash"),
    Look.LOST: Style("quiet", "paper", "7 4", "lost"),
    Look.SECRET: Style("teal", "panel", "2 4", "secret"),
    Look.REFUSED: Style("bad", "bad-wash", None, "✗ refused"),
}


def style_of(spot: Spot) -> Style:
    if spot.side is None or spot.look not in (Look.VALID, Look.AWAITED, Look.UNHEARD):
        return _STYLES[spot.look]
    side = SIDES[spot.side]
    return Style(side.ink, "paper", "2 4") if spot.is_empty else Style(side.ink, side.ground)


def name_of(branches: Branches, key: str) -> str:
    return next((node.name for node in branches.census.nodes if node.key == key), "Someone")


def block_picture(branches: Branches, spot: Spot, area: Area, pile: int = 1) -> Markup:
    style, (x, y) = style_of(spot), area.centre
    if spot.look is Look.UNHEARD:
        return join(_outline(area, style), heading(x, y, "?", style.ink, 30))
    if spot.look is Look.AWAITED:
        lines = words(x, y - 8, "No block", style.ink, SIZE), words(x, y + 8, "yet", style.ink, SIZE)
        return join(_outline(area, style), lines)
    is_own_tip = branches.me in branches.believers.get(spot.name, ())
    return tag(
        "g",
        _outline(area._replace(x=area.x + 4, y=area.y + 4), style) if pile > 1 else None,
        box(area.inset(-4), rx=9, stroke=colour("accent"), stroke_width=3) if is_own_tip else None,
        _outline(area, style),
        _band(spot, area, style),
        _miner(branches, spot, Area(area.x + 4, area.y + _BAND + 3, area.width - 8, 18)),
        words(x, area.y + _BAND + 31, _contents(branches, spot, area.width - 2), size=SIZE),
        data_block=spot.depth,
        data_look=spot.look.name.lower(),
    )


def fold_picture(spot: Spot, area: Area, count: int) -> Markup:
    style = style_of(spot)
    pile = (_outline(area._replace(x=area.x + shift, y=area.y - shift), style) for shift in (6, 3, 0))
    return tag("g", pile, heading(*area.centre, f"+{count}", style.ink, SIZE), data_fold=count)


def pill(x: float, y: float, text: str, ink: str = "ink") -> Markup:
    width = width_of(text) * BOLD + 10
    return join(
        box(Area(x - width / 2, y - 8.5, width, 17), colour(ink), rx=8.5), heading(x, y, text, "paper", SIZE)
    )


def _outline(area: Area, style: Style) -> Markup:
    edge = {"stroke": colour(style.ink), "stroke_dasharray": style.dashes}
    return box(area, colour(style.ground), rx=6, stroke_width=2, **edge)


def _band(spot: Spot, area: Area, style: Style) -> Content:
    """It is filled only where the block counts, or is refused."""
    mark = "" if spot.side is None else SIDES[spot.side].mark
    is_filled, y = not style.dashes, area.y + _BAND / 2 + 0.5
    ink, left, right = "paper" if is_filled else style.ink, area.x + 6, area.x + area.width - 5
    band = box(area._replace(height=_BAND), colour(style.ink), rx=5) if is_filled else None
    if spot.look is Look.REFUSED:
        return band, heading(area.centre[0], y, style.word, ink, SIZE)
    status = f"{mark} {style.word}".strip()
    numbers = [str(spot.depth)] if style.word else [f"Block {spot.depth}", str(spot.depth)]
    number = next((each for each in numbers if width_of(each + status) * BOLD <= right - left + 4), "")
    return (
        band,
        heading(left, y, number, ink, SIZE if style.word else 13.5, text_anchor="start"),
        heading(right, y, status, ink, SIZE if style.word else 15, text_anchor="end"),
    )


def _miner(branches: Branches, spot: Spot, area: Area) -> Content:
    if spot.block.miner == branches.me:
        ink = "quiet" if spot.look is Look.LOST else "accent"
        return box(area, colour(ink), rx=9), heading(*area.centre, "★ You", "paper", SIZE)
    name = cut(name_of(branches, spot.block.miner), area.width / BOLD) if spot.depth else "The start"
    return heading(*area.centre, name, "quiet" if spot.look is Look.LOST else "ink", SIZE)


def _contents(branches: Branches, spot: Spot, width: float) -> str:
    if fault := branches.overview.refused.get(spot.name):
        return cut(_FAULTS[fault], width)
    payments = counted(len(spot.block.payments), "payment")
    return (
        "" if not spot.depth else payments if width_of(payments) <= width else f"{payments[:2].strip()} paid"
    )
