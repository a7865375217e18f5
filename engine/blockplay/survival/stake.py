"""Who creates the next block."""

from collections import Counter
from fractions import Fraction

from blockplay.play.game import Seat
from blockplay.survival.board import FACES, SEATS, third


def creator(face: int, holders: frozenset[Seat]) -> Seat:
    """The seat that a roll picks, when these seats hold stake."""
    match sorted(holders):
        case [holder]:
            lower, higher = (seat for seat in SEATS if seat != holder)
            return {5: lower, 6: higher}.get(face, holder)
        case [lower, higher]:
            return lower if face <= 3 else higher
        case _:
            return third(face)


def odds(holders: frozenset[Seat]) -> tuple[Fraction, ...]:
    """For each seat, the part of the die that picks it."""
    faces_of = Counter(creator(face, holders) for face in FACES)
    return tuple(Fraction(faces_of[seat], len(FACES)) for seat in SEATS)
