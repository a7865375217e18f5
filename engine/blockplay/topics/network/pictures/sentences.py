"""How each cheat went, and what it cost. Every sentence is read from the node's state."""

from blockplay.base.language import N_, _, ngettext, pgettext
from blockplay.network.blocks import Block, Item
from blockplay.network.cheats import GREED, Twins, race
from blockplay.network.payments import Payment
from blockplay.network.peer import Peer
from blockplay.network.rules import Fault
from blockplay.tables.network.sentences import coins, name_of, names_of
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag, verdict
from blockplay.topics.network.attempts import Attempt, Attempts, Cheat, Heist
from blockplay.topics.network.pictures.parts import Branch, work_bars

INVITATION = N_("Today, cheating is your job. Pick a cheat, and see what the other nodes make of it.")
PLAN = N_(
    "The team mines a branch that nobody else can see. Pay someone in the open, and keep the same coins in "
    "secret. When your payment is in a block and the team has more work, reveal."
)


def outcome(attempts: Attempts, attempt: Attempt) -> Markup:
    peer, sent = attempts.peer, attempt.sent
    if not sent:
        state = (
            _("First you have to find it, so keep mining.")
            if peer.miner.is_on
            else _("Start mining to find it.")
        )
        told: Content = paragraph(
            _("Your next block will take {coins:,} coins too many.", coins=GREED), " ", state
        )
    else:
        told = (
            paragraph(_deed(peer, attempt, sent)),
            _answers(attempts, attempt, sent),
            _cost(peer, attempt, sent),
        )
    return join(tag("h3", _(attempt.cheat.value)), told)


def _deed(peer: Peer, attempt: Attempt, sent: Item) -> str:
    victim = name_of(peer, attempt.victim)
    if isinstance(sent, Block):
        if attempt.cheat is Cheat.GREED:
            return ngettext(
                "You mined block {height}, and paid yourself {count:,} coin.",
                "You mined block {height}, and paid yourself {count:,} coins.",
                sent.pay,
                height=sent.height,
            )
        return _("You sent block {height} without looking for a lucky hash.", height=sent.height)
    amount = coins(sent.amount)
    if attempt.cheat is Cheat.FORGE:
        return _(
            "You wrote that {victim} pays you {amount}, and signed it with your own key.",
            victim=victim,
            amount=amount,
        )
    if attempt.cheat is Cheat.OVERSPEND:
        return _("You signed a payment of {amount} to {victim}.", amount=amount, victim=victim)
    return _(
        "You paid {victim} {amount}. Then you paid the same coins to yourself.", victim=victim, amount=amount
    )


def _answers(attempts: Attempts, attempt: Attempt, sent: Item) -> Content:
    peer = attempts.peer
    if peer.running.confirmations(sent):
        return verdict(
            True, _("It got into the chain. The miner of that block heard it before the other one.")
        )
    refusals = attempts.refusals(sent)
    if not refusals:
        return paragraph(_("No other node has refused it so far."), kind="note")

    def refusal(fault: Fault) -> Markup:
        keys = [key for key, said in refusals.items() if said is fault]
        refused = ngettext(
            "{names} refused it.", "{names} refused it.", len(keys), names=names_of(peer, keys)
        )
        return verdict(False, tag("b", refused), " ", _(fault.value))

    return [refusal(fault) for fault in dict.fromkeys(refusals.values())]


def _cost(peer: Peer, attempt: Attempt, sent: Item) -> Markup | None:
    node, victim = peer.running, name_of(peer, attempt.victim)
    if attempt.bait:
        if node.confirmations(attempt.bait):
            return paragraph(
                _("Only the first payment is on the chain. {victim} keeps your coins.", victim=victim)
            )
        if node.confirmations(sent):
            return paragraph(
                _(
                    "{victim} was never paid. That fools only someone who does not wait for a block.",
                    victim=victim,
                )
            )
        return paragraph(_("A chain can hold only one of the two. A block will decide."))
    if attempt.cheat is Cheat.GREED and isinstance(sent, Block) and sent.hash in node.refused:
        tries, honest = (
            ngettext("{count:,} try", "{count:,} tries", sent.nonce + 1 - attempt.tries_before),
            sent.pay - GREED,
        )
        return paragraph(
            ngettext(
                "It cost you {tries}, and the {count:,} coin that an honest block pays.",
                "It cost you {tries}, and the {count:,} coins that an honest block pays.",
                honest,
                tries=tries,
            )
        )
    return None if node.confirmations(sent) else paragraph(_("It cost you nothing, and it won you nothing."))


def heist_outcome(peer: Peer, heist: Heist | None) -> Markup:
    if not heist:
        return join(tag("h3", _("Mine in secret")), paragraph(_(PLAN)))
    return _ending(peer, heist) if heist.plot.is_over else _race(peer, heist)


