"""What an attack or a lifted card does to a chain, and how one chain became another."""

from typing import Literal, NamedTuple

from blockplay.dominoes.chain import Chain
from blockplay.dominoes.graph import chain_graph
from blockplay.dominoes.notation import parse_card


def attacked_at(chain: Chain, node: int) -> Chain:
    """A chain with an attack of a suitable colour on one of its point cards."""
    placed = chain.cards[node]
    return chain.with_attack(placed, parse_card(f"attack-{placed.card.colours[0]}"))


def cut_off(chain: Chain, node: int) -> list[int]:
    """The cards that would have no path to the character if one card were lifted out."""
    import networkx

    graph = chain_graph(chain)
    graph.remove_node(node)
    return sorted(graph.nodes - networkx.node_connected_component(graph, 0))


class Change(NamedTuple):
    """The first difference between a chain and what it became."""

    kind: Literal["placed", "lost", "attacked", "freed"]
    node: int
    joined: tuple[int, ...] = ()
    """The cards that a placed card touches."""


def change_between(before: Chain, after: Chain) -> Change:
    if len(after.cards) > len(before.cards):
        node = len(before.cards)
        return Change(
            "placed", node, tuple(sorted(join.older for join in after.joins() if join.newer == node))
        )
    node = next(node for node, placed in enumerate(before.cards) if placed not in after.cards)
    if len(after.cards) < len(before.cards):
        return Change("lost", node)
    return Change("attacked" if after.cards[node].attack else "freed", node)
