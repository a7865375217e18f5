"""A button on each numbered card of a chain."""

from collections.abc import Callable, Collection
from functools import partial

from blockplay.dominoes.chain import Chain
from blockplay.dominoes.sentences import card_title
from blockplay.tables.dominoes.pictures.chains import cells_area
from blockplay.toolkit.clickable import Spot
from blockplay.toolkit.controls import Action


def card_spots(chain: Chain, press: Callable[[int], None], chosen: Collection[int]) -> list[Spot]:
    return [
        Spot(
            cells_area(placed.cells),
            Action(f"Card {node}, {card_title(placed.card)}", partial(press, node), chosen=node in chosen),
        )
        for node, placed in enumerate(chain.cards[1:], 1)
    ]
