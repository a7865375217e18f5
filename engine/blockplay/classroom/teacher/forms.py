"""What the teacher's page has posted, checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from blockplay.base.errors import BadInput
from blockplay.base.language import _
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
            raise BadInput(_("The form lacks {field}. Reload the page.", field=quoted(name)))
        return self.fields[name][-1]

    def is_yes(self, name: str) -> bool:
        if (word := self.text(name)) not in ("yes", "no"):
            raise BadInput(_('{field} should be "yes" or "no".', field=quoted(name)))
        return word == "yes"

    def pupil(self, name: str = "pupil") -> Pupil:
        if pupil := self.laptop.room.pupils.get(self.text(name)):
            return pupil
        raise BadInput(
            _("That pupil is no longer in the class.") if self.text(name) else _("Choose a pupil first.")
        )

    def lesson(self) -> str:
        if (lesson := self.text("lesson")) not in [each.folder for each in self.laptop.edition.topics]:
            raise BadInput(_("There is no lesson called {lesson}.", lesson=quoted(lesson)))
        return lesson

    def caller(self) -> Caller:
        if found := [each for each in callers(self.laptop.door) if each.id == self.text("knock")]:
            return found[0]
        raise BadInput(_("That device is no longer waiting."))
