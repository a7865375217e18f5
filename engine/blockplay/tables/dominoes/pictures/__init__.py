"""Satoshi Dominoes in pictures: cards, hands, chains and their graphs."""
