"""The cases of steps 8 to 12. Each answer is known from how its input was made.

Not translated: verdicts, which the learner's function returns, and notes.
"""

from collections.abc import Iterator
from random import Random

from blockplay.base.language import N_
from blockplay.course.marking.exercises import Case
from blockplay.topics.coin_project.making import (
    LEAST_DIFFICULTY,
    Record,
    Town,
    hash_of,
    mined,
    signed,
    unspent,
)


def block_ids(chance: Random) -> Iterator[Case]:
    town = Town(chance)
    ada, ben, _ = town.people
    bike = town.pay([town.coin(ada), town.coin(ben)], (ben, chance.randint(1, 99)))
    for transactions, hint in [
        ([], N_("The header is [previous, contents, difficulty, nonce], and contents is a hash in hex.")),
        ([town.coinbase(0)], N_("Each transaction is listed as a pair: its id, and its list of signatures.")),
        ([town.coinbase(1), bike], N_("Every transaction counts, in order, and so do its signatures.")),
    ]:
        numbers = {"difficulty": chance.randint(4, 99), "nonce": chance.randrange(100, 10**6)}
        block = {"previous": town.any_hash(), "transactions": transactions, **numbers}
        yield Case((block,), hash_of(block), hint)


def minings(chance: Random) -> Iterator[Case]:
    town = Town(chance)
    for difficulty, nonces, hint in [
        (4, range(1), N_("Start from nonce 0. The block has four keys.")),
        (4, range(1, 9, 2), N_("Try every nonce in turn, and stop at the first that will do.")),
        (chance.choice([5, 6, 7]), range(2, 20), N_("The target is 2**256 // difficulty - 1.")),
        (chance.choice([11, 13, 23]), range(12, 40), N_("The difficulty is not a count of zeros.")),
    ]:
        block: Record = {"nonce": -1}
        while block["nonce"] not in nonces:
            block = mined(town.any_hash(), [town.coinbase(chance.randrange(20))], difficulty)
        yield Case((block["previous"], block["transactions"], difficulty), block, hint)


def block_verdicts(chance: Random) -> Iterator[Case]:
    town = Town(chance)
    ada, ben, cleo = town.people
    previous, height, hers = town.any_hash(), 5 * chance.randint(1, 3), town.coin(ada)
    fee, price = chance.randint(2, 9), chance.randint(20, 60)
    bike = town.pay([hers], (ben, price), (ada, hers.amount - price - fee))
    onward = town.pay([town.coin_from(bike)], (cleo, price - 1))
    reward = town.coinbase(height, miner=cleo)
    [(miner, subsidy)] = reward["outputs"]

    def block(*transactions: Record, difficulty: int = LEAST_DIFFICULTY) -> Record:
        return mined(previous, list(transactions), difficulty)

    def paying(*amounts: int) -> Record:
        return reward | {"outputs": [(miner, amount) for amount in amounts]}

    def case(about: str, made: Record, verdict: str, hint: str) -> Case:
        return Case((made, previous, height, unspent(hers)), verdict, hint, about)

    yield case(N_("only a coinbase"), block(reward), "ok", N_("The coinbase is not for check_transaction."))
    yield case(
        N_("a modest miner"), block(paying(1, 2)), "ok", N_("A coinbase may take less, in several outputs.")
    )
    chained = block(paying(subsidy + fee + 1), bike, onward)
    yield case(
        N_("Ben spends Ada's payment"), chained, "ok", N_("Apply each payment before the next. Add all fees.")
    )
    elsewhere = mined(town.any_hash(), [reward], LEAST_DIFFICULTY)
    yield case(N_("another parent"), elsewhere, "bad link", N_('Compare block["previous"] with previous.'))
    lazy = mined(previous, [reward], chance.randint(5, 9), meets_target=False)
    yield case(
        N_("not mined"), lazy, "bad work", N_("Compare the id with the target of the block's own difficulty.")
    )
    yield case(
        N_("too easy"), block(reward, difficulty=3), "bad work", N_("The difficulty must be at least 4.")
    )
    yield case(
        N_("no difficulty"),
        lazy | {"difficulty": 0},
        "bad work",
        N_("Look at the difficulty before dividing."),
    )
    yield case(N_("an empty block"), block(), "bad coinbase", N_("A block needs a coinbase."))
    spending = reward | {"inputs": [hers.place]}
    yield case(
        N_("a coinbase with an input"), block(spending), "bad coinbase", N_("A coinbase spends nothing.")
    )
    old = town.coinbase(height + 1)
    yield case(
        N_("another height's coinbase"), block(old), "bad coinbase", N_("Its note must name this height.")
    )
    negative = block(paying(subsidy + price, -price))
    yield case(
        N_("an output below zero"), negative, "bad coinbase", N_("A coinbase's outputs are at least 1 too.")
    )
    for about, payments, hint in [
        (N_("a forged payment"), [signed(bike, ben)], N_("Mining does not make a signature good.")),
        (
            N_("a double spend"),
            [bike, town.pay([hers], (cleo, price))],
            N_("Apply each payment before the next."),
        ),
        (N_("the wrong order"), [onward, bike], N_("A payment may spend only what came before it.")),
        (N_("two coinbases"), [town.coinbase(height)], N_("Only the first transaction may have no inputs.")),
        (
            N_("a reward spent at once"),
            [town.pay([town.coin_from(reward)], (ben, 1))],
            N_("It waits for a later block."),
        ),
    ]:
        yield case(about, block(reward, *payments), "bad transaction", hint)
    greedy = block(paying(subsidy, fee + 1), bike)
    yield case(
        N_("1 too much"), greedy, "bad reward", N_("Add up the coinbase's outputs. The subsidy has halved.")
    )


