"""Block 170's payment, twice over: as coins that go in and come out, and as its bytes."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from blockplay.base.language import N_, _, pgettext
from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Content, Markup, figure, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import NARROW, Area, picture
from blockplay.topics.real_bitcoin.first_payment import CLEOS_KEY, PAID, PAYMENT, SPENT, bitcoins
from blockplay.topics.real_bitcoin.transactions import Field, Output, Transaction

SHEET = "topics/real_bitcoin/pictures/transaction.css"
_OWNERS = {
    SPENT.script.inside.data: N_("the sender's key"),
    PAID.script.inside.data: N_("the receiver's key"),
    CLEOS_KEY: N_("Cleo's key"),
}
_ACROSS, _CARD, _GAP = 142, 80, 8


class Piece(Enum):
    """Each has an ink of its own, in both pictures."""

    INPUT = "accent"
    SIGNATURE = "purple"
    PAID = "teal"
    CHANGE = "gold"


class _Run(NamedTuple):
    name: str
    piece: Piece
    field: Field


def coins_picture(payment: Transaction, lit: Piece | None) -> Markup:
    source = Area(2, 2 + (_CARD + _GAP) / 2, _ACROSS, _CARD)
    top, bottom = (Area(NARROW - _ACROSS - 2, 2 + row * (_CARD + _GAP), _ACROSS, _CARD) for row in range(2))
    paid, change = payment.outputs

    def coin(area: Area, title: str, output: Output, piece: Piece) -> Content:
        x, key, room = area.centre[0], output.script.inside.data, area.width - 6
        return [
            card(area, "note-wash" if piece is lit else "panel", piece.value, dashed=piece is Piece.INPUT),
            heading(x, area.y + 13, title, piece.value, 13, room=room),
            heading(x, area.y + 32, _("{amount} bitcoins", amount=bitcoins(output)), size=17, room=room),
            words(x, area.y + 51, _(_OWNERS[key]), size=13, room=room),
            digits(x, area.y + 67, f"{key.hex()[:10]}…", "quiet", 13),
        ]

    return picture(
        Area(0, 0, NARROW, 2 * _CARD + _GAP + 4),
        _(
            "{spent} bitcoins go in. {paid} come out for {key}, and {change} as change",
            spent=bitcoins(SPENT),
            paid=bitcoins(paid),
            key=_(_OWNERS[paid.script.inside.data]),
            change=bitcoins(change),
        ),
        coin(source, _("The spent coin"), SPENT, Piece.INPUT),
        coin(top, _("Output 1"), paid, Piece.PAID),
        coin(bottom, _("Output 2: change"), change, Piece.CHANGE),
        (
            arrow((_ACROSS + 8, source.centre[1] + lean), (area.x - 6, area.centre[1] - lean))
            for area, lean in ((top, -12), (bottom, 12))
        ),
    )


def bytes_figure(payment: Transaction, lit: Piece | None) -> Markup:
    """Every byte, in order. A field that is not as it was in the real payment is marked."""
    spans, done = [], 0
    for run, real in zip(_runs(payment), _runs(PAYMENT), strict=True):
        is_changed = run != real
        spans += [
            tag("code", payment.data[done : run.field.start].hex()),
            tag(
                "span",
                tag("b", f"✗ {run.name}" if is_changed else run.name),
                tag("code", run.field.data.hex()),
                class_="bp-changed" if is_changed else "bp-lit" if run.piece is lit else None,
                style=f"--ink:{colour('bad' if is_changed else run.piece.value)}",
            ),
        ]
        done = run.field.stop
    return figure(
        _(
            "The transaction's {size} bytes: an input with its signature, and two outputs",
            size=len(payment.data),
        ),
        spans,
        tag("code", payment.data[done:].hex()),
        style="bp-raw",
    )


def _runs(payment: Transaction) -> Iterator[_Run]:
    [only] = payment.inputs
    coin = Field(only.earlier_id.start, only.earlier_id.data + only.earlier_output.data)
    yield _Run(pgettext("transaction", "Input"), Piece.INPUT, coin)
    yield _Run(_("Signature"), Piece.SIGNATURE, only.script.inside)
    for number, (output, piece) in enumerate(
        zip(payment.outputs, (Piece.PAID, Piece.CHANGE), strict=True), 1
    ):
        yield _Run(_("Amount {number}", number=number), piece, output.satoshis)
        yield _Run(_("Key {number}", number=number), piece, output.script.inside)
