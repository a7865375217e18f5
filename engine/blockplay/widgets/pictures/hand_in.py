"""The words of the "Hand in" form."""

from blockplay.base.places import worded
from blockplay.base.text import counted, isolated
from blockplay.course.progress.hand_in import HandIn
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.widgets.pictures.downloads import download_button


def receipt(file: HandIn, trouble: str) -> Markup:
    holds = f"Your file holds {counted(file.answers, 'answer')} and {counted(file.games, 'game')}. "
    here = join("Give it to your teacher. It is here:", tag("br"), tag("code", str(file.path)))
    advice = worded(here, on_the_page="Download it, and give it to your teacher.")
    instead = f"{trouble} Download it instead, and give that to your teacher."
    return join(
        verdict(False, instead) if trouble else verdict(True, holds, advice),
        (paragraph(note, kind="note") for note in file.notes),
        paragraph(download_button(f"Download {file.path.name}", file)),
        paragraph("If you do more later, give your teacher the file again.", kind="quiet"),
    )


def not_handed_in() -> Markup:
    link = join(tag("a", "Say who you are", href="#me"), ", and you get work of your own.")
    advice = worded("Ask your teacher for a work folder of your own.", on_the_page=link)
    return paragraph("Nothing was handed in. ", advice, kind="note")


def whose_work(owner: str, name: str) -> Markup:
    return paragraph(
        f"This is {isolated(owner)}’s work, and you typed {isolated(name)}. Are you {isolated(owner)}?",
        kind="note",
    )
