"""The game on a table: who runs it, where it is saved, and how it is found again."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakSet
from zlib import crc32

from blockplay.base.errors import BadInput, BlockplayError
from blockplay.base.language import N_, _
from blockplay.base.places import Workspace
from blockplay.course.progress.saving import progress_in
from blockplay.play.authority import Authority
from blockplay.play.dealer import AnyDealer
from blockplay.play.in_hand import InHand
from blockplay.play.match import rematch
from blockplay.play.rulebook import RuleValues
from blockplay.play.save_format import AnyGame, AnyMatch
from blockplay.play.saved_games import Autosave, SavedGames
from blockplay.tables.area import AreaHolder, PlayArea
from blockplay.tables.local_link import LocalLink
from blockplay.toolkit.panel import Panel

_KEEPS_ITS_OWN = {
    "deck": N_("This game keeps its own deck. “New game” uses the class's."),
    "board": N_("This game keeps its own board. “New game” uses the class's."),
}
_sittings: "WeakSet[Sitting]" = WeakSet()


class Sitting(AreaHolder):
    """Runs and saves one game at a time. `give_way` is called if another table takes that game up."""

    def __init__(
        self,
        panel: Panel,
        game: AnyGame,
        dealer_type: type[AnyDealer],
        area_type: type[PlayArea[Any]],
        workspace: Workspace,
        preset: RuleValues,
        give_way: Callable[[], None],
    ) -> None:
        super().__init__()
        self._panel, self._game, self._workspace = panel, game, workspace
        self._dealer_type, self._area_type, self._give_way = dealer_type, area_type, give_way
        self._in_hand = InHand(workspace, _kind_of_table(panel, game, preset))
        self._autosave: Autosave | None = None
        self.match: AnyMatch | None = None
        _sittings.add(self)

    @property
    def path(self) -> Path | None:
        return self._autosave.path if self._autosave else None

    def begin(self, match: AnyMatch) -> None:
        self._seat(match, self._new_autosave())

    def play_again(self) -> None:
        if self.match and self.match.outcome:
            self.begin(rematch(self.match))
            self._tell_of_other_equipment()

    def pick_up(self) -> Path | None:
        """Open the game in hand, if there is one, and say where it is."""
        if path := SavedGames(self._game, self._workspace).named(self._in_hand.name()):
            with suppress(BlockplayError):  # The lobby, or else the list, says what is wrong with it.
                self._take_up(path)
        return path

    def is_up_to_date_with(self, path: Path) -> bool:
        return self._autosave is not None and path == self.path and not self._autosave.is_behind()

    def go_on(self, path: Path) -> None:
        autosave = self._take_up(path)
        if self.match and not self.match.outcome:
            autosave.take_over()

    def hold(self, area: PlayArea[Any] | None) -> None:
        """Whatever game was here is left."""
        self._panel.stop()
        if self.path:
            self._in_hand.put_down(self.path)
        self.match = self._autosave = None
        super().hold(area)

    def _take_up(self, path: Path) -> Autosave:
        autosave = self._new_autosave()
        self._seat(autosave.open(path), autosave)
        for other in _sittings:  # A cell that is run again leaves its old table alive, and out of sight.
            if other is not self and other._panel.running and other.path == path:
                other._panel.act(other._give_way)
        self._tell_of_other_equipment()
        return autosave

    def _seat(self, match: AnyMatch, autosave: Autosave) -> None:
        authority = Authority(self._dealer_type(match), autosave)
        self.hold(self._area_type(self._panel, LocalLink(self._panel, authority)))
        self.match, self._autosave = authority.match, autosave

    def _new_autosave(self) -> Autosave:
        # Looking at progress brings any hand-in file up to date.
        return Autosave(self._game, self._workspace, partial(progress_in, self._workspace), self._in_hand)

    def _tell_of_other_equipment(self) -> None:
        """A game carries its deck or board, and the teacher may have changed theirs since."""
        equipment = self._game.equipment
        with suppress(BadInput):  # The set-up screen tells of a slip in the teacher's.
            if self.match and self.match.equipment != equipment.of_class(self._workspace):
                self._panel.say(_(_KEEPS_ITS_OWN[equipment.name]))


def _kind_of_table(panel: Panel, game: AnyGame, preset: RuleValues) -> str:
    """Each kind has its own game in hand, so that a lesson's table opens no game of another's."""
    changed = [
        (rule.name, preset[rule.name]) for rule in game.house_rules if preset[rule.name] != rule.default
    ]
    return f"{game.name}-{crc32(ascii([type(panel).__name__, changed]).encode()):08x}"
