"""How each cheat went, and what it cost. Every sentence is read from the node's state."""

from blockplay.base.text import counted
from blockplay.network.blocks import Block, Item
from blockplay.network.cheats import GREED, Twins, race
from blockplay.network.payments import Payment
from blockplay.network.peer import Peer
from blockplay.network.rules import Fault
from blockplay.tables.network.sentences import name_of, names_of
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag, verdict
from blockplay.topics.network.attempts import Attempt, Attempts, Cheat, Heist
from blockplay.topics.network.pictures.parts import Branch, work_bars

INVITATION = "Today, cheating is your job. Pick a cheat, and see what the other nodes make of it."
PLAN = (
    "The team mines a branch that nobody else can see. Pay someone in the open, and keep the same coins in "
    "secret. When your payment is in a block and the team has more work, reveal."
)


def outcome(attempts: Attempts, attempt: Attempt) -> Markup:
    peer, sent = attempts.peer, attempt.sent
    if not sent:
        state = (
            "First you have to find it, so keep mining." if peer.miner.is_on else "Start mining to find it."
        )
        told: Content = paragraph(f"Your next block will take {GREED:,} coins too many. ", state)
    else:
        told = (
            paragraph(_deed(peer, attempt, sent)),
            _answers(attempts, attempt, sent),
            _cost(peer, attempt, sent),
        )
    return join(tag("h3", attempt.cheat.value), told)


def _deed(peer: Peer, attempt: Attempt, sent: Item) -> str:
    victim = name_of(peer, attempt.victim)
    if isinstance(sent, Block):
        if attempt.cheat is Cheat.GREED:
            return f"You mined block {sent.height}, and paid yourself {counted(sent.pay, 'coin')}."
        return f"You sent block {sent.height} without looking for a lucky hash."
    coins = counted(sent.amount, "coin")
    if attempt.cheat is Cheat.FORGE:
        return f"You wrote that {victim} pays you {coins}, and signed it with your own key."
    if attempt.cheat is Cheat.OVERSPEND:
        return f"You signed a payment of {coins} to {victim}."
    return f"You paid {victim} {coins}. Then you paid the same coins to yourself."


def _answers(attempts: Attempts, attempt: Attempt, sent: Item) -> Content:
    peer = attempts.peer
    if peer.running.confirmations(sent):
        return verdict(True, "It got into the chain. The miner of that block heard it before the other one.")
    refusals = attempts.refusals(sent)
    if not refusals:
        return paragraph("No other node has refused it so far.", kind="note")

    def refusal(fault: Fault) -> Markup:
        keys = [key for key, said in refusals.items() if said is fault]
        return verdict(False, tag("b", f"{names_of(peer, keys)} refused it. "), fault.value)

    return [refusal(fault) for fault in dict.fromkeys(refusals.values())]


def _cost(peer: Peer, attempt: Attempt, sent: Item) -> Markup | None:
    node, victim = peer.running, name_of(peer, attempt.victim)
    if attempt.bait:
        if node.confirmations(attempt.bait):
            return paragraph(f"Only the first payment is on the chain. {victim} keeps your coins.")
        if node.confirmations(sent):
            return paragraph(
                f"{victim} was never paid. That fools only someone who does not wait for a block."
            )
        return paragraph("A chain can hold only one of the two. A block will decide.")
    if attempt.cheat is Cheat.GREED and isinstance(sent, Block) and sent.hash in node.refused:
        tries, honest = counted(sent.nonce + 1 - attempt.tries_before, "try", "tries"), sent.pay - GREED
        return paragraph(f"It cost you {tries}, and the {counted(honest, 'coin')} that an honest block pays.")
    return None if node.confirmations(sent) else paragraph("It cost you nothing, and it won you nothing.")


def heist_outcome(peer: Peer, heist: Heist | None) -> Markup:
    if not heist:
        return join(tag("h3", "Mine in secret"), paragraph(PLAN))
    return _ending(peer, heist) if heist.plot.is_over else _race(peer, heist)


