"""A signed message on its way from the signer to someone who checks it."""

from textwrap import wrap

from blockplay.base.language import _, pgettext
from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.svg import NARROW, Area, picture, shortened
from blockplay.topics.keys.pictures.icons import key, padlock


def signature_picture(
    sent: str, arrived: str, signature: bytes, width: int, *, checked_with: str, fits: bool
) -> Markup:
    ink, side = ("good" if fits else "bad"), (144 if width == NARROW else 220)
    first, second = Area(2, 2, side, 166), Area(side + 30 if width == NARROW else 272, 2, side, 166)
    mark, finding = (
        ("✓", pgettext("signature", "It fits")) if fits else ("✗", pgettext("signature", "No fit"))
    )
    checker = _("{name}'s public key", name=checked_with)
    if width == NARROW:
        check = [
            arrow((second.centre[0], 173), (second.centre[0], 191)),
            card(Area(2, 196, width - 4, 48), f"{ink}-wash", ink),
            padlock(28, 220, "accent"),
            words(50, 220, checker, text_anchor="start", room=124, lines=2),
            heading(width - 16, 220, f"{mark} {finding}", ink, 19, text_anchor="end", room=126),
        ]
    else:
        check = [
            arrow((500, 85), (528, 85)),
            card(Area(536, 2, 122, 166), f"{ink}-wash", ink),
            padlock(597, 28, "accent"),
            words(597, 65, checker, size=13, room=116, lines=2),
            heading(597, 108, mark, ink, 44),
            heading(597, 146, finding, ink, room=114),
        ]
    if arrived == sent:
        arrival = _("The message arrives unchanged, with the same signature.")
        letter = _letter(second, _("This arrives"), arrived, signature, "ink")
    else:
        arrival = _("The message arrives changed, with the same signature.")
        letter = _letter(second, _("It arrives changed"), arrived, signature, "bad")
    if fits:
        result = _("With {name}'s public key it fits.", name=checked_with)
    else:
        result = _("With {name}'s public key it does not fit.", name=checked_with)
    return picture(
        Area(0, 0, width, 246 if width == NARROW else 170),
        f"{arrival} {result}",
        _letter(first, _("Ada signs this"), sent, signature, "ink", spare=30),
        key(side - 18, 22, "gold", 0.55),
        arrow((side + 8, 85), (second.x - 6, 85)),
        letter,
        check,
    )


def _letter(area: Area, title: str, text: str, signature: bytes, ink: str, spare: float = 0) -> Markup:
    """`spare` is the width that the title leaves for an icon."""
    middle, letters = area.centre[0], int(area.width // 11)
    lines = wrap(shortened(text, 60), letters, max_lines=3, placeholder="…")
    return join(
        card(area),
        words(area.x + 8, 22, title, "quiet", 13, text_anchor="start", room=area.width - 12 - spare, lines=2),
        (heading(middle, 80 + 20 * row - 10 * len(lines), line, ink, 15) for row, line in enumerate(lines)),
        card(Area(area.x + 8, 112, area.width - 16, 46), "note-wash", "gold"),
        words(middle, 126, _("Signature"), "gold", 13, room=area.width - 24),
        digits(middle, 144, f"{signature.hex()[: letters - 1]}…"),
    )
