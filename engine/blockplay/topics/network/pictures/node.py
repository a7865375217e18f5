"""A node's own affairs: its coins, its next block, its tries and its checks."""

from blockplay.base.language import N_, _, ngettext
from blockplay.network.payments import owned_by, worth
from blockplay.network.peer import Peer
from blockplay.network.rules import BLOCK_ROOM, TRIES_A_SECOND, Fault
from blockplay.tables.network.fates import Fate, own_payments
from blockplay.tables.network.sentences import name_of, short_name
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag, verdict
from blockplay.topics.network.pictures.parts import lines, payment_list

CHECKS = {
    N_("It follows on from a valid block."): (Fault.BAD_PARENT, Fault.WRONG_HEIGHT),
    N_("Its hash meets the target."): (Fault.WRONG_DIFFICULTY, Fault.NO_WORK),
    N_("Each coin's owner has signed."): (Fault.FORGED,),
    N_("No coin is spent twice, or made up."): (Fault.DOUBLE_SPEND, Fault.NO_COIN),
    N_("Nobody pays more than they have."): (Fault.OVERSPENT,),
    N_("The miner's pay is right."): (Fault.WRONG_REWARD,),
}
_DIGITS = 12


def tiles(peer: Peer) -> Markup:
    node = peer.running
    block, coming = node.tip.block, worth(owned_by(peer.key, node.pool.coins)) - peer.balance
    if not block.height:
        miner = _("Everyone starts here.")
    elif block.miner == peer.key:
        miner = _("You mined it.")
    else:
        miner = _("{name} mined it.", name=short_name(peer, block.miner))
    waiting = _("Waiting: {change}", change=f"{coming:+}".replace("-", "−")) if coming else _("On the chain")
    each = (
        (_("My coins: {coins}", coins=peer.balance), waiting),
        (_("Newest block: {height}", height=block.height), miner),
        (
            _("Reward: {reward}", reward=node.rules.reward(block.height + 1)),
            _("It halves at block {height}.", height=node.rules.next_halving(block.height + 1)),
        ),
    )
    return tag(
        "div", (tag("div", tag("b", big), " ", tag("small", small)) for big, small in each), class_="bp-tiles"
    )


def my_payments(peer: Peer) -> Markup:
    own = own_payments(peer.running, peer.key)
    nothing = paragraph(_("You have none yet. Pick a name, and press Pay."), kind="quiet")
    return join(tag("h3", _("My payments")), payment_list(peer, own) if own else nothing)


def paid_to_me(peer: Peer) -> Markup:
    """The latest from someone else, for a seller who is counting its confirmations."""
    own = own_payments(peer.running, peer.key)
    paid = [each for each in own if each.payment.payer != peer.key and each.fate is not Fate.FORGED]
    return join(tag("h3", _("The latest payment to me")), payment_list(peer, paid[:1])) if paid else Markup()


def next_block(peer: Peer) -> Markup:
    node, block = peer.secret_node or peer.running, peer.next_block()
    waiting, reward = len(node.pool.payments), node.rules.reward(block.height)
    return join(
        tag("h3", _("My next block: number {height}", height=block.height)),
        paragraph(
            _(
                "Payments waiting: {waiting}. Packed in my block: {packed}.",
                waiting=waiting,
                packed=len(block.payments),
            ),
            " ",
            _("It takes the {most} highest fees.", most=BLOCK_ROOM) if waiting > BLOCK_ROOM else None,
        ),
        paragraph(
            tag("b", _("My pay would be {pay}.", pay=block.pay), " "),
            _("Reward: {reward}. Fees: {fees}.", reward=reward, fees=block.fees),
        ),
    )


def tries(peer: Peer) -> Markup:
    miner, block = peer.miner, peer.next_block()
    if not miner.is_on:
        return paragraph(
            _("You are not mining. A miner here makes {tries} tries a second.", tries=TRIES_A_SECOND),
            kind="quiet",
        )
    miners = 1 + sum(each.is_mining for each in peer.census.nodes if each.key != peer.key)
    hashes = {_("Try {number:,}", number=miner.tries): miner.last_try} if miner.tries else {}
    hashes[_("Target")] = f"{block.target:064x}"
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
            _("About 1 try in {tries:,} is at or below the target.", tries=block.difficulty),
            " ",
            _("Your chance of finding the next block is 1 in {miners}.", miners=miners)
            if miners > 1
            else _("Only you are mining."),
            kind="quiet",
        ),
    )


def checks(peer: Peer) -> tuple[Markup, Markup]:
    """Those that the node made on the last block that it judged, and what it did then."""
    node = peer.running
    name = next(name for name in reversed(node.blocks) if name in node.valid or name in node.refused)
    block, fault = node.blocks[name], node.refused.get(name)
    if not block.height:
        waiting = paragraph(
            _("No block has come yet. Your node will make these checks on each."), kind="quiet"
        )
        return lines(map(_, CHECKS)), waiting
    failed = next((place for place, faults in enumerate(CHECKS.values()) if fault in faults), len(CHECKS))

    def line(place: int, check: str) -> Content:
        if place > failed:
            return tag("span", _("Not checked: {check}", check=_(check)), class_="bp-quiet")
        mark, style = ("✗", "bp-failed") if place == failed else ("✓", "bp-passed")
        return tag("b", mark, class_=style), " ", _(check)

    if fault:
        result = verdict(False, _("Your node refused it."), " ", _(fault.value))
    elif node.confirmations(block):
        result = verdict(True, _("Your node checked it, and added it to your chain."))
    else:
        result = paragraph(
            _("It is valid, but its branch has no more work than yours. That is a fork."), kind="note"
        )
    count = len(block.payments)
    if block.miner == peer.key:
        about = ngettext(
            "You sent it, with {count:,} payment.", "You sent it, with {count:,} payments.", count
        )
    else:
        about = ngettext(
            "{name} sent it, with {count:,} payment.",
            "{name} sent it, with {count:,} payments.",
            count,
            name=name_of(peer, block.miner),
        )
    return (
        lines(line(*each) for each in enumerate(CHECKS)),
        join(tag("h3", _("Block {height}", height=block.height)), paragraph(about), result),
    )


def my_coins(peer: Peer) -> Markup:
    return paragraph(_("My coins: {coins}", coins=peer.balance), kind="big")
