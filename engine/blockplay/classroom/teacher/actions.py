"""What the teacher's buttons do. Each is posted to do/NAME, and may answer with a sentence."""

import asyncio
from collections.abc import Callable

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext
from blockplay.base.text import isolated, quoted
from blockplay.classroom.room import Pupil
from blockplay.classroom.teacher import network, tables
from blockplay.classroom.teacher.following import callers
from blockplay.classroom.teacher.forms import Form
from blockplay.course.report.class_list import class_list_from, length_of


async def act(action: str, form: Form) -> str:
    room, door = form.laptop.room, form.laptop.door
    match action:
        case "pause":
            room.pause(form.is_yes("paused"))
        case "door":
            room.keep(is_open=form.is_yes("open"))
        case "lesson":
            room.choose_lesson(form.lesson())
        case "one-try":
            room.set_one_try(form.lesson(), form.is_yes("on"))
        case "lower-hand":
            room.set_hand(form.pupil(), is_up=False)
        case "let-in":
            door.let_in(form.caller().knock)
        case "turn-away":
            door.turn_away(form.caller().knock)
        case "rename":
            room.rename(form.pupil(), form.text("name"))
        case "remove":
            room.remove(form.pupil())
        case "bring-back":
            room.bring_back(form.text("pupil"))
        case "delete":
            room.delete(form.text("pupil"))
        case "remove-class-list":
            room.keep(class_list=None)
        case "class-list":
            return await _take_class_list(form)
        case _ if action in _WITH_AN_ANSWER:
            return _WITH_AN_ANSWER[action](form)
        case _:
            raise BadInput(_("There is no action called {action}.", action=quoted(action)))
    return ""


def _bring(form: Form) -> str:
    if not (part := form.laptop.edition.part_at(form.text("address"))):
        raise BadInput(_("There is no part at {address}.", address=quoted(form.text("address"))))
    form.laptop.room.bring_to(part.address)
    return _("Everyone is being brought to “{part}”.", part=part.title)


def _show_address(form: Form) -> str:
    laptop, address = form.laptop, form.text("address")
    if address not in laptop.addresses:
        raise BadInput(_("The laptop no longer has that address."))
    laptop.addresses = sorted(laptop.addresses, key=lambda each: each != address)
    laptop.room.revision += 1
    return _("The screen now shows that address.")


def _let_all_in(form: Form) -> str:
    """Only those that the teacher saw, and that nothing has put in doubt since."""
    door = form.laptop.door
    sure = [each for each in callers(door) if each.id in form.fields.get("knock", ()) and not each.is_doubted]
    for caller in sure:
        door.let_in(caller.knock)
    return ngettext("You have let in {count:,} pupil.", "You have let in {count:,} pupils.", len(sure))


def _renew_key(form: Form) -> str:
    form.laptop.room.renew_key(pupil := form.pupil())
    return _("{name} has a new key, and must join again with it.", name=isolated(pupil.name))


def _merge(form: Form) -> str:
    pupil, into = form.pupil(), form.pupil("into")
    form.laptop.room.merge(pupil, into)
    return _("{name} now has the work of {other} too.", name=isolated(into.name), other=isolated(pupil.name))


def _remove_unused(form: Form) -> str:
    """Only those that the teacher saw, and that have not come since."""
    room = form.laptop.room
    unused = [
        each for each in room.pupils.values() if each.id in form.fields.get("pupil", ()) and is_unused(each)
    ]
    for pupil in unused:
        room.remove(pupil)
    return ngettext("You have removed {count:,} pupil.", "You have removed {count:,} pupils.", len(unused))


def is_unused(pupil: Pupil) -> bool:
    return pupil.files.is_blank and not pupil.tabs


async def _take_class_list(form: Form) -> str:
    if not form.upload:
        raise BadInput(_("Choose a file first."))
    class_list = await asyncio.to_thread(class_list_from, *form.upload)
    form.laptop.room.keep(class_list=class_list)
    return length_of(class_list)


_WITH_AN_ANSWER: dict[str, Callable[[Form], str]] = {
    "bring": _bring,
    "address": _show_address,
    "let-all-in": _let_all_in,
    "new-key": _renew_key,
    "merge": _merge,
    "remove-unused": _remove_unused,
    **tables.ACTIONS,
    **network.ACTIONS,
}
