"""The Survival table, with the house rule that brings stake and halving into nearly every game."""

from blockplay.base.places import Workspace
from blockplay.survival.example import LESSON_RULES
from blockplay.tables.survival.table import SurvivalTable


class SurvivalGame(SurvivalTable):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(LESSON_RULES, workspace=workspace)
