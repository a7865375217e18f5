"""One learner among bots."""

from blockplay.network import cheats
from blockplay.network.practice import Practice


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
        forgery = cheats.forge(learner, bot.key)
        practice.settle()
        assert len(learner.refusals[forgery.hash]) == len(practice.peers)
    for is_split in [True, False] * 10:
        (practice.relay.split if is_split else practice.relay.rejoin)()
        practice.settle()
        assert learner.census.is_split == is_split
