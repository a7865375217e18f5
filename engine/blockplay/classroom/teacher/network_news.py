"""What the projector says beside the tree: figures, refusals, and what the teacher might do next."""

from collections.abc import Iterator
from itertools import islice

from blockplay.base.text import counted
from blockplay.network.blocks import Block
from blockplay.network.relay import Relay
from blockplay.network.rules import STARTING_COINS
from blockplay.tables.network.pictures.blocks import name_of
from blockplay.tables.network.pictures.branches import Branches, Look
from blockplay.tables.network.pictures.sides import SIDES
from blockplay.toolkit.lettering import cut
from blockplay.toolkit.markup import Content, Markup, tag

_AVERAGED, _MOST_REFUSALS, _NAME_WIDTH = 10, 2, 90


def figures(branches: Branches) -> Markup:
    """Of the chain with the most work."""
    rules, height = branches.overview.rules, branches.best.depth
    chain = [spot.block for spot in branches.chain(branches.best)]
    latest = chain[-_AVERAGED - 1 :]
    coins = STARTING_COINS * len(rules.founders) + sum(block.pay - block.fees for block in chain)
    named: dict[str, Content] = {
        "Height": height,
        "Next reward": rules.reward(height + 1),
        "Next halving": f"Block {rules.next_halving(height)}",
        "Seconds a block": round((latest[-1].time - latest[0].time) / (len(latest) - 1)) if height else "–",
        "Coins in all": f"{coins:,}",
    }
    return tag("dl", (tag("div", tag("dt", name), tag("dd", figure)) for name, figure in named.items()))


def refusals(relay: Relay, branches: Branches) -> Markup:
    def latest() -> Iterator[Markup]:
        for name, (item, sender, _) in reversed(relay.log.items()):
            faults = relay.refusals.get(name)
            # A block that some node believes in does not count as refused.
            if faults and (name in branches.overview.refused or not isinstance(item, Block)):
                kind = "block" if isinstance(item, Block) else "payment"
                who = cut(name_of(branches, sender), _NAME_WIDTH)
                news = f"✗ {counted(len(faults), 'node')} refused {who}'s {kind}. "
                yield tag("li", tag("b", news), next(iter(faults.values())).value)

    return tag("ul", islice(latest(), _MOST_REFUSALS), id="refusals", aria_label="The latest refusals")


def advice(branches: Branches, *, shows_secret: bool) -> str:
    if not branches.here:
        return "No node is here. The network goes on when pupils open one of lesson 9's labs."
    mining = {node.side for node in branches.here if node.is_mining}
    told = [_on_joining(branches)] if branches.census.is_split else []
    if not mining:
        told.append("Nobody is mining, so no block can come.")
    elif branches.census.is_split:
        told += (
            f"Nobody is mining for {each.name}." for side, each in enumerate(SIDES) if side not in mining
        )
    if shows_secret and not branches.census.team:
        told.append("Nobody is in the secret team.")
    return " ".join(told)


def _on_joining(branches: Branches) -> str:
    if branches.looking(Look.AWAITED):
        return "Wait until each side has a block of its own. Until then, joining loses nothing."
    if sum(end.work == branches.best.work for end in branches.alive) > 1:
        return "✓ Each side has a block of its own. If you join them now, the next block will break the tie."
    return "✓ Each side has a block of its own. Which branch will stay when you join them?"
