import pytest

from blockplay.base.errors import BadInput
from blockplay.chain.messages import message_bytes


def test_the_limit_counts_bytes_and_not_characters():
    assert len(message_bytes("é" * 50_000, most=100_000)) == 100_000
    with pytest.raises(BadInput, match=r"100,001 bytes long.*100,000"):
        message_bytes("é" * 50_000 + "!", most=100_000)


def test_half_an_emoji_is_refused():
    with pytest.raises(BadInput, match="half of an emoji"):
        message_bytes("\ud83d", most=100)
