"""The start of a teacher's own lesson: a small one that works, or a copy of one of the kit's."""

import os
from contextlib import suppress
from pathlib import Path

from blockplay.base.class_folder import ClassFolder
from blockplay.base.class_names import OPENING_CODE, OWN, QUESTIONS, is_set_aside, own_key, own_title
from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _
from blockplay.base.places import class_files
from blockplay.base.reading import read_text
from blockplay.base.text import quoted
from blockplay.base.tidying import new_cell, notebook_text, tidied, unlocked
from blockplay.base.writing import write_text
from blockplay.topics.catalogue import TOPICS

# Not translated: a lesson is kept in one language, from which a catalogue may translate it.
_OPENING = """# {title}

Can a small change hide? Today you will find out."""
_NOTES = N_("""Notes for you. Pupils never get a "Raw" cell such as this one.

Double-click any text to change it. Each "##" heading starts a part. Press "Start lesson" to try it all.
Your questions are in questions.toml, in the list of files on the left.

The labs, for lesson.lab("…"):
{labs}""")
# Not translated.
_PART = """## Change one letter

A **hash** is a message's fingerprint. A tiny change to the message gives a very different hash.

**Try it.** Change one letter, a few times."""
# Not translated.
_QUESTIONS = """format = 2

# A guess, which opens the lab that "part" names. It is never scored.
[[question]]
id = "how-much"
part = "avalanche"
role = "predict"
kind = "choice"
prompt = "You change one letter of a message. How much of its hash changes?"
choices.little = "Hardly any of it"
choices.half = "About half of its bits"
choices.all = "Every one of its bits"
answer = "half"
explain = "Each bit is as likely to flip as to stay."

# A check, which shows after that lab.
[[question]]
id = "bits"
part = "avalanche"
kind = "number"
prompt = "A hash has 256 bits. About how many stay the same when one letter changes?"
answer = "128"
tolerance = "16"
hint = "Each bit is as likely to flip as to stay."

# The exit ticket.
[[question]]
id = "noticed"
role = "exit"
kind = "choice"
prompt = "Ben has the hash of Ada's message. Someone changes one letter of the message. Can Ben tell?"
choices.yes = "Yes, by hashing the message again"
choices.no = "No, the change is too small"
answer = "yes"
hint = "What does one letter do to the hash?"
"""


def lesson_to_edit(name: str, class_folder: Path) -> Path:
    """The notebook of the lesson with this name, with no cell locked. A lesson that is not there is made."""
    if not own_title(name):
        raise BadInput(
            _('{name} cannot name a lesson. Use a word or two, such as "fees".', name=quoted(name))
        )
    key = own_key(name)
    if is_set_aside(key):
        raise BadInput(
            _(
                "The kit would take a lesson called {name} for a back-up. Choose other words.",
                name=quoted(name),
            )
        )
    found = ClassFolder(class_folder, class_files()).own_folders if class_folder.is_dir() else {}
    path = next((notebooks[0] for parts, notebooks in found.items() if own_key(parts[-1]) == key), None)
    if path is None:
        path = class_folder / key / f"{key}.ipynb"
        notebook, questions = _first_version(key, own_title(name))
        for file, text in {path: notebook, path.with_name(QUESTIONS): questions}.items():
            if not os.path.lexists(file):
                write_text(file, text)
    with suppress(ValueError, LookupError, TypeError, AttributeError):  # `own_lessons` tells of a broken one.
        if (editable := unlocked(text := read_text(path))) != text:
            write_text(path, editable)
    return path


def _first_version(key: str, title: str) -> tuple[str, str]:
    """A notebook and its questions."""
    if kits := next((topic for topic in TOPICS if OWN + topic.name == key), None):
        return tidied(kits.notebook, key, title).text, read_text(class_files()[kits.questions_file])
    cells = [
        new_cell("markdown", _OPENING.format(title=title)),
        new_cell("raw", _(_NOTES, labs=labs_by_lesson())),
        new_cell("code", OPENING_CODE.format(key=key)),
        new_cell("markdown", _PART),
        new_cell("code", 'lesson.lab("avalanche")'),
        new_cell("markdown", "## Exit ticket"),  # Not translated.
        new_cell("code", "lesson.exit_ticket()"),
    ]
    return notebook_text(cells), _QUESTIONS


def labs_by_lesson() -> str:
    return "\n".join(f"  {topic.tab}: {', '.join(topic.labs)}" for topic in TOPICS if topic.labs)
