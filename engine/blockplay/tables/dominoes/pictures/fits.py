"""The places where a card fits, drawn so that each can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from blockplay.dominoes.cards import Card
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.grid import Cell, Place, neighbours
from blockplay.tables.dominoes.pictures.cards import CORNER
from blockplay.tables.dominoes.pictures.chains import cells_area, domino_at, ring
from blockplay.tables.dominoes.pictures.suits import SUITS
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.pen import disc, line, moved, shape
from blockplay.toolkit.svg import box


class Fit(NamedTuple):
    """A place, and the one of its two cells that is clicked to choose it."""

    place: Place
    handle: Cell


def fit_pages(chain: Chain, places: Sequence[Place]) -> list[list[Fit]]:
    """Places overlap, so each gets a cell of its own. One that finds none goes on a later page.

    So does a place that covers the same cells as another, the other way round.
    """
    pages = []
    while places:
        handles: dict[Cell, Place] = {}
        places = [
            place
            for place in places
            if place[::-1] in handles.values() or not _claim(chain, place, handles, set())
        ]
        pages.append([Fit(place, cell) for cell, place in sorted(handles.items())])
    return pages


def _claim(chain: Chain, place: Place, handles: dict[Cell, Place], tried: set[Cell]) -> bool:
    """Find a place a cell, if need be by moving another place to its other cell. Outer cells come first."""
    for cell in sorted(place, key=lambda cell: (cell in handles, any(map(chain.at, neighbours(cell))))):
        if cell not in tried:
            tried.add(cell)
            if cell not in handles or _claim(chain, handles[cell], handles, tried):
                handles[cell] = place
                return True
    return False


def fit_marks(card: Card, fits: Sequence[Fit], suggested: Place | None = None) -> Markup:
    """An outline and a handle for each place. The card itself waits there unseen, for a style to show it."""
    handles = {fit.handle for fit in fits}
    halves = {
        cell: suit
        for fit in fits
        for cell, suit in zip(fit.place, card.colours, strict=True)
        if cell not in handles
    }
    ghosts = (
        tag("g", domino_at(card, place), opacity=0.85 if place == suggested else 0) for place, _ in fits
    )
    return join(
        (_outline(fit.place) for fit in fits),
        (_faint_symbol(cell, suit) for cell, suit in halves.items()),
        map(_handle, fits),
        tag("g", ghosts, class_="bp-ghosts"),
        ring(suggested) if suggested else None,
    )


def _outline(place: Place) -> Markup:
    accent = colour("accent")
    dashes = {"stroke": accent, "stroke_width": "2.5", "stroke_dasharray": "9 7"}
    return box(cells_area(place).inset(8), accent, rx=CORNER, fill_opacity=0.1, **dashes)


def _faint_symbol(cell: Cell, suit: str) -> Markup:
    return moved(*cells_area([cell]).centre, shape(SUITS[suit].outline, SUITS[suit].paint), scale=1.6)


def _handle(fit: Fit) -> Markup:
    """A plus sign, with a tail toward the place's other cell."""
    (x, y), (other_x, other_y) = fit.handle, fit.place[1 - fit.place.index(fit.handle)]
    return moved(
        *cells_area([fit.handle]).centre,
        line(f"M0 0L{(other_x - x) * 52} {(other_y - y) * 52}", colour("accent"), 9),
        disc(0, 0, 24, colour("accent")),
        line("M-13 0H13M0-13V13", colour("paper"), 6),
    )
