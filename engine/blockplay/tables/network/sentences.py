"""What every lab of the network may have to say."""

from collections.abc import Sequence

from blockplay.base.language import N_, _, ngettext, numeral
from blockplay.base.text import isolated, listed
from blockplay.network.payments import Payment
from blockplay.network.peer import Peer
from blockplay.tables.network.fates import Fate, Standing, own_payments
from blockplay.tables.network.pictures.blocks import you
from blockplay.toolkit.lettering import cut

MOST_NAMES = 5
_BLOCKS_OF_NEWS = 10
_NAME_WIDTH = 100

CONNECTING = N_("Your node is looking for the teacher's laptop.")
MOVED = N_("Your node now runs in another tab. Each of you has only one.")
LINE_DOWN = N_("The line to the class is down. Your node carries on alone, and will catch up.")
RESTARTED = N_("Your teacher has started afresh, with a new block 0. The old coins are gone.")
LATE = N_("You came after block 0, so you have no coins yet. Mine a block, or ask a friend to pay you.")
CLASS_WAITS = N_("You are practising among bots. Your class's network has not started yet.")
CLASS_RUNS = N_("Your class's network has started! These are only bots, so go back to the class.")

_FATES = {
    Fate.WAITING: N_("It is waiting for a block."),
    Fate.BACK: N_("It is back in the waiting pool."),
    Fate.UNDONE: N_("It was undone, and its coins are spent or gone."),
    Fate.BEATEN: N_("Its coins are spent or gone."),
    Fate.REFUSED: N_("It was refused."),
    Fate.FORGED: N_("Its signature was forged, so it was refused."),
}


def coins(count: int) -> str:
    return ngettext("{count:,} coin", "{count:,} coins", count)


def name_of(peer: Peer, key: str) -> str:
    return isolated(_name(peer, key))


def _name(peer: Peer, key: str) -> str:
    if key == peer.key:
        return you()
    return next((each.name for each in peer.census.nodes if each.key == key), _("A stranger"))


def names_of(peer: Peer, keys: Sequence[str], most: int = MOST_NAMES) -> str:
    """The learner comes first."""
    names = [name_of(peer, key) for key in sorted(keys, key=lambda key: key != peer.key)]
    if len(names) > most:
        names[most - 1 :] = [ngettext("{count:,} other", "{count:,} others", len(names) - most + 1)]
    return listed(names) or _("Nobody")


def short_name(peer: Peer, key: str) -> str:
    """For a place whose height must not change."""
    return cut(_name(peer, key), _NAME_WIDTH)


def payment_in_short(peer: Peer, payment: Payment) -> str:
    return f"{short_name(peer, payment.payer)} → {short_name(peer, payment.payee)}: {numeral(payment.amount)}"


def fate_of(standing: Standing) -> str:
    if standing.fate is not Fate.CONFIRMED:
        return _(_FATES[standing.fate])
    count = standing.confirmations
    if standing.lost_at:
        return ngettext(
            "The winning branch has it too, with {count:,} confirmation.",
            "The winning branch has it too, with {count:,} confirmations.",
            count,
        )
    return ngettext("It has {count:,} confirmation.", "It has {count:,} confirmations.", count)


def waiting_to_start(peer: Peer) -> str:
    here = [each.key for each in peer.census.nodes if each.is_here]
    return _(
        "Your node is ready. Wait for your teacher to start. Here so far: {names}.",
        names=names_of(peer, here, 12),
    )


def catching_up(peer: Peer) -> str:
    total = peer.checked + peer.unchecked
    return _(
        "Your node is catching up. It has checked {checked} of {total} blocks and payments.",
        checked=peer.checked,
        total=total,
    )


def in_the_network(peer: Peer) -> str:
    here = [each for each in peer.census.nodes if each.is_here]
    miners = sum(each.is_mining for each in here)
    told = [
        _(
            "You are in your class's network. Nodes: {nodes}. Mining: {miners}.",
            nodes=len(here),
            miners=miners,
        )
    ]
    if delay := peer.census.delay:
        told.append(
            ngettext(
                "News takes about {count} second to arrive.",
                "News takes about {count} seconds to arrive.",
                delay,
            )
        )
    return " ".join(told)


def undone_lately(peer: Peer) -> str | None:
    """For whoever thought that they had been paid."""
    node = peer.running
    for payment, fate, _confirmations, lost_at in own_payments(node, peer.key):
        is_news = lost_at and node.tip.block.height < lost_at + _BLOCKS_OF_NEWS
        if fate is Fate.UNDONE and is_news and payment.payer != peer.key:
            paid = ngettext(
                "A payment to you was undone! {payer} paid you {count:,} coin in block {height}.",
                "A payment to you was undone! {payer} paid you {count:,} coins in block {height}.",
                payment.amount,
                payer=name_of(peer, payment.payer),
                height=lost_at,
            )
            why = _("That block lost to a branch with more work, where those coins are spent or gone.")
            return f"{paid} {why}"
    return None
