"""What one node accepts, refuses and follows."""

from itertools import permutations

import pytest

from blockplay.network.blocks import Block, first_block
from blockplay.network.node import Followed, Node, Refused, SetAside
from blockplay.network.payments import Payment, owned_by, worth
from blockplay.network.rules import HALVING_INTERVAL, Fault
from support.small_networks import RULES, grown, key_of, lucky, mined, paid

FIRST = first_block(RULES)


@pytest.fixture
def node():
    return Node(RULES)


def coins_of(name, node):
    return list(owned_by(key_of(name), node.tip.coins))


def balance(name, node):
    return worth(owned_by(key_of(name), node.tip.coins))


def test_a_payment_waits_until_a_block_takes_it_and_its_fee(node):
    payment = paid(node, "Ada", "Ben", 12, fee=3)
    assert node.hear(payment) == []
    assert (node.pool.payments, node.confirmations(payment), balance("Ben", node)) == ([payment], 0, 20)
    block = mined(node, payment)
    assert node.hear(block) == [Followed([block], [])]
    grown(node, by="Dev")
    assert (node.pool.payments, node.confirmations(payment), node.confirmations(block)) == ([], 2, 2)
    assert [balance(name, node) for name in ("Ada", "Ben", "Eli")] == [5, 32, 73]


BAD_PAYMENTS = {
    "signed by a thief": (Fault.FORGED, lambda node: paid(node, "Ada", "Ben", 5, signer="Ben")),
    "altered afterwards": (Fault.FORGED, lambda node: paid(node, "Ada", "Ben", 5)._replace(amount=6)),
    "from a key that is no point": (
        Fault.FORGED,
        lambda node: paid(node, "Ada", "Ben", 5)._replace(payer="f" * 64),
    ),
    "with another's coin among one's own": (
        Fault.FORGED,
        lambda node: paid(node, "Ada", "Ada", 40, coins=coins_of("Ada", node) + coins_of("Ben", node)),
    ),
    "of one coin twice": (
        Fault.DOUBLE_SPEND,
        lambda node: paid(node, "Ada", "Ben", 40, coins=coins_of("Ada", node) * 2),
    ),
    "one coin too many": (Fault.OVERSPENT, lambda node: paid(node, "Ada", "Ben", 21)),
    "with no room for its fee": (Fault.OVERSPENT, lambda node: paid(node, "Ada", "Ben", 20, fee=1)),
    "of no coins": (Fault.OVERSPENT, lambda node: paid(node, "Ada", "Ben", 1, coins=[])),
}


@pytest.mark.parametrize("case", BAD_PAYMENTS)
def test_a_bad_payment_is_refused_by_itself_and_in_a_block(node, case):
    fault, make = BAD_PAYMENTS[case]
    payment, coins = make(node), dict(node.tip.coins)
    for item in (payment, mined(node, payment)):
        assert node.hear(item) == [Refused(item, fault)]
    assert (node.tip.block, node.tip.coins, node.pool.payments) == (FIRST, coins, [])


@pytest.mark.parametrize(
    ("fault", "changes"),
    [
        (Fault.WRONG_HEIGHT, {"height": 2}),
        (Fault.WRONG_DIFFICULTY, {"difficulty": 19}),
        (Fault.WRONG_DIFFICULTY, {"difficulty": 21}),
        (Fault.WRONG_REWARD, {"pay": 51}),
        (Fault.WRONG_REWARD, {"pay": 49}),
    ],
)
def test_work_does_not_save_a_block_that_breaks_a_rule(node, fault, changes):
    block = mined(node, **changes)
    assert node.hear(block) == [Refused(block, fault)]
    assert node.tip.block == FIRST


