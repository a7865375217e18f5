"""What the notebook on hashing imports."""

from blockplay.topics.hashing.exercises import hash_with, show_rounds

__all__ = ["hash_with", "show_rounds"]