def forks(chance: Random) -> Iterator[Case]:
    town = Town(chance)
    ada, ben, cleo = town.people
    root = town.grown([], miner=ada)
    hers, price = town.reward_in(root[0]), chance.randint(20, 900)
    to_ben, to_cleo = town.pay([hers], (ben, price)), town.pay([hers], (cleo, price))
    left, right = town.grown(root), town.grown(root)
    long = town.grown(town.grown(left))

    def case(about: str, heard: list[Record], best: list[Record], hint: str) -> Case:
        return Case((heard,), list(map(hash_of, best)), hint, about)

    def jumbled(*blocks: Record) -> list[Record]:
        return chance.sample(blocks, len(blocks))

    yield case(N_("one chain"), left, left, N_("Give the ids, from the first block to the last."))
    yield case(N_("no blocks"), [], [], N_("With no valid block, the chain is empty."))
    yield case(N_("backwards"), long[::-1], long, N_("A block may be heard before its parent."))
    yield case(
        N_("a missing parent"),
        [*root, *long[2:]],
        root,
        N_("A block with no way back to the start is left out."),
    )
    for first, second in [(left, right), (right, left)]:
        yield case(
            N_("a tie"),
            [*first, second[-1]],
            first,
            N_("In a tie, take the last block that was heard first."),
        )
        early, late = town.grown(first), town.grown(second)
        heard = [*left, right[-1], early[-1], late[-1]]
        yield case(
            N_("a later tie"), heard, early, N_("A tie looks only at when the last blocks were heard.")
        )
    heavy = town.grown(root, difficulty=chance.randint(13, 16))
    yield case(
        N_("short but heavy"),
        jumbled(*long, heavy[-1]),
        heavy,
        N_("Add up the difficulties: length is not work."),
    )
    hard = town.grown(root, difficulty=chance.randint(9, 11))
    yield case(
        N_("one hard block"), jumbled(*long, hard[-1]), long, N_("Add up the work of the whole chain.")
    )
    greedy = town.grown(town.grown(root, more=1), difficulty=8)
    yield case(
        N_("a greedy miner"),
        jumbled(*left, *greedy[1:]),
        left,
        N_("All that stands on a bad block is bad too."),
    )
    paid, rival = town.grown(root, to_ben), town.grown(town.grown(root, to_cleo))
    apart = N_(
        "Each branch has its own unspent outputs. Does one of your functions change the dict that it gets?"
    )
    yield case(N_("one coin, spent on both branches"), [*paid, *rival[1:]], rival, apart)
    again = town.grown(paid, to_cleo)
    yield case(
        N_("one coin, spent twice on one branch"),
        again,
        paid,
        N_("Apply a block before checking its children."),
    )
    halved = town.grown(town.grown(long))
    unhalved = town.grown(halved[:-1], more=500, difficulty=8)
    yield case(N_("a halving"), jumbled(*halved, unhalved[-1]), halved, N_("The first block's height is 0."))


def reorganisations(chance: Random) -> Iterator[Case]:
    town = Town(chance)
    ada, ben, cleo = town.people
    root = town.grown(town.grown([], miner=ada), miner=ben)
    hers, his = map(town.reward_in, root)
    price = chance.randint(20, 900)
    bike = town.pay([hers], (ben, price), note="Ada pays Ben")
    onward = town.pay([town.coin_from(bike)], (cleo, price - 1), note="Ben passes it on")
    back = town.pay([hers], (ada, price), note="Ada pays herself")
    lunch = town.pay([his], (cleo, price), note="Ben pays Cleo")
    paid = town.grown(root, bike, miner=cleo)
    windfall = town.pay([town.reward_in(paid[-1])], (ada, price), note="Cleo spends her reward")
    both = town.grown(paid, onward, windfall)

    def rival(*payments: Record) -> list[Record]:
        return town.grown(root, *payments, difficulty=9)

    empty, undone = rival(), rival(back)
    for about, old, new, mempool, expected, hint in [
        (N_("a lost payment"), paid, empty, [], [bike], N_("Its payments come back, but not its coinbase.")),
        (
            N_("one was waiting"),
            paid,
            empty,
            [lunch],
            [bike, lunch],
            N_("Lost payments come first, then the mempool."),
        ),
        (
            N_("mined on both"),
            paid,
            rival(bike),
            [onward],
            [onward],
            N_("What the new chain holds need not wait."),
        ),
        (N_("no fork"), root, paid, [lunch, bike], [lunch], N_("A waiting payment leaves once it is mined.")),
        (
            N_("a double spend"),
            paid,
            undone,
            [onward, lunch],
            [lunch],
            N_("What rested on a dropped payment goes too."),
        ),
        (
            N_("two lost blocks"),
            both,
            empty,
            [],
            [bike, onward],
            N_("Go oldest first. A lost reward is gone for good."),
        ),
        (
            N_("rivals"),
            paid,
            empty,
            [back, bike],
            [bike],
            N_("Apply each payment that you keep, before the next."),
        ),
    ]:
        yield Case((old, new, mempool), expected, hint, about)
