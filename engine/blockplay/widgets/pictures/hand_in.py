"""The words of the "Hand in" form."""

from blockplay.base.text import counted, isolated
from blockplay.course.progress.hand_in import HandIn
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.widgets.pictures.downloads import download_link


def receipt(file: HandIn, trouble: str) -> Markup:
    if trouble:
        result = verdict(False, f"{trouble} Download it instead, and give that to your teacher.")
    else:
        result = verdict(
            True,
            f"Your file holds {counted(file.answers, 'answer')} and {counted(file.games, 'game')}. ",
            "Give it to your teacher. It is here:",
            tag("br"),
            tag("code", str(file.path)),
        )
    link = download_link(file.path.name, file.text, "application/json")
    later = tag("span", " If you do more later, give your teacher the file again.", class_="bp-quiet")
    return join(result, *(paragraph(note, kind="note") for note in file.notes), paragraph(link, later))


def whose_work(owner: str, name: str) -> Markup:
    return paragraph(
        f"This is {isolated(owner)}’s work, and you typed {isolated(name)}. Are you {isolated(owner)}?",
        kind="note",
    )
