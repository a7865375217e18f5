"""Satoshi Dominoes."""

from blockplay.dominoes.game import DOMINOES
from blockplay.dominoes.graph import chain_graph
from blockplay.dominoes.moves import Move
from blockplay.dominoes.state import View

__all__ = ["DOMINOES", "Move", "View", "chain_graph"]
