"""What the notebook on stake imports."""

from blockplay.topics.stake.exercises import rich_get_richer

__all__ = ["rich_get_richer"]
