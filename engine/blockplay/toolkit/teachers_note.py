"""How a panel shows that a teacher's change is not used."""

from collections.abc import Sequence

from blockplay.base.language import _, ngettext
from blockplay.base.text import listed, one_line
from blockplay.base.unused import Note
from blockplay.toolkit.markup import Markup, paragraph, tag

MOST_NAMED = 3


def teachers_note(notes: Sequence[Note]) -> Markup:
    """One calm line for a pupil, which opens to the reasons."""
    if not notes:
        return Markup()
    reasons = (paragraph(str(note)) for note in notes)
    return tag("details", tag("summary", in_short(notes)), reasons, class_="bp-note")


def in_short(notes: Sequence[Note]) -> str:
    subjects = list(dict.fromkeys(one_line(note.subject) for note in notes))
    if len(subjects) > MOST_NAMED:
        return _("For your teacher: {files} and others are not used.", files=", ".join(subjects[:MOST_NAMED]))
    return ngettext(
        "For your teacher: {files} is not used.",
        "For your teacher: {files} are not used.",
        len(subjects),
        files=listed(subjects),
    )
