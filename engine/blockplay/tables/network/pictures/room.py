"""Who is on the network, and what each believes. It needs no sheet but base.css."""

from collections import defaultdict

from blockplay.base.language import _, ngettext
from blockplay.network.messages import Neighbour
from blockplay.tables.network.pictures.blocks import name_of, you
from blockplay.tables.network.pictures.branches import Branches, Spot
from blockplay.tables.network.pictures.sides import SIDES
from blockplay.tables.network.pictures.telling import sentences
from blockplay.toolkit.diagram import heading
from blockplay.toolkit.lettering import cut
from blockplay.toolkit.markup import Content, Markup, paragraph, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, picture

_NAME_WIDTH = 100


def situation(branches: Branches) -> str:
    return " ".join(sentences(branches))


def room_picture(branches: Branches) -> Markup:
    """Nodes that believe the same stand together. One node's screen cannot know what the others believe."""
    groups: defaultdict[tuple[int | None, Spot | None], list[Neighbour]] = defaultdict(list)
    for node in branches.here:
        tip = branches.overview.tips.get(node.key, "") if branches.sees_all else ""
        groups[node.side, branches.spots.get(tip)].append(node)
    in_order = sorted(groups, key=lambda each: (each[0] or 0, -each[1].work if each[1] else 1))
    cards = (_group(branches, side, tip, groups[side, tip]) for side, tip in in_order)
    return tag("div", cards, class_="bp-row bp-top bp-nodes")


def _group(branches: Branches, side: int | None, tip: Spot | None, nodes: list[Neighbour]) -> Markup:
    mining, in_secret, idle = _("Mining:"), _("Mining in secret:"), _("Not mining:")
    names: dict[str, list[str]] = {mining: [], in_secret: [], idle: []}
    for node in nodes:
        job = in_secret if node.key in branches.census.team else mining
        names[job if node.is_mining else idle].append(_name(branches, node.key))
    return tag(
        "div",
        tag("div", _badge(side), tag("b", _title(branches, tip, len(nodes))), class_="bp-row"),
        (
            paragraph(tag("span", f"{job} ", class_="bp-quiet"), ", ".join(each))
            for job, each in names.items()
            if each
        ),
        class_="bp-card bp-grow",
        data_side=side,
    )


def _title(branches: Branches, tip: Spot | None, count: int) -> str:
    if not tip:
        return ngettext("{count:,} node", "{count:,} nodes", count)
    if sum(branches.spots[name].depth == tip.depth for name in branches.believers) > 1:
        miner = _name(branches, tip.block.miner)
        return ngettext(
            "{count} node believes block {height} ({miner})",
            "{count} nodes believe block {height} ({miner})",
            count,
            height=tip.depth,
            miner=miner,
        )
    return ngettext(
        "{count} node believes block {height}",
        "{count} nodes believe block {height}",
        count,
        height=tip.depth,
    )


def _badge(side: int | None) -> Content:
    if side is None:
        return None
    area, named = Area(0, 0, 78, 22), SIDES[side]
    ground = box(area, colour(named.ink), rx=11)
    return picture(
        area, named.name, ground, heading(*area.centre, named.label, "paper", 14, room=area.width - 4)
    )


def _name(branches: Branches, key: str) -> str:
    return f"★\xa0{you()}" if key == branches.me else cut(name_of(branches, key), _NAME_WIDTH)
