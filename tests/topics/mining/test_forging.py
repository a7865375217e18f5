from blockplay.chain.sha256 import sha256
from blockplay.survival.blocks import Validity, read_block, validities, with_last_tokens
from blockplay.survival.example import example_chain
from blockplay.topics.mining.forging import Forgery

CHAIN = example_chain()


def test_a_forged_block_reads_as_an_honest_one_and_the_next_link_holds():
    forgery = Forgery(CHAIN[6], 999)
    while forgery.found is None:
        forgery.step(50_000)
    forged = forgery.latest
    assert forged.values[:-1] == CHAIN[6].values[:-1]
    assert 999 < float(forged.values[-1]) < 1000
    assert read_block(forged.text) == forged.values
    assert sha256(forged.text.encode()).hex() == forged.hash != CHAIN[6].hash
    assert set(validities([*CHAIN[:6], forged, *CHAIN[7:]])) == {Validity.VALID}


def test_decimals_that_end_in_a_zero_are_neither_tried_nor_accepted():
    forgery, tried = Forgery(CHAIN[6], 50), []
    for _ in range(11):
        forgery.try_one()
        tried.append(forgery.latest.values[-1])
    assert tried == [f"50.{number:010d}" for number in [*range(1, 10), 11, 12]]
    assert forgery.tries == 11

    for decimals, is_accepted in [(20, False), (21, True)]:
        fits_already = with_last_tokens(CHAIN[6], f"50.{decimals:010d}")
        assert Forgery(fits_already, 50).accepts(decimals) == is_accepted
