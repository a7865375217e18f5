"""One chain on the table, as cards or as a graph, with a button on all that can be pressed."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from blockplay.dominoes.cards import Card
from blockplay.dominoes.chain import Chain, Placed
from blockplay.dominoes.grid import Cell, Place, neighbours
from blockplay.dominoes.moves import Move
from blockplay.dominoes.sentences import card_title, describe
from blockplay.play.game import Seat
from blockplay.tables.dominoes.choice import Choice
from blockplay.tables.dominoes.pictures.cards import CELL
from blockplay.tables.dominoes.pictures.chains import cells_area, chain_frame, chain_picture, newest_mark
from blockplay.tables.dominoes.pictures.fits import Fit, fit_marks
from blockplay.tables.dominoes.pictures.graphs import graph_frame, graph_key, graph_picture
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, set_class, styled
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box

HEIGHT = 320
ENLARGED_HEIGHT = 640
LARGEST_CELL = 56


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
        self.as_graph, self.is_enlarged = as_graph, False
        self._title, self._key = HTML(), HTML()
        self._tools, self._picture = Buttons(panel), ClickablePicture(panel)
        side = column(self._title, self._tools, self._key, style="bp-board-side")
        self.children = (column(side, column(self._picture, style="bp-felt"), style="bp-board-inside"),)

    def render(self, choice: Choice, seat: Seat, newest: Placed | None = None) -> None:
        """A graph gives way to the cards while there is something to press on them."""
        chain, title = choice.view.chains[seat], f"{self._cast.names[seat]}'s chain"
        moves = choice.on_chain(seat)
        shows_graph = self.as_graph and not moves
        if shows_graph:
            frame = graph_frame(chain)
            self._picture.draw(graph_picture(chain, title), frame, height=self._height(frame.height * 1.3))
        else:
            self._draw_cards(choice, seat, title, newest)
        self._title.value = tag("h4", title)
        self._key.value = graph_key(chain) if shows_graph else ""
        self._tools.offer(
            Action("Cards" if self.as_graph else "Graph", self._flip),
            Action("Shrink" if self.is_enlarged else "Enlarge", self._resize),
        )
        set_class(self, "bp-enlarged", self.is_enlarged)
        set_class(self, "bp-in-use", bool(moves))

    def _draw_cards(self, choice: Choice, seat: Seat, title: str, newest: Placed | None) -> None:
        chain, moves = choice.view.chains[seat], choice.on_chain(seat)
        if moves and moves[0].verb == "place":
            card, fits, suggested = moves[0].card, choice.pages[choice.page], choice.suggested
            advised = next((fit.place for fit in fits if suggested and fit.place == suggested.cells), None)
            frame, spots = chain_frame(chain, _room(choice)), self._fit_spots(chain, card, fits, advised)
            over = join(_previews(len(fits)), fit_marks(card, fits, advised))
        else:
            frame, spots = chain_frame(chain), self._card_spots(choice, seat)
            over = newest_mark(newest.cells) if newest else Markup()
        character, marked = self._cast.characters[seat], choice.ringed(seat)
        picture = chain_picture(chain, title, frame=frame, character=character, marked=marked, over=over)
        self._picture.draw(picture, frame, spots, height=self._height(frame.height * LARGEST_CELL / CELL))

    def _fit_spots(self, chain: Chain, card: Card, fits: list[Fit], advised: Place | None) -> list[Spot]:
        spots = []
        for number, (place, handle) in enumerate(fits, 1):
            beside = next(filter(None, (chain.at(near) for cell in place for near in neighbours(cell))))
            if beside.card.kind == "character":
                label = f"Place {number} of {len(fits)}, next to your character"
            else:
                label = f"Place {number} of {len(fits)}, next to the {card_title(beside.card)}"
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
                    label if is_legal else f"Not allowed: {label}",
                    partial(self._play, move),
                    primary=is_legal and choice.suggested in (None, move),
                    muted=not is_legal,
                )
                spots.append(Spot(cells_area(placed.cells), action))
        return sorted(spots, key=lambda spot: spot.action.muted)

    def _height(self, natural: float) -> float:
        return min(natural * 1.4, ENLARGED_HEIGHT) if self.is_enlarged else min(natural, HEIGHT)

    def _flip(self) -> None:
        self.as_graph = not self.as_graph

    def _resize(self) -> None:
        self.is_enlarged = not self.is_enlarged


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
