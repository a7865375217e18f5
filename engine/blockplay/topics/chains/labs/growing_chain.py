"""A chain growing as a graph, forward and back."""

from blockplay.base.language import N_, _, ngettext
from blockplay.base.places import Workspace
from blockplay.base.text import listed
from blockplay.dominoes.chain import Chain
from blockplay.tables.dominoes.pictures.chains import chain_frame, chain_picture
from blockplay.toolkit.controls import Picker, Stepper
from blockplay.toolkit.markup import join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.topics.chains.changes import change_between
from blockplay.topics.chains.examples import EXAMPLE_GROWTH, saved_growth
from blockplay.topics.chains.labs.cards_and_graph import CardsAndGraph
from blockplay.topics.chains.pictures import numbered_graph

_CHANGES = {
    "lost": N_("Card {number} goes to a rival. It was an end, so one node and one edge go with it."),
    "attacked": N_("Card {number} is attacked. It stops counting, but its node and its edges stay."),
    "freed": N_("Card {number} is freed, and counts again."),
}


class GrowingChain(Panel):
    stylesheets = ("topics/chains/style.css",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._chains = EXAMPLE_GROWTH
        self._source = Picker(
            self, {_("The example"): False, _("My last game"): True}, picked=False, then=self._load
        )
        self._stepper = Stepper(
            self,
            len(self._chains) - 1,
            lambda step: _("Step {step} of {steps}", step=step, steps=len(self._chains) - 1),
        )
        self._chain = CardsAndGraph(self)
        self.show(self._source, self._stepper, self._chain)

    def render(self) -> None:
        step = self._stepper.position
        chain = self._chains[step]
        if step:
            news, marked = _news(self._chains[step - 1], chain)
        else:
            news, marked = _("The character is node 0. Every chain starts there."), []
        sizes = listed(
            [
                ngettext("{count} node", "{count} nodes", len(chain.cards)),
                ngettext("{count} edge", "{count} edges", len(list(chain.joins()))),
            ]
        )
        self._chain.caption.value = join(paragraph(sizes, kind="big"), paragraph(news))
        frame = chain_frame(
            chain, (cell for each in self._chains for placed in each.cards for cell in placed.cells)
        )
        cards = chain_picture(chain, frame=frame, numbers=True, marked=marked)
        self._chain.draw(cards, frame, spots=[])
        self._chain.graph.value = numbered_graph(chain)

    def _load(self) -> None:
        own = saved_growth(self._workspace) if self._source.picked else ()
        if self._source.picked and not own:
            self._source.pick(False)
            self.say(_("You have no saved game with a card on your chain yet. Play the short game first."))
            return
        self._chains = own or EXAMPLE_GROWTH
        self._stepper.reset(len(self._chains) - 1)


def _news(before: Chain, after: Chain) -> tuple[str, list[int]]:
    """What one step did, and the cards to point at."""
    kind, node, joined = change_between(before, after)
    if kind != "placed":
        return _(_CHANGES[kind], number=node), [] if kind == "lost" else [node]
    others = listed([_("card {number}", number=other) if other else _("the character") for other in joined])
    sentences = [
        ngettext(
            "Card {number} joins {others}. That is 1 new node and {count} new edge.",
            "Card {number} joins {others}. That is 1 new node and {count} new edges.",
            len(joined),
            number=node,
            others=others,
        )
    ]
    if len(joined) > 1:
        sentences.append(_("It closes a loop!"))
    for other in joined:
        if len(after.touching(after.cards[other])) == 3:
            sentences.append(_("Card {number} now touches three cards, so it is a branch.", number=other))
    return " ".join(sentences), [node]
