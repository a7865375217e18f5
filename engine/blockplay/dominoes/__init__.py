"""Satoshi Dominoes."""

from blockplay.dominoes.examples import EXAMPLE_CHAIN, my_chain
from blockplay.dominoes.game import DOMINOES
from blockplay.dominoes.graph import chain_graph
from blockplay.dominoes.moves import Move
from blockplay.dominoes.state import View

__all__ = ["DOMINOES", "EXAMPLE_CHAIN", "Move", "View", "chain_graph", "my_chain"]