def test_a_block_without_work_is_refused_and_so_is_all_that_is_built_on_it(node):
    lazy = lucky(mined(node), is_lucky=False)
    child = lucky(lazy._replace(parent=lazy.hash, height=2))
    grandchild = lucky(lazy._replace(parent=child.hash, height=3))
    assert node.hear(child) == []
    assert node.hear(lazy) == [Refused(lazy, Fault.NO_WORK), Refused(child, Fault.BAD_PARENT)]
    assert node.hear(grandchild) == [Refused(grandchild, Fault.BAD_PARENT)]


def test_a_coin_is_spent_once_in_the_pool_in_a_block_and_on_a_chain(node):
    first, second = paid(node, "Ada", "Ben", 5), paid(node, "Ada", "Cleo", 5)
    node.hear(first)
    assert node.hear(second) == [Refused(second, Fault.DOUBLE_SPEND)]
    refused = [grown(node, first, second), grown(node, first, first)]
    grown(node, second)
    assert node.pool.payments == []
    refused += [grown(node, first), grown(node, second)]
    assert node.refused == dict.fromkeys((block.hash for block in refused), Fault.DOUBLE_SPEND)


def test_a_payment_waits_for_its_coin_but_a_block_may_not(node):
    gift = paid(node, "Ada", "Ben", 5)
    passed_on = paid(node, "Ben", "Cleo", 5, coins=[f"{gift.hash}:0"])
    assert (node.hear(passed_on), node.pool.payments) == ([], [])
    assert node.refused[grown(node, passed_on, gift).hash] is Fault.NO_COIN
    node.hear(gift)
    assert node.pool.payments == [gift, passed_on]


def test_what_is_heard_twice_is_no_news(node):
    for item in (paid(node, "Ada", "Ben", 99), mined(node, pay=99), mined(node)):
        assert node.hear(item)
        assert node.hear(item) == []


def test_blocks_may_come_in_any_order(node):
    blocks = [grown(node, paid(node, "Ada", "Ben", 1)) for _ in range(3)] + [grown(node, on=FIRST)]
    for order in permutations(blocks):
        other = Node(RULES)
        for block in order:
            other.hear(block)
        assert other.tip == node.tip


def test_with_equal_work_it_stays_with_the_first_that_it_heard(node):
    rivals = mined(node, by="Ada"), mined(node, by="Ben")
    for first, second in permutations(rivals):
        other = Node(RULES)
        other.hear(first)
        assert other.hear(second) == [SetAside(second)]
        assert other.tip.block == other.under(RULES._replace(halvings=(9,))).tip.block == first


def test_more_work_beats_more_blocks(node):
    slow = [grown(node) for _ in range(5)]
    quick = [FIRST]
    for _ in range(4):
        quick.append(grown(node, on=quick[-1], by="Ada", seconds=0))
    assert sum(block.difficulty for block in quick[1:]) > sum(block.difficulty for block in slow)
    assert node.chain == quick
    assert [balance(name, node) for name in ("Ada", "Eli")] == [220, 20]


def test_lost_payments_go_back_to_the_pool_in_order_though_it_never_heard_them_loose(node):
    lost = []
    for payer, payee, amount in [("Ada", "Ben", 20), ("Ben", "Cleo", 40), ("Cleo", "Dev", 60)]:
        lost.append(grown(node, paid(node, payer, payee, amount)))
    branch = [FIRST]
    for _ in range(3):
        branch.append(grown(node, on=branch[-1], by="Dev"))
    winner = mined(node, on=branch[-1], by="Dev")
    assert node.hear(winner) == [Followed([*branch[1:], winner], lost)]
    assert node.pool.payments == [block.payments[0] for block in lost]
    assert [node.confirmations(item) for item in (lost[0], *node.pool.payments)] == [0] * 4


