"""The readable SHA-256, which Survival runs once a round and the hash lab at every keystroke."""

from timeit import repeat

from blockplay.chain.sha256 import sha256
from blockplay.topics.hashing.spelling import MAX_MESSAGE_BYTES


def measure() -> dict[str, str]:
    block = min(repeat(lambda: sha256(b"abc"), number=200, repeat=5)) / 200
    longest = min(repeat(lambda: sha256(bytes(MAX_MESSAGE_BYTES)), number=1, repeat=3))
    return {
        "readable SHA-256, one block": f"{block * 1000:.2f} ms",
        "readable SHA-256, the hash lab's limit of 100 kB": f"{longest:.2f} s",
    }
