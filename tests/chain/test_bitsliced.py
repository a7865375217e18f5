import random

import pytest

from blockplay.chain.bitsliced import Lanes
from blockplay.chain.sha256 import compress


def sideways(words):
    return [sum((word >> place & 1) << lane for lane, word in enumerate(words)) for place in range(32)]


@pytest.mark.parametrize("share_that_varies", [0, 0.1, 0.5, 1])
def test_every_lane_gets_the_readable_hash_whichever_words_vary(share_that_varies):
    rng, lanes = random.Random(6), Lanes(5)
    columns = [
        [rng.getrandbits(32) for _ in range(5)]
        if rng.random() < share_that_varies
        else [rng.getrandbits(32)] * 5
        for _ in range(8 + 16)
    ]
    words = [sideways(column) if len(set(column)) > 1 else column[0] for column in columns]
    hashes = [
        compress(row[:8], b"".join(word.to_bytes(4, "big") for word in row[8:]))
        for row in zip(*columns, strict=True)
    ]
    together = [lanes.planes(word) for word in lanes.compress(words[:8], words[8:])]
    assert together == [sideways(column) for column in zip(*hashes, strict=True)]
