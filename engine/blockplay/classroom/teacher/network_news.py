"""What the projector says beside the tree: figures, refusals, and what the teacher might do next."""

from collections.abc import Iterator
from itertools import islice

from blockplay.base.language import N_, N_ngettext, _, ngettext, numeral
from blockplay.network.blocks import Block
from blockplay.network.relay import Relay
from blockplay.network.rules import STARTING_COINS
from blockplay.tables.network.pictures.blocks import name_of
from blockplay.tables.network.pictures.branches import Branches, Look
from blockplay.tables.network.pictures.sides import SIDES
from blockplay.toolkit.lettering import cut
from blockplay.toolkit.markup import Content, Markup, tag

_AVERAGED, _MOST_REFUSALS, _NAME_WIDTH = 10, 2, 90
_BLOCK_REFUSED = N_ngettext(
    "{count:,} node refused {name}'s block.", "{count:,} nodes refused {name}'s block."
)
_PAYMENT_REFUSED = N_ngettext(
    "{count:,} node refused {name}'s payment.", "{count:,} nodes refused {name}'s payment."
)


def figures(branches: Branches) -> Markup:
    """Of the chain with the most work."""
    rules, height = branches.overview.rules, branches.best.depth
    chain = [spot.block for spot in branches.chain(branches.best)]
    latest = chain[-_AVERAGED - 1 :]
    coins = STARTING_COINS * len(rules.founders) + sum(block.pay - block.fees for block in chain)
    named: dict[str, Content] = {
        N_("Height"): height,
        N_("Next reward"): rules.reward(height + 1),
        N_("Next halving"): _("Block {height}", height=rules.next_halving(height)),
        N_("Seconds a block"): round((latest[-1].time - latest[0].time) / (len(latest) - 1))
        if height
        else "–",
        N_("Coins in all"): numeral(coins),
    }
    return tag("dl", (tag("div", tag("dt", _(name)), tag("dd", figure)) for name, figure in named.items()))


def refusals(relay: Relay, branches: Branches) -> Markup:
    def latest() -> Iterator[Markup]:
        for name, (item, sender, _time) in reversed(relay.log.items()):
            faults = relay.refusals.get(name)
            # A block that some node believes in does not count as refused.
            if faults and (name in branches.overview.refused or not isinstance(item, Block)):
                who = cut(name_of(branches, sender), _NAME_WIDTH)
                news = _BLOCK_REFUSED if isinstance(item, Block) else _PAYMENT_REFUSED
                why = _(next(iter(faults.values())).value)
                yield tag("li", tag("b", "✗ ", ngettext(*news, len(faults), name=who), " "), why)

    return tag("ul", islice(latest(), _MOST_REFUSALS), id="refusals", aria_label=_("The latest refusals"))


def advice(branches: Branches, *, shows_secret: bool) -> str:
    if not branches.here:
        return _("No node is here. The network goes on when pupils open one of lesson 9's labs.")
    mining = {node.side for node in branches.here if node.is_mining}
    told = [_on_joining(branches)] if branches.census.is_split else []
    if not mining:
        told.append(_("Nobody is mining, so no block can come."))
    elif branches.census.is_split:
        told += (
            _("Nobody is mining for {side}.", side=each.name)
            for side, each in enumerate(SIDES)
            if side not in mining
        )
    if shows_secret and not branches.census.team:
        told.append(_("Nobody is in the secret team."))
    return " ".join(told)


def _on_joining(branches: Branches) -> str:
    if branches.looking(Look.AWAITED):
        return _("Wait until each side has a block of its own. Until then, joining loses nothing.")
    if sum(end.work == branches.best.work for end in branches.alive) > 1:
        return _(
            "✓ Each side has a block of its own. If you join them now, the next block will break the tie."
        )
    return _("✓ Each side has a block of its own. Which branch will stay when you join them?")
