"""The Survival table, with the house rule that brings stake and halving into nearly every game."""

from blockplay.survival.example import LESSON_RULES
from blockplay.widgets.survival.table import SurvivalTable


class SurvivalGame(SurvivalTable):
    def __init__(self) -> None:
        super().__init__(LESSON_RULES)
