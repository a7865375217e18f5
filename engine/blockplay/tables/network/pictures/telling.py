"""How things stand on the network, in words."""

from blockplay.base.language import N_, _, ngettext
from blockplay.base.text import isolated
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
    if any(name not in branches.overview.blocks for name, _side in branches.census.apart):
        return [_("The two sides can hear each other again."), _("The other side's blocks are on their way.")]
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
    counts = {
        N_("Blocks of yours on it: {count}."): sum(spot.block.miner == branches.me for spot in chain),
        N_("Secret blocks: {count}."): len(branches.looking(Look.SECRET)),
        N_("Refused blocks: {count}."): len(branches.looking(Look.REFUSED)),
        N_("Lost blocks: {count}."): len(branches.looking(Look.LOST)),
    }
    best = _("The chain with the most work ends with block {height}.", height=branches.best.depth)
    figures = (_(figure, count=count) for figure, count in counts.items() if count)
    return " ".join([_("The tree of blocks."), *sentences(branches), best, *figures])


def _of_a_split(branches: Branches) -> list[str]:
    for unheard in branches.looking(Look.UNHEARD):
        other = unheard.side or 0
        return [
            _("The network is split, and you are on the {side} side.", side=SIDES[1 - other].name),
            _("You cannot hear {side}, so that side builds a branch of its own.", side=SIDES[other].name),
        ]
    news = _("The network is split: Sun and Moon cannot hear each other.")
    match [spot.side or 0 for spot in branches.looking(Look.AWAITED)]:
        case []:
            return [_("The chain has forked: Sun and Moon each build their own branch."), *_race(branches)]
        case [side]:
            return [
                news,
                _(
                    "{side} has not heard of {other}'s new blocks.",
                    side=SIDES[side].name,
                    other=SIDES[1 - side].name,
                ),
            ]
    return [news, _("Neither side has found a block yet.")]


def _of_a_fork(branches: Branches) -> list[str]:
    fork, (first, second, *_others) = branches.fork(branches.alive), branches.alive
    news = _(
        "The chain has forked: {count} branches grow from block {height}.",
        count=len(branches.alive),
        height=fork.depth,
    )
    if {branches.side_of(first, fork), branches.side_of(second, fork)} == {0, 1}:
        news = _("Sun and Moon hear each other again, but the chain is still forked.")
    if first.work == second.work:
        return [news, _("Two branches have equal work, so the next block will decide.")]
    return [news, _("Each node will move to the branch with the most work, once it hears of it.")]


def _race(branches: Branches) -> list[str]:
    by_work = sorted(branches.made_apart(), key=lambda spot: spot.work)
    ends = {spot.side: spot for spot in by_work}
    sun, moon = ends[0], ends[1]
    fork = branches.fork([sun, moon])
    less, more = sorted([sun.work - fork.work, moon.work - fork.work])
    parting = _("Two different blocks follow block {height}.", height=fork.depth)
    if less == more:
        return [parting, _("Both branches have the same work since then: {work:,}.", work=more)]
    return [
        parting,
        _(
            "{side} has more work since then: {more:,} against {less:,}.",
            side=SIDES[moon.work > sun.work].name,
            more=more,
            less=less,
        ),
    ]


def _of_a_secret(branches: Branches, secret: Spot) -> list[str]:
    fork = branches.fork([branches.best, secret])
    hidden, public = secret.work - fork.work, branches.best.work - fork.work
    if hidden == public:
        score = _("Both branches have the same work since then: {work:,}.", work=hidden)
    elif hidden > public:
        score = _(
            "The secret branch has more work since then: {hidden:,} against {public:,}.",
            hidden=hidden,
            public=public,
        )
    else:
        score = _(
            "The open chain has more work since then: {public:,} against {hidden:,}.",
            public=public,
            hidden=hidden,
        )
    return [_("A team is mining in secret, from block {height}.", height=fork.depth), score]


def _of_a_loss(branches: Branches, loser: Spot) -> list[str]:
    best = branches.best
    fork = branches.fork([best, loser])
    lost, won = ([spot.block for spot in branches.chain(end, fork)] for end in (loser, best))
    more, less = best.work - fork.work, loser.work - fork.work
    earned = sum(each.pay for each in lost)
    blocks = ngettext("{count:,} block", "{count:,} blocks", len(lost))
    match branches.side_of(best, fork), branches.side_of(loser, fork):
        case int(winner), int(other) if winner != other:
            news = _(
                "{side}'s branch won, because it has more work: {more:,} against {less:,}.",
                side=SIDES[winner].name,
                more=more,
                less=less,
            )
            told = [
                news,
                ngettext(
                    "{side} lost {blocks}, and the {count:,} coin that its miners had earned.",
                    "{side} lost {blocks}, and the {count:,} coins that its miners had earned.",
                    earned,
                    side=SIDES[other].name,
                    blocks=blocks,
                ),
            ]
        case _:
            news = _(
                "A fork has ended, and the branch with more work won: {more:,} against {less:,}.",
                more=more,
                less=less,
            )
            told = [
                news,
                ngettext(
                    "The other branch lost {blocks}, and the {count:,} coin that its miners had earned.",
                    "The other branch lost {blocks}, and the {count:,} coins that its miners had earned.",
                    earned,
                    blocks=blocks,
                ),
            ]
    if own := sum(block.pay for block in lost if block.miner == branches.me):
        told.append(ngettext("You lost {count:,} coin.", "You lost {count:,} coins.", own))
    paid, kept = ({payment for block in run for payment in block.payments} for run in (lost, won))
    if count := len(paid - kept):
        told.append(
            ngettext(
                "{count:,} payment is no longer in a block.",
                "{count:,} payments are no longer in a block.",
                count,
            )
        )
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
        return _("{payer} tried to take some coins back, and failed.", payer=payer)
    return _(
        "{payer} spent the same coins twice, so the payment to {payee} is undone.", payer=payer, payee=payee
    )


def _of_one_chain(branches: Branches) -> list[str]:
    best, count = branches.best, len(branches.overview.tips)
    if not branches.sees_all or count < 2:
        told = [
            _("Your node knows one chain, which ends with block {height}.", height=best.depth)
            if branches.me
            else _("There is one chain, which ends with block {height}.", height=best.depth)
        ]
    elif behind := count - len(branches.believers.get(best.name, ())):
        told = [
            ngettext(
                "Block {height} is still on its way to {count:,} node.",
                "Block {height} is still on its way to {count:,} nodes.",
                behind,
                height=best.depth,
            )
        ]
    else:
        told = [
            _(
                "All {count} nodes agree on one chain, which ends with block {height}.",
                count=count,
                height=best.depth,
            )
        ]
    apart = branches.made_apart()
    if len({spot.side for spot in apart}) == 1 and branches.is_news(apart[0]):
        told.append(
            _(
                "Only {side} found blocks in the split, so nothing was lost.",
                side=SIDES[apart[0].side or 0].name,
            )
        )
    return told
