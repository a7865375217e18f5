"""Drawings for the lesson on chains, laid over those of the Dominoes table."""

from collections.abc import Collection

from blockplay.base.language import _
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.grid import Place, neighbours
from blockplay.dominoes.sentences import card_phrase
from blockplay.tables.dominoes.pictures.cards import CELL, CORNER
from blockplay.tables.dominoes.pictures.chains import cells_area, chain_frame, chain_picture, domino_at
from blockplay.tables.dominoes.pictures.graphs import graph_key, graph_picture
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.pen import INK, WHITE, disc
from blockplay.toolkit.svg import Area, box, label
from blockplay.topics.chains.examples import Attempt


def attempt_frame(attempt: Attempt) -> Area:
    """Room for the largest attempt, so that the buttons below keep still."""
    return chain_frame(attempt.chain, [*attempt.place, (6, 2)])


def attempt_picture(attempt: Attempt, is_judged: bool) -> Markup:
    """A chain with a new card beside it. Once judged, each edge that they share has a tick or a cross."""
    chain, card, place = attempt
    outline = box(
        cells_area(place).inset(-4),
        rx=CORNER + 4,
        stroke=colour("ink"),
        stroke_width=4,
        stroke_dasharray="12 8",
    )
    marks = [
        _edge_mark((cell, neighbour), chain.edge_misfit(paint, cell, partner, neighbour) is None)
        for paint, cell, partner in zip(card.colours, place, reversed(place), strict=True)
        for neighbour in neighbours(cell)
        if is_judged and chain.at(neighbour)
    ]
    title = _("A chain with {card} waiting beside it", card=card_phrase(card))
    return chain_picture(
        chain, title, frame=attempt_frame(attempt), over=join(domino_at(card, place), outline, marks)
    )


def _edge_mark(edge: Place, is_good: bool) -> Markup:
    x, y = cells_area(edge).centre
    return join(
        disc(x, y, CELL / 4, INK, stroke=WHITE, stroke_width=3),
        label(x, y, "✓" if is_good else "✗", 28, fill=WHITE),
    )


def lifted_picture(chain: Chain, node: int, cut_off: Collection[int]) -> Markup:
    """A chain with a hole where one card was, and a ring round each card that this cuts off."""
    area = cells_area(chain.cards[node].cells)
    hole = join(
        box(area, colour("paper")),
        box(Area(area.x - 6, area.y - 6, 42, 36), colour("paper"), rx=CORNER),
        box(area.inset(8), rx=CORNER, stroke=colour("quiet"), stroke_width=4, stroke_dasharray="12 8"),
        label(*area.centre, node, 30, fill=colour("quiet")),
    )
    return chain_picture(
        chain,
        _("A chain before card {number} was lifted out", number=node),
        numbers=True,
        marked=cut_off,
        over=hole,
    )


def numbered_graph(chain: Chain, *, marks: bool = True, without: int | None = None) -> Markup:
    """Its nodes carry the numbers that the cards do."""
    graph = graph_picture(chain, numbers=True, marks=marks, without=without)
    return tag("div", graph, graph_key(chain) if marks else None, class_="bp-lesson-graph")
