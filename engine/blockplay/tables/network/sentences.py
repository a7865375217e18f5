"""What every lab of the network may have to say."""

from collections.abc import Sequence

from blockplay.base.text import counted, isolated, listed
from blockplay.network.payments import Payment
from blockplay.network.peer import Peer
from blockplay.tables.network.fates import Fate, Standing, own_payments
from blockplay.toolkit.lettering import cut

MOST_NAMES = 5
_BLOCKS_OF_NEWS = 10
_NAME_WIDTH = 100

CONNECTING = "Your node is looking for the teacher's laptop."
MOVED = "Your node now runs in another tab. Each of you has only one."
LINE_DOWN = "The line to the class is down. Your node carries on alone, and will catch up."
RESTARTED = "Your teacher has started afresh, with a new block 0. The old coins are gone."
LATE = "You came after block 0, so you have no coins yet. Mine a block, or ask a friend to pay you."
CLASS_WAITS = "You are practising among bots. Your class's network has not started yet."
CLASS_RUNS = "Your class's network has started! These are only bots, so go back to the class."

_FATES = {
    Fate.WAITING: "It is waiting for a block.",
    Fate.BACK: "It is back in the waiting pool.",
    Fate.UNDONE: "It was undone, and its coins are spent or gone.",
    Fate.BEATEN: "Its coins are spent or gone.",
    Fate.REFUSED: "It was refused.",
    Fate.FORGED: "Its signature was forged, so it was refused.",
}


def name_of(peer: Peer, key: str) -> str:
    return isolated(_name(peer, key))


def _name(peer: Peer, key: str) -> str:
    if key == peer.key:
        return "You"
    return next((each.name for each in peer.census.nodes if each.key == key), "A stranger")


def names_of(peer: Peer, keys: Sequence[str], most: int = MOST_NAMES) -> str:
    """The learner comes first."""
    names = [name_of(peer, key) for key in sorted(keys, key=lambda key: key != peer.key)]
    if len(names) > most:
        names[most - 1 :] = [counted(len(names) - most + 1, "other")]
    return listed(names) or "Nobody"


def short_name(peer: Peer, key: str) -> str:
    """For a place whose height must not change."""
    return cut(_name(peer, key), _NAME_WIDTH)


def payment_in_short(peer: Peer, payment: Payment) -> str:
    return f"{short_name(peer, payment.payer)} → {short_name(peer, payment.payee)}: {payment.amount:,}"


def fate_of(standing: Standing) -> str:
    if standing.fate is not Fate.CONFIRMED:
        return _FATES[standing.fate]
    confirmations = counted(standing.confirmations, "confirmation")
    return (
        f"The winning branch has it too, with {confirmations}."
        if standing.lost_at
        else f"It has {confirmations}."
    )


def waiting_to_start(peer: Peer) -> str:
    here = [each.key for each in peer.census.nodes if each.is_here]
    return f"Your node is ready. Wait for your teacher to start. Here so far: {names_of(peer, here, 12)}."


def catching_up(peer: Peer) -> str:
    total = peer.checked + peer.unchecked
    return f"Your node is catching up. It has checked {peer.checked} of {total} blocks and payments."


def in_the_network(peer: Peer) -> str:
    here = [each for each in peer.census.nodes if each.is_here]
    counts = f"Nodes: {len(here)}. Mining: {sum(each.is_mining for each in here)}."
    delay = f" News takes about {peer.census.delay} seconds to arrive." if peer.census.delay else ""
    return f"You are in your class's network. {counts}{delay}"


def undone_lately(peer: Peer) -> str | None:
    """For whoever thought that they had been paid."""
    node = peer.running
    for payment, fate, _, lost_at in own_payments(node, peer.key):
        is_news = lost_at and node.tip.block.height < lost_at + _BLOCKS_OF_NEWS
        if fate is Fate.UNDONE and is_news and payment.payer != peer.key:
            return (
                f"A payment to you was undone! {name_of(peer, payment.payer)} paid you "
                f"{counted(payment.amount, 'coin')} in block {lost_at}. That block lost to a branch with "
                "more work, where those coins are spent or gone."
            )
    return None
