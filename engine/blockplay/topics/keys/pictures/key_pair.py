"""A secret key beside its public key."""

from textwrap import wrap

from blockplay.chain.keys import KeyPair
from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.svg import Area, picture
from blockplay.topics.keys.pictures.icons import key, padlock

_SECRET, _PUBLIC = Area(2, 2, 230, 206), Area(428, 2, 230, 206)


def pair_picture(keys: KeyPair | None, *, shows_secret: bool) -> Markup:
    """A secret that is not shown is not in the picture at all."""
    if keys is None:
        secret, name = "·" * 64, "Two empty places, for a secret key and a public key"
    elif shows_secret:
        secret, name = f"{keys.secret:064x}", "A secret key, shown, leads one way to a public key"
    else:
        secret, name = "●" * 64, "A secret key, hidden, leads one way to a public key"
    public = keys.public.hex() if keys else "·" * 64
    return picture(
        Area(0, 0, 660, 210),
        name,
        _key_card(_SECRET, "Secret key", "It signs. Show it to nobody.", secret, "note-wash", "gold"),
        key(48, 32, "gold"),
        _key_card(_PUBLIC, "Public key", "It checks. Show it to anyone.", public, "accent-wash", "accent"),
        padlock(472, 31, "accent"),
        heading(330, 52, "✓ quick to work out", "good", 15),
        arrow((246, 74), (414, 74), "good"),
        arrow((414, 136), (246, 136), "bad", dashed=True),
        heading(330, 158, "✗ no quick way back", "bad", 15),
    )


def _key_card(area: Area, title: str, advice: str, number: str, ground: str, ink: str) -> Markup:
    middle = area.centre[0]
    return join(
        card(area, ground, ink),
        heading(middle + 22, 33, title, ink, 19),
        (digits(middle, 76 + 23 * row, line, size=17) for row, line in enumerate(wrap(number, 16))),
        words(middle, 184, advice),
    )
