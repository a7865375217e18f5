"""A secret key beside its public key."""

from textwrap import wrap

from blockplay.base.language import _
from blockplay.chain.keys import KeyPair
from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.svg import NARROW, Area, picture
from blockplay.topics.keys.pictures.icons import key, padlock


def pair_picture(keys: KeyPair | None, width: int, *, shows_secret: bool) -> Markup:
    """A secret that is not shown is not in the picture at all."""
    if keys is None:
        secret, name = "·" * 64, _("Two empty places, for a secret key and a public key")
    elif shows_secret:
        secret, name = f"{keys.secret:064x}", _("A secret key, shown, leads one way to a public key")
    else:
        secret, name = "●" * 64, _("A secret key, hidden, leads one way to a public key")
    public = keys.public.hex() if keys else "·" * 64
    onward, back = "✓ " + _("quick to work out"), "✗ " + _("no quick way back")
    if width == NARROW:
        first, second = Area(2, 2, width - 4, 122), Area(2, 182, width - 4, 122)
        between = [
            arrow((16, 130), (16, 174), "good"),
            heading(28, 141, onward, "good", 15, text_anchor="start", room=width - 56),
            arrow((width - 16, 174), (width - 16, 130), "bad", dashed=True),
            heading(width - 28, 164, back, "bad", 15, text_anchor="end", room=width - 56),
        ]
    else:
        first, second = Area(2, 2, 230, 170), Area(width - 232, 2, 230, 170)
        between = [
            heading(width / 2, 38, onward, "good", 15, room=190, lines=2),
            arrow((246, 64), (width - 246, 64), "good"),
            arrow((width - 246, 106), (246, 106), "bad", dashed=True),
            heading(width / 2, 132, back, "bad", 15, room=190, lines=2),
        ]
    return picture(
        Area(0, 0, width, second.y + second.height + 2),
        name,
        _key_card(first, _("Secret key"), _("It signs. Show it to nobody."), secret, "note-wash", "gold"),
        key(first.centre[0] - 80, first.y + 24, "gold"),
        _key_card(
            second, _("Public key"), _("It checks. Show it to anyone."), public, "accent-wash", "accent"
        ),
        padlock(second.centre[0] - 80, second.y + 23, "accent"),
        between,
    )


def _key_card(area: Area, title: str, advice: str, number: str, ground: str, ink: str) -> Markup:
    middle, lines = area.centre[0], wrap(number, 32 if area.width > 300 else 16)
    return join(
        card(area, ground, ink),
        heading(middle + 22, area.y + 25, title, ink, 19, room=154),
        (digits(middle, area.y + 56 + 21 * row, line, size=15) for row, line in enumerate(lines)),
        words(middle, area.y + area.height - 19, advice, room=area.width - 8, lines=2),
    )
