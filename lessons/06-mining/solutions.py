"""Model solutions for "Go deeper" in lesson 6."""

from blockplay.chain import sha256


def starts_with_zeros(digest: bytes, zero_bits: int) -> bool:
    return int.from_bytes(digest, "big") >> (256 - zero_bits) == 0


def mine(text: str, zero_bits: int) -> int:
    nonce = 0
    while not starts_with_zeros(sha256(f"{text}{nonce:010d}".encode()), zero_bits):
        nonce += 1
    return nonce


def share_near_average(waits: list[float]) -> float:
    average = sum(waits) / len(waits)
    return sum(0.9 * average <= wait <= 1.1 * average for wait in waits) / len(waits)
