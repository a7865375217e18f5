"""The words of the panel that saves a file and brings one in."""

from collections.abc import Sequence

from blockplay.base.places import worded
from blockplay.base.text import counted, isolated, listed
from blockplay.course.progress.bringing_in import Added
from blockplay.course.progress.hand_in import HandIn
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.widgets.pictures.downloads import download_button


def introduction(heading: str) -> Markup:
    about = (
        "One file holds your answers, games and code. Save it here, and bring it in on another device. "
        "It is added to the work that is there."
    )
    return join(tag(heading, "Take your work with you"), paragraph(about, kind="quiet"))


def save_button(file: HandIn) -> Markup:
    return download_button("Save my file", file)


def notes(texts: Sequence[str]) -> Markup:
    return join(paragraph(text, kind="note") for text in texts)


def refusal(reason: str) -> Markup:
    return verdict(False, "That file cannot be brought in, and nothing has changed.", tag("br"), reason)


def whose_file(owner: str, other: str, left_out: Sequence[str]) -> Markup:
    file = f"That is {isolated(other)}’s file" if other else "That file has no name in it"
    work = f"this is {isolated(owner)}’s work" if owner else "the work here has no name yet"
    question = f"{file}, and {work}. Is the file yours? What you add cannot be taken out again."
    return notes([question, *left_out])


def arrival(added: Added, left_out: Sequence[str]) -> Markup:
    pieces = sum(map(len, added.cells.values()))
    amounts = [
        (added.answers, "answer", ""),
        (added.games, "game", ""),
        (pieces, "piece of code", "pieces of code"),
    ]
    new = listed([counted(*amount) for amount in amounts if amount[0]])
    result = f"Your file is in. It added {new}." if new else "Your file is in. It had nothing new."
    where = worded(
        f"The code is in {listed(list(added.cells))}. If you have that open, reload this page now.",
        on_the_page="The code is under “Go deeper”. Where you changed a box on both devices, both are kept.",
    )
    return join(verdict(True, result), paragraph(where) if pieces else None, notes(left_out))
