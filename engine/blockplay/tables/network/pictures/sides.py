"""The two halves of a split room, marked alike on every screen."""

from typing import NamedTuple

from blockplay.base.language import N_pgettext, pgettext


class Side(NamedTuple):
    english_name: str
    mark: str
    ink: str
    ground: str
    """Both are names in the palette."""

    @property
    def name(self) -> str:
        return pgettext("side", self.english_name)

    @property
    def label(self) -> str:
        return f"{self.mark}\xa0{self.name}"


SIDES = (
    Side(N_pgettext("side", "Sun"), "☀\ufe0e", "gold", "note-wash"),
    Side(N_pgettext("side", "Moon"), "☾", "purple", "accent-wash"),
)
