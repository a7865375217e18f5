"""Follow a coin through a public ledger to a name, and on to that person's other payments."""

from functools import partial

from blockplay.base.language import _
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.keys.pictures.trail import FRAME, PLACES, trail_picture
from blockplay.topics.keys.tracing import COINS, clues, names_after


class FollowACoin(Panel):
    stylesheets = ("topics/keys/tracing.css",)

    def __init__(self) -> None:
        super().__init__()
        self._clues, self._solved = clues(), 0
        self._wrong: str | None = None
        self._clue, self._notes = styled(HTML(), "bp-clue"), HTML()
        self._map, self._again = styled(ClickablePicture(self), "bp-trail"), Buttons(self)
        self.show(
            self._clue, row(self._map, column(self._notes, self._again, style="bp-grow"), style="bp-top")
        )

    def render(self) -> None:
        names = names_after(self._solved)
        spots = [
            Spot(
                area,
                Action(
                    _(
                        "{address} holds {amount}: {owner}",
                        address=address,
                        amount=COINS[address],
                        owner=names.get(address, _("no name")),
                    ),
                    partial(self._pick, address),
                ),
            )
            for address, area in PLACES.items()
        ]
        self._map.draw(trail_picture(names), FRAME, spots, height=420)
        self._clue.value, self._notes.value = self._describe_clue(), self._describe_findings()
        self._again.offer(Action(_("Start again"), self._restart, muted=not self._solved))

    def _describe_clue(self) -> Markup:
        if self._solved == len(self._clues):
            return verdict(True, _("One name was enough to link Ada's payments. Bitcoin is not anonymous."))
        number = tag(
            "b", _("Clue {number} of {total}.", number=self._solved + 1, total=len(self._clues)), " "
        )
        return paragraph(number, self._clues[self._solved].question, kind="note")

    def _describe_findings(self) -> Markup:
        """The latest word comes first, so that on a phone it is just under the picture."""
        found = [clue.finding for clue in self._clues[: self._solved]]
        if self._wrong:
            latest = verdict(
                False, _("It is not {address}.", address=self._wrong), " ", self._clues[self._solved].hint
            )
        elif found:
            latest = verdict(True, found.pop())
        else:
            latest = paragraph(_("Press the card that answers the clue."))
        return join(latest, (paragraph(finding, kind="quiet") for finding in found))

    def _pick(self, address: str) -> None:
        if self._solved == len(self._clues):
            return
        if address == self._clues[self._solved].answer:
            self._solved, self._wrong = self._solved + 1, None
        else:
            self._wrong = address

    def _restart(self) -> None:
        self._solved, self._wrong = 0, None
