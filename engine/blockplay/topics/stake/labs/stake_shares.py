"""The game's odds beside odds in proportion to stake."""

from functools import partial

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.play.game import Seat
from blockplay.survival.board import SEATS
from blockplay.survival.example import NAMES
from blockplay.survival.stake import odds
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.stake.lottery import proportional_odds
from blockplay.topics.stake.pictures import tickets, two_pies

MOST_STAKE = 9


class StakeShares(Panel):
    stylesheets = ("topics/stake/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._stakes = [4, 1, 1]
        self._picture = HTML()
        pairs = (
            Buttons(
                self,
                Action(f"{name} −1", partial(self._change, seat, -1), repeats=True),
                Action(f"{name} +1", partial(self._change, seat, +1), repeats=True),
                style="bp-even bp-card",
            )
            for seat, name in enumerate(NAMES)
        )
        self.show(row(*pairs, style="bp-stakes"), self._picture)

    def _change(self, seat: Seat, by: int) -> None:
        if not 0 <= self._stakes[seat] + by <= MOST_STAKE:
            raise BadInput(_("Here a player can stake from 0 to {most} tokens.", most=MOST_STAKE))
        if sum(self._stakes) + by == 0:
            raise BadInput(_("Somebody has to stake a token, or nobody could be picked."))
        self._stakes[seat] += by

    def render(self) -> None:
        stakes = self._stakes
        in_game = odds(frozenset(seat for seat in SEATS if stakes[seat]))
        in_proportion = proportional_odds(stakes)
        told = (
            _("Ada has staked {hers} of the {tokens} tokens.", hers=stakes[0], tokens=sum(stakes)) + " "
            if sum(stakes) > 1
            else ""
        )
        told += _("Here the two rules agree.") if in_game == in_proportion else _("The two rules disagree.")
        self._picture.value = join(
            tickets(stakes), two_pies(in_game, in_proportion), tag("div", paragraph(told), role="status")
        )
