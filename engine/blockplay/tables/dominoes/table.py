"""Satoshi Dominoes on screen."""

from blockplay.base.language import N_, _
from blockplay.dominoes.dealer import DominoesDealer
from blockplay.dominoes.game import DOMINOES
from blockplay.dominoes.state import State
from blockplay.play.game import Seat
from blockplay.tables.dominoes.area import DominoesArea
from blockplay.tables.dominoes.setup import DominoesSetup
from blockplay.tables.frame import TableFrame


class DominoesTable(TableFrame):
    """A whole game for people and bots. `DominoesTable({"target": 11})` starts on the short game."""

    stylesheets = ("tables/style.css", "tables/dominoes/style.css")
    game = DOMINOES
    dealer_type = DominoesDealer
    setup_type = DominoesSetup
    area_type = DominoesArea
    goal = N_(
        "Join cards to your chain, colour to colour, and attack the chains of your rivals. "
        "The numbers on your cards add up to your stack, and the first to reach the goal wins."
    )

    @staticmethod
    def score(state: State, seat: Seat) -> str:
        return _("stack {stack}", stack=state.chains[seat].stack)
