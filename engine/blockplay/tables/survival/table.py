"""Blockchain Survival, from set-up to the winner."""

from typing import Any

from ipywidgets import Widget

from blockplay.base.language import N_, _, pgettext
from blockplay.play.game import Seat
from blockplay.play.seating import PERSON
from blockplay.survival import SURVIVAL
from blockplay.survival.dealer import SurvivalDealer
from blockplay.survival.example import LESSON_RULES
from blockplay.survival.scene import LEVELS
from blockplay.survival.sentences import amount
from blockplay.survival.state import State
from blockplay.tables.frame import TableFrame
from blockplay.tables.setup import Setup
from blockplay.tables.survival.area import SurvivalArea
from blockplay.tables.survival.pictures.pawns import lone_pawn
from blockplay.tables.survival.presets import Presets
from blockplay.toolkit.controls import Picker
from blockplay.toolkit.layout import column, fixed
from blockplay.toolkit.markup import tag


class SurvivalSetup(Setup):
    def seat_widgets(self, seat: Seat) -> list[Widget]:
        return [fixed(lone_pawn(seat))]

    def preset_widgets(self) -> list[Widget]:
        self._presets = Presets(self.panel, self.house_rules)
        return [self._presets]

    def option_widgets(self) -> list[Widget]:
        ages = {"pick": _("age 9+"), "parts": "11+", "type": "14+"}
        self._level = Picker(
            self.panel, {f"{_(LEVELS[level])} ({ages[level]})": level for level in LEVELS}, "pick"
        )
        self._own_dice = Picker(
            self.panel, {_("Roll on screen"): False, _("We roll our own dice"): True}, False
        )
        rates = {_("Never"): "never", _("Sometimes"): "sometimes", _("Often"): "often"}
        self._slips = Picker(self.panel, rates, "sometimes")
        headed = {
            _("How do you write a block?"): self._level,
            pgettext("table", "Dice"): self._own_dice,
            _("Do bots slip in their blocks?"): self._slips,
        }
        return [column(fixed(tag("h3", heading)), picker) for heading, picker in headed.items()]

    def options(self) -> dict[str, Any]:
        return {
            "level": self._level.picked,
            "own_dice": self._own_dice.picked,
            "slips": self._slips.picked,
            "early_slip": self._presets.is_house_game,
        }

    def render(self) -> None:
        super().render()
        self._presets.render(has_bots=set(self.seats()) != {PERSON})


class SurvivalTable(TableFrame):
    stylesheets = ("tables/style.css", "tables/survival/inks.css", "tables/survival/style.css")
    game = SURVIVAL
    dealer_type = SurvivalDealer
    setup_type = SurvivalSetup
    area_type = SurvivalArea
    usual_rules = LESSON_RULES
    goal = N_(
        "Race to the finish. After each round, one player writes the score into a block and the others "
        "check it. Write it rightly, or catch a mistake, and you earn the reward."
    )

    @staticmethod
    def score(state: State, seat: Seat) -> str:
        return _(
            "on {position}, {tokens}",
            position=state.position(seat),
            tokens=amount(state.players[seat].tokens),
        )
