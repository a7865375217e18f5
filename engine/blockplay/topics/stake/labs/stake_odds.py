"""Switch stakes on and off, and see the odds move."""

from blockplay.base.text import listed
from blockplay.play.game import Seat
from blockplay.survival.board import SEATS
from blockplay.survival.example import NAMES
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.stake.labs.holders import Holders
from blockplay.topics.stake.pictures import faces_and_pie


class StakeOdds(Panel):
    stylesheets = ("topics/stake/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._holders, self._picture = Holders(self), HTML()
        self.show(self._holders, self._picture)

    def render(self) -> None:
        holders = self._holders.seats
        self._picture.value = join(
            faces_and_pie(holders), tag("div", paragraph(_told(holders)), role="status")
        )


def _told(holders: frozenset[Seat]) -> str:
    with_stake = listed([NAMES[seat] for seat in sorted(holders)])
    without = listed([NAMES[seat] for seat in SEATS if seat not in holders])
    if not holders:
        return "Nobody holds stake, so the die is shared out evenly."
    if len(holders) == 1:
        return f"Only {with_stake} holds stake, and takes one face from each of the others."
    if len(holders) == 2:
        return f"{with_stake} share the whole die. {without} cannot be picked at all."
    return "All three have paid, and the odds are just what they were before anyone did."
