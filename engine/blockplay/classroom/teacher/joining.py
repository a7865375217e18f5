"""For the projector: where to join, and what to try when a device cannot."""

import segno

from blockplay.base.language import N_, _, cache_by_language, ngettext
from blockplay.classroom.addresses import LOOPBACK
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.teacher.frame import (
    Visit,
    dialog,
    full_screen_button,
    lesson_chooser,
    press,
    switch,
)
from blockplay.toolkit.markup import Content, Markup, join, paragraph, prose, tag
from blockplay.toolkit.palette import SHADES

_TO_TRY = (
    N_("**The same Wi-Fi.** The device and this laptop must be on one network. Switch mobile data off."),
    N_("**The whole address.** Type it in the address bar, with `http://` and not `https://`."),
    N_(
        "**The firewall.** Windows and macOS ask whether Python may take connections. Allow it. If you said "
        "no, allow Python in the firewall's settings. On Windows, also set the Wi-Fi to Private, not Public."
    ),
    N_("**A VPN.** Switch it off, on this laptop and on the device."),
    N_("**Wi-Fi that keeps devices apart.** Guest networks and many school networks do. Ask for another."),
    N_(
        "**A network of your own.** Put everyone on a phone's hotspot or a spare router. Neither needs the "
        "internet. A hotspot takes only about 5 to 10 devices. This screen then shows a new address."
    ),
)


async def joining(visit: Visit) -> Content:
    laptop, room = visit.laptop, visit.room
    site, code = laptop.pupils_address.removeprefix("http://").split("/")
    online, waiting = sum(bool(each.tabs) for each in room.pupils.values()), len(laptop.door.waiting)
    topics, chosen = laptop.edition.topics, laptop.edition.lesson_at(room.register.lesson)
    figures: list[tuple[str, Content]] = [
        (_("Class code"), tag("span", code, translate="no")),
        (_("Here now"), online),
        (_("In the class"), len(room.pupils)),
    ]
    alone = _("Only this laptop can open this address. Join the pupils' Wi-Fi, and leave out any --ip.")
    return tag(
        "div",
        tag("h1", _("Open this address to join")),
        tag("p", tag("span", "http://"), site, tag("b", f"/{code}"), id="address", translate="no"),
        tag(
            "div",
            _qr_code(laptop.pupils_address),
            tag("dl", (tag("div", tag("dt", name), tag("dd", each)) for name, each in figures)),
            class_="ways",
        ),
        tag(
            "div",
            paragraph(_("Waiting to be let in: {count}", count=waiting), kind="note") if waiting else None,
            paragraph(alone, kind="note") if laptop.addresses == [LOOPBACK] else None,
            class_="remarks",
        ),
        tag(
            "div",
            switch(_("Open to new pupils"), "door", "open", is_on=room.register.is_open),
            dialog(_("Can't connect?"), "help", _("When a device cannot connect"), _help(laptop)),
            full_screen_button(),
            lesson_chooser(topics, f"{chosen.heading}…", None)
            if chosen
            else lesson_chooser(topics, _("Choose the lesson"), "main"),
            class_="tools",
        ),
        class_="joining",
    )


@cache_by_language(8)
def _qr_code(address: str) -> Markup:
    drawing = segno.make_qr(address).svg_inline(omitsize=True, dark=SHADES["ink"].light, light="#fff")
    return tag("div", Markup(drawing), id="qr", role="img", aria_label=_("The address as a QR code"))


def _help(laptop: Laptop) -> Markup:
    if others := laptop.visitors - {LOOPBACK, *laptop.addresses}:
        news = ngettext(
            "This laptop has heard from {count:,} other device. So try the first two steps.",
            "This laptop has heard from {count:,} other devices. So try the first two steps.",
            len(others),
        )
    else:
        news = _("No other device has reached this laptop yet. If one has tried, something is in the way.")
    spare = [
        press(_("Show {address}", address=each), "address", address=each) for each in laptop.addresses[1:]
    ]
    another = prose(_("**Another address.** This laptop has more than one, and pupils may need another."))
    last = prose(_("**If nothing helps,** put the lessons on a web host, and collect hand-in files."))
    return join(
        paragraph(news, kind="good" if others else "note"),
        tag(
            "ol",
            (tag("li", prose(_(each))) for each in _TO_TRY[:2]),
            tag("li", another, tag("div", spare, class_="tools")) if spare else None,
            (tag("li", prose(_(each))) for each in _TO_TRY[2:]),
            tag("li", last, " ", tag("a", _("The manual says how."), href="docs/page.md")),
        ),
    )
