"""What an attack does to a chain, and what lifting a card out of it would do."""

from blockplay.base.language import _, ngettext
from blockplay.base.text import listed
from blockplay.tables.dominoes.pictures.chains import chain_frame, chain_picture
from blockplay.toolkit.controls import Picker
from blockplay.toolkit.markup import join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.topics.chains.changes import attacked_at, cut_off
from blockplay.topics.chains.examples import EXAMPLE_CHAIN
from blockplay.topics.chains.labs.cards_and_graph import CardsAndGraph, card_spots
from blockplay.topics.chains.pictures import lifted_picture, numbered_graph


class WeakSpots(Panel):
    stylesheets = ("topics/chains/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._node: int | None = None
        self._lifts = Picker(self, {_("Attack a card"): False, _("Lift a card out"): True}, picked=False)
        self._chain = CardsAndGraph(self)
        self.show(self._lifts, self._chain)

    def render(self) -> None:
        node, chain, frame = self._node, EXAMPLE_CHAIN, chain_frame(EXAMPLE_CHAIN)
        if node is None:
            headline, detail = _("The stack is {stack}", stack=chain.stack), _("Press any card.")
            cards = chain_picture(chain, numbers=True)
        elif self._lifts.picked:
            lost = cut_off(chain, node)
            headline = ngettext(
                "Without card {number}: {count} card cut off",
                "Without card {number}: {count} cards cut off",
                len(lost),
                number=node,
            )
            detail = _cut_off_words(lost)
            cards = lifted_picture(chain, node, lost)
        else:
            chain = attacked_at(chain, node)
            headline = _(
                "The stack falls from {before} to {after}", before=EXAMPLE_CHAIN.stack, after=chain.stack
            )
            detail = _(
                "Card {number} stops counting, and no new card may join it. All the other cards still count.",
                number=node,
            )
            cards = chain_picture(chain, numbers=True)
        self._chain.caption.value = join(paragraph(headline, kind="big"), paragraph(detail))
        spots = card_spots(chain, self._press, [] if node is None else [node])
        self._chain.draw(cards, frame, spots)
        lifted = node if self._lifts.picked else None
        self._chain.graph.value = numbered_graph(chain, marks=lifted is None, without=lifted)

    def _press(self, node: int) -> None:
        self._node = None if node == self._node else node


def _cut_off_words(lost: list[int]) -> str:
    if not lost:
        return _("Every other card still has a path to the character.")
    return ngettext(
        "No path leads from card {numbers} to the character any more.",
        "No path leads from cards {numbers} to the character any more.",
        len(lost),
        numbers=listed([str(node) for node in lost]),
    )
