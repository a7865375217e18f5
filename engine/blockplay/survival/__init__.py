"""Blockchain Survival: a race for three, in which the players keep the score in a chain of blocks."""

from blockplay.survival.bots import make_bot
from blockplay.survival.game import SURVIVAL
from blockplay.survival.moves import Move
from blockplay.survival.state import View

__all__ = ["SURVIVAL", "Move", "View", "make_bot"]
