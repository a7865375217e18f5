"""A signed message on its way from the signer to someone who checks it."""

from textwrap import wrap

from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.svg import NARROW, Area, picture, shortened
from blockplay.topics.keys.pictures.icons import key, padlock


def signature_picture(
    sent: str, arrived: str, signature: bytes, width: int, *, checked_with: str, fits: bool
) -> Markup:
    ink, side = ("good" if fits else "bad"), (144 if width == NARROW else 220)
    first, second = Area(2, 2, side, 166), Area(side + 30 if width == NARROW else 272, 2, side, 166)
    mark, finding = ("✓", "It fits") if fits else ("✗", "No fit")
    checker = f"{checked_with}'s public key"
    if width == NARROW:
        check = [
            arrow((second.centre[0], 173), (second.centre[0], 191)),
            card(Area(2, 196, width - 4, 48), f"{ink}-wash", ink),
            padlock(28, 220, "accent"),
            words(50, 220, checker, text_anchor="start"),
            heading(width - 16, 220, f"{mark} {finding}", ink, 19, text_anchor="end"),
        ]
    else:
        check = [
            arrow((500, 85), (528, 85)),
            card(Area(536, 2, 122, 166), f"{ink}-wash", ink),
            padlock(597, 30, "accent"),
            words(597, 60, checker, size=13),
            heading(597, 104, mark, ink, 44),
            heading(597, 146, finding, ink),
        ]
    if arrived == sent:
        arrival = "The message arrives unchanged, with the same signature."
        letter = _letter(second, "This arrives", arrived, signature, "ink")
    else:
        arrival = "The message arrives changed, with the same signature."
        letter = _letter(second, "It arrives changed", arrived, signature, "bad")
    if fits:
        result = f"With {checked_with}'s public key it fits."
    else:
        result = f"With {checked_with}'s public key it does not fit."
    return picture(
        Area(0, 0, width, 246 if width == NARROW else 170),
        f"{arrival} {result}",
        _letter(first, "Ada signs this", sent, signature, "ink"),
        key(side - 18, 22, "gold", 0.55),
        arrow((side + 8, 85), (second.x - 6, 85)),
        letter,
        check,
    )


def _letter(area: Area, title: str, text: str, signature: bytes, ink: str) -> Markup:
    middle, letters = area.centre[0], int(area.width // 11)
    lines = wrap(shortened(text, 60), letters, max_lines=3, placeholder="…")
    return join(
        card(area),
        words(area.x + 8, 22, title, "quiet", 13, text_anchor="start"),
        (heading(middle, 80 + 20 * row - 10 * len(lines), line, ink, 15) for row, line in enumerate(lines)),
        card(Area(area.x + 8, 112, area.width - 16, 46), "note-wash", "gold"),
        words(middle, 126, "Signature", "gold", 13),
        digits(middle, 144, f"{signature.hex()[: letters - 1]}…"),
    )
