"""What the writer of a block looks at, and the players' copies of a chain."""

from collections.abc import Sequence

from blockplay.survival.blocks import Block
from blockplay.survival.board import SEATS
from blockplay.survival.sentences import amount
from blockplay.survival.state import State
from blockplay.tables.survival.pictures.blocks import LINK_INK, block_picture
from blockplay.tables.survival.pictures.pawns import pawn
from blockplay.toolkit.diagram import card, digits, heading, words
from blockplay.toolkit.markup import Content, Markup, join
from blockplay.toolkit.palette import SERIES
from blockplay.toolkit.svg import Area, picture
from blockplay.topics.blocks.tampering import first_break


def writers_desk(state: State, names: Sequence[str]) -> Markup:
    """The last block, and how the players stand now."""
    return join(block_picture(state.chain[-1], state.round - 1, names), _standings(state, names))


def _standings(state: State, names: Sequence[str]) -> Markup:
    shapes: list[Content] = [heading(12, 35, "Now", text_anchor="start")]
    said = []
    for seat in SEATS:
        left = 96 + 172 * seat
        position, tokens = state.position(seat), amount(state.players[seat].tokens)
        said.append(f"{names[seat]} is on {position}, {tokens}")
        shapes += [
            card(Area(left, 8, 164, 54), "accent-wash"),
            pawn(left + 22, 24, seat, 0.85),
            heading(left + 40, 24, names[seat], SERIES[seat], 15, text_anchor="start"),
            words(left + 10, 48, f"on {position}, {tokens}", size=13, text_anchor="start"),
        ]
    return picture(Area(0, 0, 620, 68), f"Now: {'; '.join(said)}.", shapes)


def copies(yours: Sequence[Block], theirs: Sequence[Block]) -> Markup:
    """Three copies of a chain, each with its last hash: a cheat's, and those of two honest rivals."""
    if first_break(yours) is not None:
        fault, name = "✗ has a broken link", "Your copy: has a broken link. The other two agree."
    elif list(yours) != list(theirs):
        fault, name = "✗ the odd one out", "Your copy: the odd one out. The other two agree."
    else:
        fault, name = "", "The three copies agree."
    shapes = (
        _copy(Area(18, 2, 212, 70), "Your copy", yours[-1], fault),
        _copy(Area(242, 2, 212, 70), "One rival's copy", theirs[-1]),
        _copy(Area(466, 2, 212, 70), "The other rival's copy", theirs[-1]),
    )
    return picture(Area(0, 0, 696, 74), name, shapes)


def _copy(area: Area, whose: str, last: Block, fault: str = "") -> Markup:
    x = area.centre[0]
    return join(
        card(area, "bad-wash", "bad", dashed=True) if fault else card(area),
        heading(x, 18, whose, size=14),
        words(x - 6, 38, "last hash", "quiet", 13, text_anchor="end"),
        digits(x + 2, 38, f"{last.next_link}…", LINK_INK, text_anchor="start"),
        heading(x, 58, fault, "bad", 14) if fault else heading(x, 58, "✓ agrees", "good", 14),
    )
