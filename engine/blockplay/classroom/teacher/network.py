"""For the projector: the class's network, and the teacher's controls of it."""

from collections.abc import Callable

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext
from blockplay.base.text import quoted
from blockplay.classroom.teacher.forms import Form
from blockplay.classroom.teacher.frame import (
    Visit,
    dialog,
    form,
    full_screen_button,
    link,
    press,
)
from blockplay.classroom.teacher.network_news import advice, figures, refusals
from blockplay.course.parts import Cell, notebook_of
from blockplay.network.overview import Overview
from blockplay.network.relay import DELAYS, Relay
from blockplay.network.rules import STARTING_COINS
from blockplay.tables.network.pictures.branches import Branches
from blockplay.tables.network.pictures.room import room_picture
from blockplay.tables.network.pictures.telling import sentences
from blockplay.tables.network.pictures.tree import drawn_tree
from blockplay.toolkit.lettering import cut
from blockplay.toolkit.markup import Content, Markup, paragraph, tag
from blockplay.toolkit.svg import NARROW, wide_or_narrow

SHEETS = ("classroom/teacher/network.css",)
_FIRST_LAB = "be-a-node"
_NAME_WIDTH = 110
_WALL = 840
"""The tree's width on a projector, in its own units. Its letters then come out half as large again."""


async def network(visit: Visit) -> Content:
    overview = visit.laptop.network.relay.overview()
    return tag("div", _running(visit, overview) if overview else _waiting(visit), class_="slide network")


def _waiting(visit: Visit) -> Content:
    here = visit.laptop.network.relay.here
    names = sorted((member.name for member in here), key=str.casefold)
    online = sum(bool(pupil.tabs) for pupil in visit.room.pupils.values())
    bring = press(_("Bring everyone to the lab"), "network-bring", None if here else "main")
    start = press(_("Start the network"), "network-start", "main" if here else None)
    steps = (
        (_("Everyone opens lesson 9, and goes to its first lab."), bring),
        (_("Look for your name below. While you wait, make the guess that opens the lab."), None),
        (
            _(
                "Each node that is here at the start gets {coins} coins. Others can come later.",
                coins=STARTING_COINS,
            ),
            start,
        ),
    )
    return (
        tag("h1", _("This class is about to become a network")),
        tag("ol", (tag("li", tag("div", tag("span", words), button)) for words, button in steps)),
        tag(
            "section",
            tag(
                "h2",
                _(
                    "Nodes that are ready: {ready} of {pupils}",
                    ready=len(here),
                    pupils=max(online, len(here)),
                ),
            ),
            tag("ul", (tag("li", cut(name, _NAME_WIDTH)) for name in names)),
            id="ready",
        ),
        _trouble(visit),
        tag("div", full_screen_button(), class_="tools"),
    )


def _running(visit: Visit, overview: Overview) -> Content:
    relay, shows_secret = visit.laptop.network.relay, "secret" in visit.query
    if not shows_secret:
        overview = overview._replace(secret={}, census=overview.census._replace(team=()))
    branches = Branches(overview)
    news, *more = sentences(branches)
    return (
        tag("div", tag("h1", news), paragraph(" ".join(more)), id="situation"),
        tag("div", wide_or_narrow(drawn_tree(branches, _WALL), drawn_tree(branches, NARROW)), id="tree"),
        room_picture(branches),
        tag("div", figures(branches), refusals(relay, branches), id="facts"),
        _trouble(visit),
        tag("p", advice(branches, shows_secret=shows_secret), id="advice", role="status"),
        tag("div", _controls(relay, shows_secret=shows_secret), class_="tools"),
    )


def _trouble(visit: Visit) -> Content:
    """Its own words may hold a path, which is not for the projector."""
    words = _("The laptop has trouble with the network's file. The Live view says what.")
    return tag("p", words, id="file", class_="warning") if visit.laptop.network.trouble else None


def _controls(relay: Relay, *, shows_secret: bool) -> Content:
    side = {"name": "split", "value": "no" if relay.is_split else "yes", "data_once": "", "class_": "main"}
    delays = (
        tag(
            "button",
            _("{seconds} s", seconds=each),
            name="seconds",
            value=each,
            aria_pressed=str(each == relay.delay).lower(),
        )
        for each in DELAYS
    )
    secret = _("Hide secret branch") if shows_secret else _("Show secret branch")
    to_secret = "network" if shows_secret else link("network", secret="yes")
    return (
        form(
            "network-split",
            tag("button", _("Join the room again") if relay.is_split else _("Split the room"), **side),
        ),
        form(
            "network-delay", tag("div", _("Delay"), delays, role="group", aria_label=_("Delay"), id="delay")
        ),
        press(_("Hold a halving"), "network-halving"),
        tag("a", secret, href=to_secret, class_="button", id="secret"),
        _asking(
            "start",
            _("Start afresh…"),
            _("Start afresh?"),
            _("Everyone here gets {coins} new coins.", coins=STARTING_COINS),
            _("Yes, start afresh"),
        ),
        _asking(
            "stop",
            _("Switch off…"),
            _("Switch off?"),
            _("Every node stops until you start again."),
            _("Yes, switch off"),
        ),
        full_screen_button(),
    )


def _asking(action: str, label: str, question: str, warning: str, yes: str) -> Markup:
    sure = press(yes, f"network-{action}", "danger", sure="yes")
    ending = _("All blocks, coins and payments will be gone. The pupils' answers stay.")
    return dialog(label, f"ask-{action}", question, paragraph(f"{ending} {warning}"), sure)


def _bring(posted: Form) -> str:
    room, call = posted.laptop.room, f'lab("{_FIRST_LAB}")'
    for topic in (each for each in posted.laptop.edition.topics if _FIRST_LAB in each.labs):
        for part in notebook_of(topic).parts:
            if any(isinstance(block, Cell) and call in block.source for block in part.blocks):
                room.keep(lesson=topic.folder)
                room.bring_to(part.address)
                return _("Everyone is being brought to “{part}”.", part=part.title)
    raise BadInput(_("None of this class's lessons has the lab {lab}.", lab=quoted(_FIRST_LAB)))


def _start(posted: Form) -> str:
    """A second press on Start, or one in an old tab, must not wipe a network."""
    relay = posted.laptop.network.relay
    if relay.rules and "sure" not in posted.fields:
        return _("The network has started already.")
    relay.start()
    return ngettext(
        "The network has started with {count:,} node.",
        "The network has started with {count:,} nodes.",
        len(relay.here),
    )


def _stop(posted: Form) -> str:
    posted.laptop.network.relay.stop()
    return _("The network is switched off.")


def _split(posted: Form) -> str:
    relay = posted.laptop.network.relay
    (relay.split if posted.is_yes("split") else relay.rejoin)()
    return ""


def _delay(posted: Form) -> str:
    if (seconds := posted.text("seconds")) not in map(str, DELAYS):
        raise BadInput(_("There is no delay of {seconds} seconds.", seconds=quoted(seconds)))
    posted.laptop.network.relay.set_delay(int(seconds))
    return ""


def _halving(posted: Form) -> str:
    return _("The reward will halve at block {height}.", height=posted.laptop.network.relay.hold_halving())


ACTIONS: dict[str, Callable[[Form], str]] = {
    "network-bring": _bring,
    "network-start": _start,
    "network-stop": _stop,
    "network-split": _split,
    "network-delay": _delay,
    "network-halving": _halving,
}
