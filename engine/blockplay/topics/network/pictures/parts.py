"""Small pieces that the three labs share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from blockplay.base.language import _, ngettext
from blockplay.network.blocks import Block, work_in
from blockplay.network.peer import Peer
from blockplay.tables.network.fates import Standing
from blockplay.tables.network.sentences import fate_of, payment_in_short
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag
from blockplay.toolkit.palette import colour

MOST_PAYMENTS = 4


class Branch(NamedTuple):
    name: str
    blocks: Sequence[Block]
    ink: str


def work_bars(*branches: Branch) -> Markup:
    most = max(work_in(branch.blocks) for branch in branches) or 1

    def bar(name: str, blocks: Sequence[Block], ink: str) -> Content:
        style = f"width:{work_in(blocks) / most:.0%};background:{colour(ink)}"
        amount = _("Blocks: {blocks}. Work: {work:,}.", blocks=len(blocks), work=work_in(blocks))
        return tag("b", name), tag("span", tag("i", style=style)), tag("span", " ", amount)

    return tag("div", (tag("div", bar(*each)) for each in branches), class_="bp-bars")


def lines(items: Iterable[Content]) -> Markup:
    return tag("ul", (tag("li", each) for each in items), class_="bp-list")


def payment_list(peer: Peer, standings: Sequence[Standing]) -> Markup:
    shown, rest = standings[:MOST_PAYMENTS], len(standings[MOST_PAYMENTS:])
    return join(
        lines((tag("b", payment_in_short(peer, each.payment)), " ", fate_of(each)) for each in shown),
        paragraph(
            ngettext(
                "This list leaves out {count:,} more payment.",
                "This list leaves out {count:,} more payments.",
                rest,
            ),
            kind="quiet",
        )
        if rest
        else None,
    )
