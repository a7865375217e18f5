from blockplay.network.rules import Fault
from blockplay.topics.network.paper import be_a_node_task, split_the_room_task, try_to_cheat_task


def test_each_bad_block_breaks_one_rule_that_shows_on_the_sheet():
    verdicts = []
    for hash_, payment, signer, fee, pay, verdict in be_a_node_task().rows:
        payer, *_, amount = payment.split()
        broken = {
            Fault.NO_WORK: not hash_.startswith("<code>0"),
            Fault.FORGED: signer != payer,
            Fault.OVERSPENT: int(amount) + fee > 20,
            Fault.WRONG_REWARD: pay != 50 + fee,
        }
        assert [verdict.answer] == ([f"No. {fault.value}" for fault in broken if broken[fault]] or ["Yes"])
        verdicts.append(verdict.answer)
    assert len(set(verdicts)) == 5


def test_the_shorter_branch_wins_the_reunion_and_the_lost_payments_meet_every_fate():
    rows = split_the_room_task().rows
    sun, moon = ([row for row in rows if row[0].startswith(side)] for side in ("Sun", "Moon"))
    assert len(moon) < len(sun)
    assert sum(row[1] for row in moon) > sum(row[1] for row in sun)
    assert [row[3].answer for row in rows] == ["No"] * len(sun) + ["Yes"] * len(moon)
    assert [row[4].answer for row in sun] == ["Waiting again", "Refused", "In the chain"]


def test_a_secret_branch_wins_only_when_it_is_ahead_and_valid():
    *valid, forged = ([blank.answer for blank in row[1:]] for row in try_to_cheat_task().rows)
    assert {(secret > public, verdict) for public, secret, verdict in valid} == {(True, "Yes"), (False, "No")}
    assert forged == [3, 4, "No"]
