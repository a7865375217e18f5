"""A bot that plans its whole turn."""

from blockplay.dominoes.bots import greedy as planner

__all__ = ["planner"]
