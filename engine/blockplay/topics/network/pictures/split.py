"""Who is cut off, and what the reunion did to one node."""

from typing import NamedTuple

from blockplay.base.text import counted
from blockplay.network.blocks import Block, work_in
from blockplay.network.peer import Peer
from blockplay.tables.network.fates import Fate, Standing, standings
from blockplay.tables.network.pictures.sides import SIDES
from blockplay.tables.network.sentences import names_of
from blockplay.tables.network.splits import Split, branch_of, is_all_heard
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag, verdict
from blockplay.topics.network.pictures.parts import Branch, payment_list, work_bars

_MOST_NAMES = 8


class Story(NamedTuple):
    told: Markup
    payments: Markup | None = None
    """Those of the blocks that were lost."""


def story(peer: Peer, split: Split | None) -> Story:
    if not split:
        question = "Every node hears every block. What if half of the room could not hear the other half?"
        return Story(join(tag("h3", "The room is whole"), paragraph(question)))
    if not split.is_over:
        return Story(_apart(peer, split.side))
    home, away = SIDES[split.side], SIDES[1 - split.side]
    ours, theirs = branch_of(split.side, peer), branch_of(1 - split.side, peer)
    result, lost = _reunion(peer, home.name, ours, away.name, theirs)
    told = join(
        tag("h3", f"The halves have met. You were on the {home.label} side."),
        paragraph("This is what each side mined while they were apart.", kind="quiet"),
        work_bars(Branch(home.label, ours, home.ink), Branch(away.label, theirs, away.ink)),
        result,
    )
    return Story(tag("div", told, role="status"), _payments_in(peer, lost))


def _apart(peer: Peer, side: int) -> Markup:
    home, away = SIDES[side], SIDES[1 - side]
    here = [each for each in peer.census.nodes if each.is_here]
    near = names_of(peer, [each.key for each in here if each.side == side], _MOST_NAMES)
    far = names_of(peer, [each.key for each in here if each.side != side], _MOST_NAMES)
    found = counted(len(branch_of(side, peer)), "block")
    return join(
        tag("h3", f"You are on the {home.label} side"),
        paragraph(tag("b", f"{home.label}: "), near),
        paragraph(tag("b", f"{away.label}, cut off from you: "), far),
        paragraph(f"Your side has added {found} since the split. Your node hears nothing from {away.name}."),
    )


def _reunion(
    peer: Peer, home: str, ours: list[Block], away: str, theirs: list[Block]
) -> tuple[Content, list[Block]]:
    """What happened, and the blocks that it cost either side."""
    node = peer.running
    if not is_all_heard(peer):
        return _note(f"The blocks from {away} are still on their way to your node."), []
    if not (ours or theirs):
        return _note("Neither side found a block, so there was no fork."), []
    if not (ours and theirs):
        return _note(f"Only {home if ours else away} found blocks, so there was no fork."), []
    if work_in(ours) == work_in(theirs) == node.tip.work - node.valid[ours[0].parent].work:
        return _note("The chain forked into two branches with equal work. The next block will decide."), []
    if node.confirmations(ours[0]):
        kept = f"{home}'s branch has more work now, so your node keeps it."
        result = verdict(True, _how(ours, theirs), " ", kept)
        return (result, paragraph(_loss(away, theirs), " You lose no block.")), theirs
    if node.confirmations(theirs[0]):
        switched = f"{away}'s branch has more work now, so your node switched to it."
        result = verdict(False, _how(theirs, ours), " ", switched)
    else:
        result = verdict(False, "A third branch has the most work now, so your node switched to it.")
    return (result, paragraph(_loss(home, ours), " ", _rewards(peer, ours))), ours


def _how(won: list[Block], lost: list[Block]) -> str:
    return (
        "The chain forked." if work_in(won) > work_in(lost) else "The chain forked, and later blocks decided."
    )


def _note(text: str) -> Markup:
    return paragraph(text, kind="note")


def _loss(side: str, blocks: list[Block]) -> str:
    first, last = blocks[0].height, blocks[-1].height
    return (
        f"{side} loses its block {first}." if first == last else f"{side} loses its blocks {first} to {last}."
    )


def _rewards(peer: Peer, lost: list[Block]) -> Content:
    if own := [block for block in lost if block.miner == peer.key]:
        pay = counted(sum(block.pay for block in own), "coin")
        return tag("b", f"You mined {counted(len(own), 'lost block')}, so your pay of {pay} is gone.")
    return "You mined no lost block, so you lose no reward."


def _payments_in(peer: Peer, lost: list[Block]) -> Markup | None:
    def own_first(each: Standing) -> tuple[bool, bool]:
        return peer.key not in (each.payment.payer, each.payment.payee), each.fate is Fate.CONFIRMED

    held = standings(peer.running, [payment for block in lost for payment in block.payments])
    heading = tag("h3", "Payments from the lost blocks")
    return join(heading, payment_list(peer, sorted(held, key=own_first))) if held else None
