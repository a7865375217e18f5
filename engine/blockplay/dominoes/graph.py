"""A chain as a networkx graph, and the shapes to be found in it."""

from typing import TYPE_CHECKING, NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.dominoes.chain import Chain

if TYPE_CHECKING:
    import networkx


def chain_graph(chain: Chain) -> "networkx.Graph":
    """A node for each card and an edge for each join. Node n is `chain.cards[n]`, so 0 is the character.

    A node has `card` (its name), `value`, `colours`, `place` (its two cells) and `attack` (a name, or None).
    An edge has `colour`.
    """
    if not isinstance(chain, Chain):
        raise BadInput(
            _(
                "chain_graph takes one chain, such as match.view(0).chains[0], not {found}.",
                found=type(chain).__name__,
            )
        )
    import networkx

    graph = networkx.Graph()
    for node, placed in enumerate(chain.cards):
        graph.add_node(
            node,
            card=placed.card.name,
            value=placed.card.value,
            colours=placed.card.colours,
            place=placed.cells,
            attack=placed.attack.name if placed.attack else None,
        )
    graph.add_edges_from((join.older, join.newer, {"colour": join.colour}) for join in chain.joins())
    return graph


class Shape(NamedTuple):
    """The nodes of a chain's graph that are worth pointing at. The character counts as none of them."""

    ends: list[int]
    """Cards that touch exactly one card."""
    branches: list[int]
    """Cards that touch three or more."""
    loops: list[list[int]]
    """Rings of cards, each in order. Every other ring can be put together from these."""
    cut_cards: list[int]
    """Cards without which the chain would fall apart."""
    attacked: list[int]

    @property
    def on_loops(self) -> list[int]:
        return sorted({node for loop in self.loops for node in loop})


def chain_shape(chain: Chain) -> Shape:
    import networkx

    graph = chain_graph(chain)
    points = range(1, len(chain.cards))
    return Shape(
        ends=[node for node in points if graph.degree[node] == 1],
        branches=[node for node in points if graph.degree[node] >= 3],
        loops=networkx.cycle_basis(graph, 0),
        cut_cards=sorted(networkx.articulation_points(graph)),
        attacked=[node for node in points if chain.cards[node].attack],
    )
