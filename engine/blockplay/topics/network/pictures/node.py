"""A node's own affairs: its coins, its next block, its tries and its checks."""

from blockplay.base.text import counted
from blockplay.network.payments import owned_by, worth
from blockplay.network.peer import Peer
from blockplay.network.rules import BLOCK_ROOM, TRIES_A_SECOND, Fault
from blockplay.tables.network.fates import Fate, own_payments
from blockplay.tables.network.sentences import name_of, short_name
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag, verdict
from blockplay.topics.network.pictures.parts import lines, payment_list

CHECKS = {
    "It follows on from a valid block.": (Fault.BAD_PARENT, Fault.WRONG_HEIGHT),
    "Its hash meets the target.": (Fault.WRONG_DIFFICULTY, Fault.NO_WORK),
    "Each coin's owner has signed.": (Fault.FORGED,),
    "No coin is spent twice, or made up.": (Fault.DOUBLE_SPEND, Fault.NO_COIN),
    "Nobody pays more than they have.": (Fault.OVERSPENT,),
    "The miner's pay is right.": (Fault.WRONG_REWARD,),
}
_DIGITS = 12


def tiles(peer: Peer) -> Markup:
    node = peer.running
    block, coming = node.tip.block, worth(owned_by(peer.key, node.pool.coins)) - peer.balance
    miner = f"{short_name(peer, block.miner)} mined it." if block.height else "Everyone starts here."
    each = (
        (f"My coins: {peer.balance}", f"Waiting: {coming:+}".replace("-", "−") if coming else "On the chain"),
        (f"Newest block: {block.height}", miner),
        (
            f"Reward: {node.rules.reward(block.height + 1)}",
            f"It halves at block {node.rules.next_halving(block.height + 1)}.",
        ),
    )
    return tag(
        "div", (tag("div", tag("b", big), " ", tag("small", small)) for big, small in each), class_="bp-tiles"
    )


def my_payments(peer: Peer) -> Markup:
    own = own_payments(peer.running, peer.key)
    nothing = paragraph("You have none yet. Pick a name, and press Pay.", kind="quiet")
    return join(tag("h3", "My payments"), payment_list(peer, own) if own else nothing)


def paid_to_me(peer: Peer) -> Markup:
    """The latest from someone else, for a seller who is counting its confirmations."""
    own = own_payments(peer.running, peer.key)
    paid = [each for each in own if each.payment.payer != peer.key and each.fate is not Fate.FORGED]
    return join(tag("h3", "The latest payment to me"), payment_list(peer, paid[:1])) if paid else Markup()


def next_block(peer: Peer) -> Markup:
    node, block = peer.secret_node or peer.running, peer.next_block()
    waiting, reward = len(node.pool.payments), node.rules.reward(block.height)
    return join(
        tag("h3", f"My next block: number {block.height}"),
        paragraph(
            f"Payments waiting: {waiting}. Packed in my block: {len(block.payments)}. ",
            f"It takes the {BLOCK_ROOM} highest fees." if waiting > BLOCK_ROOM else None,
        ),
        paragraph(tag("b", f"My pay would be {block.pay}. "), f"Reward: {reward}. Fees: {block.fees}."),
    )


def tries(peer: Peer) -> Markup:
    miner, block = peer.miner, peer.next_block()
    if not miner.is_on:
        return paragraph(
            f"You are not mining. A miner here makes {TRIES_A_SECOND} tries a second.", kind="quiet"
        )
    miners = 1 + sum(each.is_mining for each in peer.census.nodes if each.key != peer.key)
    hashes = {f"Try {miner.tries:,}": miner.last_try} if miner.tries else {}
    hashes["Target"] = f"{block.target:064x}"
    return join(
        tag(
            "div",
            (
                (tag("span", name), " ", tag("code", f"{digits[:_DIGITS]}…"), " ")
                for name, digits in hashes.items()
            ),
            class_="bp-hashes",
        ),
        paragraph(
            f"About 1 try in {block.difficulty:,} is at or below the target. ",
            f"Your chance of finding the next block is 1 in {miners}."
            if miners > 1
            else "Only you are mining.",
            kind="quiet",
        ),
    )


def checks(peer: Peer) -> tuple[Markup, Markup]:
    """Those that the node made on the last block that it judged, and what it did then."""
    node = peer.running
    name = next(name for name in reversed(node.blocks) if name in node.valid or name in node.refused)
    block, fault = node.blocks[name], node.refused.get(name)
    if not block.height:
        waiting = paragraph("No block has come yet. Your node will make these checks on each.", kind="quiet")
        return lines(CHECKS), waiting
    failed = next((place for place, faults in enumerate(CHECKS.values()) if fault in faults), len(CHECKS))

    def line(place: int, check: str) -> Content:
        if place > failed:
            return tag("span", f"Not checked: {check}", class_="bp-quiet")
        mark, style = ("✗", "bp-failed") if place == failed else ("✓", "bp-passed")
        return tag("b", mark, class_=style), " ", check

    if fault:
        result = verdict(False, "Your node refused it. ", fault.value)
    elif node.confirmations(block):
        result = verdict(True, "Your node checked it, and added it to your chain.")
    else:
        result = paragraph(
            "It is valid, but its branch has no more work than yours. That is a fork.", kind="note"
        )
    about = f"{name_of(peer, block.miner)} sent it, with {counted(len(block.payments), 'payment')}."
    return (
        lines(line(*each) for each in enumerate(CHECKS)),
        join(tag("h3", f"Block {block.height}"), paragraph(about), result),
    )


def my_coins(peer: Peer) -> Markup:
    return paragraph(f"My coins: {peer.balance}", kind="big")
