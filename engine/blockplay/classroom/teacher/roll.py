"""Who is in the class: the class list and its doubts, slips with keys, and the removed."""

import asyncio
from collections.abc import Sequence
from functools import lru_cache

from blockplay.base.language import _, ngettext, pgettext
from blockplay.base.reading import MAX_FILE_BYTES
from blockplay.base.text import isolated, listed
from blockplay.classroom.room import Pupil, Room
from blockplay.classroom.teacher.actions import is_unused
from blockplay.classroom.teacher.following import by_name
from blockplay.classroom.teacher.frame import (
    Visit,
    card,
    dialog,
    form,
    name_of,
    press,
    print_button,
    steady_list,
)
from blockplay.course.progress.class_note import spaced
from blockplay.course.report.class_list import ClassList, Listed
from blockplay.course.report.matching import match_names
from blockplay.course.report.roll_call import MOST_OFFERED
from blockplay.toolkit.markup import Content, Markup, filled, join, paragraph, tag

_matched = lru_cache(maxsize=1)(match_names)


async def roll(visit: Visit) -> Content:
    room, pupils = visit.room, by_name(visit.room)
    doubts, absent = await _against_the_list(pupils, room.register.class_list)
    names = (
        tag("li", name_of(each), None if each.tabs else tag("small", _("Offline")), id=f"pupil-{each.id}")
        for each in pupils
    )
    about = _("Press a name to see that pupil's work and key, or to rename, merge or remove them.")
    joined = card(
        _("In the class: {count}", count=len(pupils)),
        paragraph(about if pupils else _("Nobody has joined yet."), kind="quiet"),
        steady_list(names, "names"),
        name="joined",
    )
    stored = card(
        _("Where the work is"),
        paragraph(tag("code", str(room.folder))),
        paragraph(_("Copy that folder to back it up. Delete it, and the class is gone."), kind="quiet"),
        name="stored",
    )
    slips_link = tag("a", _("Slips with keys"), href="slips", class_="button")
    return join(
        tag(
            "div",
            tag("h1", pgettext("teacher's tab", "Pupils")),
            _tidying(pupils),
            slips_link,
            class_="tools heading",
        ),
        tag(
            "div",
            tag("div", _doubts(doubts), joined),
            tag("div", _class_list(room.register.class_list, absent), _removed(room), stored),
            class_="columns",
        ),
    )


async def _against_the_list(
    pupils: Sequence[Pupil], class_list: ClassList | None
) -> tuple[dict[Pupil, list[Listed]], list[Listed]]:
    """Who each pupil in doubt could be, and who on the list has not joined."""
    if not class_list:
        return {}, []
    sure, doubts = await asyncio.to_thread(_matched, tuple(pupil.name for pupil in pupils), class_list)
    joined = set(sure.values())
    absent = [each for each in class_list.people if each not in joined]
    few = absent if len(absent) <= MOST_OFFERED else []
    return {pupils[at]: doubts[at] or few for at in sorted(doubts, key=lambda at: not doubts[at])}, absent


def _doubts(doubts: dict[Pupil, list[Listed]]) -> Markup | None:
    def question(pupil: Pupil, people: Sequence[Listed]) -> Markup:
        asked = filled(
            _("Who is {name}?") if people else _("{name} is not on the list."), name=name_of(pupil)
        )
        replies = (
            press(_("This is {name}", name=isolated(each.name)), "rename", pupil=pupil.id, name=each.name)
            for each in people[:MOST_OFFERED]
        )
        return tag("li", tag("div", asked), tag("div", replies, class_="tools"), id=f"doubt-{pupil.id}")

    about = _(
        "Marks get their e-mail or id only once the names agree, so your answer renames the pupil. "
        "For a pupil who is none of these, press nothing."
    )
    items = steady_list(question(*each) for each in doubts.items())
    return card(_("Names in doubt"), paragraph(about, kind="quiet"), items, name="doubts") if doubts else None


def _class_list(class_list: ClassList | None, absent: Sequence[Listed]) -> Markup:
    label = _("Replace the list") if class_list else _("Add a class list")
    too_large = _("That file is too large for a class list. Save the names alone, as a CSV file.")
    file = tag(
        "input",
        type="file",
        name="file",
        class_="unseen",
        data_most_bytes=MAX_FILE_BYTES,
        data_too_large=too_large,
    )
    upload = form("class-list", tag("label", label, file, class_="button"))
    if not class_list:
        about = _(
            "With a list, pupils pick their names, and the marks carry each one's e-mail or id. "
            "Use the file as your spreadsheet or your school's platform saves it."
        )
        return card(_("Class list"), paragraph(about), tag("div", upload, class_="tools"), name="class-list")
    missing = _("Not joined yet: {names}.", names=listed([isolated(each.name) for each in absent]))
    removing = dialog(
        _("Remove the list…"),
        "remove-list",
        _("Remove the class list?"),
        paragraph(_("Pupils who have joined keep their names and their work.")),
        press(_("Remove the list"), "remove-class-list", "danger"),
    )
    return card(
        ngettext("Class list: {count:,} name", "Class list: {count:,} names", len(class_list.people)),
        tag("div", upload, removing, class_="tools"),
        paragraph(missing if absent else _("Everyone on it has joined.")),
        name="class-list",
    )


def _tidying(pupils: Sequence[Pupil]) -> Markup | None:
    if not (unused := list(filter(is_unused, pupils))):
        return None
    return dialog(
        _("Remove those with no work…"),
        "unused",
        _("Remove everyone who is offline and has done nothing?"),
        paragraph(listed([isolated(each.name) for each in unused])),
        press(
            ngettext("Remove {count:,} pupil", "Remove {count:,} pupils", len(unused)),
            "remove-unused",
            "danger",
            pupil=[each.id for each in unused],
        ),
    )


def _removed(room: Room) -> Markup | None:
    def item(pupil: str, name: str) -> Markup:
        deleting = dialog(
            _("Delete…"),
            f"delete-{pupil}",
            _("Delete the work of {name}?", name=isolated(name)),
            paragraph(_("It cannot be brought back.")),
            press(_("Delete for good"), "delete", "danger", pupil=pupil),
        )
        back = press(_("Bring back"), "bring-back", pupil=pupil)
        return tag("li", tag("div", tag("bdi", name)), back, deleting, id=f"removed-{pupil}")

    items = [item(*each) for each in room.removed.items()]
    return card(pgettext("pupils", "Removed"), steady_list(items), name="removed") if items else None


async def slips(visit: Visit) -> Content:
    room = visit.room
    each_slip = [
        tag(
            "li",
            tag("strong", tag("bdi", pupil.name)),
            tag("p", spaced(room.entry(pupil).key), class_="key"),
            paragraph(_("This key brings your blockplay work to any device. Keep it to yourself.")),
        )
        for pupil in by_name(room)
    ]
    return join(
        tag(
            "div",
            tag("h1", _("Slips to print and cut")),
            print_button("main"),
            class_="tools heading",
        ),
        tag("ul", each_slip, class_="slips")
        if each_slip
        else paragraph(_("Pupils get their keys when they join.")),
    )
