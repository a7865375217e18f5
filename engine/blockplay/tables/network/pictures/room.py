"""Who is on the network, and what each believes."""

from blockplay.base.text import isolated
from blockplay.network.overview import Overview
from blockplay.toolkit.markup import Markup, paragraph


def room_picture(overview: Overview, me: str | None = None) -> Markup:
    names = ("You" if node.key == me else isolated(node.name) for node in overview.census.nodes)
    return paragraph(", ".join(names))


def situation(overview: Overview, me: str | None = None) -> str:
    if overview.census.is_split:
        return "The network is split."
    return (
        "The nodes believe in different blocks."
        if len(set(overview.tips.values())) > 1
        else "There is one chain."
    )
