"""A signed message on its way from the signer to someone who checks it."""

from textwrap import wrap

from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.svg import Area, picture, shortened
from blockplay.topics.keys.pictures.icons import key, padlock

_SENT, _ARRIVED = Area(2, 2, 220, 166), Area(272, 2, 220, 166)


def signature_picture(sent: str, arrived: str, signature: bytes, *, checked_with: str, fits: bool) -> Markup:
    ink = "good" if fits else "bad"
    if arrived == sent:
        arrival = "The message arrives unchanged, with the same signature."
        letter = _letter(_ARRIVED, "This arrives", arrived, signature, "ink")
    else:
        arrival = "The message arrives changed, with the same signature."
        letter = _letter(_ARRIVED, "This arrives, changed", arrived, signature, "bad")
    if fits:
        result = f"With {checked_with}'s public key it fits."
    else:
        result = f"With {checked_with}'s public key it does not fit."
    return picture(
        Area(0, 0, 660, 170),
        f"{arrival} {result}",
        _letter(_SENT, "Ada signs this", sent, signature, "ink"),
        key(192, 24, "gold", 0.8),
        arrow((230, 85), (264, 85)),
        letter,
        arrow((500, 85), (528, 85)),
        card(Area(536, 2, 122, 166), f"{ink}-wash", ink),
        padlock(597, 30, "accent"),
        words(597, 60, f"{checked_with}'s public key", size=13),
        heading(597, 104, "✓" if fits else "✗", ink, 44),
        heading(597, 146, "It fits" if fits else "No fit", ink),
    )


def _letter(area: Area, title: str, text: str, signature: bytes, ink: str) -> Markup:
    left, middle = area.x + 14, area.centre[0]
    lines = wrap(shortened(text, 60), 20, max_lines=3, placeholder="…")
    return join(
        card(area),
        words(left, 24, title, "quiet", text_anchor="start"),
        (heading(middle, 80 + 20 * row - 10 * len(lines), line, ink) for row, line in enumerate(lines)),
        card(Area(area.x + 10, 112, area.width - 20, 46), "note-wash", "gold"),
        words(middle, 126, "Signature", "gold", 13),
        digits(middle, 144, f"{signature.hex()[:18]}…"),
    )
