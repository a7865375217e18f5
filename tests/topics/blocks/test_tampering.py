import pytest

from blockplay.base.errors import BadInput
from blockplay.survival.blocks import Validity, validities
from blockplay.survival.example import example_chain
from blockplay.topics.blocks.tampering import first_break, with_link_mended, with_more_tokens, with_text


def test_no_block_after_a_break_is_valid_though_its_own_link_fits():
    chain = with_more_tokens(example_chain(), 3, seat=0, extra=10)
    assert validities(chain) == [Validity.VALID] * 4 + [Validity.BROKEN_LINK] + [Validity.AFTER_BREAK] * 6
    assert chain[5].link == chain[4].next_link


def test_mending_a_link_breaks_the_next_and_the_last_hash_still_tells():
    chain, breaks = with_more_tokens(example_chain(), 3, seat=0, extra=10), []
    while (number := first_break(chain)) is not None:
        breaks.append(number)
        chain = with_link_mended(chain, number)
    assert breaks == [4, 5, 6, 7, 8, 9, 10]
    assert chain[-1].hash != example_chain()[-1].hash


def test_block_0_must_start_with_zeros():
    chain = with_text(example_chain(), 0, "00001P_0T_0P_0T_0P_0T_0")
    assert first_break(chain) == 0
    assert with_link_mended(chain, 0) == example_chain()


def test_tokens_are_added_exactly():
    chain = with_text(example_chain(), 1, "55c7cP_A2T_8,25P_0T_manyP_0T_0")
    assert with_more_tokens(chain, 1, 0, 10)[1].text.startswith("55c7cP_A2T_18.25P_")
    with pytest.raises(BadInput, match="not a number"):
        with_more_tokens(chain, 1, 1, 10)


@pytest.mark.parametrize(
    "text", ["", "hello", "55c7cP_éT_0P_0T_0P_0T_0", "\ud800P_0T_0P_0T_0P_0T_0"], ids=ascii
)
def test_an_edit_must_leave_something_like_a_block(text):
    with pytest.raises(BadInput):
        with_text(example_chain(), 1, text)
