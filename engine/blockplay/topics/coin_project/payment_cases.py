"""The cases of steps 1 to 7. Each answer is known from how its input was made.

Not translated: verdicts, which the learner's function returns, and notes.
"""

from collections.abc import Iterator
from random import Random

from blockplay.base.language import N_
from blockplay.course.marking.exercises import Case
from blockplay.topics.coin_project.making import (
    SUBSIDIES,
    Coin,
    Record,
    Town,
    id_of,
    list_bytes,
    number_bytes,
    signed,
    text_bytes,
    unsigned,
    unspent,
)


def values(chance: Random) -> Iterator[Case]:
    number, large = chance.randint(1, 999), chance.randrange(2**40, 2**63)
    word = "".join(chance.choices("abcdefgh", k=chance.randint(2, 6)))
    accented = word + chance.choice("éñ€")
    as_number, as_word = number_bytes(number), text_bytes(word)
    for value, expected, hint in [
        (number, as_number, N_('A number is b"i" and then 8 bytes, big-endian.')),
        (0, number_bytes(0), ""),
        (-large, number_bytes(-large), N_("Give to_bytes signed=True.")),
        (word, as_word, N_('A text is b"s", its length as 4 bytes, and its bytes.')),
        ("", text_bytes(""), N_("An empty text still has its letter and its length.")),
        (str(number), text_bytes(str(number)), N_("A text of digits is still a text.")),
        (accented, text_bytes(accented), N_("Count the bytes of UTF-8, and not the characters.")),
        ([], list_bytes(), N_("An empty list still has its letter and its count.")),
        ([word, number], list_bytes(as_word, as_number), N_("Count a list's items, and not its bytes.")),
        ((number, word), list_bytes(as_number, as_word), N_("A tuple is written just as a list is.")),
        (
            [[(word,)], []],
            list_bytes(list_bytes(list_bytes(as_word)), list_bytes()),
            N_("Lists may hold lists."),
        ),
    ]:
        yield Case((value,), expected, hint)


def ids(chance: Random) -> Iterator[Case]:
    town = Town(chance)
    places = sorted((town.coin(keys).place for keys in town.people), reverse=True)
    outputs = sorted(((town.any_hash(), chance.randint(1, 99)) for _ in range(2)), reverse=True)
    bike = unsigned(places[:1], outputs[:1], "a bike")
    for payment, hint in [
        (
            unsigned([], [], ""),
            N_("Serialise one list of three items, hash it once, and give the hash in hex."),
        ),
        (bike, N_("The order is inputs, outputs, note.")),
        (bike | {"signatures": [chance.randbytes(64).hex()]}, N_("The signatures are no part of the id.")),
        (unsigned(places, outputs, "café"), N_("Keep the inputs and the outputs in their order.")),
    ]:
        yield Case((payment,), id_of(payment), hint)


def signings(chance: Random) -> Iterator[Case]:
    town = Town(chance)
    ada, ben, _ = town.people
    for signers, hint in [
        ([ada], N_("Sign the id's 32 bytes, and not its text. Give bytes(32) as the noise, and return hex.")),
        ([ben, ada, ada], N_("Give one signature for each input, in order, even if two have one owner.")),
        ([], N_("No inputs need no signatures.")),
    ]:
        places = [town.coin(keys).place for keys in signers]
        payment = unsigned(places, [(town.any_hash(), chance.randint(1, 99))], "a bike")
        yield Case(
            (payment, [keys.secret for keys in signers]), signed(payment, *signers)["signatures"], hint
        )


def fees(chance: Random) -> Iterator[Case]:
    town = Town(chance)
    first, second, other = map(town.coin, town.people)
    sibling = Coin((first.place[0], first.place[1] + 1), first.keys, first.amount + chance.randint(1, 50))
    for coins, fee, hint in [
        (
            [first],
            chance.randint(1, 9),
            N_("Take all of the outputs from the inputs. Other coins do not count."),
        ),
        ([first, second], chance.randint(10, 50), N_("Add up every input.")),
        ([sibling], 0, N_("An input names an id and an index. One transaction may have several outputs.")),
        (
            [second],
            -chance.randint(1, 9),
            N_("Outputs that hold more than the inputs give a fee below zero."),
        ),
    ]:
        price, total = chance.randint(1, 40), sum(coin.amount for coin in coins)
        outputs = [(town.any_hash(), price), (town.any_hash(), total - price - fee)]
        payment = unsigned([coin.place for coin in coins], outputs, "a bike")
        yield Case((payment, unspent(first, sibling, second, other)), fee, hint)


