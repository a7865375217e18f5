"""How things stand on the network, in words."""

from blockplay.base.text import counted, isolated
from blockplay.network.payments import Payment
from blockplay.tables.network.pictures.blocks import name_of
from blockplay.tables.network.pictures.branches import Branches, Look, Spot
from blockplay.tables.network.pictures.sides import SIDES
from blockplay.toolkit.lettering import cut

_NAME_WIDTH = 100


def sentences(branches: Branches) -> list[str]:
    """The first is the news, and the others explain it."""
    if branches.census.is_split:
        return _of_a_split(branches)
    if any(name not in branches.overview.blocks for name, _ in branches.census.apart):
        return ["The two sides can hear each other again.", "The other side's blocks are on their way."]
    if len(branches.alive) > 1:
        return _of_a_fork(branches)
    if secret := branches.looking(Look.SECRET):
        return _of_a_secret(branches, max(secret, key=lambda spot: spot.work))
    if branches.loser:
        return _of_a_loss(branches, branches.loser)
    return _of_one_chain(branches)


def is_of_a_reunion(branches: Branches) -> bool:
    """Whether the sentences tell of a side that lost its branch."""
    loser = branches.loser
    return bool(loser and loser.side is not None and branches.ends() == [branches.best, loser])


def description(branches: Branches) -> str:
    """For someone who cannot see the tree."""
    chain = branches.chain(branches.best)
    kinds = {"Lost": Look.LOST, "Refused": Look.REFUSED, "Secret": Look.SECRET}
    counts = {f"{kind} blocks": len(branches.looking(look)) for kind, look in kinds.items()}
    counts["Blocks of yours on it"] = sum(spot.block.miner == branches.me for spot in chain)
    best = f"The chain with the most work ends with block {branches.best.depth}."
    figures = (f"{name}: {count}." for name, count in reversed(counts.items()) if count)
    return " ".join(["The tree of blocks.", *sentences(branches), best, *figures])


def _of_a_split(branches: Branches) -> list[str]:
    for unheard in branches.looking(Look.UNHEARD):
        other = unheard.side or 0
        return [
            f"The network is split, and you are on the {SIDES[1 - other].name} side.",
            f"You cannot hear {SIDES[other].name}, so that side builds a branch of its own.",
        ]
    news = "The network is split: Sun and Moon cannot hear each other."
    match [spot.side or 0 for spot in branches.looking(Look.AWAITED)]:
        case []:
            return ["The chain has forked: Sun and Moon each build their own branch.", *_race(branches)]
        case [side]:
            return [news, f"{SIDES[side].name} has not heard of {SIDES[1 - side].name}'s new blocks."]
    return [news, "Neither side has found a block yet."]


def _of_a_fork(branches: Branches) -> list[str]:
    fork, (first, second, *_) = branches.fork(branches.alive), branches.alive
    news = f"The chain has forked: {len(branches.alive)} branches grow from block {fork.depth}."
    if {branches.side_of(first, fork), branches.side_of(second, fork)} == {0, 1}:
        news = "Sun and Moon hear each other again, but the chain is still forked."
    if first.work == second.work:
        return [news, "Two branches have equal work, so the next block will decide."]
    return [news, "Each node will move to the branch with the most work, once it hears of it."]


def _race(branches: Branches) -> list[str]:
    by_work = sorted(branches.made_apart(), key=lambda spot: spot.work)
    ends = {spot.side: spot for spot in by_work}
    sun, moon = ends[0], ends[1]
    fork = branches.fork([sun, moon])
    less, more = sorted([sun.work - fork.work, moon.work - fork.work])
    parting = f"Two different blocks follow block {fork.depth}."
    if less == more:
        return [parting, f"Both branches have the same work since then: {more:,}."]
    return [
        parting,
        f"{SIDES[moon.work > sun.work].name} has more work since then: {more:,} against {less:,}.",
    ]


def _of_a_secret(branches: Branches, secret: Spot) -> list[str]:
    fork = branches.fork([branches.best, secret])
    hidden, public = secret.work - fork.work, branches.best.work - fork.work
    if hidden == public:
        score = f"Both branches have the same work since then: {hidden:,}."
    elif hidden > public:
        score = f"The secret branch has more work since then: {hidden:,} against {public:,}."
    else:
        score = f"The open chain has more work since then: {public:,} against {hidden:,}."
    return [f"A team is mining in secret, from block {fork.depth}.", score]


def _of_a_loss(branches: Branches, loser: Spot) -> list[str]:
    best = branches.best
    fork = branches.fork([best, loser])
    lost, won = ([spot.block for spot in branches.chain(end, fork)] for end in (loser, best))
    score = f"{best.work - fork.work:,} against {loser.work - fork.work:,}"
    cost = f"{counted(len(lost), 'block')}, and the {counted(sum(each.pay for each in lost), 'coin')}"
    match branches.side_of(best, fork), branches.side_of(loser, fork):
        case int(winner), int(other) if winner != other:
            news = f"{SIDES[winner].name}'s branch won, because it has more work: {score}."
            told = [news, f"{SIDES[other].name} lost {cost} that its miners had earned."]
        case _:
            news = f"A fork has ended, and the branch with more work won: {score}."
            told = [news, f"The other branch lost {cost} that its miners had earned."]
    if own := sum(block.pay for block in lost if block.miner == branches.me):
        told.append(f"You lost {counted(own, 'coin')}.")
    paid, kept = ({payment for block in blocks for payment in block.payments} for blocks in (lost, won))
    if count := len(paid - kept):
        told.append(f"{counted(count, 'payment is', 'payments are')} no longer in a block.")
    spent = {coin for payment in kept for coin in payment.coins}
    undone = [payment for payment in paid - kept if spent.intersection(payment.coins)]
    if undone and not branches.me:  # The payer's and the payee's own labs tell them.
        told.append(_of_a_double_spend(branches, min(undone)))
    return told


def _of_a_double_spend(branches: Branches, undone: Payment) -> str:
    payer, payee = (
        isolated(cut(name_of(branches, key), _NAME_WIDTH)) for key in (undone.payer, undone.payee)
    )
    if undone.payer == undone.payee:
        return f"{payer} tried to take some coins back, and failed."
    return f"{payer} spent the same coins twice, so the payment to {payee} is undone."


def _of_one_chain(branches: Branches) -> list[str]:
    best, count = branches.best, len(branches.overview.tips)
    ending = f"one chain, which ends with block {best.depth}"
    if not branches.sees_all or count < 2:
        told = [f"Your node knows {ending}." if branches.me else f"There is {ending}."]
    elif behind := count - len(branches.believers.get(best.name, ())):
        told = [f"Block {best.depth} is still on its way to {counted(behind, 'node')}."]
    else:
        told = [f"All {count} nodes agree on {ending}."]
    apart = branches.made_apart()
    if len({spot.side for spot in apart}) == 1 and branches.is_news(apart[0]):
        told.append(f"Only {SIDES[apart[0].side or 0].name} found blocks in the split, so nothing was lost.")
    return told
