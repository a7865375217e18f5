"""Setting up a game of Dominoes: characters, and a short or a full game."""

from functools import partial
from typing import Any, ClassVar

from ipywidgets import Widget

from blockplay.base.language import N_, _
from blockplay.dominoes.cards import CHARACTERS, Card
from blockplay.dominoes.rulebook import SHORT_TARGET
from blockplay.dominoes.sentences import card_title
from blockplay.dominoes.state import Rules
from blockplay.play.game import Seat
from blockplay.tables.dominoes.pictures.players import line_up_area, line_up_frame, line_up_picture
from blockplay.tables.setup import Setup
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import fixed, styled
from blockplay.toolkit.markup import tag

LENGTHS = {N_("Short game"): SHORT_TARGET, N_("Full game"): Rules().target}


class DominoesSetup(Setup):
    bot_labels: ClassVar[dict[str, str]] = Setup.bot_labels | {"planner": N_("a cunning bot")}

    def __init__(self, *arguments: Any) -> None:
        self._characters = list(CHARACTERS)
        self._line_ups: list[ClickablePicture] = []
        super().__init__(*arguments)

    def seat_widgets(self, seat: Seat) -> list[Widget]:
        self._line_ups.append(styled(ClickablePicture(self.panel), "bp-line-up"))
        return [self._line_ups[seat]]

    def option_widgets(self) -> list[Widget]:
        self._lengths = Buttons(self.panel)
        return [fixed(tag("h3", _("How long?"))), self._lengths]

    def render(self) -> None:
        super().render()
        target = self.house_rules.field("target")
        self._lengths.offer(
            *(
                Action(
                    _("{length}: first to {stack}", length=_(name), stack=stack),
                    partial(setattr, target, "value", str(stack)),
                    chosen=target.value.strip() == str(stack),
                )
                for name, stack in LENGTHS.items()
            )
        )
        for seat in range(self.count.picked):
            spots = [Spot(line_up_area(each), self._choosing(seat, each)) for each in CHARACTERS]
            self._line_ups[seat].draw(line_up_picture(self._characters[seat]), line_up_frame(), spots)

    def options(self) -> dict[str, Any]:
        seated = self._characters[: self.count.picked]
        return {"characters": {str(seat): character.name for seat, character in enumerate(seated, 1)}}

    def _choosing(self, seat: Seat, character: Card) -> Action:
        def swap() -> None:
            characters = self._characters
            characters[characters.index(character)], characters[seat] = characters[seat], character

        title = card_title(character)
        label = _("Seat {seat} plays as {title}", seat=seat + 1, title=title)
        return Action(label, swap, chosen=self._characters[seat] == character)
