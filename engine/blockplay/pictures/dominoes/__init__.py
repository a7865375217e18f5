"""Satoshi Dominoes in pictures: cards, hands, chains and their graphs."""

__all__: list[str] = []
