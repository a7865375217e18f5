"""What networkx finds in the learner's own chain."""

from blockplay.dominoes.chain import Chain
from blockplay.dominoes.examples import EXAMPLE_CHAIN, saved_growth
from blockplay.dominoes.graph import chain_graph, chain_shape
from blockplay.pictures.chain_lesson import numbered_graph
from blockplay.pictures.markup import Markup, join, paragraph, table
from blockplay.widgets.controls import Action, Buttons
from blockplay.widgets.layout import row
from blockplay.widgets.panel import Panel
from blockplay.widgets.stock import HTML


class OwnChain(Panel):
    stylesheets = ("chain-lesson",)

    def __init__(self) -> None:
        super().__init__()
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
        if chains := saved_growth():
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
