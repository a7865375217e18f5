"""What the teacher's page has posted, checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from blockplay.base.errors import BadInput
from blockplay.base.text import quoted
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.room import Pupil
from blockplay.classroom.teacher.following import Caller, callers


@dataclass(frozen=True)
class Form:
    laptop: Laptop
    fields: Mapping[str, Sequence[str]]
    upload: tuple[bytes, str] | None
    """A file's content and name."""

    def text(self, name: str) -> str:
        if not self.fields.get(name):
            raise BadInput(f"The form lacks {quoted(name)}. Reload the page.")
        return self.fields[name][-1]

    def is_yes(self, name: str) -> bool:
        if (word := self.text(name)) not in ("yes", "no"):
            raise BadInput(f'{quoted(name)} should be "yes" or "no".')
        return word == "yes"

    def pupil(self, name: str = "pupil") -> Pupil:
        if pupil := self.laptop.room.pupils.get(self.text(name)):
            return pupil
        raise BadInput(
            "That pupil is no longer in the class." if self.text(name) else "Choose a pupil first."
        )

    def lesson(self) -> str:
        if (lesson := self.text("lesson")) not in [each.folder for each in self.laptop.edition.topics]:
            raise BadInput(f"There is no lesson called {quoted(lesson)}.")
        return lesson

    def caller(self) -> Caller:
        if found := [each for each in callers(self.laptop.door) if each.id == self.text("knock")]:
            return found[0]
        raise BadInput("That device is no longer waiting.")
