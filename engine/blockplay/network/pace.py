"""So many at once, and then so many a second."""

from math import inf


class Pace:
    def __init__(self, at_once: int, each_second: int) -> None:
        self._at_once, self._each_second = at_once, each_second
        self._booked_until = -inf

    def book(self, now: float, count: int = 1) -> float:
        """Returns the seconds that they must wait."""
        self._booked_until = self._end_of(count, now)
        return max(0, self._booked_until - now)

    def lets_one_through(self, now: float) -> bool:
        """It is booked only if it need not wait."""
        return self._end_of(1, now) <= now and not self.book(now)

    def _end_of(self, count: int, now: float) -> float:
        return max(self._booked_until, now - self._at_once / self._each_second) + count / self._each_second
