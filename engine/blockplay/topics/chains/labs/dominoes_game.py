"""A short game of Dominoes, with the learner's graph growing beside their cards."""

from blockplay.base.places import Workspace
from blockplay.tables.dominoes.area import GrowingGraphArea
from blockplay.tables.dominoes.setup import LENGTHS
from blockplay.tables.dominoes.table import DominoesTable


class DominoesGame(DominoesTable):
    area_type = GrowingGraphArea

    def __init__(self, workspace: Workspace) -> None:
        super().__init__({"target": LENGTHS["Short game"]}, workspace=workspace)
