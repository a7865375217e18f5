"""What the notebook on blocks imports."""

from blockplay.topics.blocks.exercises import example_texts

__all__ = ["example_texts"]
