"""What the notebook on hashing imports."""

from blockplay.topics.hashing.own_pieces import hash_with, show_rounds

__all__ = ["hash_with", "show_rounds"]
