"""Switch stakes on and off, and see the odds move."""

from blockplay.base.language import _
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
        return _("Nobody holds stake, so the die is shared out evenly.")
    if len(holders) == 1:
        return _("Only {name} holds stake, and takes one face from each of the others.", name=with_stake)
    if len(holders) == 2:
        return _(
            "{two_names} share the whole die. {name} cannot be picked at all.",
            two_names=with_stake,
            name=without,
        )
    return _("All three have paid, and the odds are just what they were before anyone did.")
