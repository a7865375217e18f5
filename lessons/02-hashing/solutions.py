"""Model solutions for lesson 2."""


def rotr(x: int, n: int) -> int:
    dropped = x << (32 - n)
    return (x >> n | dropped) & 0xFFFFFFFF


def ch(x: int, y: int, z: int) -> int:
    return (x & y) | (~x & z)


def maj(x: int, y: int, z: int) -> int:
    return (x & y) | (x & z) | (y & z)


def pad(message: bytes) -> bytes:
    padded = message + b"\x80"
    while len(padded) % 64 != 56:
        padded += b"\x00"
    return padded + (8 * len(message)).to_bytes(8, "big")