def _race(peer: Peer, heist: Heist) -> Markup:
    team, so_far, twins = peer.census.team, race(peer, heist.plot), heist.twins(peer)
    miners = [each.key for each in peer.census.nodes if each.is_mining]
    ours = sum(key in team for key in miners)
    share = ngettext(
        "It has {ours} of the {count:,} miner: {share:.0%}.",
        "It has {ours} of the {count:,} miners: {share:.0%}.",
        len(miners),
        ours=ours,
        share=ours / (len(miners) or 1),
    )
    if so_far.lead <= 0:
        advice = (
            _("The team is behind.") if so_far.lead else _("The two are level. The team needs more work.")
        )
    elif not twins:
        advice = (
            _(
                "The team is ahead. {name} has paid, and will say when to reveal.",
                name=name_of(peer, paid[-1].payer),
            )
            if (paid := heist.kept_back)
            else _("The team is ahead, but has no payment to undo yet.")
        )
    elif not peer.running.confirmations(twins.to_victim):
        advice = _("The team is ahead. Wait until your payment is in an open block.")
    elif not heist.plot.node.confirmations(twins.to_self):
        advice = _("The team is ahead. Wait until a secret block gives you the same coins.")
    else:
        victim = name_of(peer, twins.to_victim.payee)
        advice = _("The team is ahead. Once {victim} trusts your payment, reveal your blocks.", victim=victim)
    return join(
        tag("h3", _("The team: {names}", names=names_of(peer, team))),
        paragraph(share),
        work_bars(
            Branch(pgettext("branch", "Secret"), so_far.secret, "teal"),
            Branch(pgettext("branch", "Open"), so_far.public, "good"),
        ),
        paragraph(_bait(peer, twins.to_victim)) if twins else None,
        paragraph(advice, kind="note"),
    )


def _bait(peer: Peer, payment: Payment) -> str:
    victim, confirmations = name_of(peer, payment.payee), peer.running.confirmations(payment)
    return ngettext(
        "In the open, your payment to {victim} has {count:,} confirmation.",
        "In the open, your payment to {victim} has {count:,} confirmations.",
        confirmations,
        victim=victim,
    )


def _ending(peer: Peer, heist: Heist) -> Markup:
    node, branch, twins = peer.running, heist.branch, heist.twins(peer)
    has_won = bool(branch and node.confirmations(branch[-1]))
    result: Content
    if has_won:
        beaten = len(heist.beaten(peer))
        result = verdict(
            True,
            tag("b", _("It worked."), " "),
            _("The team's blocks keep every rule and have the most work, so nodes follow them."),
            " ",
            ngettext("The others lost {count:,} block.", "The others lost {count:,} blocks.", beaten)
            if beaten
            else _("Nobody else lost a block."),
        )
    elif not heist.plot.is_revealed:
        result = paragraph(_("You are out of the team, and your node follows the open chain."), kind="note")
    elif not branch:
        result = paragraph(_("The team had no block to reveal, so nothing has changed."), kind="note")
    elif branch[-1].hash not in node.blocks:
        return paragraph(_("The team's blocks are on their way to the other nodes."), kind="note")
    else:
        why = _("The team's blocks keep the rules, but the open chain has as much work or more.")
        result = verdict(False, tag("b", _("It failed."), " "), why)
    lost = sum(block.pay for block in branch if block.miner == peer.key and not node.confirmations(block))
    return join(
        tag("h3", _("The secret is over")),
        result,
        paragraph(
            (_twins_ending(peer, twins), " ") if twins else None,
            ngettext(
                "You made {count:,} try in secret.", "You made {count:,} tries in secret.", heist.plot.tries
            ),
            " ",
            ngettext(
                "You lost {count:,} coin of miner's pay.", "You lost {count:,} coins of miner's pay.", lost
            )
            if lost
            else None,
        ),
    )


def _twins_ending(peer: Peer, twins: Twins) -> str:
    node, victim = peer.running, name_of(peer, twins.to_victim.payee)
    amount = twins.to_victim.amount
    if node.confirmations(twins.to_self):
        was_paid = any(twins.to_victim in tip.block.payments for tip in node.valid.values())
        if was_paid:
            return ngettext(
                "Your payment to {victim} is undone, and you have the {count:,} coin again.",
                "Your payment to {victim} is undone, and you have the {count:,} coins again.",
                amount,
                victim=victim,
            )
        return ngettext(
            "You kept your {count:,} coin, but {victim} never saw the payment in a block.",
            "You kept your {count:,} coins, but {victim} never saw the payment in a block.",
            amount,
            victim=victim,
        )
    if node.confirmations(twins.to_victim):
        return ngettext(
            "{victim} keeps your {count:,} coin.",
            "{victim} keeps your {count:,} coins.",
            amount,
            victim=victim,
        )
    return _("Your payment to {victim} is waiting for a block.", victim=victim)
