"""One chain on the table, as cards or as a graph, with a button on all that can be pressed."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from blockplay.base.language import _, pgettext
from blockplay.dominoes.cards import Card
from blockplay.dominoes.chain import Chain, Placed
from blockplay.dominoes.grid import Cell, Place, neighbours
from blockplay.dominoes.moves import Move
from blockplay.dominoes.sentences import card_title, describe
from blockplay.play.game import Seat
from blockplay.tables.dominoes.choice import Choice
from blockplay.tables.dominoes.pictures.cards import CELL, VALUE_SIZE
from blockplay.tables.dominoes.pictures.chains import cells_area, chain_frame, chain_picture, newest_mark
from blockplay.tables.dominoes.pictures.fits import Fit, fit_marks
from blockplay.tables.dominoes.pictures.graphs import TEXT_SIZE, graph_frame, graph_key, graph_picture
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, set_class, styled
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box
from blockplay.toolkit.svg import Area

LARGEST_CELL = 56
LARGEST_GRAPH = 1.6
GRAPH_SCALE = 0.32
"""Nodes lie close together, so that a long chain's graph fits with its numbers readable."""
SMALLEST_TEXT = 11.2


class Cast(NamedTuple):
    """Who sits in each seat."""

    names: Sequence[str]
    characters: Sequence[Card]


class Board(Box):
    def __init__(
        self, panel: Panel, cast: Cast, play: Callable[[Move], None], as_graph: bool = False
    ) -> None:
        super().__init__()
        styled(self, "bp-board")
        self._cast, self._play = cast, play
        self._as_graph, self._is_enlarged = as_graph, False
        self._graph_asked_in: Choice | None = None
        self._title, self._key = HTML(), HTML()
        self._tools, self._picture = Buttons(panel), ClickablePicture(panel)
        side = column(self._title, self._tools, self._key, style="bp-board-side")
        felt = column(self._picture, style="bp-felt bp-has-other-way")
        self.children = (column(side, felt, style="bp-board-inside"),)

    @property
    def mode(self) -> tuple[bool, bool]:
        return self._as_graph, self._is_enlarged

    def render(
        self, choice: Choice, seat: Seat, newest: Placed | None = None, before: Chain | None = None
    ) -> None:
        """A graph gives way to the cards when a new choice has something to press on them."""
        chain, title = choice.view.chains[seat], _("{name}'s chain", name=self._cast.names[seat])
        moves = choice.on_chain(seat)
        shows_graph = self._as_graph and (not moves or choice is self._graph_asked_in)
        if shows_graph:
            graph = graph_picture(chain, title, scale=GRAPH_SCALE)
            self._draw(graph, graph_frame(chain, GRAPH_SCALE), TEXT_SIZE, LARGEST_GRAPH)
        else:
            self._draw_cards(choice, seat, title, newest, before)
        self._title.value = tag("h4", title)
        self._key.value = graph_key(chain) if shows_graph else ""
        self._tools.offer(
            Action(
                pgettext("dominoes", "Cards") if shows_graph else pgettext("dominoes", "Graph"),
                partial(self._turn, not shows_graph, choice),
            ),
            Action(
                pgettext("dominoes", "Shrink") if self._is_enlarged else pgettext("dominoes", "Enlarge"),
                self._resize,
            ),
        )
        set_class(self, "bp-enlarged", self._is_enlarged)
        set_class(self, "bp-in-use", bool(moves))

    def _draw_cards(
        self, choice: Choice, seat: Seat, title: str, newest: Placed | None, before: Chain | None
    ) -> None:
        chain, moves = choice.view.chains[seat], choice.on_chain(seat)
        if moves and moves[0].verb == "place":
            card, fits, suggested = moves[0].card, choice.pages[choice.page], choice.suggested
            advised = next((fit.place for fit in fits if suggested and fit.place == suggested.cells), None)
            spots = self._fit_spots(chain, card, fits, advised)
            over = join(_previews(len(fits)), fit_marks(card, fits, advised))
        else:
            spots, over = self._card_spots(choice, seat), newest_mark(newest.cells) if newest else Markup()
        frame = chain_frame(chain, _room(choice) if seat == choice.view.seat else ())
        character, marked = self._cast.characters[seat], choice.ringed(seat)
        picture = chain_picture(
            chain, title, frame=frame, character=character, marked=marked, over=over, before=before
        )
        self._draw(picture, frame, VALUE_SIZE, LARGEST_CELL / CELL, spots)

    def _draw(
        self, picture: Markup, frame: Area, text_size: float, most: float, spots: Sequence[Spot] = ()
    ) -> None:
        """As large as the felt allows, up to the scale `most`. It scrolls rather than get too small."""
        least_width, shape = frame.width * SMALLEST_TEXT / text_size, frame.width / frame.height
        width = f"min(100cqw,clamp({least_width:.0f}px,{shape * 99:.1f}cqh,{frame.width * most:.0f}px))"
        self._picture.draw(tag("div", picture, style=f"width:{width}"), frame, spots)

    def _fit_spots(self, chain: Chain, card: Card, fits: list[Fit], advised: Place | None) -> list[Spot]:
        spots = []
        for number, (place, handle) in enumerate(fits, 1):
            beside = next(filter(None, (chain.at(near) for cell in place for near in neighbours(cell))))
            if beside.card.kind == "character":
                label = _(
                    "Place {number} of {places}, next to your character", number=number, places=len(fits)
                )
            else:
                label = _(
                    "Place {number} of {places}, next to the {card}",
                    number=number,
                    places=len(fits),
                    card=card_title(beside.card),
                )
            placing = partial(self._play, Move("place", card, cells=place))
            spots.append(Spot(cells_area([handle]), Action(label, placing, primary=advised in (None, place))))
        return spots

    def _card_spots(self, choice: Choice, seat: Seat) -> list[Spot]:
        """The legal ones come first, for the keyboard's sake."""
        spots = []
        for placed in choice.view.chains[seat].cards[1:]:
            if move := choice.aimed_at(seat, placed):
                is_legal = move in choice.view.moves
                label = describe(move, choice.view, self._cast.names)
                action = Action(
                    label if is_legal else _("Not allowed: {move}", move=label),
                    partial(self._play, move),
                    primary=is_legal and choice.suggested in (None, move),
                    muted=not is_legal,
                )
                spots.append(Spot(cells_area(placed.cells), action))
        return sorted(spots, key=lambda spot: spot.action.muted)

    def _turn(self, as_graph: bool, choice: Choice) -> None:
        self._as_graph, self._graph_asked_in = as_graph, choice

    def _resize(self) -> None:
        self._is_enlarged = not self._is_enlarged


def _room(choice: Choice) -> Iterable[Cell]:
    """Wherever any card of the hand fits, so that the chain keeps still while one after another is tried."""
    return (cell for move in choice.view.moves if move.verb == "place" for cell in move.cells)


def _previews(count: int) -> Markup:
    """Shows the card in whichever place has the pointer or the keyboard."""
    selectors = ",".join(
        f".bp .bp-felt:has(.bp-spots>:nth-child({number}):is(:hover,:focus-visible)) "
        f".bp-ghosts>:nth-child({number})"
        for number in range(1, count + 1)
    )
    return tag("style", Markup(f"{selectors}{{opacity:1}}"))
