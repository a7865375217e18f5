"""What stands at the end of a branch: how it is doing, its work, and who believes it."""

from typing import NamedTuple

from blockplay.base.language import _, ngettext, pgettext
from blockplay.base.text import listed
from blockplay.tables.network.pictures.blocks import name_of, style_of
from blockplay.tables.network.pictures.branches import Branches, Look, Spot
from blockplay.tables.network.pictures.lanes import Layout
from blockplay.tables.network.pictures.sides import SIDES
from blockplay.toolkit.diagram import heading, words
from blockplay.toolkit.lettering import BOLD, SIZE, cut, width_of, wrapped
from blockplay.toolkit.markup import Content, Markup, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box

_LINE, _BAR, _PAD = 15, 10, 6


class Flag(NamedTuple):
    ink: str
    title: list[str]
    work: list[str]
    share: float
    """Of the most work that a branch has."""
    remark: list[str]
    is_own: bool

    @property
    def height(self) -> float:
        return (
            _LINE * (len(self.title) + len(self.work) + len(self.remark)) + _BAR * bool(self.work) + 2 * _PAD
        )


def flag_of(branches: Branches, layout: Layout, end: Spot, width: float) -> Flag:
    room, fork, ink = width - 2 * _PAD, layout.fork, style_of(end).ink
    if end.look is Look.REFUSED:
        count, fault = len(layout.refused[end.depth]), branches.overview.refused[end.name]
        title = ngettext("✗ {count} refused", "✗ {count} refused", count) if count > 1 else _("✗ Refused")
        return Flag(ink, wrapped(title, room / BOLD), [], 0, wrapped(_(fault.value), room), False)
    believers = branches.believers.get(end.name, [])
    title, after_a_name = _standing(branches, end)
    side = branches.side_of(end, fork) if fork else None
    if end.look is Look.SECRET:
        title = _("Secret: {standing}", standing=after_a_name)
    elif side is not None:
        title = f"{SIDES[side].label}: {after_a_name}"
        ink = ink if end.look is Look.LOST else SIDES[side].ink
    work, share = "", 0.0
    if fork and end.look is not Look.UNHEARD:
        own, most = end.work - fork.work, max(each.work for each in branches.ends()) - fork.work
        work, share = _("Work since fork: {work:,}", work=own), own / (most or 1)
        work = work if width_of(work) <= room else _("Work: {work:,}", work=own)
    remark = _remark(branches, end, fork) or _who_believes(branches, believers, room)
    return Flag(
        ink,
        wrapped(title, room / BOLD),
        wrapped(work, room),
        share,
        wrapped(remark, room),
        branches.me in believers,
    )


def flag_picture(flag: Flag, area: Area) -> Markup:
    left, y = area.x + _PAD, area.y + _PAD + _LINE / 2
    drawn: list[Content] = []
    for lines, write, ink in (
        (flag.title, heading, flag.ink),
        (flag.work, words, "ink"),
        (flag.remark, words, "ink"),
    ):
        for line in lines:
            drawn.append(write(left, y, f"{line} ", ink, SIZE, text_anchor="start", room=area.width - _PAD))
            y += _LINE
        if lines and lines is flag.work:
            track = Area(left, y - _LINE / 2 + 1, area.width - 2 * _PAD, _BAR - 3)
            bar = track._replace(width=track.width * flag.share)
            drawn += box(track, colour("line"), rx=3), box(bar, colour(flag.ink), rx=3)
            y += _BAR
    edge, thickness = ("accent", 3) if flag.is_own else ("line", 1)
    ground = box(area, colour("paper"), rx=8, stroke=colour(edge), stroke_width=thickness)
    return tag("g", ground, drawn, data_flag="")


def _standing(branches: Branches, end: Spot) -> tuple[str, str]:
    """As a title, and as it follows a branch's name."""
    match end.look:
        case Look.LOST:
            return pgettext("branch", "Lost"), pgettext("branch", "lost")
        case Look.UNHEARD:
            return pgettext("branch", "Cut off"), pgettext("branch", "cut off")
        case Look.AWAITED:
            return pgettext("branch", "Waiting"), pgettext("branch", "waiting")
    others = [each for each in branches.ends() if each is not end]
    others = [each for each in others if each.look is not Look.SECRET] or others
    if not others:
        return pgettext("branch", "Newest block"), pgettext("branch", "newest block")
    if others[0].look is Look.LOST:
        return pgettext("branch", "Won"), pgettext("branch", "won")
    if end.look is Look.VALID and any(each.look is Look.UNHEARD for each in others):
        return pgettext("branch", "Your side"), pgettext("branch", "your side")
    lead = end.work - max(each.work for each in others)
    if lead > 0:
        return pgettext("branch", "Ahead"), pgettext("branch", "ahead")
    if lead < 0:
        return pgettext("branch", "Behind"), pgettext("branch", "behind")
    return pgettext("branch", "Tied"), pgettext("branch", "tied")


def _remark(branches: Branches, end: Spot, fork: Spot | None) -> str:
    match end.look:
        case Look.LOST:
            count = len(branches.chain(end, fork))
            return ngettext("Its block no longer counts.", "Its {count} blocks no longer count.", count)
        case Look.SECRET:
            return _("Only the team knows of it.")
        case Look.UNHEARD:
            return _("You cannot hear what this side is building.")
        case Look.AWAITED:
            return _("This side is still at block {height}.", height=end.depth - 1)
    return ""


def _who_believes(branches: Branches, keys: list[str], width: float) -> str:
    if not keys:
        return _("No node believes this yet.") if branches.sees_all else _("You heard of this one later.")
    if keys == [branches.me]:
        return _("You believe this.")
    if len(keys) == len(branches.here) > 2:
        return _("All {count} nodes believe this.", count=len(keys))
    if branches.me in keys:
        return ngettext(
            "You and {count:,} other believe this.", "You and {count:,} others believe this.", len(keys) - 1
        )
    names = listed([cut(name_of(branches, key), width - 5) for key in keys[:4]])
    named = ngettext("{names} believes this.", "{names} believe this.", len(keys), names=names)
    if len(keys) == 1:
        return named
    return (
        named
        if len(keys) <= 4 and len(wrapped(named, width)) <= 2
        else _("{count} nodes believe this.", count=len(keys))
    )
