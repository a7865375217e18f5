"""The words of the "Hand in" form."""

from blockplay.base.language import _, ngettext
from blockplay.base.places import worded
from blockplay.base.text import isolated
from blockplay.course.progress.hand_in import HandIn
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag, verdict
from blockplay.widgets.pictures.downloads import download_button


def count_of_answers(count: int) -> str:
    return ngettext("{count:,} answer", "{count:,} answers", count)


def count_of_games(count: int) -> str:
    return ngettext("{count:,} game", "{count:,} games", count)


def receipt(file: HandIn, trouble: str) -> Markup:
    answers, games = count_of_answers(file.answers), count_of_games(file.games)
    holds = _("Your file holds {answers} and {games}.", answers=answers, games=games)
    here = join(_("Give it to your teacher. It is here:"), tag("br"), tag("code", str(file.path)))
    advice = worded(here, on_the_page=_("Download it, and give it to your teacher."))
    instead = _("{trouble} Download it instead, and give that to your teacher.", trouble=trouble)
    return join(
        verdict(False, instead) if trouble else verdict(True, holds, " ", advice),
        (paragraph(note, kind="note") for note in file.notes),
        paragraph(download_button(_("Download {name}", name=file.path.name), file)),
        paragraph(_("If you do more later, give your teacher the file again."), kind="quiet"),
    )


def not_handed_in() -> Markup:
    link = filled(
        _("{say_who_you_are}, and you get work of your own."),
        say_who_you_are=tag("a", _("Say who you are"), href="#me"),
    )
    advice = worded(_("Ask your teacher for a work folder of your own."), on_the_page=link)
    return paragraph(_("Nothing was handed in."), " ", advice, kind="note")


def whose_work(owner: str, name: str) -> Markup:
    return paragraph(
        _(
            "This is {owner}’s work, and you typed {name}. Are you {owner}?",
            owner=isolated(owner),
            name=isolated(name),
        ),
        kind="note",
    )
