"""A verdict that goes when the input that it judged changes."""

from collections.abc import Callable

from blockplay.toolkit.stock import HTML


class Verdict(HTML):
    """`judged` gives the input as it is now, as a value that is never changed in place."""

    def __init__(self, judged: Callable[[], object]) -> None:
        super().__init__()
        self._judged = judged
        self._input: object = None

    def give(self, markup: str) -> None:
        self._input, self.value = self._judged(), markup

    def drop_if_outdated(self) -> None:
        """Its panel calls this after every action, and after typing."""
        if self.value and self._judged() != self._input:
            self.value = ""
