"""A secret key beside its public key."""

from textwrap import wrap

from blockplay.chain.keys import KeyPair
from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.svg import NARROW, Area, picture
from blockplay.topics.keys.pictures.icons import key, padlock


def pair_picture(keys: KeyPair | None, width: int, *, shows_secret: bool) -> Markup:
    """A secret that is not shown is not in the picture at all."""
    if keys is None:
        secret, name = "·" * 64, "Two empty places, for a secret key and a public key"
    elif shows_secret:
        secret, name = f"{keys.secret:064x}", "A secret key, shown, leads one way to a public key"
    else:
        secret, name = "●" * 64, "A secret key, hidden, leads one way to a public key"
    public = keys.public.hex() if keys else "·" * 64
    if width == NARROW:
        first, second = Area(2, 2, width - 4, 120), Area(2, 182, width - 4, 120)
        between = [
            arrow((16, 130), (16, 174), "good"),
            heading(28, 141, "✓ quick to work out", "good", 15, text_anchor="start"),
            arrow((width - 16, 174), (width - 16, 130), "bad", dashed=True),
            heading(width - 28, 164, "✗ no quick way back", "bad", 15, text_anchor="end"),
        ]
    else:
        first, second = Area(2, 2, 230, 164), Area(width - 232, 2, 230, 164)
        between = [
            heading(width / 2, 42, "✓ quick to work out", "good", 15),
            arrow((246, 64), (width - 246, 64), "good"),
            arrow((width - 246, 106), (246, 106), "bad", dashed=True),
            heading(width / 2, 128, "✗ no quick way back", "bad", 15),
        ]
    return picture(
        Area(0, 0, width, second.y + second.height + 2),
        name,
        _key_card(first, "Secret key", "It signs. Show it to nobody.", secret, "note-wash", "gold"),
        key(first.centre[0] - 68, first.y + 24, "gold"),
        _key_card(second, "Public key", "It checks. Show it to anyone.", public, "accent-wash", "accent"),
        padlock(second.centre[0] - 68, second.y + 23, "accent"),
        between,
    )


def _key_card(area: Area, title: str, advice: str, number: str, ground: str, ink: str) -> Markup:
    middle, lines = area.centre[0], wrap(number, 32 if area.width > 300 else 16)
    return join(
        card(area, ground, ink),
        heading(middle + 22, area.y + 25, title, ink, 19),
        (digits(middle, area.y + 56 + 21 * row, line, size=15) for row, line in enumerate(lines)),
        words(middle, area.y + area.height - 17, advice),
    )
