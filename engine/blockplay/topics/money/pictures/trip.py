"""What there is to see at each step of Ada's payment."""

from collections.abc import Iterable, Mapping

from blockplay.base.language import _, ngettext, pgettext
from blockplay.toolkit.markup import Markup, figure, filled, join, paragraph, tag, verdict
from blockplay.topics.money.network import ZEROS, Block, Payment
from blockplay.topics.money.pictures.cast import COMPUTER, GRIN, SMILE, THINGS, icon, person
from blockplay.topics.money.trip import FOR_THE_BIKE

_GUESSES_SHOWN = 4


def letter(payment: Payment) -> Markup:
    """One payment, large, between its two people."""
    signature = (
        tag("code", f"{payment.signature[:16]}…", class_="bp-arrives")
        if payment.signature
        else pgettext("signature", "none yet")
    )
    return tag(
        "div",
        icon(person(payment.payer)),
        paragraph(
            tag("b", payment.told), tag("br"), filled(_("Signature: {signature}"), signature=signature)
        ),
        icon(person(payment.payee)),
        class_="bp-letter",
    )


def pool(payments: Iterable[Payment]) -> Markup:
    return tag("div", tag("b", _("The waiting pool")), _slips(payments), class_="bp-pool")


def open_block(block: Block) -> Markup:
    link = paragraph(filled(_("Link to the block before: {link}"), link=_hash(block.link, 8)))
    return tag("div", tag("b", _("The new block")), link, _slips(block.payments), class_="bp-page bp-arrives")


def _slips(payments: Iterable[Payment]) -> Markup:
    return join(
        tag("p", icon(person(each.payer)), each.told, class_=f"bp-slip{' bp-ours' * _is_ours(each)}")
        for each in payments
    )


def _is_ours(payment: Payment) -> bool:
    return payment.words == FOR_THE_BIKE.words


def guesses(block: Block) -> Markup:
    """The latest few, under the start that a hash must have."""
    numbers = range(block.guess, max(0, block.guess - _GUESSES_SHOWN), -1)
    return tag(
        "div",
        tag(
            "p", tag("b", _("The hash must start")), tag("code", tag("mark", ZEROS), "········…"), tag("span")
        ),
        (_guess(block._replace(guess=number)) for number in numbers),
        None if block.guess else paragraph(_guess_number(1), tag("code", "????????????…"), kind="quiet"),
        class_="bp-page bp-guesses",
    )


def _guess(block: Block) -> Markup:
    return tag(
        "p",
        _guess_number(block.guess),
        _hash(block.hash, 12),
        tag("b", " ✓" if block.has_proof else " ✗"),
        class_="bp-lucky" if block.has_proof else None,
    )


def _guess_number(number: int) -> Markup:
    return tag("span", pgettext("miner's guess", "Guess {number:,}", number=number), " ")


def _hash(digits: str, shown: int) -> Markup:
    start, rest = digits[: len(ZEROS)], digits[len(ZEROS) : shown]
    return tag("code", tag("mark", start) if start == ZEROS else start, f"{rest}…")


def nodes(checks: Mapping[str, bool]) -> Markup:
    mood = "ready" if not checks else "accepted" if all(checks.values()) else "refused"
    says = {
        "ready": pgettext("node", "Ready"),
        "accepted": pgettext("block", "Accepted"),
        "refused": pgettext("block", "Refused"),
    }[mood]
    node = tag("div", tag("span", says, class_="bp-says"), icon(COMPUTER), class_=f"bp-{mood}")
    return join(
        figure(_("Three nodes. {verdict}.", verdict=says), [node] * 3, style="bp-stalls"),
        tag("div", (verdict(is_so, question) for question, is_so in checks.items()), class_="bp-checks"),
    )


def growing_chain(blocks: list[Block], upcoming: Block | None, *, has_bike: bool) -> Markup:
    """The blocks from Ada's on, and who has the bike."""
    bike, mouth = icon(THINGS["bike"]), GRIN if has_bike else SMILE
    return join(
        figure(
            _("Ada has the bike.") if has_bike else _("Ben still has the bike."),
            icon(person("Ada", mouth)),
            tag("span", bike if has_bike else None),
            tag("b", ngettext("{count} confirmation", "{count} confirmations", len(blocks))),
            tag("span", None if has_bike else bike),
            icon(person("Ben", mouth)),
            style="bp-handover",
        ),
        tag("ol", map(_link, [*blocks, upcoming] if upcoming else blocks), class_="bp-links"),
    )


def _link(block: Block) -> Markup:
    is_ours = any(map(_is_ours, block.payments))
    title = (
        _("Ada pays Ben")
        if is_ours
        else pgettext("in a chain", "Next block")
        if block.has_proof
        else _("Guessing…")
    )
    return tag(
        "li",
        tag("b", title, " "),
        _hash(block.hash, 7),
        " ",
        ngettext("{count:,} guess", "{count:,} guesses", block.guess),
        class_=f"bp-page{' bp-ours' * is_ours}{' bp-unmined' * (not block.has_proof)}",
    )
