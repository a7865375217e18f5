"""One learner among bots."""

from contextlib import suppress
from functools import partial

from blockplay.base.errors import BadInput
from blockplay.network import cheats
from blockplay.network.practice import Practice
from blockplay.network.quotas import CHECKS_AT_ONCE


def test_bots_mine_and_pay_alike_for_one_seed():
    chains = []
    for practice in (Practice(1, ("Ada", "Ben")), Practice(1, ("Ada", "Ben"))):
        for _ in range(240):
            practice.step()
        chains += [peer.node.chain for peer in practice.peers]
    assert all(chain == chains[0] for chain in chains)
    assert any(block.payments for block in chains[0])
    assert practice.learner.miner.tries == 0


def test_presses_are_answered_with_no_time_passing():
    practice = Practice(1)
    learner = practice.learner
    for bot in practice.bots.values():
        for cheat in (cheats.forge, cheats.overspend, partial(cheats.double_spend, amount=1)):
            with suppress(BadInput):  # Too many of its payments are waiting.
                cheat(learner, bot.key)
            practice.settle()
    assert len(learner.sent) > CHECKS_AT_ONCE
    assert all(bot.node.heard == learner.node.heard for bot in practice.bots.values())
    assert {len(faults) for faults in learner.refusals.values()} == {len(practice.peers)}
    for is_split in [True, False] * 10:
        (practice.relay.split if is_split else practice.relay.rejoin)()
        practice.settle()
        assert learner.census.is_split == is_split
