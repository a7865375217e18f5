"""How an address is made, and the addresses that a wallet makes from its words."""

from collections.abc import Sequence

from blockplay.base.language import _, pgettext
from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import NARROW, Area, picture
from blockplay.topics.keys.addresses import PREFIX, Address, address_of
from blockplay.topics.keys.phrases import PHRASE_LENGTH, shown


def address_picture(public: bytes, width: int) -> Markup:
    address = address_of(public)
    steps = [
        (_("{name}'s public key", name="Ben"), f"{public.hex()[:14]}…", "panel", "ink"),
        (_("Its hash, cut short"), address.body, "accent-wash", "accent"),
        (_("The checksum of that"), address.checksum, "note-wash", "gold"),
    ]
    shapes = []
    for index, (title, text, ground, ink) in enumerate(steps):
        if width == NARROW:
            area = Area(2, 2 + 72 * index, width - 4, 48)
            link = arrow((width / 2, area.y - 20), (width / 2, area.y - 5))
        else:
            area = Area(2 + 228 * index, 2, 200, 48)
            link = arrow((area.x - 23, 26), (area.x - 6, 26))
        shapes += [
            link if index else None,
            card(area, ground, ink if index else "line"),
            words(area.centre[0], area.y + 14, title, room=area.width - 12),
            digits(area.centre[0], area.y + 34, text, ink, 16),
        ]
    foot = area.y + area.height + 22
    parts = join(
        f"{PREFIX}-",
        tag("tspan", address.body, fill=colour("accent")),
        "-",
        tag("tspan", address.checksum, fill=colour("gold")),
    )
    return picture(
        Area(0, 0, width, foot + 38),
        _(
            "Ben's public key is hashed, and a checksum is added. His address is {address}",
            address=str(address),
        ),
        shapes,
        words(width / 2, foot, _("The last two make Ben's address:"), room=width - 4),
        digits(width / 2, foot + 24, parts, size=19, font_weight="700", translate="no"),
    )


def wallet_picture(title: str, phrase: Sequence[str], addresses: Sequence[Address], ink: str) -> Markup:
    """A phrase that is not finished has empty places, and no addresses yet."""
    slots = [Area(10 + 76 * place, 38, 72, 32) for place in range(PHRASE_LENGTH)]
    said, made = [shown(word) for word in phrase], ", ".join(map(str, addresses))
    none = pgettext("words or addresses", "none")
    return picture(
        Area(0, 0, NARROW, 162),
        _(
            "{phone}. Words: {words}. Addresses: {addresses}.",
            phone=title,
            words=" ".join(said) or none,
            addresses=made or none,
        ),
        card(Area(2, 2, NARROW - 4, 158), "panel", ink),
        heading(NARROW / 2, 21, title, ink, room=NARROW - 20),
        (card(slot, "paper", dashed=True) for slot in slots[len(phrase) :]),
        (
            [card(slot, "note-wash", "gold"), heading(*slot.centre, word, size=15, room=slot.width - 4)]
            for slot, word in zip(slots, said, strict=False)
        ),
        arrow((20, 78), (20, 100)),
        words(
            34, 89, _("They make keys, and so addresses:"), "quiet", 14, text_anchor="start", room=NARROW - 42
        ),
        (digits(NARROW / 2, 118 + 22 * row, str(each), size=16) for row, each in enumerate(addresses)),
    )
