"""A short game of Dominoes, with the learner's graph growing beside their cards."""

from collections.abc import Collection

from blockplay.base.places import Workspace
from blockplay.dominoes.rulebook import SHORT_TARGET
from blockplay.play.game import Seat
from blockplay.play.snapshot import Link
from blockplay.tables.dominoes.area import DominoesArea
from blockplay.tables.dominoes.board import Board
from blockplay.tables.dominoes.choice import Choice
from blockplay.tables.dominoes.table import DominoesTable
from blockplay.toolkit.layout import styled
from blockplay.toolkit.panel import Panel


class GrowingGraphArea(DominoesArea):
    def __init__(self, panel: Panel, link: Link) -> None:
        super().__init__(panel, link)
        self._graph = styled(Board(panel, self._cast, self._make, as_graph=True), "bp-growing-graph")
        self._stage.children = (self._boards[0], self._graph, self._boards[1])

    def _seats_shown(self) -> tuple[Seat, Seat]:
        """The graph lies beside the chain that it shows."""
        return self._spotlight.home, self._spotlight.away

    def _render_boards(self, choice: Choice, just_laid: Collection[Seat]) -> None:
        super()._render_boards(choice, just_laid)
        self._graph.render(Choice(choice.view._replace(moves=())), self._spotlight.home)


class DominoesGame(DominoesTable):
    is_in_a_lesson = True
    area_type = GrowingGraphArea

    def __init__(self, workspace: Workspace) -> None:
        super().__init__({"target": SHORT_TARGET}, workspace=workspace)
