"""What networkx finds in the learner's own chain."""

from blockplay.base.places import Workspace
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
        load = Buttons(self, Action("Show my last game", self._load, primary=True))
        self.show(load, row(self._facts, self._graph, style="bp-cards-and-graph"))

    def render(self) -> None:
        chain = self._own or EXAMPLE_CHAIN
        self._facts.value = join(
            paragraph("Your chain" if self._own else "The example", kind="big"), _facts(chain)
        )
        self._graph.value = numbered_graph(chain)

    def _load(self) -> None:
        if chains := saved_growth(self._workspace):
            self._own = chains[-1]
        else:
            self.say("You have no saved game with a card on your chain yet, so this is still the example.")


def _facts(chain: Chain) -> Markup:
    graph, shape = chain_graph(chain), chain_shape(chain)
    degrees = [degree for _, degree in graph.degree]
    rows = [
        ("Nodes and edges", f"{len(graph)} and {graph.number_of_edges()}"),
        ("Degrees, from node 0 on", f"{degrees}, which add up to {sum(degrees)}"),
        ("Ends (leaves)", str(shape.ends)),
        ("Loops (cycles)", str(shape.loops)),
        ("Cut cards", str(shape.cut_cards)),
    ]
    return table(("What", "networkx finds"), rows)
