"""The words of the panel that saves a file and brings one in."""

from collections.abc import Sequence

from blockplay.base.language import N_, _, ngettext
from blockplay.base.places import worded
from blockplay.base.text import isolated, listed
from blockplay.course.progress.bringing_in import Added
from blockplay.course.progress.hand_in import HandIn
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.widgets.pictures.downloads import download_button
from blockplay.widgets.pictures.hand_in import count_of_answers, count_of_games

_WHOSE = {
    (True, True): N_("That is {other}’s file, and this is {owner}’s work."),
    (True, False): N_("That is {other}’s file, and the work here has no name yet."),
    (False, True): N_("That file has no name in it, and this is {owner}’s work."),
    (False, False): N_("That file has no name in it, and the work here has no name yet."),
}
"""By whether the file has a name, and whether the work here has."""


def introduction(heading: str) -> Markup:
    about = _(
        "One file holds your answers, games and code. Save it here, and bring it in on another "
        "device. It is added to the work that is there."
    )
    return join(tag(heading, _("Take your work with you")), paragraph(about, kind="quiet"))


def save_button(file: HandIn) -> Markup:
    return download_button(_("Save my file"), file)


def notes(texts: Sequence[str]) -> Markup:
    return join(paragraph(text, kind="note") for text in texts)


def refusal(reason: str) -> Markup:
    return verdict(False, _("That file cannot be brought in, and nothing has changed."), tag("br"), reason)


def whose_file(owner: str, other: str, left_out: Sequence[str]) -> Markup:
    whose = _(_WHOSE[bool(other), bool(owner)], other=isolated(other), owner=isolated(owner))
    question = _("Is the file yours? What you add cannot be taken out again.")
    return notes([f"{whose} {question}", *left_out])


def arrival(added: Added, left_out: Sequence[str]) -> Markup:
    pieces = sum(map(len, added.cells.values()))
    amounts = [
        count_of_answers(added.answers) if added.answers else "",
        count_of_games(added.games) if added.games else "",
        ngettext("{count:,} piece of code", "{count:,} pieces of code", pieces) if pieces else "",
    ]
    things, notebooks = listed([*filter(None, amounts)]), listed(list(added.cells))
    result = (
        _("Your file is in. It added {things}.", things=things)
        if things
        else _("Your file is in. It had nothing new.")
    )
    where = worded(
        _("The code is in {notebooks}. If you have that open, reload this page now.", notebooks=notebooks),
        on_the_page=_(
            "The code is under “Go deeper”. Where you changed a box on both devices, both are kept."
        ),
    )
    return join(verdict(True, result), paragraph(where) if pieces else None, notes(left_out))
