"""What both games share: the protocol, a match with undo, saves, simulation and a table's authority."""

from blockplay.play.game import CHANCE, Game, Outcome
from blockplay.play.match import Match
from blockplay.play.simulation import Tally, simulate

__all__ = ["CHANCE", "Game", "Match", "Outcome", "Tally", "simulate"]
