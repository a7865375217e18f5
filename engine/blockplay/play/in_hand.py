"""Which game a table has in hand, so that it is simply there after a reload."""

from contextlib import suppress
from pathlib import Path

from blockplay.base.errors import BadFile, CannotSave
from blockplay.base.fields import Fields
from blockplay.base.places import SAVED_WORK, Workspace
from blockplay.base.reading import read_json
from blockplay.base.writing import remove, write_json

FORMAT = 1
IN_HAND_FOLDER = "in-hand"


class InHand:
    """A note of a save's name. If it fails, the game is still among the saved games, so nothing is said."""

    def __init__(self, workspace: Workspace, table: str) -> None:
        self._workspace, self._note = workspace, Path(IN_HAND_FOLDER, f"{table}.json")

    def names(self, save: Path) -> bool:
        return self.name() == save.name

    def name(self) -> str | None:
        path = self._workspace.saved_work / self._note
        with suppress(BadFile):
            return Fields(read_json(path), str(path), ["format", "save"], version=FORMAT).text("save")
        return None

    def take(self, save: Path) -> None:
        with suppress(CannotSave):
            if not self.names(save):
                path = self._workspace.present_folder() / SAVED_WORK / self._note
                write_json(path, {"format": FORMAT, "save": save.name})

    def put_down(self, save: Path) -> None:
        """Another tab may have taken up another game meanwhile, and that one stays in hand."""
        with suppress(CannotSave):
            if self.names(save):
                remove(self._workspace.saved_work / self._note)
