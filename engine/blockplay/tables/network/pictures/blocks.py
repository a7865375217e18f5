"""One block of the tree, or a folded run of them. Each look has its own edge and word, beside its colour."""

from typing import NamedTuple

from blockplay.base.language import N_pgettext, _, ngettext, pgettext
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
    Fault.BAD_PARENT: N_pgettext("on a block", "bad link"),
    Fault.WRONG_HEIGHT: N_pgettext("on a block", "bad number"),
    Fault.WRONG_DIFFICULTY: N_pgettext("on a block", "bad target"),
    Fault.NO_WORK: N_pgettext("on a block", "no work"),
    Fault.FORGED: N_pgettext("on a block", "forgery"),
    Fault.DOUBLE_SPEND: N_pgettext("on a block", "spent twice"),
    Fault.NO_COIN: N_pgettext("on a block", "no such coin"),
    Fault.OVERSPENT: N_pgettext("on a block", "overspent"),
    Fault.WRONG_REWARD: N_pgettext("on a block", "wrong pay"),
}


class Style(NamedTuple):
    ink: str
    ground: str
    dashes: str | None = None
    word: str = ""


_STYLES = {
    Look.VALID: Style("good", "good-wash"),
    Look.LOST: Style("quiet", "paper", "7 4", N_pgettext("on a block", "lost")),
    Look.SECRET: Style("teal", "panel", "2 4", N_pgettext("on a block", "secret")),
    Look.REFUSED: Style("bad", "bad-wash", None, N_pgettext("on a block", "✗ refused")),
}


def style_of(spot: Spot) -> Style:
    if spot.side is None or spot.look not in (Look.VALID, Look.AWAITED, Look.UNHEARD):
        return _STYLES[spot.look]
    side = SIDES[spot.side]
    return Style(side.ink, "paper", "2 4") if spot.is_empty else Style(side.ink, side.ground)


def name_of(branches: Branches, key: str) -> str:
    return next((node.name for node in branches.census.nodes if node.key == key), _("Someone"))


def you() -> str:
    return pgettext("node", "You")


def block_picture(branches: Branches, spot: Spot, area: Area, pile: int = 1) -> Markup:
    style, (x, y) = style_of(spot), area.centre
    if spot.look is Look.UNHEARD:
        return join(_outline(area, style), heading(x, y, "?", style.ink, 30))
    if spot.look is Look.AWAITED:
        lines = words(x, y, _("No block yet"), style.ink, SIZE, room=area.width - 24, lines=3)
        return join(_outline(area, style), lines)
    is_own_tip = branches.me in branches.believers.get(spot.name, ())
    return tag(
        "g",
        _outline(area._replace(x=area.x + 4, y=area.y + 4), style) if pile > 1 else None,
        box(area.inset(-4), rx=9, stroke=colour("accent"), stroke_width=3) if is_own_tip else None,
        _outline(area, style),
        _band(spot, area, style),
        _miner(branches, spot, Area(area.x + 4, area.y + _BAND + 3, area.width - 8, 18)),
        words(
            x, area.y + _BAND + 31, _contents(branches, spot, area.width - 2), size=SIZE, room=area.width - 2
        ),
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
    word = pgettext("on a block", style.word)
    if spot.look is Look.REFUSED:
        return band, heading(area.centre[0], y, word, ink, SIZE, room=area.width - 2)
    status = f"{mark} {word}".strip()
    numbers = [str(spot.depth)] if style.word else [_("Block {height}", height=spot.depth), str(spot.depth)]
    room = right - left + (4 if style.word else 0)  # With no word, the letters are larger than we reckon.
    number = next((each for each in numbers if width_of(each + status) * BOLD <= room), "")
    return (
        band,
        heading(left, y, number, ink, SIZE if style.word else 13.5, text_anchor="start"),
        heading(right, y, status, ink, SIZE if style.word else 15, text_anchor="end", room=room),
    )


def _miner(branches: Branches, spot: Spot, area: Area) -> Content:
    if spot.block.miner == branches.me:
        ink = "quiet" if spot.look is Look.LOST else "accent"
        return box(area, colour(ink), rx=9), heading(
            *area.centre, f"★ {you()}", "paper", SIZE, room=area.width
        )
    name = cut(name_of(branches, spot.block.miner), area.width / BOLD) if spot.depth else _("The start")
    return heading(*area.centre, name, "quiet" if spot.look is Look.LOST else "ink", SIZE, room=area.width)


def _contents(branches: Branches, spot: Spot, width: float) -> str:
    if fault := branches.overview.refused.get(spot.name):
        return cut(pgettext("on a block", _FAULTS[fault]), width)
    if not spot.depth:
        return ""
    count = len(spot.block.payments)
    payments = ngettext("{count:,} payment", "{count:,} payments", count)
    return payments if width_of(payments) <= width else ngettext("{count} paid", "{count} paid", count)
