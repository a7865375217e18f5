"""secp256k1, the curve y² = x³ + 7 on which Bitcoin's keys live.

This is written to be read. Its running time gives secrets away, so it must never guard real coins.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

PRIME = 2**256 - 2**32 - 977
"""All arithmetic on coordinates wraps around at this number."""

ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
"""How many points there are, counting the point at infinity."""


@dataclass(frozen=True)
class Point:
    """Points can be added, taken away, and multiplied by a whole number: `G + G + G == 3 * G`."""

    x: int
    y: int

    def __add__(self, other: "Point") -> "Point":
        """Draw the line through two points, and mirror the third point at which it meets the curve."""
        if self == INFINITY:
            return other
        if other == INFINITY:
            return self
        if self == other:
            slope = 3 * self.x**2 * _inverse(2 * self.y) % PRIME
        elif self.x == other.x:
            return INFINITY
        else:
            slope = (other.y - self.y) * _inverse(other.x - self.x) % PRIME
        x = (slope**2 - self.x - other.x) % PRIME
        y = (slope * (self.x - x) - self.y) % PRIME
        return Point(x, y)

    def __neg__(self) -> "Point":
        return Point(self.x, -self.y % PRIME)

    def __sub__(self, other: "Point") -> "Point":
        return self + -other

    def __rmul__(self, times: int) -> "Point":
        """13·P is P + 4·P + 8·P. That is quick to do, and nobody knows a quick way to undo it."""
        times %= ORDER
        parts = [point for bit, point in enumerate(self._doublings) if times >> bit & 1]
        return _total(parts) if parts and self != INFINITY else INFINITY

    @cached_property
    def _doublings(self) -> "list[Point]":
        """P, 2·P, 4·P and so on. They are kept, for every key and every signature needs those of G."""
        points = [self]
        while len(points) < ORDER.bit_length():
            points.append(points[-1] + points[-1])
        return points

    @property
    def has_even_y(self) -> bool:
        return self.y % 2 == 0


INFINITY = Point(0, 0)
"""The zero of this addition. It has no coordinates, so it borrows a pair that is not on the curve."""

G = Point(
    x=0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
    y=0x483ADA7726A3C4655DA4FBFC0E1108A8FD17B448A68554199C47D08FFB10D4B8,
)
"""The generator: every point is a multiple of it."""


# With a point go its doublings, so a key's second signature is checked in half the time.
@lru_cache(maxsize=64)
def even_point(x: int) -> Point | None:
    """The point with this x and an even y, if the curve has one."""
    square = (x**3 + 7) % PRIME
    y = pow(square, (PRIME + 1) // 4, PRIME)
    if x >= PRIME or y * y % PRIME != square:
        return None
    point = Point(x, y)
    return point if point.has_even_y else -point


def _total(doublings: list[Point]) -> Point:
    """The same as `sum`, but quicker. Dividing is slow, so this puts it off until the end.

    Meanwhile the sum is the point (x/z², y/z³), and a slope is rise/z. No line is a tangent or upright,
    because each point is a larger multiple of P than all before it together.
    """
    x, y, z = doublings[0].x, doublings[0].y, 1
    for point in doublings[1:]:
        zz = z * z % PRIME
        run, rise = (point.x * zz - x) % PRIME, (point.y * zz * z - y) % PRIME
        square = run * run % PRIME
        x, y, z = x * square % PRIME, y * square * run % PRIME, z * run % PRIME  # Still the same point.
        new_x = (rise * rise - 2 * x - square * run) % PRIME
        x, y = new_x, (rise * (x - new_x) - y) % PRIME
    inverse = _inverse(z)
    return Point(x * inverse**2 % PRIME, y * inverse**3 % PRIME)


def _inverse(number: int) -> int:
    """Multiplying by this is how to divide, where numbers wrap around."""
    return pow(number, -1, PRIME)
