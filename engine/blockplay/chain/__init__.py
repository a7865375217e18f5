"""Bitcoin's own machinery in plain Python: SHA-256, supply, mining, headers, Merkle trees and keys."""

from blockplay.chain.headers import Header
from blockplay.chain.keys import KeyPair, verify
from blockplay.chain.merkle import merkle_root
from blockplay.chain.mining import find_nonce
from blockplay.chain.race import exact_chance, paper_chance
from blockplay.chain.sha256 import sha256
from blockplay.chain.supply import subsidy
from blockplay.chain.targets import next_bits

__all__ = [
    "Header",
    "KeyPair",
    "exact_chance",
    "find_nonce",
    "merkle_root",
    "next_bits",
    "paper_chance",
    "sha256",
    "subsidy",
    "verify",
]
