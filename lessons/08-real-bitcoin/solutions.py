"""Model solutions for "Go deeper" in lesson 8."""

from blockplay.chain import sha256


def unpack_target(bits: int) -> int:
    length, first_bytes = bits >> 24, bits & 0xFFFFFF
    return first_bytes << 8 * (length - 3)


def meets_target(header: bytes) -> bool:
    bits = int.from_bytes(header[72:76], "little")
    return int.from_bytes(sha256(sha256(header)), "little") <= unpack_target(bits)


def attacker_wins(finders: str, confirmations: int) -> bool:
    honest = attacker = 0
    for finder in finders:
        if finder == "H":
            honest += 1
        else:
            attacker += 1
        if honest >= confirmations and attacker >= honest:
            return True
    return False