def verdicts(chance: Random) -> Iterator[Case]:
    town = Town(chance)
    ada, ben, cleo = town.people
    hers, his = town.coin(ada), town.coin(ben)
    no_such = hers._replace(place=(hers.place[0], hers.place[1] + 1))
    price, both = chance.randint(2, 50), hers.amount + his.amount
    bike = town.pay([hers], (ben, price), (ada, hers.amount - price - 1))
    joint = town.pay([hers, his], (cleo, both - 1), (ada, 1))

    def case(about: str, payment: Record, verdict: str, hint: str) -> Case:
        return Case((payment, unspent(his, hers)), verdict, hint, about)

    yield case(
        N_("Ada pays Ben"),
        bike,
        "ok",
        N_("Verify with the owner of the coin that is spent, on the id's bytes."),
    )
    yield case(
        N_("two owners pay together"),
        joint,
        "ok",
        N_("Each input has its own owner. A fee of 0 is allowed, and so is an output of 1."),
    )
    yield case(
        N_("no inputs"),
        town.pay([], (ada, price)),
        "empty",
        N_("Only a coinbase has none, and this is no block."),
    )
    yield case(N_("no outputs"), town.pay([hers]), "empty", N_("A transaction needs an output too."))
    twice = town.pay([hers, his, hers], (ada, both + price))
    yield case(N_("one coin twice"), twice, "repeated input", N_("Its value would be counted twice."))
    unknown = town.pay([his, no_such], (cleo, price))
    yield case(
        N_("no such output"), unknown, "unknown input", N_("Look up every input, by its id and its index.")
    )
    negative = town.pay([hers], (ada, hers.amount + price), (ben, -price))
    yield case(
        N_("an output below zero"), negative, "bad amount", N_("The sum is right, but Ada would make money.")
    )
    yield case(
        N_("an output of 0"), town.pay([hers], (ben, 0)), "bad amount", N_("Each output is at least 1.")
    )
    over = town.pay([hers], (ben, price), (ada, hers.amount - price + 1))
    yield case(N_("1 too much"), over, "overspend", N_("Compare all the outputs together with the inputs."))
    yield case(
        N_("too much, and unsigned"), over | {"signatures": []}, "overspend", N_("Keep to the table's order.")
    )
    stolen = signed(bike, ben)
    yield case(
        N_("Ben signs for Ada's coin"), stolen, "bad signature", N_("The key is that of the coin's owner.")
    )
    altered = bike | {"outputs": [(cleo.public.hex(), price)]}
    yield case(
        N_("changed after signing"), altered, "bad signature", N_("Verify it against the id as it now is.")
    )
    half = signed(joint, ada, ada)
    yield case(
        N_("Ada signs for both owners"),
        half,
        "bad signature",
        N_("Verify every input, each with its own key."),
    )
    for about, signers in {N_("a signature short"): [ada], N_("a signature over"): [ada, ben, ben]}.items():
        yield case(
            about, signed(joint, *signers), "bad signature", N_("Count the signatures: zip stops early.")
        )


def applications(chance: Random) -> Iterator[Case]:
    town = Town(chance)
    ada, ben, cleo = town.people
    hers, his, other = map(town.coin, town.people)
    price = chance.randint(2, 40)
    bike = town.pay([hers], (ben, price), (ada, hers.amount - price))
    paid, change = town.coin_from(bike), town.coin_from(bike, 1)
    onward = town.pay([paid, his], (cleo, price), (cleo, price))
    twins = town.coin_from(onward), town.coin_from(onward, 1)
    reward = town.coinbase(chance.randrange(20), miner=cleo)
    for payments, before, after, hint in [
        (
            [reward],
            [],
            [town.coin_from(reward)],
            N_("An output's key is (the transaction's id, its index from 0)."),
        ),
        ([bike], [hers], [paid, change], N_("Take out what is spent, and put in every output.")),
        ([], [other], [other], N_("With no transactions, nothing changes.")),
        ([bike], [hers, other], [paid, change, other], N_("Other people's coins stay.")),
        (
            [onward],
            [paid, change, his],
            [change, *twins],
            N_("Equal outputs are two coins. Only inputs are spent."),
        ),
        (
            [bike, onward],
            [hers, his],
            [change, *twins],
            N_("A transaction may spend what the one before made."),
        ),
    ]:
        yield Case((payments, unspent(*before)), unspent(*after), hint)


def coinbases(chance: Random) -> Iterator[Case]:
    for height, in_fees, hint in [
        (0, 0, N_('It has all four keys. Its note is "block 0", and it has no inputs and no signatures.')),
        (4, chance.randint(1, 99), N_("Heights 0 to 4 get the whole subsidy. Add the fees.")),
        (5, chance.randint(2, 99), N_("Height 5 is the first after a halving. Fees are not halved.")),
        (chance.randint(10, 19), 0, N_("The subsidy halves again after every 5 blocks.")),
        (chance.randint(20, 44), 0, N_("Halving rounds down to a whole number.")),
        (49, 0, N_("This is the last block with a subsidy.")),
        (
            chance.randint(50, 10**6),
            chance.randint(1, 99),
            N_("When the subsidy has run out, the fees are left."),
        ),
        (50, 0, N_("An output of 0 is not allowed, so this coinbase has no outputs.")),
    ]:
        miner = chance.randbytes(32).hex()
        reward = SUBSIDIES[min(height, 50)] + in_fees
        expected = unsigned([], [(miner, reward)] if reward else [], f"block {height}")
        yield Case((height, in_fees, miner), expected, hint)
