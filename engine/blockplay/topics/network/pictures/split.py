"""Who is cut off, and what the reunion did to one node."""

from blockplay.base.text import counted, listed
from blockplay.network.blocks import Block
from blockplay.network.node import Node
from blockplay.network.peer import Peer
from blockplay.tables.network.fates import Fate, standings
from blockplay.tables.network.pictures.tree import SIDES
from blockplay.tables.network.sentences import names_of
from blockplay.tables.network.splits import Split
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag, verdict
from blockplay.topics.network.pictures.parts import Branch, payment_list, work_bars, work_in

_MOST_NAMES = 8
_MOST_HEIGHTS = 3


def story(peer: Peer, split: Split | None) -> Markup:
    if not split:
        return join(
            tag("h3", "The room is whole"),
            paragraph(
                "Every node hears every block. What if half of the room could not hear the other half?"
            ),
        )
    return _apart(peer, split) if split.ended is None else _together(peer, split)


def _apart(peer: Peer, split: Split) -> Markup:
    ours, theirs = SIDES[split.side], SIDES[1 - split.side]
    near, far = (
        names_of(
            peer, [each.key for each in peer.census.nodes if each.is_here and each.side == side], _MOST_NAMES
        )
        for side in (split.side, 1 - split.side)
    )
    found = counted(len(split.branches(peer.running).ours), "block")
    return join(
        tag("h3", f"You are on the {ours.label} side"),
        paragraph(tag("b", f"{ours.label}: "), near),
        paragraph(tag("b", f"{theirs.label}, cut off from you: "), far),
        paragraph(
            f"Your side has added {found} since the split. Your node hears nothing from {theirs.name}."
        ),
    )


def _together(peer: Peer, split: Split) -> Markup:
    node, (ours, theirs) = peer.running, split.branches(peer.running)
    home, away = SIDES[split.side], SIDES[1 - split.side]
    result: Content
    if not theirs:
        result = paragraph(f"No new block has come from {away.name}, so your node sees no fork.", kind="note")
    elif not ours:
        result = paragraph(
            f"Only {away.name} found blocks, so there was no fork. You lost nothing.", kind="note"
        )
    elif _is_tied(node, ours, theirs):
        tie = "The chain forked, and the two branches have equal work. The next block will decide."
        result = paragraph(tie, kind="note")
    elif node.confirmations(ours[0]):
        result = (
            verdict(
                True, f"The chain forked. {home.name}'s branch has more work now, so your node keeps it."
            ),
            paragraph(f"{away.name} loses {_numbers(theirs)}. You lose nothing."),
        )
    else:
        result = (
            verdict(
                False, f"The chain forked. {away.name}'s branch has more work now, so your node switched."
            ),
            paragraph(f"{home.name} loses {_numbers(ours)}. ", _rewards(peer, ours)),
        )
    bars = work_bars(Branch(home.label, ours, home.ink), Branch(away.label, theirs, away.ink))
    return join(
        tag("h3", f"The halves have met. You were on {home.label}."), bars, tag("div", result, role="status")
    )


def _is_tied(node: Node, ours: list[Block], theirs: list[Block]) -> bool:
    return work_in(ours) == work_in(theirs) and node.tip.block in ours


def _numbers(blocks: list[Block]) -> str:
    heights = [str(block.height) for block in blocks]
    if len(heights) > _MOST_HEIGHTS:
        return f"its blocks {heights[0]} to {heights[-1]}"
    return f"its block{'s' * (len(heights) > 1)} {listed(heights)}"


def _rewards(peer: Peer, lost: list[Block]) -> Content:
    if own := [block for block in lost if block.miner == peer.key]:
        pay = counted(sum(block.pay for block in own), "coin")
        return tag("b", f"You mined {counted(len(own), 'lost block')}, so your pay of {pay} is gone.")
    return "You mined no lost block, so you lose no reward."


def lost_payments(peer: Peer, split: Split | None) -> Markup | None:
    """Those in the branch that lost: the learner's own first, then those that wait again."""
    if not split or split.ended is None:
        return None
    node, (ours, theirs) = peer.running, split.branches(peer.running)
    payments = [each for block in ours + theirs if not node.confirmations(block) for each in block.payments]
    if not payments or _is_tied(node, ours, theirs):
        return None
    ordered = sorted(
        standings(node, payments),
        key=lambda each: (
            peer.key not in (each.payment.payer, each.payment.payee),
            each.fate is Fate.CONFIRMED,
        ),
    )
    return join(tag("h3", "The payments from the lost blocks"), payment_list(peer, ordered))
