"""Find the ends, the branches and the loop of a chain, by pressing its cards."""

from functools import partial

from blockplay.base.language import N_, _, ngettext
from blockplay.dominoes.graph import chain_shape
from blockplay.tables.dominoes.pictures.chains import chain_frame, chain_picture
from blockplay.toolkit.controls import Picker
from blockplay.toolkit.layout import styled
from blockplay.toolkit.markup import Markup, join, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.chains.examples import TANGLE
from blockplay.topics.chains.labs.cards_and_graph import CardsAndGraph, card_spots
from blockplay.topics.chains.pictures import numbered_graph

_ENDS, _BRANCHES, _LOOP = N_("Ends"), N_("Branches"), N_("The loop")
_TASKS = {
    _ENDS: N_("Press every end: a card that touches just one other."),
    _BRANCHES: N_("Press every branch: a card that touches three or more."),
    _LOOP: N_("Press every card on the loop: a way round that comes back to its start."),
}


class ShapeHunt(Panel):
    stylesheets = ("topics/chains/style.css",)

    def __init__(self) -> None:
        super().__init__()
        shape = chain_shape(TANGLE)
        self._wanted = {
            _ENDS: set(shape.ends),
            _BRANCHES: set(shape.branches),
            _LOOP: set(shape.on_loops),
        }
        self._found: dict[str, set[int]] = {hunt: set() for hunt in _TASKS}
        self._pressed: int | None = None
        self._hunt = Picker(self, {_(hunt): hunt for hunt in _TASKS}, _ENDS, partial(self._press, None))
        self._task, self._chain = styled(HTML(), "bp-task"), CardsAndGraph(self)
        self.show(self._hunt, self._task, self._chain)

    def render(self) -> None:
        hunt, frame = self._hunt.picked, chain_frame(TANGLE)
        found, wanted = self._found[hunt], self._wanted[hunt]
        self._task.value = paragraph(_(_TASKS[hunt]), kind="big")
        cards = chain_picture(TANGLE, numbers=True, marked=sorted(found))
        self._chain.draw(cards, frame, card_spots(TANGLE, self._press, found))
        left = [other for other in _TASKS if self._found[other] != self._wanted[other]]
        # The marks would give the answers away.
        self._chain.graph.value = numbered_graph(TANGLE, marks=not left)
        progress = [_("Found: {found} of {all}.", found=len(found), all=len(wanted))]
        if not left:
            progress.append(_("That is everything! The graph now marks it all."))
        elif found == wanted:
            progress.append(_('Now press "{button}".', button=_(left[0])))
        feedback = None if self._pressed is None else self._feedback(self._pressed)
        self._chain.caption.value = join(feedback, paragraph(" ".join(progress)))

    def _feedback(self, node: int) -> Markup:
        is_wanted = node in self._wanted[self._hunt.picked]
        if self._hunt.picked != _LOOP:
            return verdict(is_wanted, _what_it_touches(node))
        if is_wanted:
            return verdict(True, _("Card {number} is on the loop.", number=node))
        return verdict(
            False,
            _("Card {number} is not on the loop: you can only get back to it the way you left.", number=node),
        )

    def _press(self, node: int | None) -> None:
        self._pressed = node
        if node is not None and node in self._wanted[self._hunt.picked]:
            self._found[self._hunt.picked].add(node)


def _what_it_touches(node: int) -> str:
    touched = TANGLE.touching(TANGLE.cards[node])
    if TANGLE.cards[0] in touched:
        return ngettext(
            "Card {number} touches {count} card, counting the character.",
            "Card {number} touches {count} cards, counting the character.",
            len(touched),
            number=node,
        )
    return ngettext(
        "Card {number} touches {count} card.",
        "Card {number} touches {count} cards.",
        len(touched),
        number=node,
    )
