"""Satoshi Dominoes on screen."""

from pathlib import Path

from blockplay.dominoes.asking import always_asking
from blockplay.dominoes.game import DOMINOES, DominoesMatch
from blockplay.tables.dominoes.area import DominoesArea
from blockplay.tables.dominoes.setup import DominoesSetup
from blockplay.tables.frame import TableFrame


class DominoesTable(TableFrame):
    """A whole game for people and bots. `DominoesTable({"target": 11})` starts on the short game."""

    stylesheets = ("tables/style.css", "tables/dominoes/style.css")
    game = DOMINOES
    setup_type = DominoesSetup
    area_type = DominoesArea
    goal = (
        "Join cards to your chain, colour to colour, and attack the chains of your rivals. "
        "The numbers on your cards add up to your stack, and the first to reach the goal wins."
    )

    def sit_down(self, match: DominoesMatch, saved_as: Path | None = None) -> None:
        # Otherwise a question, a pause or a step of the history would show who holds a Nyet.
        super().sit_down(always_asking(match), saved_as)
