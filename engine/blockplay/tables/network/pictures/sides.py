"""The two halves of a split room, marked alike on every screen."""

from typing import NamedTuple


class Side(NamedTuple):
    name: str
    mark: str
    ink: str
    ground: str
    """Both are names in the palette."""

    @property
    def label(self) -> str:
        return f"{self.mark}\xa0{self.name}"


SIDES = (Side("Sun", "☀\ufe0e", "gold", "note-wash"), Side("Moon", "☾", "purple", "accent-wash"))
