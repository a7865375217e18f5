"""A chain as cards on the table."""

from collections.abc import Collection, Iterable

from blockplay.base.language import _, ngettext
from blockplay.dominoes.cards import Card
from blockplay.dominoes.chain import Chain, Placed
from blockplay.dominoes.grid import Cell, Place
from blockplay.tables.dominoes.pictures.cards import CELL, CORNER, VALUE_SIZE, chain_start, domino, storm
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.pen import GREY, INK, MAGENTA, PINK, WHITE, disc, line, moved
from blockplay.toolkit.svg import Area, box, label, picture

_MARGIN = 14


def cells_area(cells: Iterable[Cell]) -> Area:
    """The least rectangle that holds some cells, such as a card's two."""
    columns, rows = zip(*cells, strict=True)
    left, top = min(columns), min(rows)
    return Area(left * CELL, top * CELL, (max(columns) - left + 1) * CELL, (max(rows) - top + 1) * CELL)


def chain_frame(chain: Chain, room: Iterable[Cell] = ()) -> Area:
    """The frame of a chain's picture. `room` is empty cells to show as well."""
    return cells_area([*(cell for placed in chain.cards for cell in placed.cells), *room]).inset(-_MARGIN)


def chain_name(chain: Chain, title: str) -> str:
    cards = ngettext("{count:,} point card", "{count:,} point cards", len(chain.cards) - 1)
    facts = {"title": title or _("A chain"), "cards": cards, "stack": chain.stack}
    if attacked := len(chain.attacked()):
        return _("{title}: {cards}, {attacked} under attack, stack {stack}", attacked=attacked, **facts)
    return _("{title}: {cards}, stack {stack}", **facts)


def chain_picture(
    chain: Chain,
    title: str = "",
    *,
    frame: Area | None = None,
    character: Card | None = None,
    numbers: bool = False,
    marked: Collection[int] = (),
    over: Content = None,
    before: Chain | None = None,
) -> Markup:
    """`marked` holds indexes into `chain.cards`, and `numbers` writes those on the cards, as in a graph.

    `character` is drawn in place of the chain's own, and `over` on top of it all.
    What has come since `before` is seen to land, and what has gone is seen to leave.
    """
    first, *points = chain.cards
    now, earlier = _pieces(chain), _pieces(chain if before is None else before)
    return picture(
        frame or chain_frame(chain),
        chain_name(chain, title),
        moved(*cells_area(first.cells).centre, chain_start(character or first.card)),
        (piece if piece in earlier else tag("g", piece, class_="bp-landing") for piece in now),
        (tag("g", piece, class_="bp-leaving") for piece in earlier if piece not in now),
        (ring(chain.cards[index].cells) for index in marked),
        (_number(index, placed) for index, placed in enumerate(points, 1) if numbers),
        over,
    )


def domino_at(card: Card, place: Place) -> Markup:
    (x, y), (next_x, next_y) = place
    return moved(*cells_area(place).centre, domino(card, (next_x - x, next_y - y)))


def _pieces(chain: Chain) -> list[Markup]:
    """All that was put on the table, piece by piece: the point cards, and then the attacks on them."""
    cards = [domino_at(placed.card, placed.cells) for placed in chain.cards[1:]]
    return cards + [_attack(card, place, attack) for card, place, attack in chain.cards if attack]


def _attack(card: Card, place: Place, attack: Card) -> Markup:
    area, struck = cells_area(place), place[card.colours.index(attack.colours)]
    (x, y), (struck_x, struck_y) = area.centre, cells_area([struck]).centre
    return join(
        box(area.inset(2), INK, rx=CORNER, fill_opacity=0.52, stroke=colour("quiet"), stroke_width=3),
        moved(x + (struck_x - x) * 1.3, y + (struck_y - y) * 1.3, storm(attack), scale=0.66),
        disc(x, y, 26, INK, stroke=GREY, stroke_width=2),
        label(x, y, card.value, VALUE_SIZE, fill=WHITE, font_weight=700),
        moved(x, y, line("M-20 20L20-20", PINK, 3.5)),
    )


def ring(place: Place) -> Markup:
    area = cells_area(place).inset(1)
    return tag(
        "g",
        box(area, rx=CORNER, stroke=WHITE, stroke_width=16),
        box(area, rx=CORNER, stroke=MAGENTA, stroke_width=9, class_="bp-pulse"),
    )


def _number(index: int, placed: Placed) -> Markup:
    area = cells_area(placed.cells)
    flag = box(Area(-6, -4, 42, 32), INK, rx=9, stroke=WHITE, stroke_width=2.5)
    return moved(area.x, area.y, flag, label(15, 12, index, 28, fill=WHITE, font_weight=700))


def newest_mark(place: Place) -> Markup:
    """Points out the card that was just laid."""
    area = cells_area(place).inset(-3)
    return box(area, rx=CORNER + 4, stroke=colour("ink"), stroke_width=5, class_="bp-newest")
