"""Blockchain Survival, from set-up to the winner."""

from typing import Any

from ipywidgets import Widget

from blockplay.pictures.markup import tag
from blockplay.pictures.survival.pawns import lone_pawn
from blockplay.play.game import Seat
from blockplay.survival import SURVIVAL
from blockplay.widgets.controls import Picker
from blockplay.widgets.layout import column, fixed
from blockplay.widgets.survival.area import SLIP_RATES, SurvivalArea
from blockplay.widgets.survival.composer import LEVELS
from blockplay.widgets.table.frame import Table
from blockplay.widgets.table.setup import Setup


class SurvivalSetup(Setup):
    def seat_widgets(self, seat: Seat) -> list[Widget]:
        return [fixed(lone_pawn(seat))]

    def option_widgets(self) -> list[Widget]:
        ages = {"pick": "age 9+", "parts": "11+", "type": "14+"}
        self._level = Picker(
            self.panel, {f"{LEVELS[level]} ({ages[level]})": level for level in LEVELS}, "pick"
        )
        self._own_dice = Picker(self.panel, {"Roll on screen": False, "We roll our own dice": True}, False)
        self._slips = Picker(self.panel, {often.capitalize(): often for often in SLIP_RATES}, "sometimes")
        headed = {
            "How do you write a block?": self._level,
            "Dice": self._own_dice,
            "Do bots slip in their blocks?": self._slips,
        }
        return [column(fixed(tag("h3", heading)), picker) for heading, picker in headed.items()]

    def options(self) -> dict[str, Any]:
        return {"level": self._level.picked, "own_dice": self._own_dice.picked, "slips": self._slips.picked}


class SurvivalTable(Table):
    stylesheets = ("table", "survival")
    game = SURVIVAL
    setup_type = SurvivalSetup
    area_type = SurvivalArea
    goal = (
        "Race to the finish. After each round, one player writes the score into a block and the others "
        "check it. Write it rightly, or catch a mistake, and you earn the reward."
    )
