"""A chain's numbered cards, with its graph beside them."""

from collections.abc import Callable, Collection
from functools import partial

from blockplay.base.language import _
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.sentences import card_title
from blockplay.tables.dominoes.pictures.chains import cells_area
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, styled
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box
from blockplay.toolkit.svg import Area

_LARGEST_SCALE, _SMALLEST_SCALE, _HEIGHT = 0.68, 0.42, 320


class CardsAndGraph(Box):
    """The caption is below the cards, so that they keep still however long it is."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        styled(self, "bp-row", "bp-cards-and-graph", "bp-has-other-way")
        self.caption, self.graph = styled(HTML(), "bp-caption"), HTML()
        self._cards = ClickablePicture(panel)
        self._numbers = Buttons(panel, style="bp-even bp-card-numbers bp-narrow")
        self.children = (column(self._cards, self._numbers, self.caption), self.graph)

    def draw(self, cards: Markup, frame: Area, spots: list[Spot]) -> None:
        """A phone's cards are narrower than a finger, so there each has a numbered button too."""
        scale = max(_SMALLEST_SCALE, min(_LARGEST_SCALE, _HEIGHT / frame.height))
        self._cards.draw(cards, frame, spots, height=frame.height * scale)
        self._numbers.offer(*(spot.action._replace(label=str(node)) for node, spot in enumerate(spots, 1)))


def card_spots(chain: Chain, press: Callable[[int], None], chosen: Collection[int]) -> list[Spot]:
    return [
        Spot(
            cells_area(placed.cells),
            Action(
                _("Card {number}, {title}", number=node, title=card_title(placed.card)),
                partial(press, node),
                chosen=node in chosen,
            ),
        )
        for node, placed in enumerate(chain.cards[1:], 1)
    ]