def test_a_lost_reward_is_gone_with_all_that_was_paid_from_it_until_its_branch_wins_again(node):
    reward = grown(node, by="Ada")
    gift = paid(node, "Ada", "Ben", 50, coins=[f"{reward.hash}:0"])
    passed_on = paid(node, "Ben", "Cleo", 50, coins=[f"{gift.hash}:0"])
    last = grown(node, gift, passed_on)
    grown(node, on=grown(node, on=grown(node, on=FIRST)))
    assert node.pool.payments == []
    assert [balance(name, node) for name in ("Ada", "Ben", "Cleo")] == [20, 20, 20]
    grown(node, on=grown(node, on=last))
    assert balance("Cleo", node) == 70


def test_a_lost_payment_does_not_come_back_if_the_winner_spent_its_coin(node):
    to_victim, to_self = paid(node, "Ada", "Ben", 20), paid(node, "Ada", "Ada", 20)
    grown(node, to_victim)
    grown(node, on=grown(node, to_self, on=FIRST))
    assert (node.pool.payments, balance("Ada", node), balance("Ben", node)) == ([], 20, 20)


def others(value):
    """Values of the same kind."""
    if isinstance(value, tuple):
        return [value[:1], value[::-1]]
    return [value + 1] if isinstance(value, int) else [value[:-1] + ("1" if value[-1] == "0" else "0")]


@pytest.mark.parametrize("field", Payment._fields)
def test_every_field_of_a_payment_is_hashed_and_signed_and_is_in_its_block_s_hash(node, field):
    grown(node, by="Ada")
    payment = paid(node, "Ada", "Ben", 5, fee=1)
    block = mined(node, payment)
    for value in others(getattr(payment, field)):
        altered = payment._replace(**{field: value})
        assert altered.hash != payment.hash
        assert payment.signature_fits and not altered.signature_fits
        assert block._replace(payments=(altered,)).hash != block.hash


@pytest.mark.parametrize("field", Block._fields)
def test_every_field_of_a_block_is_hashed(node, field):
    block = mined(node, paid(node, "Ada", "Ben", 5), paid(node, "Ben", "Ada", 5))
    for value in others(getattr(block, field)):
        assert block._replace(**{field: value}).hash != block.hash


def test_a_copy_with_a_spoilt_signature_cannot_poison_the_true_one(node):
    payment = paid(node, "Ada", "Ben", 5)
    block = mined(node, payment)
    spoilt = payment._replace(signature=others(payment.signature)[0])
    for copy in (spoilt, block._replace(payments=(spoilt,)), lucky(block._replace(payments=(spoilt,)))):
        assert isinstance(node.hear(copy)[0], Refused)
    assert (node.hear(payment), node.pool.payments) == ([], [payment])
    assert node.hear(block) == [Followed([block], [])]


def test_nothing_fits_another_network(node):
    other = Node(RULES._replace(name="other"))
    other.hear(paid(node, "Ada", "Ben", 5))
    other.hear(mined(node))
    assert (other.pool.payments, other.tip.block.height) == ([], 0)


def test_the_reward_halves_until_there_is_none():
    node = Node(RULES._replace(halvings=(3, 31, 32, 33, 34)))
    rewards = [grown(node).pay for _ in range(HALVING_INTERVAL + 5)]
    assert rewards == [50] * 2 + [25] * 27 + [12, 6, 3, 1, 0, 0]
    assert node.tip.block.height == 35
    assert worth(node.tip.coins) == 5 * 20 + sum(rewards)
    assert all(coin.value for coin in node.tip.coins.values())
    assert [node.rules.next_halving(height) for height in (0, 3, 30, 34)] == [3, 30, 31, 60]


def test_a_halving_that_is_heard_late_is_applied_to_all_that_came_before(node):
    rules, payment = RULES._replace(halvings=(2,)), paid(node, "Ada", "Ben", 5)
    node.hear(payment)
    first = grown(node)
    old, new = grown(node, payment), grown(node, on=first, pay=25)
    assert node.refused == {new.hash: Fault.WRONG_REWARD}
    node = node.under(rules)
    assert (node.refused, node.tip.block) == ({old.hash: Fault.WRONG_REWARD}, new)
    assert node.pool.payments == [payment]
