"""What the writer of a block looks at, and the players' copies of a chain."""

from collections.abc import Sequence

from blockplay.base.language import _, pgettext
from blockplay.play.game import Seat
from blockplay.survival.blocks import Block
from blockplay.survival.board import SEATS
from blockplay.survival.sentences import amount
from blockplay.survival.state import State
from blockplay.tables.survival.pictures.blocks import LINK_INK, block_picture
from blockplay.tables.survival.pictures.pawns import lone_pawn
from blockplay.toolkit.markup import Markup, figure, join, tag
from blockplay.toolkit.palette import SERIES, colour
from blockplay.topics.blocks.tampering import first_break


def writers_desk(state: State, names: Sequence[str]) -> Markup:
    """The last block, and how the players stand now."""
    stands = {seat: (state.position(seat), amount(state.players[seat].tokens)) for seat in SEATS}
    said = "; ".join(
        _("{name} is on {position}, {tokens}", name=names[seat], position=position, tokens=tokens)
        for seat, (position, tokens) in stands.items()
    )
    cards = (_standing(seat, names[seat], *stands[seat]) for seat in SEATS)
    return join(
        block_picture(state.chain[-1], state.round - 1, names),
        figure(_("Now: {standings}.", standings=said), tag("strong", _("Now")), cards, style="bp-now"),
    )


def _standing(seat: Seat, name: str, position: str, tokens: str) -> Markup:
    return tag(
        "div",
        tag("b", lone_pawn(seat), name, style=f"color:{colour(SERIES[seat])}"),
        (tag("span", _("on {position},", position=position)), " ", tag("span", tokens)),
    )


def copies(yours: Sequence[Block], theirs: Sequence[Block]) -> Markup:
    """Three copies of a chain, each with its last hash: a cheat's, and those of two honest rivals."""
    if first_break(yours) is not None:
        fault = pgettext("copy", "has a broken link")
    elif list(yours) != list(theirs):
        fault = pgettext("copy", "differs")
    else:
        fault = ""
    return tag(
        "div",
        tag("p", _("last hash")),
        _copy(_("Your copy"), yours[-1], fault),
        _copy(pgettext("copy", "One rival's"), theirs[-1]),
        _copy(pgettext("copy", "The other rival's"), theirs[-1]),
        class_="bp-copies",
    )


def _copy(whose: str, last: Block, fault: str = "") -> Markup:
    return tag(
        "div",
        (tag("span", whose), " "),
        (tag("code", f"{last.next_link}…", style=f"color:{colour(LINK_INK)}"), " "),
        tag("b", ["✗ ", fault] if fault else ["✓ ", pgettext("copy", "agrees")]),
        class_="bp-odd" if fault else None,
    )
