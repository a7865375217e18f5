"""A short game of Dominoes, with the learner's graph growing beside their cards."""

from blockplay.widgets.dominoes.area import GrowingGraphArea
from blockplay.widgets.dominoes.setup import LENGTHS
from blockplay.widgets.dominoes.table import DominoesTable


class DominoesGame(DominoesTable):
    area_type = GrowingGraphArea

    def __init__(self) -> None:
        super().__init__({"target": LENGTHS["Short game"]})
