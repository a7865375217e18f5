"""What networkx finds in the learner's own chain."""

from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.text import listed
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.graph import chain_graph, chain_shape
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row
from blockplay.toolkit.markup import Markup, join, paragraph, table
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.chains.examples import EXAMPLE_CHAIN, saved_growth
from blockplay.topics.chains.pictures import numbered_graph


class OwnChain(Panel):
    stylesheets = ("topics/chains/style.css",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._own: Chain | None = None
        self._facts, self._graph = HTML(), HTML()
        load = Buttons(self, Action(_("Show my last game"), self._load, primary=True))
        self.show(load, row(self._facts, self._graph, style="bp-cards-and-graph"))

    def render(self) -> None:
        chain = self._own or EXAMPLE_CHAIN
        self._facts.value = join(
            paragraph(_("Your chain") if self._own else _("The example"), kind="big"), _facts(chain)
        )
        self._graph.value = numbered_graph(chain)

    def _load(self) -> None:
        if chains := saved_growth(self._workspace):
            self._own = chains[-1]
        else:
            self.say(_("You have no saved game with a card on your chain yet, so this is still the example."))


def _facts(chain: Chain) -> Markup:
    graph, shape = chain_graph(chain), chain_shape(chain)
    degrees = [degree for _node, degree in graph.degree]
    rows = [
        (_("Nodes and edges"), listed([str(len(graph)), str(graph.number_of_edges())])),
        (
            _("Degrees, from node 0 on"),
            _("{degrees}, which add up to {sum}", degrees=degrees, sum=sum(degrees)),
        ),
        (_("Ends (leaves)"), str(shape.ends)),
        (_("Loops (cycles)"), str(shape.loops)),
        (_("Cut cards"), str(shape.cut_cards)),
    ]
    return table((_("What"), _("networkx finds")), rows)
