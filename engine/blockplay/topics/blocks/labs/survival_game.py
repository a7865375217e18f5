"""The Survival table, which starts with the lessons' house rules."""

from blockplay.base.places import Workspace
from blockplay.tables.survival.table import SurvivalTable


class SurvivalGame(SurvivalTable):
    is_in_a_lesson = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace=workspace)
