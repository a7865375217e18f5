"""Who is cut off, and what the reunion did to one node."""

from typing import NamedTuple

from blockplay.base.language import _, ngettext
from blockplay.network.blocks import Block, work_in
from blockplay.network.peer import Peer
from blockplay.tables.network.fates import Fate, Standing, standings
from blockplay.tables.network.pictures.sides import SIDES
from blockplay.tables.network.sentences import coins, names_of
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
        question = _("Every node hears every block. What if half of the room could not hear the other half?")
        return Story(join(tag("h3", _("The room is whole")), paragraph(question)))
    if not split.is_over:
        return Story(_apart(peer, split.side))
    home, away = SIDES[split.side], SIDES[1 - split.side]
    ours, theirs = branch_of(split.side, peer), branch_of(1 - split.side, peer)
    result, lost = _reunion(peer, home.name, ours, away.name, theirs)
    told = join(
        tag("h3", _("The halves have met. You were on the {side} side.", side=home.label)),
        paragraph(_("This is what each side mined while they were apart."), kind="quiet"),
        work_bars(Branch(home.label, ours, home.ink), Branch(away.label, theirs, away.ink)),
        result,
    )
    return Story(tag("div", told, role="status"), _payments_in(peer, lost))


def _apart(peer: Peer, side: int) -> Markup:
    home, away = SIDES[side], SIDES[1 - side]
    here = [each for each in peer.census.nodes if each.is_here]
    near = names_of(peer, [each.key for each in here if each.side == side], _MOST_NAMES)
    far = names_of(peer, [each.key for each in here if each.side != side], _MOST_NAMES)
    found = ngettext(
        "Your side has added {count:,} block since the split.",
        "Your side has added {count:,} blocks since the split.",
        len(branch_of(side, peer)),
    )
    return join(
        tag("h3", _("You are on the {side} side", side=home.label)),
        paragraph(tag("b", f"{home.label}: "), near),
        paragraph(tag("b", _("{side}, cut off from you:", side=away.label), " "), far),
        paragraph(found, " ", _("Your node hears nothing from {side}.", side=away.name)),
    )


def _reunion(
    peer: Peer, home: str, ours: list[Block], away: str, theirs: list[Block]
) -> tuple[Content, list[Block]]:
    """What happened, and the blocks that it cost either side."""
    node = peer.running
    if not is_all_heard(peer):
        return _note(_("The blocks from {side} are still on their way to your node.", side=away)), []
    if not (ours or theirs):
        return _note(_("Neither side found a block, so there was no fork.")), []
    if not (ours and theirs):
        return _note(_("Only {side} found blocks, so there was no fork.", side=home if ours else away)), []
    if work_in(ours) == work_in(theirs) == node.tip.work - node.valid[ours[0].parent].work:
        return _note(_("The chain forked into two branches with equal work. The next block will decide.")), []
    if node.confirmations(ours[0]):
        kept = _("{side}'s branch has more work now, so your node keeps it.", side=home)
        result = verdict(True, _how(ours, theirs), " ", kept)
        return (result, paragraph(_loss(away, theirs), " ", _("You lose no block."))), theirs
    if node.confirmations(theirs[0]):
        switched = _("{side}'s branch has more work now, so your node switched to it.", side=away)
        result = verdict(False, _how(theirs, ours), " ", switched)
    else:
        result = verdict(False, _("A third branch has the most work now, so your node switched to it."))
    return (result, paragraph(_loss(home, ours), " ", _rewards(peer, ours))), ours


def _how(won: list[Block], lost: list[Block]) -> str:
    return (
        _("The chain forked.")
        if work_in(won) > work_in(lost)
        else _("The chain forked, and later blocks decided.")
    )


def _note(text: str) -> Markup:
    return paragraph(text, kind="note")


def _loss(side: str, blocks: list[Block]) -> str:
    first, last = blocks[0].height, blocks[-1].height
    return (
        _("{side} loses its block {first}.", side=side, first=first)
        if first == last
        else _("{side} loses its blocks {first} to {last}.", side=side, first=first, last=last)
    )


def _rewards(peer: Peer, lost: list[Block]) -> Content:
    if own := [block for block in lost if block.miner == peer.key]:
        pay = coins(sum(block.pay for block in own))
        return tag(
            "b",
            ngettext(
                "You mined {count:,} lost block, so your pay of {pay} is gone.",
                "You mined {count:,} lost blocks, so your pay of {pay} is gone.",
                len(own),
                pay=pay,
            ),
        )
    return _("You mined no lost block, so you lose no reward.")


def _payments_in(peer: Peer, lost: list[Block]) -> Markup | None:
    def own_first(each: Standing) -> tuple[bool, bool]:
        return peer.key not in (each.payment.payer, each.payment.payee), each.fate is Fate.CONFIRMED

    held = standings(peer.running, [payment for block in lost for payment in block.payments])
    heading = tag("h3", _("Payments from the lost blocks"))
    return join(heading, payment_list(peer, sorted(held, key=own_first))) if held else None
