"""Satoshi Dominoes."""

from blockplay.dominoes.graph import chain_graph

__all__ = ["chain_graph"]
