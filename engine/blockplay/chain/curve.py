"""secp256k1, the curve y² = x³ + 7 on which Bitcoin's keys live.

This is written to be read. Its running time gives secrets away, so it must never guard real coins.
"""

from typing import NamedTuple

PRIME = 2**256 - 2**32 - 977
"""All arithmetic on coordinates wraps around at this number."""

ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
"""How many points there are, counting the point at infinity, which we write as None."""


class Point(NamedTuple):
    x: int
    y: int


GENERATOR = Point(
    0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
    0x483ADA7726A3C4655DA4FBFC0E1108A8FD17B448A68554199C47D08FFB10D4B8,
)


def add(first: Point | None, second: Point | None) -> Point | None:
    """Draw the line through two points, and mirror the third point at which it meets the curve."""
    if first is None or second is None:
        return first or second
    if first == second:
        slope = 3 * first.x**2 * pow(2 * first.y, -1, PRIME) % PRIME
    elif first.x == second.x:
        return None
    else:
        slope = (second.y - first.y) * pow(second.x - first.x, -1, PRIME) % PRIME
    x = (slope**2 - first.x - second.x) % PRIME
    return Point(x, (slope * (first.x - x) - first.y) % PRIME)


def combine(*terms: tuple[int, Point]) -> Point | None:
    """a·P + b·Q + …, by doubling and adding. It is quick to do, and nobody knows a quick way to undo it."""
    reduced = [(times % ORDER, point) for times, point in terms]
    total = None
    for bit in reversed(range(ORDER.bit_length())):
        total = add(total, total)
        for times, point in reduced:
            if times >> bit & 1:
                total = add(total, point)
    return total


def even_point(x: int) -> Point | None:
    """The point with this x and an even y, if the curve has one."""
    square = (x**3 + 7) % PRIME
    y = pow(square, (PRIME + 1) // 4, PRIME)
    if x >= PRIME or y * y % PRIME != square:
        return None
    return Point(x, PRIME - y if y % 2 else y)
