import pytest

from blockplay.base.errors import BadInput
from blockplay.topics.mining.rewriting import MinedBlock, Verdict, agreed_copies, valid_blocks, verdicts, work


def mended(copies):
    while copies.first_bad is not None:
        copies = copies.mended()
    return copies


def test_no_block_after_a_changed_one_is_valid():
    copies = agreed_copies().changed(1, "You pay Ben 1")
    assert verdicts(copies.yours) == [
        Verdict.VALID,
        Verdict.NO_WORK,
        Verdict.BROKEN_LINK,
        Verdict.AFTER_BREAK,
    ]


def test_every_field_of_a_block_is_hashed_and_none_runs_into_the_next():
    block = agreed_copies().yours[1]
    others = [block._replace(link="1" * 64), block._replace(payment="x"), block._replace(nonce=1)]
    others += [MinedBlock(block.link, "1", 23), MinedBlock(block.link, "12", 3)]
    assert len({each.hash for each in [block, *others]}) == 6


@pytest.mark.parametrize("number", range(4))
def test_a_mended_chain_never_has_more_work_than_the_peers(number):
    copies = mended(agreed_copies().changed(number, "Zoë pays you 100"))
    assert copies.is_rewritten
    assert valid_blocks(copies.theirs) == len(copies.theirs)
    assert work(copies.yours) <= work(copies.theirs)
    assert copies.your_tries == sum(block.tries for block in copies.yours[number:])
    their_tries = sum(block.tries for block in copies.theirs[4:]) + copies.their_spare_tries
    assert their_tries == 2 * copies.your_tries


def test_changing_a_block_back_needs_no_mining():
    copies = agreed_copies()
    assert copies.changed(2, "").changed(2, copies.yours[2].payment) == copies


@pytest.mark.parametrize(("payment", "message"), [("x" * 41, "room for 40"), ("\ud83d", "half of")])
def test_a_payment_that_cannot_go_in_a_block_is_refused(payment, message):
    with pytest.raises(BadInput, match=message):
        agreed_copies().changed(0, payment)
