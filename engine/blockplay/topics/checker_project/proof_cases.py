"""The cases of steps 8 to 12. The answers come from the kit's own trees, or from how a proof was spoilt."""

from collections.abc import Iterator
from random import Random

from blockplay.base.language import N_, _
from blockplay.chain.headers import Header
from blockplay.chain.merkle import merkle_levels, merkle_proof, merkle_root
from blockplay.course.marking.exercises import Case
from blockplay.topics.checker_project.making import (
    BITCOIN,
    BLOCK_100_000,
    TXIDS_OF_BLOCK_100_000,
    Practice,
    any_hashes,
    not_mined,
)


def roots(chance: Random) -> Iterator[Case]:
    for count, hint in [
        (1, N_("One id is its own root. It is not hashed.")),
        (2, N_("Reverse each id's bytes, join them, hash twice, and reverse the result.")),
        (3, N_("An odd last entry is paired with itself.")),
        (6, N_("A higher row can be odd too.")),
        (chance.choice([5, 9, 11, 13]), N_("Pair an odd last entry with itself in every row.")),
    ]:
        txids = any_hashes(chance, count)
        yield Case((txids,), merkle_root(txids), hint, _("a list of {count}", count=count))
    yield Case((list(TXIDS_OF_BLOCK_100_000),), BLOCK_100_000.merkle_root, about=N_("block 100,000"))


def proofs(chance: Random) -> Iterator[Case]:
    for count, index, hint in [
        (2, 0, N_("The proof holds the partner, and neither the id itself nor the root.")),
        (2, 1, N_("An odd index has its partner on the left.")),
        (1, 0, N_("One id is the root already, so its proof is empty.")),
        (4, 2, N_("Go from the bottom up. The index halves in each row.")),
        (3, 2, N_("An odd last entry is its own partner.")),
        (6, chance.randint(4, 5), N_("A higher row can be odd too.")),
        (chance.randint(9, 14), chance.randrange(9), ""),
    ]:
        txids = any_hashes(chance, count)
        yield Case((txids, index), _proof(txids, index), hint, _("a list of {count}", count=count))


def twins(chance: Random) -> Iterator[Case]:
    for count, hint in [
        (3, N_("Write out the entry that was paired with itself.")),
        (1, N_("One id is never paired, so it has no twin.")),
        (4, N_("No row of this tree is odd.")),
        (6, N_("Here the second row is odd. Its last entry stands for two ids.")),
        (5, N_("Two rows are odd. Fill the lowest first.")),
        (chance.choice([10, 11]), N_("What is repeated in a higher row includes the repeats below it.")),
        (chance.randint(17, 31), N_("Each row's last entry stands for twice as many ids as the one below.")),
    ]:
        txids = any_hashes(chance, count)
        levels = merkle_levels(txids)
        yield Case((txids,), _leaves(levels, len(levels) - 1, 0), hint, _("a list of {count}", count=count))


def proof_verdicts(chance: Random) -> Iterator[Case]:
    txids, other = any_hashes(chance, 5), any_hashes(chance, 1)[0]
    root, index = merkle_root(txids), chance.randint(1, 2)
    txid, proof, last = txids[index], _proof(txids, index), _proof(txids, 4)
    real = TXIDS_OF_BLOCK_100_000[0], 0, _proof(list(TXIDS_OF_BLOCK_100_000), 0), BLOCK_100_000.merkle_root
    twin = N_("A hash on the right that equals its partner is only a copy, in any row.")
    for about, arguments, holds, hint in [
        (N_("block 100,000"), real, True, N_("With an even index, your hash stands on the left.")),
        (
            N_("a true proof"),
            (txid, index, proof, root),
            True,
            N_("The index gives the side, and halves in each row."),
        ),
        (
            N_("a block of one"),
            (txid, 0, [], txid),
            True,
            N_("With an empty proof, the id must be the root."),
        ),
        (
            N_("an odd last id"),
            (txids[4], 4, last, root),
            True,
            N_("A hash on the left may be its own partner."),
        ),
        (N_("another id"), (other, index, proof, root), False, N_("Compare the last hash with the root.")),
        (
            N_("an empty proof"),
            (txid, 0, [], root),
            False,
            N_("With an empty proof, the id must be the root."),
        ),
        (N_("another index"), (txid, 3 - index, proof, root), False, N_("The sides matter.")),
        (N_("a changed partner"), (txid, index, [*proof[:-1], other], root), False, N_("Use every partner.")),
        (
            N_("one partner more"),
            (txid, index, [*proof, other], root),
            False,
            N_("Only the last hash counts."),
        ),
        (
            N_("beyond the tree"),
            (txid, index + 8, proof, root),
            False,
            N_("Three partners allow indexes 0 to 7."),
        ),
        (N_("below zero"), (txid, index - 8, proof, root), False, N_("An index is never below zero.")),
        (N_("a copy's place"), (txids[4], 5, last, root), False, twin),
        (N_("a copy's place, higher up"), (txids[4], 6, last, root), False, twin),
    ]:
        yield Case(arguments, holds, hint, about)