def _race(peer: Peer, heist: Heist) -> Markup:
    team, so_far, twins = peer.census.team, race(peer, heist.plot), heist.twins(peer)
    miners = [each.key for each in peer.census.nodes if each.is_mining]
    ours = sum(key in team for key in miners)
    share = f"It has {ours} of the {counted(len(miners), 'miner')}: {ours / (len(miners) or 1):.0%}."
    if so_far.lead <= 0:
        advice = "The team is behind." if so_far.lead else "The two are level. The team needs more work."
    elif not twins:
        advice = (
            f"The team is ahead. {name_of(peer, paid[-1].payer)} has paid, and will say when to reveal."
            if (paid := heist.kept_back)
            else "The team is ahead, but has no payment to undo yet."
        )
    elif not peer.running.confirmations(twins.to_victim):
        advice = "The team is ahead. Wait until your payment is in an open block."
    elif not heist.plot.node.confirmations(twins.to_self):
        advice = "The team is ahead. Wait until a secret block gives you the same coins."
    else:
        victim = name_of(peer, twins.to_victim.payee)
        advice = f"The team is ahead. Once {victim} trusts your payment, reveal your blocks."
    return join(
        tag("h3", f"The team: {names_of(peer, team)}"),
        paragraph(share),
        work_bars(Branch("Secret", so_far.secret, "teal"), Branch("Open", so_far.public, "good")),
        paragraph(_bait(peer, twins.to_victim)) if twins else None,
        paragraph(advice, kind="note"),
    )


def _bait(peer: Peer, payment: Payment) -> str:
    victim, confirmations = name_of(peer, payment.payee), peer.running.confirmations(payment)
    return f"In the open, your payment to {victim} has {counted(confirmations, 'confirmation')}."


def _ending(peer: Peer, heist: Heist) -> Markup:
    node, branch, twins = peer.running, heist.branch, heist.twins(peer)
    has_won = bool(branch and node.confirmations(branch[-1]))
    result: Content
    if has_won:
        beaten = len(heist.beaten(peer))
        result = verdict(
            True,
            tag("b", "It worked. "),
            "The team's blocks keep every rule and have the most work, so nodes follow them. ",
            f"The others lost {counted(beaten, 'block')}." if beaten else "Nobody else lost a block.",
        )
    elif not heist.plot.is_revealed:
        result = paragraph("You are out of the team, and your node follows the open chain.", kind="note")
    elif not branch:
        result = paragraph("The team had no block to reveal, so nothing has changed.", kind="note")
    elif branch[-1].hash not in node.blocks:
        return paragraph("The team's blocks are on their way to the other nodes.", kind="note")
    else:
        why = "The team's blocks keep the rules, but the open chain has as much work or more."
        result = verdict(False, tag("b", "It failed. "), why)
    lost = sum(block.pay for block in branch if block.miner == peer.key and not node.confirmations(block))
    return join(
        tag("h3", "The secret is over"),
        result,
        paragraph(
            _twins_ending(peer, twins) if twins else None,
            f"You made {counted(heist.plot.tries, 'try', 'tries')} in secret. ",
            f"You lost {counted(lost, 'coin')} of miner's pay." if lost else None,
        ),
    )


def _twins_ending(peer: Peer, twins: Twins) -> str:
    node, victim = peer.running, name_of(peer, twins.to_victim.payee)
    coins = counted(twins.to_victim.amount, "coin")
    if node.confirmations(twins.to_self):
        was_paid = any(twins.to_victim in tip.block.payments for tip in node.valid.values())
        if was_paid:
            return f"Your payment to {victim} is undone, and you have the {coins} again. "
        return f"You kept your {coins}, but {victim} never saw the payment in a block. "
    if node.confirmations(twins.to_victim):
        return f"{victim} keeps your {coins}. "
    return f"Your payment to {victim} is waiting for a block. "
