"""Model solutions for lesson 1."""

from random import Random

import networkx

from blockplay.dominoes import Move, View


def ends(graph: networkx.Graph) -> list[int]:
    return [node for node in graph if node != 0 and graph.degree[node] == 1]


def cut_cards(graph: networkx.Graph) -> list[int]:
    found = []
    for node in range(1, len(graph)):
        rest = graph.copy()
        rest.remove_node(node)
        if not networkx.is_connected(rest):
            found.append(node)
    return found


def my_bot(view: "View", whims: "Random") -> "Move":
    for verb in ("place", "defend", "attack", "play", "nyet", "exchange"):
        moves = [move for move in view.moves if move.verb == verb]
        if moves:
            return max(moves, key=lambda move: move.card.value)
    return whims.choice(view.moves)