def confirmations(chance: Random) -> Iterator[Case]:
    real_ids = list(TXIDS_OF_BLOCK_100_000)
    real = (
        (real_ids[1], 1, _proof(real_ids, 1)),
        [[bytes(BLOCK_100_000)]],
        (100_000, BLOCK_100_000.hash),
        BITCOIN,
    )
    yield Case(real, 1, N_("A payment's own block is its first confirmation."), N_("block 100,000"))
    net, txids, index = Practice(chance), any_hashes(chance, 3), chance.randrange(3)
    root, claim = merkle_root(txids), (txids[index], index, _proof(txids, index))
    start, period, depth = [net.start], net.period, chance.randint(2, 4)

    def case(about: str, chains: list[list[Header]], count: int, hint: str, asked: object = claim) -> Case:
        offered = [list(map(bytes, chain)) for chain in chains]
        return Case((asked, offered, net.checkpoint, net.network), count, hint, about)

    paid, unpaid = net.grown(start, depth, 1, root), net.grown(start, depth, 1)
    yield case(N_("one chain"), [paid], depth, N_("Count the payment's block, and each block after it."))
    yield case(N_("no chains"), [], 0, N_("With no valid chain there are no confirmations."))
    yield case(N_("a false claim"), [paid], 0, N_("The proof must fit."), (txids[index - 1], *claim[1:]))
    yield case(N_("a copy's place"), [paid], 0, N_("Use check_proof."), (txids[2], 3, _proof(txids, 2)))
    yield case(N_("a tie"), [paid, unpaid], depth, N_("In a tie, take the chain that is listed first."))
    yield case(
        N_("a tie, turned round"), [unpaid, paid], 0, N_("In a tie, take the chain that is listed first.")
    )
    better = net.grown(unpaid, 1, 1)
    yield case(
        N_("two against one"),
        [paid, paid, better],
        0,
        N_("Only the most work counts, and not the most copies."),
    )
    spoilt = [*better[:-1], not_mined(better[-1])]
    yield case(
        N_("a bad last header"), [spoilt, paid], depth, N_("Leave out the whole of a chain that is not ok.")
    )
    stranger = net.grown(better[1:2], 2 * period, 1, root)
    yield case(N_("another start"), [stranger], 0, N_("A chain must start at the checkpoint."))
    quick, slow = net.grown(start, period + 1, 0.2, root), net.grown(start, period + 3, 1)
    yield case(N_("short but heavy"), [slow, quick], period + 1, N_("Add up the work: length is not work."))
    once = net.grown(start, period, 0.45)
    yield case(
        N_("one hard header"),
        [once, net.grown(paid, period + 4 - depth, 1)],
        period + 4,
        N_("Add up all the work."),
    )


def _proof(txids: list[str], index: int) -> list[str]:
    return [partner.hash for partner in merkle_proof(merkle_levels(txids), index)]


def _leaves(levels: list[list[str]], row: int, place: int) -> list[str]:
    """The ids under one entry of a tree. A place beyond a row's end is that row's last entry again."""
    place = min(place, len(levels[row]) - 1)
    if not row:
        return [levels[0][place]]
    return _leaves(levels, row - 1, 2 * place) + _leaves(levels, row - 1, 2 * place + 1)
